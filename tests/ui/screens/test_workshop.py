"""The workshop, as a designer uses it."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.ai.selfplay import Played
from candlebre.formats import links
from candlebre.play.job_runner import read_job
from candlebre.tools.arena import play_match, read_player
from tests.support.device import Device, MemoryDisk, run_job
from tests.support.games import OWN_CARDS, random_deck, random_game

GAMBIT, CARDS, KING = "kings-gambit", "untitled-card-game", "kill-the-king"
DECK = random_deck(16, "123456789", Random(1))
FROZEN = Path(__file__).parents[2] / "frozen"


def workshop(game=CARDS, **design):
    return Device(links.write({"workshop": game, **design}))


def cards(device):
    return [tag["data-card"] for tag in device.find("data-card")]


def paste(device, text):
    device.press("Paste a list")
    device.submit(text)


def choose(device, column, role):
    """Pick from the list above a column of the table."""
    (select,) = re.findall(f'<select[^>]*"Column [^"]*{column}.*?</select>', device.html())
    (value,) = re.findall(f'value="([^"]*)"[^>]*>{role}<', select)
    device.act(re.search('data-changed="([^"]*)"', select)[1], value)


def keep(device, name):
    device.press("Keep and send", "Name and keep")
    device.submit(name)


def test_cards_are_added_changed_turned_and_removed_with_undo():
    device = workshop()
    assert len(cards(device)) == 44
    device.press("Remove all", *"71534445", "Rub out", "4", "6", "Rub out", *"9421")
    assert cards(device) == ["7153", "4444", "9421"]
    device.press("Card 1:", "the bottom edge", "2", "6")
    assert cards(device)[0] == "7126"
    device.press("Turn", "Card 2:", "Remove")
    assert cards(device) == ["6712", "9421"]
    device.press("Undo", "Undo")
    device.visit("games")
    device.visit(f"workshop={CARDS}")
    assert cards(device) == ["7126", "4444", "9421"]


def test_a_card_that_breaks_the_pattern_is_named_and_only_a_repeat_stops_the_game():
    device = workshop(size="3", deck="8800 8080 8044 9421 7154 4444 6532 5551 7333")
    text = device.text()
    assert "8044 It has 0 and 8, outside the usual 1 to 7." in text
    assert "9421 It has 9," in text
    assert "7154 It adds up to 17, not 16." in text
    assert "8080 It" not in text
    assert "Not ready" not in text
    device.press(*"5326", "Play")
    assert "5326 It is the same as 6532, turned." in device.text()
    assert "6532 twice" in device.notice


def test_an_army_may_repeat_a_card_but_has_room_for_ten():
    device = workshop(GAMBIT)
    device.press("Card 6:", "Copy", "Copy")
    assert (cards(device).count("922"), device.notice) == (2, "There is room for 10 cards at most.")
    device.press("1", "1", "1")
    assert "That is the Fortress card" in device.text()


def test_a_list_with_a_doubt_changes_nothing_and_stays_in_the_box():
    device = workshop()
    device.press("Paste a list")
    (chooser,) = device.find("data-file")
    device.act(chooser["data-file"], "N;E;S;W\r\n7;1;5;3\r\n4;4;4\r\n".encode("utf-16"))
    assert 'Line 3, "4;4;4": Each edge needs one number' in device.text("dialog-body")
    assert device.find("data-confirm") == []
    device.press("Not ready")
    device.close()
    device.press("Paste a list")
    assert "7;1;5;3" in device.text("dialog-body")
    device.submit("7-1-5-3\n4-4-4-4")
    assert len(cards(device)) == 44
    device.press("Yes, use 2 cards")
    assert (cards(device), device.text("dialog-body")) == (["7153", "4444"], "")
    device.press("Undo")
    assert len(cards(device)) == 44


def test_columns_and_rows_are_corrected_before_the_list_is_used():
    device = workshop()
    paste(device, "Name,Alpha,Beta,Gamma,Delta\nOwl,7,5,1,3\nOx,4,4,4,4\nBad,4,4\nFox,6,6,2,2")
    assert "read clockwise" in device.text("dialog-body")
    choose(device, "Beta", "Bottom")
    device.press("Line 4 is a card", "Line 3 is a card", "Line 5 is a card", "Line 5 is a card")
    assert "2 lines are passed over" in device.text("dialog-body")
    choose(device, "Delta", "Not used")
    assert "No column holds the left edge" in device.text("dialog-body")
    choose(device, "Delta", "Left")
    device.press("Yes")
    assert cards(device) == ["7153", "6262"]


def test_a_line_that_was_taken_for_a_title_can_be_ticked():
    device = workshop()
    paste(device, "Owl 2019\nOx 4444")
    assert "was not taken for a card" in device.text("dialog-body")
    device.press("Line 1 is a card", "Yes")
    assert cards(device) == ["2019", "4444"]


def test_a_list_that_is_changed_below_its_table_is_shown_again_before_it_is_used():
    device = workshop(GAMBIT)
    paste(device, "454")
    device.act(device.find("data-typed")[0]["data-typed"], "454 x2\n922")
    device.press("Yes, use 1 card")
    assert (len(cards(device)), "read again" in device.notice) == (9, True)
    device.press("Yes, use 3 cards")
    assert cards(device) == ["454", "454", "922"]


def test_the_counts_follow_however_many_cards_have_eights():
    device = workshop(
        size="3", deck=f"{random_deck(11, '1234', Random(1))} 8800 8080 8116 8125 8134"
    )
    assert "Own cards: 16" in device.text()
    device.press("Rules", "Leave them out")
    assert "two cards" not in device.text().partition("Hands")[2]
    device.press("Deck")
    assert "11 cards, and 5 left out" in device.text()
    assert "Own cards: 11 · Grid: 3×3 · Cards with eights: Leave them out" in device.text()
    device.press("Play", "Start")
    assert len(device.cards()) == 11
    device.press("Rules")
    rules = device.text("dialog-body")
    assert "Own cards: 11." in rules
    assert re.findall(r"(\d+) (?:different )?cards[.,]", rules) == ["11"]


def test_a_link_opens_the_same_rules_in_another_workshop_and_undo_brings_back_its_own():
    sender, other = workshop(deck=DECK), workshop(size="5")
    sender.press("Rules", "Chain", "Help Red")
    keep(sender, "Gran’s <b>rules</b>!")
    sender.press("Send a link", "Copy link")
    other.paste(f"Look: {sender.copied}.")
    assert cards(other) == DECK.split()
    other.press("Play", "Start")
    assert other.match.game.tags == {"HouseRules": "chain", "Deck": DECK, "Bonus": "red 1"}
    assert other.match.notes["RulesName"] == "Gran’s <b>rules</b>!"
    other.back()
    other.press("Undo")
    assert "Grid: 5×5" in other.text()


def test_back_never_brings_an_older_design_and_a_reload_without_storage_keeps_it():
    device = workshop(at="keep", size="3")
    device.press("Print the game", "Back", "Rules", "Chain")
    device.back()
    device.back()
    assert "Chain · Grid: 3×3" in device.text()
    device.disk.full = True
    device.press("Rules", "5×5")
    device.reload()
    assert "Chain · Grid: 5×5" in device.text()


def test_a_saved_game_is_listed_with_its_rules():
    device = workshop(KING, houserules="leap", without="a1 a9")
    assert "Leap · Killers: 2 pieces fewer" in device.text()
    device.press("Play", "Start")
    device.type(device.match.legal_moves()[0])
    assert "Own rules" in device.rows()[0]
    device.visit(f"workshop={KING}")
    keep(device, "Gran’s")
    device.press("Play", "Start")
    device.type(device.match.legal_moves()[0])
    assert "Gran’s" in device.rows()[0]


def test_a_link_that_is_cut_off_anywhere_is_never_taken_for_other_rules():
    sender = workshop(deck=DECK, houserules="chain")
    sender.press("Keep and send", "Send a link", "Copy link")
    for end in range(sender.copied.index("&v=1") + 4, len(sender.copied), 7):
        other = Device(sender.copied[:end].partition("#")[2])
        assert ("cut off" in other.notice, len(cards(other))) == (True, 44)
    assert "newer version" in Device(f"workshop={CARDS}&v=2").notice


def test_kept_rules_are_in_the_set_up_and_travel_in_an_export():
    device = workshop(houserules="chain", size="3", hands="open")
    keep(device, "Chains")
    other = workshop(size="5")
    keep(other, "chains")
    export = device.export()
    other.paste(export)
    assert "1 set of rules was added." in other.notice
    other.paste(export)
    assert "set of rules" not in other.notice
    other.visit(f"game={CARDS}")
    assert "Chains (2)Chain · Grid: 3×3 · Hands: Dealt" in other.text(f"rule-sets-{CARDS}")
    key = other.find("name", f"rule-sets-{CARDS}")[-1]["value"]
    other.visit(f"new={CARDS}&form=1&opponent=computer&Size=6&even=1&give=any&set={key}")
    assert other.match.game.rules_in_force == {"Size": "3", "Hands": "open", "HouseRules": "chain"}
    other.visit(f"game={CARDS}")
    assert [tag["value"] for tag in other.find("checked")] == [key]


def test_other_rules_of_the_same_name_are_replaced_only_when_asked():
    device = workshop(KING, houserules="leap")
    keep(device, "Ours")
    device.press("Rules", "Off the corners")
    keep(device, "ours")
    device.close()
    assert "Off the corners" not in device.text().partition("you have kept")[2]
    keep(device, "ours")
    device.press("Replace them")
    assert "Off the corners" in device.text().partition("you have kept")[2]
    device.press("Delete ours", "Delete")
    assert "None yet" in device.text()


def test_a_named_handicap_stays_with_the_game_when_sides_swap():
    device = workshop(GAMBIT, without="r922", rulesname="Ours")
    device.press("Play", "Start")
    device.resign()
    device.press("More", "Rematch options", "Swap sides")
    assert (device.match.game.tags, device.match.notes) == (
        {"Without": "r922"},
        {"RulesName": "Ours"},
    )


def test_a_handicap_that_no_longer_fits_is_taken_off():
    device = workshop(KING, without="a1")
    device.press("Rules", "Off the corners")
    assert "taken off" in device.notice
    assert "No handicap" in device.text()


def test_a_win_under_other_rules_is_not_rated_and_earns_no_star():
    device = workshop(KING, houserules="leap")
    device.press("Play", "8 ", "Start")
    device.win()
    achievements = device.app.services.achievements
    assert (any(achievements.stars(KING)), achievements.ratings(catalog.find(KING))) == (False, [])
    assert "earn no stars" in device.text()


def test_a_house_rule_is_tried_with_and_without():
    device = workshop(at="chain")
    device.press("Try it")
    device.type("7711@a2")
    assert {piece[0] for piece in device.board().values()} == {"r"}
    device.press("Without the rule")
    device.type("7711@a2")
    assert [cell for cell, piece in device.board().items() if piece[0] == "r"] == ["a2", "b2"]


def test_a_card_is_turned_in_place_by_tapping_it_again():
    device = Device()
    device.open(Match.new(GAMBIT, board="d2:r553 e2:b733 m4:b454", houserules="turn-in-place"))
    assert "rules or cards of its own" in device.notice
    device.tap("d2", "d2")
    ways = {device.way_shown()}
    for _ in range(3):
        device.tap("d2")
        ways.add(device.way_shown())
    assert ways == {"r535", "r355"}
    device.press("+1Play red card 3 5 5")
    assert device.board() == {"d2": "r355", "m4": "b454"}
    assert "Red turned on d2" in device.said[-1]


def test_the_rules_of_a_game_are_those_in_force():
    device = Device()
    options = {"army": "931 742 661", "houserules": "turn-in-place", "without": "r661"}
    device.open(Match.new(GAMBIT, variants="assimilation", **options))
    device.press("Rules")
    text = device.text("dialog-body")
    for fact in (
        "931, 742 and 661",
        "Hold 5 cards",
        "may stay on its triangle",
        "1 card fewer (661)",
    ):
        assert fact in text
    for untrue in ("cannot turn without moving", "nine cards", "the 14"):
        assert untrue not in text
    device.press("Change it")
    assert device.text().index("All fights") < device.text().index("Turn in")


@pytest.mark.parametrize(("game", "options"), OWN_CARDS, ids=str)
def test_the_editor_and_its_analysis_play_by_them(game, options):
    match = random_game(game, moves=7 if game == CARDS else 20, **options)
    if not match.result:
        match.resign(match.turn)
    device = Device(links.write({"review": match.to_record()}))
    device.answer()
    assert device.find("data-review")
    device.visit(links.write({"workshop": game, "at": "keep", **options}))
    device.press("Set up a position")
    palette = {
        tag["data-value"][1:] for tag in device.find("data-value") if "swatch" in tag["class"]
    }
    assert palette - {"", "111"} == set(match.game.cards) - {"111"}
    if game == CARDS:
        device.press("Set-up", "4×4")
        assert "needs 16 cards" in device.notice
        device.close()
        device.press("Hands", "Deal")
        device.close()
        device.press("Analyse")
        assert device.request or match.has_secrets
        device.press("Play", "Start")
        assert device.match.game.rules_in_force == match.game.rules_in_force


def test_the_test_plays_the_arenas_games_and_can_be_stopped_and_left():
    options = {"size": "3", "hands": "open", "houserules": "chain"}
    device, played = workshop(at="balance", **options), []
    device.press("Test these rules")
    while len(played) < 6:
        request = device.requests.pop(min(device.requests))
        answer = run_job(request)
        device.step(device.app.receive, answer)
        played.append(Played(*json.loads(answer)["result"]))
    assert played == play_match(CARDS, options, [read_player("tester")] * 2, 6)
    assert "Too early to tell" in device.text()
    device.press("Rules", "Try it", "Back")
    assert device.request
    device.press("Chain")
    assert (device.request, "has stopped" in device.notice) == (None, True)
    device.press("Undo", "Is it fair?", "Go on testing", "Stop")
    assert (device.request, "After 6 games" in device.text()) == (None, True)


def answer_with(device, first_side_wins):
    """Give results in place of the computer, from each game's set-up and number."""
    while device.requests:
        job_id = min(device.requests)
        job = read_job(device.requests.pop(job_id))
        result = Played(float(first_side_wins(job.state.tags, job.number)), 0, "score", 50)
        device.app.receive(json.dumps({"id": job_id, "result": result}))
    device.press("Is it fair?")


