"""Every screen of the site and how to reach it, for the accessibility tests and the screenshots."""

import re
from itertools import count
from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from candlebre import Match, catalog, choose_move
from candlebre.core.teaching import wins
from e2e.player import (
    Pointer,
    add_player,
    button,
    eager_move,
    record_address,
    resign,
    short_game,
    type_move,
    visit,
)
from e2e.wording import said
from tests.support.games import KING_LEFT_OPEN, random_game

SIZES = {
    "tablet": (1024, 768),
    "tablet-upright": (768, 1024),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "desktop": (1440, 900),
    # What a phone's browser leaves, with its bars showing.
    "small-phone": (375, 553),
    "small-phone-sideways": (667, 331),
    "wide-phone-sideways": (844, 340),
}
SCREENS = {}
_TABLE = (
    "Spring set 2019\nName,Left,Right,Bottom,Number of cards,Notes\n"
    'Pike,5,4,4,3,"Slow, and sure"\nAxe,2,2,9,1\nBow,4,3,6,2\nTotal,11,9,19,6'
)
_NOTE, _RULES_NAME = "This keeps the corner safe.", "Gran’s rules for rainy afternoons"
_TYPED = {
    "analysis": _NOTE,
    "bad-link": f'[Game "chess"] {" ".join(box.id for box in catalog.BOXES)}',
    "set-up": _RULES_NAME,
    "workshop-decorating": "Dragon",
    "workshop-kept": _RULES_NAME,
    "workshop-table": _TABLE,
}


def typed_on(name):
    """The words on a screen, or on its family of screens, that are the user's or a record's."""
    texts = (text for family, text in _TYPED.items() if name.startswith(family))
    return " ".join(re.findall(r"[^\W\d]+", " ".join(texts)))


def screen(reach):
    SCREENS[reach.__name__.replace("_", "-")] = reach
    return reach


def _page(name, fragment, sign):
    def reach(page):
        visit(page, fragment)
        page.wait_for_selector(sign)

    SCREENS[name] = reach


def under_way(game, moves, level=3, **options):
    """Tries other seeds if the game ends early, as it may after any change to the computer."""
    for attempt in range(20):
        match = Match.new(game, seed=4, **options)
        while len(match.moves) < moves and not match.result:
            match.play(choose_move(match, level=level, seed=1000 * attempt + len(match.moves)))
        if not match.result:
            return match
    raise AssertionError(f"No game of {game} lasted {moves} moves.")


def _open(page, match, extra=""):
    visit(page, record_address(match, extra))
    page.wait_for_selector("#status")
    return match


def _preview(page, match, move, extra):
    piece = Pointer(page).hold(_open(page, match, extra), move)
    page.locator(f"#way-{piece}").hover()


def _dialog(page, *names):
    for name in names:
        button(page, name).last.click()
    expect(page.get_by_role("dialog")).to_be_visible()


@screen
def kings_gambit(page):
    red = "c1:r553 d1:r652 f1:r922 c2:r454 h1:r733 i1:r445 j2:r832 k1:r643 l2:r535"
    blue = "g2:b553 h2:b445 d3:b832 e4:b454 f4:b643 h4:b922 i4:b733 k3:b652 l4:b355"
    match = Match.new("kings-gambit", variants="assimilation", board=f"{red} {blue}")
    _preview(page, match, "f1-f2=229", "&computer=blue")


@screen
def kings_gambit_battle(page):
    match = _open(page, under_way("kings-gambit", 44, level=4), "&computer=blue&level=2")
    Pointer(page).press(f"[data-cell={choose_move(match, level=4, seed=1)[:2]}]")


@screen
def first_game(page):
    visit(page, "quick=kings-gambit")
    page.wait_for_selector(".pointer")


@screen
def first_card_game(page):
    visit(page, "quick=untitled-card-game")
    page.wait_for_selector(".held-card .pointer")


@screen
def first_king_game(page):
    visit(page, "quick=kill-the-king")
    page.wait_for_selector(".pointer")


