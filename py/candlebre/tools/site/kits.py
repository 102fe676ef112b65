"""The print-and-play kits that the site offers."""

import re

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, PREBUILT, Files, cached, read_folder, unzipped, zipped
from candlebre.tools.print.home import site_kits
from candlebre.tools.site_choices import STANDARD_SITE, Site

_NO_PART_IN_A_KIT = re.compile(
    r"(ai|browser|play|storage|tools/site)/|ui/(?!widgets/(rulebook|set_ups))|games/\w+/(strategy|weights|puzzle)"
)


def kit_files(site: Site) -> Files:
    if not site.kits:
        return {}
    if PREBUILT.exists():
        is_standard = site == STANDARD_SITE
        return unzipped((PREBUILT / "kits.zip").read_bytes()) if is_standard else site_kits(site)
    sources = read_folder(PACKAGE)
    inputs = {name: sources[name] for name in sources if not _NO_PART_IN_A_KIT.match(name)}
    inputs["settings"] = repr((site, node.pins())).encode()
    return unzipped(cached("kits", inputs, lambda: zipped(site_kits(site))))