def test_the_answer_is_compared_with_the_standard_game():
    device = workshop(KING, at="balance", houserules="leap")
    for button in ("Test these rules", "Compare", "Play 100 more"):
        device.press(button)
        answer_with(device, lambda tags, number: number % 10 >= (9 if tags else 1))
        assert "Much better for Guards" in device.text()
    assert "Wins for Killers 11Draws 0Wins for Guards 106" in device.text()
    assert "It is better for Guards than the standard game is." in device.text()


@pytest.mark.parametrize("seed", range(4))
def test_the_verdict_is_the_same_on_any_number_of_cores_in_any_order(seed):
    verdicts, rng = set(), Random(seed)
    wins = rng.choices((0.0, 1.0), (1, 1 + seed), k=200)
    for cores in (1, 4):
        device, most = workshop(KING, at="balance"), 0
        device.cores = cores
        device.press("Test these rules")
        while device.requests:
            most = max(most, len(device.requests))
            job_id = rng.choice([*device.requests])
            result = Played(wins[read_job(device.requests.pop(job_id)).number], 0, "score", 50)
            device.app.receive(json.dumps({"id": job_id, "result": result}))
        device.press("Is it fair?")
        assert (most, "Too early" in device.text()) == (cores, False)
        verdicts.add(device.text())
    assert len(verdicts) == 1