def win_against(page, level, game="kill-the-king"):
    """A game that comes in an address, one move from a win."""
    match = next(filter(wins, (random_game(game, seed=seed) for seed in count())))
    *moves, last = match.moves
    loser = match.opponent(match.result.winner)
    _open(page, match.until(len(moves)), f"&computer={loser}&level={level}")
    type_move(page, last)
    page.locator("#move").blur()
    page.wait_for_selector(".ascent")


@screen
def first_stars(page):
    win_against(page, 1, "kings-gambit")


@screen
def second_stars(page):
    for level in (1, 2):
        win_against(page, level)


@screen
def hint(page):
    _open(page, under_way("kings-gambit", 24))
    button(page, "Hint").click()
    page.wait_for_selector("#marks .arrow")


@screen
def kings_gambit_placing(page):
    _open(page, under_way("kings-gambit", 7, variants="fortress"))
    Pointer(page).press(".hand.active .liftable:nth-child(3)")


@screen
def card_game(page):
    match = under_way("untitled-card-game", 8, hands="open")
    _preview(page, match, eager_move(match, Random(1)), "&computer=blue&level=4")


@screen
def card_game_draft(page):
    _open(page, under_way("untitled-card-game", 6))


@screen
def card_game_largest(page):
    _open(page, random_game("untitled-card-game", moves=9, size=6, hands="open"))


@screen
def notice(page):
    match = random_game("untitled-card-game", moves=1, hands="open")
    visit(page, f"record={quote(f'{match.to_record()}; {match.legal_moves()[0]}')}&computer=blue")
    expect(page.locator("#toast")).not_to_be_empty()


@screen
def pass_the_tablet(page):
    _open(page, under_way("untitled-card-game", 3, size=3, hands="hidden"))


@screen
def kill_the_king(page):
    match = _open(page, under_way("kill-the-king", 23), "&computer=killers&level=2")
    Pointer(page).press(f"[data-cell={eager_move(match, Random(1))[:2]}]")


@screen
def face_to_face(page):
    match = _open(page, under_way("untitled-card-game", 5, hands="open"))
    _dialog(page, "More")
    button(page, "Face to face").click()
    Pointer(page).hold(match, eager_move(match, Random(1)))


@screen
def face_to_face_far_side(page):
    match = _open(page, under_way("kings-gambit", 19))
    _dialog(page, "More")
    if button(page, "Face to face").count():
        button(page, "Face to face").click()
    page.keyboard.press("Escape")
    Pointer(page).hold(match, eager_move(match, Random(1)))


def _timed(game, moves, control="300+2 60+0", **options):
    match = under_way(game, moves, timecontrol=control, **options)
    left = [allowance.seconds * 1000 for allowance in match.time_control]
    rng, clocks = Random(1), []
    for ply in match.plies[:-1]:
        left[ply.position.turn] -= int(left[ply.position.turn] * rng.random() * 3 / moves)
        clocks.append(left[ply.position.turn])
    match.set_clocks(clocks)
    return match


@screen
def clocks(page):
    _open(page, _timed("kings-gambit", 22), "&computer=blue&level=2")


@screen
def clocks_face_to_face(page):
    _open(page, _timed("untitled-card-game", 5, "20+0 120+0", hands="open"))
    _dialog(page, "More")
    if button(page, "Face to face").count():
        button(page, "Face to face").click()
    page.keyboard.press("Escape")


@screen
def clocks_stopped(page):
    _open(page, _timed("kill-the-king", 6))
    button(page, "Pause").last.click()


@screen
def clock_form(page):
    visit(page, "game=kill-the-king")
    page.locator("label:visible", has=page.get_by_text(said(page, "Time handicap"))).click()
    page.locator(".other_time:visible").scroll_into_view_if_needed()


@screen
def analysis_times(page):
    visit(page, f"analysis={quote(_timed('kill-the-king', 20).to_record())}")
    page.wait_for_selector("[data-line]")


@screen
def options(page):
    _open(page, under_way("kill-the-king", 4))
    _dialog(page, "More")
    if button(page, "Side by side").count():
        button(page, "Side by side").click()
        _dialog(page, "More")


