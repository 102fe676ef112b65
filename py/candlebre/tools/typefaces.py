"""The typefaces from their pinned packages: in subsets for the site, and whole for Typst."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from candlebre.draw.typefaces import TYPEFACES, Subset
from candlebre.tools import node
from candlebre.tools.checkout import CACHE, PREBUILT, Files, fingerprint, write_file
from candlebre.tools.errors import CommandError


def source(subset: Subset, extension: str) -> Path:
    return _package(subset) / "files" / subset.file(extension)


def _package(subset: Subset) -> Path:
    return node.package(f"@fontsource/{subset.slug}")


def web_fonts() -> Files:
    subsets = (subset for face in TYPEFACES.values() for subset in face)
    return {subset.file(): source(subset, "woff2").read_bytes() for subset in subsets}


def font_face_rules(folder: str) -> str:
    return "".join(
        subset.rule(family, f"{folder}/{subset.file()}")
        for (family, __), face in TYPEFACES.items()
        for subset in face
    )


def font_folder() -> Path:
    """A folder with each face as TrueType, and its licence."""
    if PREBUILT.exists():
        return PREBUILT / "fonts"
    folder = CACHE / f"fonts-{fingerprint(web_fonts() | {'': repr(TYPEFACES).encode()})}"
    for face in TYPEFACES.values():
        font = folder / f"{face[0].slug}-{face[0].weight}.ttf"
        if not font.exists():
            for subset in face:
                licence = (_package(subset) / "LICENSE").read_bytes()
                write_file(folder / f"{subset.slug}-licence.txt", licence)
            write_file(font, _merged(face))
    return folder


def _merged(face: tuple[Subset, ...]) -> bytes:
    """Typst takes one file for each face. Subsets are cut to their ranges, so that none overlap."""
    with TemporaryDirectory() as folder:
        font = Path(folder, "font.ttf")
        parts = [Path(folder, subset.file("ttf")) for subset in face]
        _font_tools("ttLib", f"--output={parts[0]}", source(face[0], "woff"))
        for subset, part in zip(face[1:], parts[1:], strict=True):
            kept = f"--unicodes={subset.letters}", "--layout-features=*", "--drop-tables+=STAT"
            _font_tools("subset", source(subset, "woff"), *kept, f"--output-file={part}")
        _font_tools("merge", f"--output-file={font}", *parts)
        return font.read_bytes()


def _font_tools(command: str, *arguments: str | Path) -> None:
    """fontTools is run and not imported, because an installed wheel does without it."""
    if not find_spec("fontTools"):
        raise CommandError('A checkout needs fontTools. Run: pip install -e ".[site]"')
    undated = os.environ | {"SOURCE_DATE_EPOCH": "0"}
    subprocess.run(
        [sys.executable, "-m", f"fontTools.{command}", *arguments], env=undated, check=True
    )
