"""Looking changes nothing. No finished result is lost, and none counts twice or for two people."""

import re
from collections import Counter
from random import Random

import pytest

from candlebre.storage.achievements import Achievements
from tests.support.device import Device
from tests.support.games import random_game

KING = "kill-the-king"


def records(device):
    """Everyone's outcomes, with those of removed players. The nameless are under ""."""
    services = device.app.services
    return Counter(
        (player.name if player else "", outcome)
        for player in (None, *services.roster.everyone())
        for outcome in Achievements(services.log, player).outcomes(KING)
    )


def score(device):
    device.visit("matches")
    return re.findall(r"\w+: [\d½]+, \w+: [\d½]+", device.text())


def loses(device, name):
    device.resign(next(side.lower() for side, each in device.players().items() if each == name))


def match_on_two_devices(*terms):
    """Ann has won the first game, and both devices show the scoreboard."""
    home, away = Device(), Device(seed=1)
    home.add_players("Ann", "Bob")
    home.visit(f"new={KING}&opponent=match")
    home.press(*terms, "Start the match")
    scoreboard = home.fragment
    home.press("First game")
    loses(home, "Bob")
    away.paste(home.export())
    for device in (home, away):
        device.visit(scoreboard)
    return home, away, scoreboard


def exchange(*devices):
    for one, other in (devices, devices[::-1], devices):
        one.paste(other.export())


def test_a_game_that_was_only_opened_erases_no_win_from_another_device():
    home, away, scoreboard = match_on_two_devices()
    away.press("Next game")
    loses(away, "Ann")
    home.clock += 10**6
    home.press("Next game", "Back")
    exchange(home, away)
    assert score(home) == score(away) == ["Ann: 1, Bob: 1"]
    home.visit(scoreboard)
    home.press("Bob beat Ann")
    assert home.status() == ("killers", "resignation")


def test_a_match_counts_both_games_that_two_devices_played_as_its_second():
    home, away, _ = match_on_two_devices("Best of 5")
    for device, loser in ((home, "Ann"), (away, "Bob")):
        device.press("Next game")
        loses(device, loser)
    exchange(home, away)
    assert score(home) == score(away) == ["Ann: 2, Bob: 1"]


@pytest.mark.parametrize("whole", [True, False], ids=["everything", "one game"])
def test_a_scoreboards_row_opens_the_version_that_was_finished(whole):
    home, away, scoreboard = match_on_two_devices()
    home.press("Next game")
    away.paste(home.export())
    away.visit(f"{scoreboard}&number=2")
    home.visit(f"{scoreboard}&number=2")
    home.type("a1-b2")
    away.type("a1-a2")
    loses(away, "Bob")
    if not whole:
        key = away.fragment.removeprefix("saved=")
        away.visit("games")
        away.act("SavedGamesAction.EXPORT_ONE", key)
    home.paste(away.export() if whole else away.files.popitem()[1])
    for row in range(3):
        home.visit("games")
        home.visit([c["href"] for c in home.controls() if "saved=" in c.get("href", "")][row])
    home.visit(f"{scoreboard}&number=2")
    assert (home.match.moves, score(home)) == (["a1-a2"], ["Ann: 2, Bob: 0"])


def test_two_tabs_versions_of_a_game_do_not_flip_its_winner():
    device, _, _ = match_on_two_devices()
    device.press("Next game")
    tab = Device(device.fragment, device.disk, seed=2)
    loses(device, "Ann")
    loses(tab, "Bob")
    versions = device.fragment, tab.fragment
    for address in versions * 2:
        device.visit(address)
        assert (score(device), records(device)["Bob", "win"]) == (["Ann: 1, Bob: 1"], 1)
    device.visit(versions[0])
    device.press("Undo")
    assert score(device) == ["Ann: 2, Bob: 0"]


def test_an_undo_reaches_the_other_device_and_an_older_export_does_not_reverse_it():
    home, away, scoreboard = match_on_two_devices()
    older = away.export()
    home.press("Ann beat Bob", "Undo")
    home.paste(older)
    exchange(away, home)
    for device in (home, away):
        assert score(device) == ["Ann: 0, Bob: 0"]
        device.visit(scoreboard)
        device.press("Carry on")
        assert (device.status(), len(device.saved())) == ("killers", 1)


def test_a_nameless_win_goes_to_the_first_player_alone():
    device = Device(f"quick={KING}")
    device.win()
    device.add_players("Ann")
    device.press("Change Ann", "Remove", "Remove")
    device.add_players("Bob")
    assert records(device) == {("Ann", "win"): 1}


def near_the_end():
    match = random_game(KING, without="a1")
    assert match.result.winner == "killers"
    return match.until(len(match.moves) - 1), match.moves[-1]


