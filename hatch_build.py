"""Puts the site's ingredients and the fonts into the wheel, so that using it needs no Node.js."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent / "py"))

from candlebre.tools import checkout, node
from candlebre.tools.config import STANDARD_SITE
from candlebre.tools.site.assemble import kit_files
from candlebre.tools.site.ingredients import ingredients
from candlebre.tools.typefaces import font_folder


class SiteHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        extras = self.metadata.config["project"]["optional-dependencies"]
        return [] if node.system_has_node() else extras["node"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        folder = Path(self._scratch.name)
        checkout.write_file(folder / "ingredients.zip", checkout.zipped(ingredients()))
        checkout.write_file(folder / "kits.zip", checkout.zipped(kit_files(STANDARD_SITE)))
        checkout.write_folder(folder / "fonts", checkout.read_folder(font_folder()))
        target = checkout.PREBUILT.relative_to(checkout.PACKAGE.parent)
        build_data["force_include"][str(folder)] = target.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
