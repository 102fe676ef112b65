"""`make lint` checks a new script, and leaves the exempt ones alone."""

import shutil

import pytest

from candlebre.tools.checkout import ROOT
from tests.support.javascript import check

pytestmark = pytest.mark.builds

FAULTY = "const unused = document.title.toFixed(2);\n"
SOUND = "document.title = document.title.trim();\n"


@pytest.mark.parametrize(
    ("package", "complaint"), [("eslint", "no-unused-vars"), ("typescript", "toFixed")]
)
def test_a_fault_fails_only_in_a_new_script(package, complaint, tmp_path):
    for name in ("eslint.config.mjs", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "js").mkdir()
    (tmp_path / "js/boot.js").write_text(FAULTY)
    (tmp_path / "js/new.js").write_text(SOUND)
    assert check(package, tmp_path).returncode == 0

    (tmp_path / "js/new.js").write_text(FAULTY)
    run = check(package, tmp_path)
    assert run.returncode != 0
    assert "new.js" in run.stdout
    assert complaint in run.stdout
