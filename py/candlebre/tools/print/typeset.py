"""Runs typst on a template. All text travels as data, so none of it can become markup."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

import typst

from candlebre.tools.raster import typefaces

Data = dict[str, object]

_TEMPLATES = Path(__file__).parent / "templates"


def typeset(template: str, data: Data, format: Literal["pdf", "png"] = "pdf") -> bytes:
    """A PNG has one pixel for each point."""
    made = _compiler().compile(
        _TEMPLATES / f"{template}.typ",
        format=format,
        ppi=72,
        root=_TEMPLATES,
        sys_inputs={"data": json.dumps(data)},
    )
    assert isinstance(made, bytes)
    return made


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(root=_TEMPLATES, font_paths=typefaces())