def test_a_game_that_is_even_only_by_its_draws_says_so():
    device = workshop(KING, at="balance")
    device.press("Test these rules")
    answer_with(device, lambda tags, number: 0.5)
    assert "Nobody wins" in device.text()
    assert "100% of the games are drawn." in device.text()


def test_a_start_that_is_won_at_once_says_so_and_gets_no_useless_advice():
    device = workshop(KING, at="balance", size="5", start="c3:king c4:killer a1:guard")
    assert "From the very start: The king can be taken!" in device.text()
    device.press("Find the smallest change")
    answer_with(device, lambda tags, number: 1)
    assert ("Nothing that was tried helps" in device.text(), device.offers("Use it")) == (
        True,
        False,
    )


def test_the_smallest_change_to_a_painted_start_is_found_and_used():
    def killers_win(tags, number):
        """A guard is worth three killers, and the killers are three ahead."""
        lead = tags["Start"].count("killer") - 3 * tags["Start"].count("guard")
        return number % 2 if lead == 0 else lead > 0

    start = "c3:king c2:guard " + " ".join(
        f"{at}:killer" for at in ["a1", "e1", "a3", "e3", "a5", "e5"]
    )
    device = workshop(KING, at="balance", size="5", start=start)
    device.press("Find the smallest change")
    answer_with(device, killers_win)
    assert "The smallest change that evens it is “Guards: one more, on b3”." in device.text()
    device.press("Use it")
    assert "It looks fair" in device.text()
    device.press("Play", "Start")
    assert (device.board()["b3"], len(device.board())) == ("guard", 9)


