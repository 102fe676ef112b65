"""The print-and-play kits that the site offers."""

import re

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, PREBUILT, Files, cached, read_folder, unzipped, zipped
from candlebre.ui.pages.site import STANDARD_SITE, Site

_NO_PART_IN_A_KIT = re.compile(
    r"(ai|browser|play|storage|tools/site)/|ui/(?!rulebook|pages/site)|games/\w+/(strategy|weights|puzzle)"
)


def kit_files(site: Site) -> Files:
    if not site.kits:
        return {}
    if PREBUILT.exists():
        is_standard = site == STANDARD_SITE
        return unzipped((PREBUILT / "kits.zip").read_bytes()) if is_standard else _typeset(site)
    sources = read_folder(PACKAGE)
    inputs = {name: sources[name] for name in sources if not _NO_PART_IN_A_KIT.match(name)}
    inputs["settings"] = repr((site, node.pins())).encode()
    return unzipped(cached("kits", inputs, lambda: zipped(_typeset(site))))


def _typeset(site: Site) -> Files:
    from candlebre.tools.print.home import site_kits  # Slow to import, and seldom needed.

    return site_kits(site)
