"""Runs typst on a template. All text travels as data, so none of it can become markup."""

import json
from functools import cache
from pathlib import Path

import typst

from candlebre.tools.fonts import font_folder

Data = dict[str, object]

_TEMPLATES = Path(__file__).parent / "templates"


def typeset(template: str, data: Data) -> bytes:
    pdf = _compiler().compile(
        _TEMPLATES / f"{template}.typ",
        format="pdf",
        root=_TEMPLATES,
        sys_inputs={"data": json.dumps(data)},
    )
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _compiler() -> typst.Compiler:
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[font_folder()]
    )
    return typst.Compiler(root=_TEMPLATES, font_paths=fonts)