def test_the_handicap_that_evens_the_game_is_found_and_used():
    device = workshop(KING, at="balance")
    device.press("Look for a handicap")
    answer_with(device, lambda tags, n: n % 4 < 5 - len(tags.get("Without", "").split()))
    assert "The smallest change that evens it is “Killers: 3 pieces fewer”." in device.text()
    device.press("Use it", "Play", "Start")
    assert device.match.game.tags == {"Without": "a1 a9 i9"}


def test_the_printed_sheets_hold_each_card():
    device = workshop(at="keep", deck=random_deck(21, "1234567", Random(1)))
    device.press("Print the game", "Backs", "Counters", "Board", "Rules", "Print")
    assert (device.printed.count('class="cutout"'), device.printed.count("50\xa0mm</text>")) == (
        42,
        4,
    )


def test_frozen_drafts_kept_rules_and_links_open():
    frozen = json.loads((FROZEN / "workshop-1.json").read_text())
    device = Device(f"workshop={CARDS}", MemoryDisk(frozen["storage"]))
    assert cards(device) == frozen["cards"]
    device.press("Keep and send")
    assert "These rules are kept." in device.text()
    other = Device(frozen["link"])
    assert (cards(other), other.notice) == (frozen["cards"], "")


def with_kept_rules(opponent):
    device = workshop(KING, HouseRules="leap")
    keep(device, "Leapers")
    device.visit(f"game={KING}")
    (_, kept) = device.find("value", f"rule-sets-{KING}")
    device.visit(f"new={KING}&form=1&opponent={opponent}&set={kept['value']}")
    return device, kept["value"]