@pytest.mark.parametrize("way", ["the same game", "a change of seat", "a shared link"])
def test_undo_and_redo_move_a_win_only_with_a_change_of_seat(way):
    device, (match, last_move) = Device(), near_the_end()
    device.open(match, computer="guards")
    device.type(last_move)
    address = device.link() if way == "a shared link" else device.fragment
    device.add_players("Ann", "Bob")
    device.visit(address)
    device.press("Undo")
    if way == "a change of seat":
        device.press("More", "Who is playing?", "Ann", "Bob", "Play")
    device.press("Redo")
    winner = "Bob" if way == "a change of seat" else "Ann"
    assert (device.status()[0], records(device)) == ("killers", {(winner, "win"): 1})


def won_by_link():
    """The two devices, the link that asked for the winning move, and the one that told of it."""
    ann, bob = Device(f"new={KING}&opponent=friend"), Device(seed=1)
    ann.type("a1-b2")
    bob.visit(ann.link())
    bob.type("d4-d3")
    earlier = bob.link()
    bob.resign()
    ann.visit(bob.link())
    return ann, bob, earlier, bob.link()


@pytest.mark.parametrize("where", ["after deleting it", "on another device"])
def test_a_game_by_link_counts_once_however_often_its_links_are_opened(where):
    ann, _, earlier, last = won_by_link()
    other = Device(seed=2) if where == "on another device" else ann
    ann.visit("games")
    ann.press("Delete", "Delete")
    other.visit(earlier)
    other.press("I play Killers")
    other.visit(last)
    ann.paste(other.export())
    assert records(ann) == {("", "win"): 1}


def test_an_answer_to_whose_outranks_a_gift_to_a_first_player_and_the_change_is_told():
    home, away = Device(), Device(f"quick={KING}", seed=1)
    away.win()
    home.add_players("Ann")
    home.paste(away.export())
    home.press("Ann")
    away.clock += 10**6
    away.add_players("Cy")
    home.paste(away.export())
    away.paste(home.export())
    assert records(home) == records(away) == {("Ann", "win"): 1}
    assert "1 result has changed" in away.notice


def test_each_unsaved_game_is_announced_and_listed_as_such_and_a_reload_asks_first():
    device = Device(f"quick={KING}")
    device.disk.full = True
    assert not device.has_unsaved()
    for _ in range(2):
        device.visit(f"quick={KING}")
        assert "not saving" in device.notice
    assert sorted("Not saved" in row for row in device.rows()) == [True, True]
    assert device.has_unsaved()
    device.disk.full = False
    assert (device.has_unsaved(), len(device.saved())) == (False, 3)


@pytest.mark.parametrize("room_comes_first", [True, False])
def test_a_game_that_only_its_address_ever_held_counts_for_its_players(room_comes_first):
    device, _, _ = match_on_two_devices()
    device.disk.full = True
    device.press("Next game")
    device.reload()
    loses(device, "Bob")
    rescue, device.disk.full = device.fragment, not room_comes_first
    for _ in range(2):
        device.reload()
        device.disk.full = False
        device.visit(rescue)
    assert (score(device), records(device)["Ann", "win"]) == (["Ann: 2, Bob: 0"], 2)


def test_a_game_is_not_stored_as_finished_while_its_result_has_no_room():
    device = Device(f"quick={KING}")
    write = device.disk.write

    def refuse_new_keys(key, text):
        device.disk.full = key not in device.disk.items
        write(key, text)

    device.disk.write = refuse_new_keys
    device.win()
    device.disk.write, device.disk.full = write, False
    device.reload()
    assert records(device) == {("", "win"): 1}


