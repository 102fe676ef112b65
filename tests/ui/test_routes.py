"""Every route has an address that leads back to it, and a bad address says why."""

import pytest

from candlebre import catalog
from candlebre.formats import links
from candlebre.ui import router, routes
from tests.support.device import Device

BOX = catalog.find("kill-the-king")
RECORD = '[Game "kill-the-king"]'
ESCAPED = "%5BGame%20%22kill-the-king%22%5D"
ADDRESSES = [
    ("", routes.Menu()),
    ("join=1A&start=1B&note=1C", routes.Join("1A", "1B", "1C")),
    ("room=%5B1%5D", routes.GivenGame("room", "[1]")),
    ("game=kill-the-king", routes.SetUp(BOX)),
    ("about", routes.About()),
    ("relay", routes.RelayTest()),
    ("prizes=kill-the-king", routes.Prizes("kill-the-king")),
    ("quick=kill-the-king&pace=full&always=1", routes.QuickGame(BOX, pace="full", always=True)),
    ("rules=kill-the-king", routes.Rules(BOX)),
    (
        "new=kill-the-king&Corners=no&opponent=computer&side=guards&level=5&give=any",
        routes.NewGame(BOX, {"Corners": "no"}, {}, "computer", "guards", 5, "any"),
    ),
    (
        f"record={ESCAPED}&computer=both&level=3&practice=1",
        routes.GivenGame("record", RECORD, {"computer": ("both",)}, 3, True),
    ),
    (
        "new=kill-the-king&opponent=person&placed=1&even=1&form=1&face=1",
        routes.NewGame(BOX, placed=True, even=True, from_form=True, face_to_face=True),
    ),
    ("quick=kill-the-king", routes.QuickGame(BOX)),
    ("quick=kill-the-king&opponent=person", routes.QuickGame(BOX, "person")),
    ("play=1A", routes.GivenGame("play", "1A")),
    (
        "saved=ab&code=1A&friend=guards",
        routes.SavedGame("ab", routes.GivenGame("code", "1A", {"friend": ("guards",)})),
    ),
    ("games", routes.SavedGames()),
    ("players", routes.Players()),
    ("journey=kill-the-king", routes.Journey(BOX)),
    ("journey=kill-the-king&stage=3&handicap=2", routes.Journey(BOX, 3, 2)),
    ("matches", routes.Contests()),
    ("match=ab&number=2", routes.Contest("ab", 2)),
    (
        "new=kill-the-king&killersplayer=ab&guardsplayer&opponent=match",
        routes.NewGame(BOX, opponent="match", players={"killers": "ab", "guards": ""}),
    ),
    ("learn=kill-the-king&lesson=basics&step=2", routes.Lessons(BOX, "basics", 2)),
    ("puzzles=kill-the-king&puzzle=today", routes.Puzzles(BOX, "today")),
    ("learn=kill-the-king&lesson=basics&from=journey", routes.Lessons(BOX, "basics", 0, True)),
    ("puzzles=kill-the-king&group=fork", routes.Puzzles(BOX, None, "fork")),
    (
        f"review={ESCAPED}&side=guards&opponent=computer&level=2&from=abc",
        routes.Review(RECORD, "guards", None, "computer", 2, "abc"),
    ),
    (f"review={ESCAPED}&side=guards&at=0", routes.Review(RECORD, "guards", 0)),
    (
        f"analysis={ESCAPED}&at=1&line=a1-b2&kept=0a",
        routes.Review(RECORD, at=1, line="a1-b2", kept="0a", is_judged=False),
    ),
    ("stats", routes.Stats()),
    ("stats=kill-the-king&against=2", routes.Stats("kill-the-king", against="2")),
    ("workshop=kill-the-king&at=leap&v=1", routes.Workshop(BOX, "leap", {"v": "1"})),
    ("workshop=kill-the-king&try=leap", routes.Workshop(BOX, trying="leap")),
    ("rules=kill-the-king&HouseRules=leap", routes.Rules(BOX, {"HouseRules": "leap"})),
    ("edit=kill-the-king&Board=e5%3Aking", routes.Editor(BOX, {"Board": "e5:king"})),
    ("elsewhere=1", routes.Unknown("elsewhere=1")),
]


@pytest.mark.parametrize(("address", "route"), ADDRESSES, ids=[a[:12] for a, _ in ADDRESSES])
def test_an_address_and_its_route(address, route):
    parsed = routes.parse(address)
    assert (type(parsed), parsed) == (type(route), route)
    assert routes.write(route) == address


def test_every_kind_of_route_is_tried():
    assert {type(route) for _, route in ADDRESSES} == set(routes.TABLE)


def test_every_row_names_a_screen_that_exists():
    assert all(callable(router.load(row.screen)) for row in routes.TABLE.values())


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("quick=kill-the-king&pace=long", 'but not "long"'),
        ("game=chess", 'no game called "chess"'),
        ("record=nonsense", "Game tag is missing"),
        (links.write({"record": f"{RECORD} a1-a9"}), "move 1"),
        (f"record={ESCAPED}&computer=red", "killers, guards"),
        (f"record={ESCAPED}&computer=guards&level=9", "1 to 8"),
        ("new=kill-the-king&opponent=cat", 'watch or match, but not "cat"'),
        ("saved=elsewhere", "not saved on this device"),
        ("puzzles=kings-gambit&group=x", "no group of puzzles called"),
        ("puzzles=kings-gambit&puzzle=x", "no puzzle called"),
        ("record=" + "a" * 1_000_001, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_address_says_why(fragment, cause):
    assert cause in Device(fragment).text()


def test_a_built_page_is_given_its_exact_address():
    assert Device("Game=Kill The King!").fragment == "game=kill-the-king"
