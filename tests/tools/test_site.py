"""What the built site holds, checked without a browser."""

import ast
import hashlib
import json
import re
import struct
from fnmatch import fnmatchcase

import pytest
import segno

from candlebre import Match, catalog, choose_move
from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, ROOT, read_folder, unzipped
from candlebre.tools.site import bytecode, sources
from candlebre.tools.site.files import site_files
from e2e.harness import gzipped

# Runs under the trimmed library. Node has no page, so the bridges to one are blanks.
EXERCISE_EVERY_MODULE = """
import importlib, marshal, os, pathlib, sys, types

class Blank(types.ModuleType):
    def __getattr__(self, name):
        return None

sys.modules.update(js=Blank("js"), pyscript=Blank("pyscript"))
sys.path.insert(0, "/job/app")
os.chdir("/job/app")
files = [*marshal.loads(pathlib.Path("early.bundle").read_bytes())]
files += [path.as_posix() for path in pathlib.Path().rglob("*.pyc")]
importlib.import_module("early_code").install()
for file in sorted(files):
    if not file.startswith("pyscript/"):
        name = file.removesuffix(".pyc").removesuffix("/__init__")
        importlib.import_module(name.replace("/", "."))

import candlebre, segno, traceback
from candlebre import catalog

out = pathlib.Path("/job/out")
out.mkdir()
for box in catalog.BOXES:
    match = candlebre.Match.new(box.id, seed=1)
    for _ in range(4):
        match.play(candlebre.choose_move(match, level=2, seed=1))
    for encoding in ("utf-8-sig", "utf-16", "utf-32", "utf-16-be", "cp1252"):
        match = candlebre.Match.from_record(("Café\\n" + match.to_record()).encode(encoding))
    (out / box.id).write_text(candlebre.Match.from_code(match.to_code()).to_record())
(out / "qr").write_bytes(b"".join(segno.make("https://é.org/€", error="l", micro=False).matrix))
try:
    match.play("nonsense")
except candlebre.IllegalMove:
    (out / "traceback").write_text(traceback.format_exc())
"""


@pytest.fixture(scope="module")
def site():
    return site_files()


def named(site, name):
    (path,) = (path for path in site if path.endswith(f"/{name}"))
    return site[path]


def test_every_shipped_module_works_on_the_trimmed_library(site, tmp_path):
    app = unzipped(named(site, "early.zip")) | unzipped(named(site, "late.zip"))
    app |= unzipped(named(site, "workshop.zip"))
    script = tmp_path / "exercise.py"
    script.write_text(EXERCISE_EVERY_MODULE, "utf-8")
    job = {f"app/{name}": content for name, content in app.items()}
    out = bytecode.run_in_pyodide(script, job, named(site, "python_stdlib.bin"))

    for box in catalog.BOXES:
        match = Match.new(box.id, seed=1)
        for _ in range(4):
            match.play(choose_move(match, level=2, seed=1))
        assert out[box.id].decode() == match.to_record()
    assert out["qr"] == b"".join(segno.make("https://é.org/€", error="l", micro=False).matrix)
    assert re.search(rb'File "candlebre/core/match.py", line \d+', out["traceback"])


def imported_on_loading(source):
    """The names in a module's own import statements, outside its functions."""
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.ImportFrom):
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def modules_in(files):
    return {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files}


@pytest.mark.parametrize("fetched", [1, 2, 3], ids=["at the start", "later", "in the workshop"])
def test_no_module_needs_one_that_the_browser_does_not_have_yet(fetched):
    parts = sources.early_sources, sources.late_sources, sources.workshop_sources
    sent = {name: source for part in parts[:fetched] for name, source in part().items()}
    missing = modules_in(f"candlebre/{name}" for name in read_folder(PACKAGE)) - modules_in(sent)
    needs = {
        name: sorted(missing.intersection(imported_on_loading(source)))
        for name, source in sent.items()
        if name.endswith(".py")
    }
    assert {name: needed for name, needed in needs.items() if needed} == {}


def test_every_line_of_the_late_list_names_a_file():
    files = read_folder(PACKAGE)
    lines = sources.LATE + sources.WORKSHOP
    assert [line for line in lines if not any(fnmatchcase(f, line) for f in files)] == []


def test_the_first_move_needs_under_five_and_a_half_megabytes(site):
    first = [name for name in site if name.startswith(("index.html", "app-", "runtime-"))]
    later = "late.zip", "workshop.zip", "workshop.css"
    sizes = [len(gzipped(site[name])) for name in first if not name.endswith(later)]
    assert sum(sizes) < 5_500_000


def test_the_service_worker_knows_every_file_but_the_kits(site):
    listed = json.loads(re.search(rb"const FILES = (\{.*?\});", site["sw.js"], re.DOTALL)[1])
    assert listed == {name: hashlib.sha256(site[name]).hexdigest() for name in listed}
    others = {name for name in site.keys() - listed if not name.startswith("kits/")}
    assert others == {"sw.js", "preview.png", ".nojekyll"}


def test_each_picture_has_the_size_that_it_claims(site):
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    claims = {icon["src"]: icon["sizes"] for icon in icons}
    claims |= {"preview.png": "1200x630", "apple-touch-icon.png": "180x180"}
    assert {
        name: "{}x{}".format(*struct.unpack(">II", site[name][16:24])) for name in claims
    } == claims


def test_every_file_that_the_page_names_exists_under_any_path(site):
    paths = re.findall(r'(?:href|src|config)="(?!#|https://)([^"#?]+)', site["index.html"].decode())
    assert len(paths) > 4
    assert set(paths) <= {*site, "./"}


def test_an_address_changes_the_preview_tags_and_the_kits_and_no_code(site):
    published = site_files("https://example.org/a&b/")
    assert b'og:image" content="https://example.org/a&amp;b/preview.png"' in published["index.html"]
    changed = {name.partition("/")[0] for name in published if published[name] != site.get(name)}
    assert changed == {"index.html", "sw.js", "kits"}


def test_the_notice_names_each_pinned_package(site):
    notice = site["licences.txt"].decode().lower()
    shipped = {name: version for name, version in node.pins().items() if name != "axe-core"}
    assert [name for name, version in shipped.items() if f"{name} {version}" not in notice] == []
    assert "sil open font license" in notice
    assert "lars heuer" in notice


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
