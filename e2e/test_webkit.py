"""The games in WebKit, which is Safari's engine and that of every browser on an iPad."""

import json

import pytest

from candlebre import catalog
from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.broker import new_broker
from e2e.harness import IPAD
from e2e.player import BOARD, board, named
from e2e.webdriver import Sitting, play_live, webkit


@pytest.fixture
def sitting():
    with webkit() as driver:
        yield Sitting(driver)


@pytest.fixture(scope="module")
def site_on_an_ipad(site):
    """WebDriver cannot run a script ahead of a page's own, so the page has it in its head."""
    page = site["index.html"].replace(b"<script>", b'<script src="ipad.js"></script><script>', 1)
    return site | {"index.html": page, "ipad.js": IPAD.encode(), "sw.js": b""}


@pytest.mark.parametrize("size", [(375, 553), (1440, 900)], ids=str)
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_game_is_played_by_taps_across_a_reload_to_its_result(
    sitting, site_on_an_ipad, new_host, game, size
):
    sitting.open_at_size(new_host(dict(site_on_an_ipad), max_age=600), *size)
    sitting.press(f"#menu a[href='#quick={game}']")
    begun = sitting.play_computer(turns=2)
    sitting.reload()
    sitting.expect_board(begun)
    sitting.wait("html[data-worker]")
    sitting.play_computer(turns=1)
    assert sitting.has("html[data-worker]"), "The worker did not outlive its first move"
    match = sitting.play_computer()
    assert match.moves[: len(begun.moves)] == begun.moves
    assert sitting.attribute("data-winner") == (match.result.winner or "none")
    assert sitting.attribute("data-reason") == match.result.reason


def test_one_visit_is_enough_to_play_the_computer_with_the_host_gone(sitting, site, new_host):
    host = new_host(site)
    sitting.open(host.url)
    sitting.wait("html[data-offline=ready]")
    host.stop()
    sitting.open(f"{host.url}#quick=kill-the-king")
    sitting.wait("html[data-worker]")
    assert len(sitting.play_computer(turns=1).moves) == 2


def test_the_computer_replies_in_the_frame_that_wordpress_makes(sitting, new_host):
    host = new_host({}, max_age=600)
    host.files = sealed(assemble(Site(url=host.url, kits=False)))
    reply = json.loads(host.files["kill-the-king/oembed.json"])
    frame = reply["html"].replace('" title=', '#?secret=Ab12" sandbox="allow-scripts" title=')
    blog = new_host({"index.html": f'<body style="margin:0">{frame}'.encode()}, name="localhost")
    sitting.driver.get(blog.url)
    sitting.driver.switch_to.frame(0)
    sitting.press("a")
    sitting.wait_until_playable()
    assert sitting.has("html[data-sandboxed]")
    for cell in ("a1", "b2"):
        sitting.press(named(cell))
    sitting.wait(".last:is([data-piece=guard], [data-piece=king])")
    assert sitting.attribute("data-turn") == "killers"
    assert not sitting.has("[data-cell=a1][data-piece]")


def test_a_live_move_goes_each_way_between_webkit_and_chromium(
    sitting, new_host, new_page, request
):
    broker = new_broker()
    request.addfinalizer(broker.stop)
    host = new_host(sealed(assemble(Site(relay=broker.url, kits=False))), max_age=600)
    played = play_live(sitting, friend := new_page(), host.url)
    assert board(friend) == sitting.evaluate(BOARD) == played.board()
