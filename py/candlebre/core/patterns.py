"""Regular expressions that are compiled when first used. In the browser each takes milliseconds."""

import re
from typing import Any, AnyStr, cast


class _Pattern:
    def __init__(self, source: Any, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        method = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method


def pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Use it in place of `re.compile` at the top of a module."""
    return cast("re.Pattern[AnyStr]", _Pattern(source, flags))