def test_a_match_keeps_its_rules_by_name_in_the_form_and_in_its_games():
    device, key = with_kept_rules("match")
    device.press("Change the game")
    assert [choice["value"] for choice in device.find("checked", f"rule-sets-{KING}")] == [key]
    device.back()
    device.press("Start the match")
    device.reload()
    assert "Kill The King! · Leapers" in device.text()
    device.press("First game", "More", "Share or save", "The position (PNG)")
    assert device.match.notes["RulesName"] == "Leapers"
    assert "Kill The King! · Leapers" in "".join(device.files.values())


def test_a_rematch_between_two_keeps_the_name_of_its_rules():
    device, _ = with_kept_rules("person")
    device.resign()
    device.press("More", "Rematch options", "Swap")
    assert device.match.notes["RulesName"] == "Leapers"


def test_rules_are_not_said_to_be_kept_while_storage_is_full():
    device = workshop(KING, HouseRules="leap")
    device.disk.full = True
    keep(device, "Leapers")
    assert "This is not saved" in device.text("app")
    assert "are kept" not in device.text() + " ".join(device.said)


def test_a_test_goes_on_after_a_visit_to_a_matchs_set_up():
    device = workshop(KING, at="balance")
    device.press("Test")
    device.visit(f"new={GAMBIT}&opponent=match")
    device.visit(f"workshop={KING}&at=balance")
    assert device.requests
