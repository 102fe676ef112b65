"""What every site is made from, whatever its owner chooses. Gathering it needs the checkout."""

from candlebre.draw import faces
from candlebre.tools import fonts
from candlebre.tools.checkout import PREBUILT, ROOT, Files, unzipped
from candlebre.tools.portraits.sheet import sheet
from candlebre.tools.site import bytecode, sources
from candlebre.tools.site.licences import licence_notice
from candlebre.tools.site.vendor import relay_client, vendor_files

_TEMPLATES = ("index.html", "poster.html", "pyscript.toml", "sw.js", "css/*.css", "js/*.js")


def ingredients() -> Files:
    """The templates by their paths in the checkout, and the rest in folders for `folder`."""
    if PREBUILT.exists():
        return unzipped((PREBUILT / "ingredients.zip").read_bytes())
    code, runtime = sources.code(), vendor_files() | fonts.web_fonts()
    runtime["interpreter.js"] = (ROOT / "js/interpreter.js").read_bytes()
    chardet = sources.chardet()
    imports = sources.library_imports(code | chardet)
    runtime["python_stdlib.bin"] = bytecode.standard_library(imports)
    folders = {
        "runtime": runtime,
        "code": bytecode.compiled(code),
        "chardet": bytecode.compiled(chardet),
        "data": sources.data(),
        "plain": {"licences.txt": licence_notice().encode(), faces.SHEET: sheet().encode()},
        # For a site with a relay. This notice takes the place of the other.
        "live": {
            "licences.txt": licence_notice(has_relay=True).encode(),
            "mqtt.js": relay_client(),
        },
    }
    files = {f"{top}/{name}": each[name] for top, each in folders.items() for name in each}
    for path in (path for pattern in _TEMPLATES for path in ROOT.glob(pattern)):
        # As text, because a checkout on Windows has other line ends, which would spoil the hashes.
        files[path.relative_to(ROOT).as_posix()] = path.read_text("utf-8").encode()
    return files


def folder(files: Files, name: str) -> Files:
    start = f"{name}/"
    return {path[len(start) :]: files[path] for path in sorted(files) if path.startswith(start)}
