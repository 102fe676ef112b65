"""Plays on a page as a person does, and keeps a match of its own to check the page against."""

from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from candlebre import Match, choose_move
from e2e.wording import said

BOARD = """() => Object.fromEntries(
  [...document.querySelectorAll("[data-piece]")].map((e) => [e.dataset.cell, e.dataset.piece]))"""
SAVED = """() => localStorage["candlebre:game:" + location.hash.replace("#saved=", "")]"""
# The middle of an element, and whether the page would let a tap there through just now.
TAP_TARGET = """(selector) => {
  const element = document.querySelector(selector);
  if (!element) return null;
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const shielded = document.elementFromPoint(x, y)?.id === "tap-shield";
  return { x, y, live: !shielded && getComputedStyle(element).pointerEvents !== "none" };
}"""


def record_address(match, extra=""):
    return f"record={quote(match.to_record())}{extra}"


def visit(page, fragment):
    """Follow a link to another address of the page that is already open."""
    page.evaluate(
        """(fragment) => new Promise((done, fail) => {
          if (location.hash.slice(1) === fragment) return done();
          setTimeout(fail, 30_000, new Error(`The page did not go to ${fragment}`));
          addEventListener("candlebre:route", done, { once: true });
          location.hash = fragment;
        })""",
        fragment,
    )


def board(page):
    return page.evaluate(BOARD)


def status(page):
    return page.get_by_role("status")


def button(page, name):
    return page.get_by_role("button", name=said(page, name), exact=True)


def saved_match(page):
    return Match.from_record(page.evaluate(f"JSON.parse(({SAVED})()).record"))


def type_move(page, move):
    box = page.get_by_role("textbox", name=said(page, "Move"))
    box.fill(move)
    box.press("Enter")


def gesture(match, move):
    return match.game.gesture(match.position, match.game.read_move(match.position, move))


def middle(page, selector):
    box = page.evaluate("(s) => document.querySelector(s)?.getBoundingClientRect()", selector)
    return box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def named(name):
    return f"[data-name='{name}']"


def eager_move(match, rng):
    """A move that hurries the game toward its end."""
    game, position = match.game, match.position
    moves = game.moves(position)
    moves = rng.sample(moves, min(len(moves), 80))
    best = max(moves, key=lambda move: sum(e.defeats for e in game.events(position, move)))
    return game.write_move(best)


def short_game(match, tries=25):
    """The moves of a quick, decisive game from this position."""
    games = []
    for seed in range(tries):
        trial, rng = match.until(len(match.moves)), Random(seed)
        while not trial.result:
            trial.play(eager_move(trial, rng))
        games.append((trial.result.winner is None, len(trial.moves), trial.moves))
    return min(games)[2][len(match.moves) :]


class Pointer:
    """Taps or clicks on whatever is really at a place on the screen."""

    def __init__(self, page, touch=False):
        self.page = page
        self._press = page.touchscreen.tap if touch else page.mouse.click

    def press(self, selector):
        assert self.press_if_shown(selector), f"The page has no {selector}"

    def press_if_shown(self, selector):
        target = self.page.evaluate(TAP_TARGET, selector)
        if target and not target["live"]:
            self.page.wait_for_function(f"(s) => ({TAP_TARGET})(s).live", arg=selector)
            target = self.page.evaluate(TAP_TARGET, selector)
        if target:
            self._press(target["x"], target["y"])
        return bool(target)

    def hold(self, match, move):
        source, target, piece = gesture(match, move)
        if match.view(match.turn) != match.view(None) and self.press_if_shown(".curtain button"):
            expect(self.page.locator(".curtain")).to_have_count(0)
        self.press(named(source))
        if target:
            self.press(named(target))
        return piece

    def play(self, match, move):
        piece = self.hold(match, move)
        self.press_if_shown(f"#way-{piece}")
        match.play(move)


class Keyboard:
    """Uses Tab, the arrow keys, Enter and R, and nothing else."""

    def __init__(self, page):
        self.page = page
        self.keys = page.keyboard

    def focused(self, selector):
        return self.page.evaluate("(s) => document.activeElement.matches(s)", selector)

    def tab_to(self, selector):
        behind = self.page.evaluate(
            "(s) => document.activeElement.compareDocumentPosition(document.querySelector(s)) & 2",
            selector,
        )
        for _ in range(60):
            if self.focused(selector):
                return
            self.keys.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    def arrow_to(self, name):
        """Steer by what the screen shows: the arrow that points most nearly at the goal."""
        zone = self.page.evaluate("(s) => document.querySelector(s).parentElement.id", named(name))
        self.tab_to(f"#{zone} > [tabindex='0']")
        for _ in range(50):
            key = self.page.evaluate(_STEER, named(name))
            if not key:
                return
            self.keys.press(key)
        raise AssertionError(f"The arrows do not reach {name}")

    def play(self, match, move):
        source, target, piece = gesture(match, move)
        for name in filter(None, (source, target)):
            self.arrow_to(name)
            self.keys.press("Enter")
        if self.focused(".way"):
            for _ in range(4):
                if self.focused(f"#way-{piece}"):
                    break
                self.keys.press("r")
            self.keys.press("Enter")
        match.play(move)


_STEER = """(selector) => {
  const here = document.activeElement, goal = document.querySelector(selector);
  if (here === goal) return null;
  const behind = here.compareDocumentPosition(goal) & 2;
  if (!here.dataset.cell) return behind ? "ArrowLeft" : "ArrowRight";
  const [from, to] = [here, goal].map((cell) => cell.getBoundingClientRect());
  const x = to.x - from.x, y = to.y - from.y;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "ArrowRight" : "ArrowLeft";
  return y > 0 ? "ArrowDown" : "ArrowUp";
}"""


def expect_position(page, match):
    if match.result:
        expect(status(page)).to_have_attribute("data-winner", match.result.winner or "none")
        expect(status(page)).to_have_attribute("data-reason", match.result.reason)
    else:
        expect(status(page)).to_have_attribute("data-turn", match.turn)
    assert board(page) == match.board()


def play_out(player, match):
    for move in short_game(match):
        player.play(match, move)
        assert board(player.page) == match.board(), move
    expect_position(player.page, match)


def wait_for_turn(page, side):
    """Works on a page or a frame. Returns False if the game ended instead."""
    # A locator, because a handle would keep the screen that it came from in memory.
    found = page.locator(f"#status[data-turn={side}], #status[data-winner]")
    return found.get_attribute("data-turn") == side


def play_by_sight(frame, side):
    """Plays King's Gambit to its end from what the board shows, and returns the number of turns.

    It works in a frame that has no storage.
    """
    turns = 0
    while wait_for_turn(frame, side):
        pieces = " ".join(f"{cell}:{piece}" for cell, piece in board(frame).items())
        match = Match.new("kings-gambit", board=pieces, turn=side)
        source, target, piece = gesture(match, choose_move(match, level=4, seed=turns))
        for name in (source, target):
            frame.locator(named(name)).click()
        if frame.locator(f"#way-{piece}").count():
            frame.locator(f"#way-{piece}").click()
        turns += 1
    return turns


def add_player(page, name):
    button(page, "Add a player").click()
    page.get_by_role("textbox", name=said(page, "Name")).fill(name)
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def resign(page):
    """For the side to move."""
    button(page, "More").click()
    button(page, "Resign").click()
    expect(page.locator("#dialog-title")).to_contain_text("?")
    button(page, "Resign").click()
    page.wait_for_selector("[data-reason=resignation]", state="attached")