@screen
def result(page):
    match = under_way("kill-the-king", 10)
    *moves, last = short_game(match, tries=3)
    for move in moves:
        match.play(move)
    _open(page, match)
    type_move(page, last)
    page.locator("#move").blur()


@screen
def victory(page):
    match = Match.new("kings-gambit", board="c2:r454 f1:r922 g2:b553 h3:r652 i2:r733 k3:r832")
    _open(page, match, "&computer=blue&level=2")
    type_move(page, "f1-f2=229")
    page.locator("#move").blur()


@screen
def first_victory(page):
    """The fullest result: an opponent's remark, a level beaten and a next level."""
    _open(
        page,
        Match.new("kill-the-king", board="e5:king d4:killer a9:guard"),
        "&computer=guards&level=1",
    )
    type_move(page, "d4-e5")
    page.locator("#move").blur()


@screen
def looking_back(page):
    _open(page, under_way("kill-the-king", 23))
    _dialog(page, "More", "Moves")
    page.get_by_role("dialog").get_by_role("listitem").nth(11).click()


@screen
def card_game_for_two(page):
    _open(page, under_way("untitled-card-game", 0, size=5, hands="open"))


@screen
def bonus_result(page):
    _open(page, random_game("untitled-card-game", size=3, hands="open", bonus="blue 1"))


@screen
def move_list(page):
    _open(page, under_way("kill-the-king", 23))
    _dialog(page, "More", "Moves")


@screen
def rematch(page):
    result(page)
    _dialog(page, "More", "Rematch options")


@screen
def share(page):
    _open(page, under_way("kings-gambit", 20))
    _dialog(page, "More", "Share or save", "QR code")


@screen
def rules_in_play(page):
    _open(page, under_way("untitled-card-game", 0))
    _dialog(page, "Rules")


@screen
def review(page):
    match = random_game("untitled-card-game", seed=2, size=3, hands="open")
    visit(page, f"review={quote(match.to_record())}")
    page.wait_for_selector("[data-review=done]")


@screen
def review_mistake(page):
    visit(page, f"review={quote(KING_LEFT_OPEN)}&side=guards&opponent=computer&level=2")
    page.locator("[data-move='14'][data-mark]").click()
    expect(page.locator("[data-piece=king]")).to_have_count(0)


def _analysis(page, match, page_name="analysis"):
    """A game with a note and two variations, at the first of them."""
    at = len(match.moves) - 4
    visit(page, f"{page_name}={quote(match.to_record())}&at={at}")
    for move in match.until(at).legal_moves()[:2]:
        page.wait_for_selector("[data-line]")
        type_move(page, move)
        page.keyboard.press("Tab")
        page.locator(f"[data-move='{at}']").dispatch_event("click")
    page.locator(".variation button").first.dispatch_event("click")
    page.locator("#tools button").first.dispatch_event("click")
    page.get_by_role("textbox", name=said(page, "Your note")).fill(_NOTE)
    button(page, "Save").click()
    page.wait_for_selector("[data-line]")


@screen
def analysis(page):
    _analysis(page, Match.from_record(KING_LEFT_OPEN), "review")
    page.wait_for_selector("[data-review=done]")


@screen
def analysis_gambit(page):
    _analysis(page, under_way("kings-gambit", 36))


@screen
def analysis_cards(page):
    _analysis(page, under_way("untitled-card-game", 7, hands="open"))


@screen
def analysis_largest(page):
    _analysis(page, under_way("untitled-card-game", 6, hands="open", size=6))


@screen
def placing(page):
    visit(page, "new=kings-gambit&opponent=computer")
    expect(button(page, "Formations")).to_be_visible()


@screen
def replay(page):
    match = Match.from_record(KING_LEFT_OPEN)
    match.notes["GuardsName"] = "Ann"
    _open(page, match, "&computer=killers&level=2")


@screen
def formations(page):
    visit(page, "new=kings-gambit&opponent=computer")
    _dialog(page, "Formations")