class Family:
    """Two devices with two tabs each, and a note of every ending that each device should know."""

    def __init__(self, seed):
        self.rng = Random(seed)
        home, away = Device(seed=f"{seed}a"), Device(seed=f"{seed}b")
        away.clock += self.rng.choice((-(10**8), 0, 10**8))
        self.tabs = [
            home,
            away,
            *(Device(disk=d.disk, seed=self.rng.random()) for d in (home, away)),
        ]
        self.endings = {home.disk: {}, away.disk: {}}
        """For each game, the outcomes of each way in which it has ended."""
        self.undone, self.names = set(), iter("ABCDEFG")

    def step(self):
        begin, finish, look, undo = self.begin, self.finish, self.look, self.undo
        tab = self.rng.choice(self.tabs)
        for deed in self.rng.choice(
            [
                *[(begin, finish), (look, finish), (self.change_players,), (self.bring_games,)] * 2,
                (begin,),
                (look, undo),
                (look, undo, finish),
                (begin, self.finish_in_other_tab, finish),
                (self.fill_storage,),
            ]
        ):
            deed(tab)

    def other_tab(self, tab):
        return next(each for each in self.tabs if each.disk is tab.disk and each is not tab)

    def finish_in_other_tab(self, tab):
        self.other_tab(tab).visit(tab.fragment)
        self.finish(self.other_tab(tab))

    def choose(self, tab, wanted):
        controls = [c for c in tab.controls() if re.search(wanted, c.get("href", c.get("data-do")))]
        if controls := [c for c in controls if not c.get("aria-disabled")]:
            control = self.rng.choice(controls)
            if "href" in control:
                tab.visit(control["href"])
            else:
                tab.act(control["data-do"], control.get("data-value", ""))

    def begin(self, tab):
        kind = self.rng.choice(("computer", "computer", "person", "match", "next", "next"))
        if kind == "next":
            tab.visit("matches")
            self.choose(tab, "#match=")
            self.choose(tab, "number=")
        else:
            tab.visit(f"new={KING}&opponent={kind}")
            for _ in range(3):
                self.choose(tab, "TOGGLE_PLAYER|SEAT$")
            self.choose(tab, "SetUpAction.START")
            tab.close()

    def game_in(self, tab):
        return re.match(r"saved=(\w+)", tab.fragment)[1]

    def finish(self, tab):
        session = tab.app.screen.session_in_play()
        if session is None or session.match.result:
            return
        tab.close()
        if self.rng.randrange(3) == 0 and session.persons_turn:
            tab.type(self.rng.choice(session.match.legal_moves()))
        loser = self.rng.choice(session.match.game.sides)
        tab.step(session.resign, loser)
        known = tab.app.services.roster.by_id()
        seated = {side: known.get(session.players.get(side)) for side in session.people}
        outcomes = Counter(
            (player.name if player else "", "loss" if side == loser else "win")
            for side, player in seated.items()
            if player or not (side in session.players or session.two_at_screen)
        )
        self.endings[tab.disk].setdefault(self.game_in(tab), []).append(outcomes)

    def undo(self, tab):
        session = tab.app.screen.session_in_play()
        if session and session.match.result:
            self.undone.add(self.game_in(tab))
            tab.close()
            tab.press("Undo")
            self.choose(tab, "UNDO_ANYWAY")
            tab.press("More")
            self.choose(tab, "SEAT_PLAYERS")
            self.choose(tab, "SEAT$")
            tab.close()

    def look(self, tab):
        before = score(tab), records(tab)
        tab.visit(self.rng.choice(("games", "games", "matches", "", "players")))
        for _ in range(2):
            self.choose(tab, "#saved=|#match=|REPLAY|REVIEW")
        if not tab.has_unsaved():
            tab.reload()
        address = tab.fragment
        assert (score(tab), records(tab)) == before
        tab.visit(address)

    def change_players(self, tab):
        tab.visit("players")
        deed = self.rng.choice(("add", "add", "CHOOSE", "BRING_BACK", "remove"))
        if deed == "add" and (name := next(self.names, "")):
            tab.add_players(name)
        elif deed == "remove" and tab.app.services.roster.present():
            tab.press("Change", "Remove", "Remove")
        else:
            self.choose(tab, deed)

    def fill_storage(self, tab):
        tab.disk.full = True
        for deed in (self.begin, self.finish, self.look, self.begin, self.finish):
            deed(tab)
        tab.disk.full = False
        # Another tab finds room before this one does.
        self.begin(self.other_tab(tab))
        self.finish(self.other_tab(tab))
        assert not tab.has_unsaved()

    def bring_games(self, tab):
        other = next(each for each in self.tabs if each.disk is not tab.disk)
        tab.paste(other.export())
        self.choose(tab, "CLAIM|CLOSE_DIALOG")
        for game, endings in self.endings[other.disk].items():
            ours = self.endings[tab.disk].setdefault(game, [])
            ours += [each for each in endings if each not in ours]

    def check(self):
        for tab in self.tabs[:2]:
            counted, sure, possible, fewest, most = records(tab), Counter(), Counter(), 0, 0
            for game, endings in self.endings[tab.disk].items():
                sizes = [each.total() for each in endings]
                fewest, most = fewest + min(sizes) * (game not in self.undone), most + max(sizes)
                possible += Counter({outcome for each in endings for outcome in each})
                if game not in self.undone:
                    sure += Counter(set.intersection(*map(set, endings)))
            assert fewest <= counted.total() <= most
            for (name, outcome), count in (counted | sure).items():
                nameless = possible["", outcome]
                assert not name or sure[name, outcome] <= counted[name, outcome]
                assert count <= possible[name, outcome] + nameless


@pytest.mark.parametrize("seed", range(6))
def test_results_hold_over_two_devices_two_tabs_imports_removals_and_full_storage(seed):
    family = Family(seed)
    for _ in range(50):
        family.step()
        family.check()
    home, away, *_ = family.tabs
    exchange(home, away)
    assert (records(home), sorted(score(home))) == (records(away), sorted(score(away)))
    assert records(home).total() > 0
