"""What Python adds to the pages that were built with the site, and the page for a bad link."""

from candlebre import catalog
from candlebre.app import widgets, words
from candlebre.app.library import Entry
from candlebre.app.parts import Parts
from candlebre.app.session import FRIEND, PERSON
from candlebre.app.shell import Screen, Shell
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag

SHELF_ROOM = 3
_FETCH_GAMES = (
    tag("span", "Played in Safari before? This app keeps its games apart from Safari’s."),
    widgets.button("Move my games", "move_games", picture="send"),
)


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        entries = shell.library.entries()
        self.unfinished = [entry for entry in entries if entry.is_under_way]
        self.has_games = bool(entries)
        self.best = shell.profile.progress.best

    def view(self, parts: Parts) -> None:
        super().view(parts)
        games = [entry_link(self.shell, entry) for entry in self.unfinished[:SHELF_ROOM]]
        parts.fill("shelf", games and (tag("h2", "Carry on"), widgets.row(games, cls="entries")))
        parts.fill("fetch-games", None if self.has_games else _FETCH_GAMES)
        for box in catalog.BOXES:
            best = self.best.get(box.id)
            laurel = best and (icon("crown"), f"Best win: {words.level_name(best)}")
            parts.fill(f"best-{box.id}", laurel or None)


def entry_link(shell: Shell, entry: Entry) -> Markup:
    box, level = catalog.find(entry.game), max(entry.seats)
    who = "Two players"
    if FRIEND in entry.seats:
        who = "By link"
    elif level:
        who = f"{'Against' if PERSON in entry.seats else 'Watching'} level {level}"
    day = shell.host.local_time(entry.updated)
    facts = [
        entry.result,
        who,
        "Practice" if entry.practice else "",
        words.count(entry.moves, "move"),
        f"{day.day}\u00a0{day:%b}\u00a0{day.year},\u00a0{day:%H:%M}",
    ]
    title = f"{box.title} (another version)" if entry.is_a_copy else box.title
    return widgets.entry(title, " · ".join(filter(None, facts)), f"#saved={entry.id}")


class ProblemScreen(Screen):
    def __init__(self, shell: Shell, problem: str, can_retry: bool = False) -> None:
        super().__init__(shell)
        self.problem = problem
        self.can_retry = can_retry

    def view(self, parts: Parts) -> None:
        retry = widgets.button("Try again", "retry", picture="turn") if self.can_retry else None
        buttons = widgets.row(widgets.link("Go to the menu", "#", "home", "primary"), retry)
        problem = tag("p", self.problem, role="alert", cls="problem")
        parts.fill("app", widgets.page("This cannot be opened", "#", problem, buttons))