@screen
def stats(page):
    for level in (1, 2, 2):
        visit(page, f"new=kill-the-king&opponent=computer&level={level}")
        type_move(page, "a1-b2")
        resign(page)
    button(page, "Review").click()
    page.wait_for_selector("[data-review=done]")
    visit(page, "stats")
    page.wait_for_selector(".plot")


@screen
def play_from_here(page):
    visit(page, "edit=kill-the-king")
    _dialog(page, "Play")


@screen
def embed_dialog(page):
    visit(page, "game=kings-gambit")
    _dialog(page, "Embed")


@screen
def open_dialog(page):
    visit(page, "game=kings-gambit")
    _dialog(page, "Open a record")


@screen
def move_games(page):
    visit(page, "games")
    _dialog(page, "Move my games")


@screen
def which_side(page):
    match = under_way("kill-the-king", 1)
    match.notes["Link"] = "0123456789"
    visit(page, f"play={match.to_code()}")
    expect(button(page, "I play Guards")).to_be_visible()


def _family(page):
    """Three players, who stay for the screens that follow."""
    visit(page, "players")
    button(page, "Add a player").wait_for()
    if not page.locator(".face-button").count():
        for name in ("W" * 200, "مريم عبد الرحمن الطويلة", "Ann"):
            add_player(page, name)


@screen
def no_players(page):
    visit(page, "players")
    button(page, "Add a player").wait_for()


@screen
def players(page):
    _family(page)


@screen
def change_player(page):
    _family(page)
    _dialog(page, "Change Ann")


@screen
def seating(page):
    _family(page)
    visit(page, "quick=kings-gambit&opponent=person")
    expect(page.get_by_role("dialog")).to_be_visible()


def _match_set_up(page, people):
    _family(page)
    visit(page, "new=untitled-card-game&Size=3&Hands=open&opponent=match")
    for place in range(people):
        page.locator(".face-button").nth(place).click()


@screen
def match_set_up(page):
    _match_set_up(page, 2)
    page.get_by_role("switch").get_by_text(said(page, "Handicap"), exact=True).click()


@screen
def match_result(page):
    _match_set_up(page, 2)
    button(page, "Start the match").click()
    page.get_by_role("link", name=said(page, "First game")).click()
    resign(page)


@screen
def tournament(page):
    _match_set_up(page, 3)
    button(page, "Start the tournament").click()
    page.get_by_role("link", name=said(page, "First game")).click()
    resign(page)
    page.get_by_role("link", name=said(page, "Scoreboard")).click()


@screen
def withdrawal(page):
    tournament(page)
    _dialog(page, "Withdraw or come back")
    page.locator("dialog .face-button").first.click()


@screen
def contest_seats(page):
    tournament(page)
    page.get_by_role("link", name=said(page, "Next game")).click()
    _dialog(page, "More", "Who is playing?")


@screen
def matches(page):
    tournament(page)
    for name in ("End the tournament", "End it"):
        button(page, name).click()
    visit(page, "matches")


@screen
def journey(page):
    _family(page)
    visit(page, "journey=kings-gambit")
    page.wait_for_selector("[data-opponent]")


@screen
def place(page):
    visit(page, "journey=kings-gambit")
    _dialog(page, "The inn")


@screen
def head_start(page):
    for _ in range(2):
        visit(page, "journey=kings-gambit&stage=8")
        resign(page)


_OWN_DECK = "7153 4444 9421 6532 1537 8800 7333 5551 6622 7441"


def _workshop(page, game, design, *names):
    visit(page, f"workshop={game}&{design}")
    page.wait_for_selector("#tabs")
    for name in names:
        button(page, name).click()


@screen
def workshop_deck(page):
    _workshop(page, "untitled-card-game", f"size=3&deck={quote(_OWN_DECK)}", "6", "2")


@screen
def workshop_army(page):
    _workshop(page, "kings-gambit", "army=922%20454%20454%20771%20643")
    page.locator("#own-3").click()


