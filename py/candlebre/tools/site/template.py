"""The templates at the top of the checkout: index.html, pyscript.toml and sw.js."""

import re


def fill(template: str, **values: str) -> str:
    """Replace each {{name}}. A value is never searched for names itself."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)
