"""What the built site holds, checked without a browser."""

import hashlib
import io
import json
import marshal
import re
import struct

import pytest
import segno
from PIL import Image

from candlebre import Match, catalog, choose_move
from candlebre.tools import languages, node
from candlebre.tools.checkout import ROOT, unzipped
from candlebre.tools.config import Site
from candlebre.tools.site import bytecode
from candlebre.tools.site.assemble import assemble, sealed, site_files
from candlebre.tools.site.bundle import DEFERRED
from candlebre.tools.site.ingredients import ingredients
from e2e.harness import gzipped
from tests.support.device import Elements

pytestmark = pytest.mark.builds

# Runs under the trimmed library. Node has no page, so the bridges to one are blanks.
BLANK_PAGE = """
import importlib, marshal, os, pathlib, sys, types

class Blank(types.ModuleType):
    def __getattr__(self, name):
        return None

sys.modules.update(js=Blank("js"), pyscript=Blank("pyscript"))
sys.path.insert(0, "/job/app")
os.chdir("/job/app")
files = [*marshal.loads(pathlib.Path("code.bundle").read_bytes())]
files += [path.as_posix() for path in pathlib.Path().rglob("*.pyc")]
importlib.import_module("bundle").install()
out = pathlib.Path("/job/out")
out.mkdir()
"""
START_EACH_GAME = """
import bundle, json, random
import candlebre.browser.main
from candlebre import catalog
from candlebre.ui.app import App
from candlebre.ui.host import SiteFacts, Viewport

class Host:
    site, embedded = SiteFacts(""), False
    def __getattr__(self, name):
        return self if name == "disk" else lambda *_: None
    def names(self):
        return []
    def now(self):
        return 0
    def local_time(self, moment):
        return importlib.import_module("datetime").datetime(2000, 1, 1)

app = App(Host(), Viewport(800, 600), random.Random(0))
for address in ("", *(f"quick={box.id}" for box in catalog.BOXES)):
    app.visit(address)
    app.view()
assert not {"chardet", "candlebre.ui.screens.editor"} & sys.modules.keys()
def has_run():
    ours = {n: m for n, m in sys.modules.items() if n.startswith("candlebre")}
    return {n: type(m) is types.ModuleType for n, m in ours.items() if n.endswith(bundle.DEFERRED)}
at_start = has_run()
# The strategies may defer more, which a standard game must not run either.
for box in catalog.BOXES:
    box.computer.STRATEGY(box.sample_game({}))
(out / "deferred").write_text(json.dumps(has_run() | at_start))
"""
EXERCISE_EVERY_MODULE = """
for file in sorted(files):
    if not file.startswith("pyscript/"):
        name = file.removesuffix(".pyc").removesuffix("/__init__")
        importlib.import_module(name.replace("/", ".")).__name__  # A deferred one runs now.

import candlebre, segno, traceback
from candlebre import catalog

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


@pytest.fixture(scope="module", autouse=True)
def ingredients_gathered_once():
    """They are the same for every site, and gathering them takes most of a build."""
    given = ingredients()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("candlebre.tools.site.assemble.ingredients", lambda: given)
        yield


@pytest.fixture(scope="module")
def site():
    return site_files()


def named(site, name):
    (path,) = (path for path in site if path.endswith(f"/{name}"))
    return site[path]


def test_every_shipped_module_works_on_the_trimmed_library(site, tmp_path):
    app = unzipped(named(site, "code.zip")) | unzipped(named(site, "data.zip"))
    app |= unzipped(named(site, "chardet.zip"))
    script = tmp_path / "exercise.py"
    script.write_text(BLANK_PAGE + EXERCISE_EVERY_MODULE, "utf-8")
    job = {f"app/{name}": content for name, content in app.items()}
    out = bytecode.run_in_pyodide(script, job, named(site, "python_stdlib.bin"))

    for box in catalog.BOXES:
        match = Match.new(box.id, seed=1)
        for _ in range(4):
            match.play(choose_move(match, level=2, seed=1))
        assert out[box.id].decode() == match.to_record()
    assert out["qr"] == b"".join(segno.make("https://é.org/€", error="l", micro=False).matrix)
    assert re.search(rb'File "candlebre/core/match.py", line \d+', out["traceback"])


def test_starting_a_game_runs_no_module_that_is_deferred(site, tmp_path):
    script = tmp_path / "start.py"
    script.write_text(BLANK_PAGE + START_EACH_GAME, "utf-8")
    job = {f"app/{name}": text for name, text in unzipped(named(site, "code.zip")).items()}
    out = bytecode.run_in_pyodide(script, job, named(site, "python_stdlib.bin"))
    has_run = json.loads(out["deferred"])
    assert [name for name in has_run if has_run[name]] == []
    assert [end for end in DEFERRED if not any(name.endswith(end) for name in has_run)] == []


@pytest.mark.parametrize("language", languages.files())
def test_the_first_move_needs_under_six_megabytes(site, language):
    first = [name for name in site if name.startswith(("index.html", "app-", "runtime-"))]
    unneeded = re.compile(rf"(data|chardet)\.zip|/languages/(?!{language}\.)")
    assert sum(len(gzipped(site[name])) for name in first if not unneeded.search(name)) < 6_000_000


def test_the_service_worker_knows_every_file_that_a_player_needs(site):
    listed = json.loads(re.search(rb"const FILES = (\{.*?\});", site["sw.js"], re.DOTALL)[1])
    assert listed == {name: hashlib.sha256(site[name]).hexdigest() for name in listed}
    others = site.keys() - listed
    assert {name.rpartition("/")[2] for name in others} == {"sw.js", "preview.png", ".nojekyll"}


def test_every_page_names_its_encoding_where_a_browser_looks_for_it(site):
    pages = [site[name] for name in site if name.endswith(".html")]
    assert [b'<meta charset="utf-8">' in page[:1024] for page in pages] == [True] * 5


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


def test_an_address_gives_the_site_and_each_game_a_preview_and_an_oembed_reply(site):
    url = "https://example.org/a&b/"
    published = site_files(Site(url=url, kits=False))
    code = [name for name in site if name.startswith("runtime-")]
    assert [published[name] for name in code] == [site[name] for name in code]
    assert named(published, "code.zip") == named(site, "code.zip")
    for folder, title in (
        ("", "Candle'Bre Games"),
        *((f"{b.id}/", b.title) for b in catalog.BOXES),
    ):
        tags = [each for _, each in Elements(published[f"{folder}index.html"][:9000].decode()).tags]
        properties = {each["property"]: each["content"] for each in tags if "property" in each}
        assert (properties["og:title"], properties["og:image"]) == (
            title,
            f"{url}{folder}preview.png",
        )
        (link,) = (each["href"] for each in tags if each.get("type") == "application/json+oembed")
        reply = json.loads(published[link.removeprefix(url)])
        ((_, frame),) = Elements(reply["html"]).tags
        assert (reply["type"], reply["title"], frame["title"]) == ("rich", title, title)
        poster, query = frame["src"].removeprefix(url).split("?")
        assert f"<title>{title}</title>" in published[f"{poster}index.html"].decode()
        assert query == (f"embed&only={folder[:-1]}" if folder else "embed")
    assert len({published[name] for name in published if name.endswith("preview.png")}) == 4
    assert b"oembed" not in site["index.html"].partition(b"<script")[0]


def test_a_site_of_one_game_holds_nothing_of_the_others_and_its_title_stays_text(site):
    title = """<b>"Ours" & ${body} </script>"""
    ours = Site(title, games=("kings-gambit",), accent="#c9a227", background="#14202b", kits=False)
    files = site_files(ours._replace(buy='https://a.org/"><b>'))
    code = [*marshal.loads(unzipped(named(files, "code.zip"))["code.bundle"])]
    code += [*unzipped(named(files, "data.zip")), *unzipped(named(files, "code.zip"))]
    folders = {name.split("/")[2] for name in code if re.match("candlebre/games/.*/", name)}
    assert folders == {"kings_gambit"}
    page = files["index.html"].decode()
    assert not re.search("kill.the.king|untitled|kits/", page + " ".join(files), re.IGNORECASE)
    for name in ("index.html", "all-games/index.html"):
        assert not re.search('<b>"Ours|"><b>"|& \\$', files[name].decode())
        assert title in Elements(files[name].decode()).text
    assert 'https://a.org/"><b>' in [each.get("href") for _, each in Elements(page).tags]
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["theme_color"]) == (title, "#14202b")
    for name in ("icon-maskable.png", "preview.png"):
        picture = Image.open(io.BytesIO(files[name])).convert("RGB")
        assert picture.getpixel((1, 1)) == (0x14, 0x20, 0x2B)
        # Typst rounds the colour of its own text down by one.
        accent = pytest.approx((0xC9, 0xA2, 0x27), abs=1)
        assert any(colour == accent for n, colour in picture.getcolors(1 << 20) if n > 1000)


def test_the_notice_names_each_pinned_package(site):
    notice = site["licences.txt"].decode().lower()
    shipped = {name: version for name, version in node.pins().items() if name != "mqtt"}
    assert [name for name, version in shipped.items() if f"{name} {version}" not in notice] == []
    assert "sil open font license" in notice
    assert "lars heuer" in notice
    assert "mqtt" not in notice


@pytest.mark.parametrize("relay", ["", "wss://relay.test/"])
def test_every_section_of_the_notice_gives_its_terms(relay):
    notice = assemble(Site(relay=relay))["licences.txt"].decode()
    _, *parts = re.split(r"={80}\n(.*)\n={80}\n", notice)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    assert len(sections) > 20
    terms = re.compile("permission|redistribution|licen[cs]e|public domain", re.IGNORECASE)
    assert [title for title, text in sections.items() if not terms.search(text)] == []


def test_the_notice_names_what_is_built_into_the_runtime_and_the_relays_client():
    files = assemble(Site(relay="wss://relay.test/"))
    titles = " ".join(re.findall(r"={80}\n(.*)\n={80}", files["licences.txt"].decode()))
    libraries = {
        "ffi_call": "libffi",
        "ZSTD_": "zstd",
        "zlibVersion": "zlib",
        "BZ2_": "bzip2",
        "lzma_code": "liblzma",
        "sqlite3_": "SQLite",
        "expat_": "Expat",
        "libmpdec": "libmpdec",
        "HACL": "HACL",
        "hiwire": "hiwire",
        "OPENSSL_": "OpenSSL",
        "mi_malloc": "mimalloc",
    }
    wasm = named(files, "pyodide.asm.wasm")
    shipped = {name for symbol, name in libraries.items() if symbol.encode() in wasm}
    shipped |= {"TOML parser" for name in files if "/toml-" in name}
    (source_map,) = (node.package("@pyscript/core") / "dist").glob("core-*.js.map")
    paths = " ".join(json.loads(source_map.read_bytes())["sources"])
    paths += (node.package("mqtt") / "dist" / "mqtt.js").read_text("utf-8")
    shipped |= set(re.findall(r"node_modules/((?:@[\w.-]+/)?[\w.-]+)/", paths))
    assert shipped > {"libffi", "zstd", "TOML parser", "polyscript", "mqtt-packet"}
    assert [name for name in shipped if name not in titles] == []


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Example.org/games/", " https://example.org"),
        ("http://ann:pw@bücher.example:8080/", " http://xn--bcher-kva.example:8080"),
        ('https://a;b"c/', ""),
        ("https://[::1]/", ""),
        ("", ""),
    ],
)
def test_every_policy_names_the_origin_wherever_it_says_self(url, origin):
    files = assemble(Site(url=url, games=("kill-the-king",)))
    pages = [files[name].decode() for name in files if name.endswith(".html")]
    assert len(pages) == 3
    for page in pages:
        policy = re.search('Content-Security-Policy" content="([^"]*)"', page)[1]
        assert set(re.findall("'self'((?: http[^ ;]*)?)", policy)) == {origin}


def connect_sources(files):
    return re.search("connect-src ([^;]*);", files["index.html"].decode())[1]


def test_without_a_relay_there_is_no_live_play_and_no_other_host(site):
    assert connect_sources(site) == "'self' blob:"
    assert "mqtt.js" not in site
    assert b'value="live"' not in site["index.html"]


def test_a_relay_is_the_one_other_address_and_its_client_is_not_fetched_ahead():
    files = sealed(assemble(Site(relay='wss://ann:pw@relay.test:8884/a;b,"c?x=1')))
    assert connect_sources(files) == "'self' blob: wss://relay.test:8884/a%3Bb%2C%22c"
    assert f"mqtt {node.pins()['mqtt']}" in files["licences.txt"].decode()
    assert b'value="live"' in files["index.html"]
    assert b"withPlainBytes" in files["mqtt.js"]
    assert b"mqtt.js" not in files["sw.js"] + files["index.html"]


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