@screen
def workshop_decorating(page):
    _workshop(page, "kings-gambit", "characters=454:green:dragon:Dragon", "Names and pictures")


@screen
def workshop_drawing(page):
    _workshop(page, "untitled-card-game", "", "Names and pictures", "Draw")


@screen
def workshop_paste(page):
    _workshop(page, "untitled-card-game", "", "Paste a list")
    page.get_by_role("dialog").get_by_role("textbox").fill("7-1-5-3\n880\n4,4,4,4,4")
    button(page, "Use these cards").click()


@screen
def workshop_table(page):
    _workshop(page, "kings-gambit", "", "Paste a list")
    page.get_by_role("dialog").get_by_role("textbox").fill(_TABLE)
    button(page, "Use these cards").click()


@screen
def workshop_board(page):
    _workshop(page, "kill-the-king", "size=7&kingmoves=1%201&houserules=escape")


@screen
def workshop_ideas(page):
    _workshop(page, "kill-the-king", "size=11", "Ideas")


@screen
def workshop_evened(page):
    _workshop(
        page, "kill-the-king", "at=balance&size=5&guardmoves=1%201", "Find the smallest change"
    )
    button(page, "Use it").scroll_into_view_if_needed(timeout=300_000)


@screen
def own_game(page):
    design = {"killermoves": "3 0", "kingmoves": "1 1", "houserules": "escape"}
    _open(page, Match.new("kill-the-king", size=11, **design))
    page.locator("[data-cell=a11]").click()


@screen
def workshop_rules(page):
    _workshop(page, "kings-gambit", "at=rules&houserules=all-fights")


@screen
def workshop_trying(page):
    visit(page, "workshop=untitled-card-game&try=chain")
    page.wait_for_selector(".lesson")


@screen
def workshop_balance(page):
    design = "at=balance&size=3&hands=open&houserules=chain&bonus=red%209"
    _workshop(page, "untitled-card-game", design)
    page.locator("#testing button").click()
    button(page, "Compare with the standard game").click(timeout=60_000)
    expect(page.locator(".series")).to_have_count(2)
    button(page, "Stop").click()


@screen
def workshop_kept(page):
    _workshop(page, "untitled-card-game", "at=keep&size=5&houserules=chain", "Name and keep")
    page.get_by_role("textbox", name=said(page, "Name")).fill(_RULES_NAME)
    button(page, "Keep").click()


@screen
def workshop_print(page):
    visit(page, "workshop=untitled-card-game&at=print&size=4")
    page.wait_for_selector(".papers")


_page("own-rules", "rules=kings-gambit&army=922%20454%20771&houserules=all-fights", ".own-cards")
_page("handicap-cards", "new=kings-gambit&give=any&Without=r922", ".givable")
_page("about", "about", "#about")
_page("prizes", "prizes", ".shelf")
_page("menu", "", "#menu")
_page("set-up", "game=untitled-card-game", "#game-untitled-card-game")
_page("set-up-variants", "game=kings-gambit", "#game-kings-gambit")
_page("set-up-uneven", "game=kill-the-king", "#game-kill-the-king")
_page("rules", "rules=kings-gambit", "#rules-kings-gambit")
_page("lessons", "learn=kings-gambit", "#app .entry")
_page("lesson", "learn=kings-gambit&lesson=basics&step=2", ".lesson")
_page("lesson-cards", "learn=untitled-card-game&lesson=basics&step=3", ".lesson .hand")
_page("puzzles", "puzzles=kings-gambit", ".groups")
_page("puzzle-group", "puzzles=kings-gambit&group=chain", ".pictured")
_page("puzzle", "puzzles=kings-gambit&puzzle=today", ".lesson")
_page("editor", "edit=kill-the-king", ".editor")
_page("editor-cards", "edit=untitled-card-game&Board=b2:r7711&Red=4444%208800&Blue=5353", ".editor")
_page("handicap", "new=kill-the-king&give=any", ".play")
_page("saved-games", "games", "#app [data-file]")
_page("bad-link", "record=%5BGame%20%22chess%22%5D", ".problem")
