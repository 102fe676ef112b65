"""The docs' examples run, and the pages, headings and source files that they name exist."""

import doctest
import re
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCE_FOLDERS = "py", "js", "css", "tests", "e2e", "benchmarks", "training", ".github", ".ci"
SOURCE_ENDINGS = ".py", ".js", ".mjs", ".cjs", ".css", ".c", ".h", ".typ", ".yml"
# A reader's own file, and files that the build makes.
NOT_SOURCES = {"bot.py", "mqtt.js", "style.css", "trophies.py", "worker.py"}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    seen = Counter()
    for heading in re.findall(r"^#+ +(.*)", prose(page), re.MULTILINE):
        text = re.sub(r"\]\([^)]*\)", "", heading).strip().lower()
        name = re.sub(r"[^\w -]", "", text).replace(" ", "-")
        yield f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1


def broken_links(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)", prose(page)):
        name, _, anchor = unquote(target).partition("#")
        file = page.parent / name if name else page
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file)):
            yield target


def missing_sources(page, sources):
    """A name may start at any folder, as `ui/app.py` does, and hold a `*` or a `<game>`."""
    folders = {part for source in sources for part in source.split("/")[:-1]}
    for name in re.findall(r"`([\w.*<>/-]+)`", prose(page)):
        is_folder = name.endswith("/") and name.partition("/")[0] in folders - {"site", "build"}
        if is_folder or (name.endswith(SOURCE_ENDINGS) and Path(name).suffix):
            pattern = "*/" + re.sub(r"<\w+>", "*", name) + ("*" if is_folder else "")
            is_known = any(fnmatchcase(f"/{source}", pattern) for source in sources)
            if not is_known and Path(name).name not in NOT_SOURCES:
                yield name


@pytest.fixture(scope="module")
def sources():
    paths = [
        *ROOT.iterdir(),
        *(path for top in SOURCE_FOLDERS for path in ROOT.glob(f"{top}/**/*")),
    ]
    files = (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return [path.relative_to(ROOT).as_posix() for path in files]


def test_the_python_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_files(page, sources):
    assert list(missing_sources(page, sources)) == []


def test_the_checks_find_what_is_wrong_and_nothing_else(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# Is it `fair`?\n## Is it fair\n```\n# Comment\n```\n"
        "[a](#is-it-fair) [b](a.md#is-it-fair-1) [c](#comment) [d](a.md#gone) [e](b.md)\n"
        "`ui/app.py` `app.py` `py/<layer>/*.py` `ui/` `.py` `i/app.py` `gone.js` `ui/gone/`\n"
    )
    assert list(broken_links(page)) == ["#comment", "a.md#gone", "b.md"]
    assert list(missing_sources(page, ["py/ui/app.py"])) == ["i/app.py", "gone.js", "ui/gone/"]
