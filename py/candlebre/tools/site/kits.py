"""The print-and-play kits that the site offers."""

import re

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, PREBUILT, Files, cached, read_folder, unzipped, zipped

_NO_PART_IN_A_KIT = re.compile(
    r"(ai|browser|play|storage|tools/site)/|ui/(?!rulebook)|games/\w+/(strategy|weights|puzzle)"
)


def kit_files(url: str | None) -> Files:
    if PREBUILT.exists():
        return _typeset(url)
    sources = read_folder(PACKAGE)
    inputs = {name: sources[name] for name in sources if not _NO_PART_IN_A_KIT.match(name)}
    inputs["settings"] = repr((url, node.pins())).encode()
    return unzipped(cached("kits", inputs, lambda: zipped(_typeset(url))))


def _typeset(url: str | None) -> Files:
    from candlebre.tools.print.home import site_kits  # Slow to import, and seldom needed.

    return site_kits(url)
