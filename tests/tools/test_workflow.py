"""The shell of GitHub's workflow, run as GitHub runs it."""

import os
import re
import subprocess
import sys

import pdfplumber
import pytest

from candlebre.tools.checkout import ROOT

pytestmark = pytest.mark.builds

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
PAGES = "https://ann.github.io/games"


@pytest.mark.parametrize(
    ("settings", "address"),
    [("", f"{PAGES}/"), ("url = “https://example.org/ours”", "https://example.org/ours/")],
    ids=["on GitHub Pages", "on a host of one's own"],
)
def test_a_tin_has_the_sites_address(tmp_path, settings, address):
    step = WORKFLOW.partition("name: Make the files for the tin")[2]
    script = re.search(r"run: \|\n((?: {10}.*\n)+)", step)[1]
    assert "PAGES_URL: ${{ steps.pages.outputs.base_url }}" in step.partition("run:")[0]
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "site.toml").write_text(settings, "utf-8")
    given = {"GAME": "kill-the-king", "TIN": "a5", "PAGES_URL": PAGES}
    subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=os.environ | given, check=True)
    with pdfplumber.open(tmp_path / "tin/manufacture.pdf") as pdf:
        assert any(address in "".join(char["text"] for char in page.chars) for page in pdf.pages)
