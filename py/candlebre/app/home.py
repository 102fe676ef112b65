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


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        entries = shell.library.entries()
        self.unfinished = [entry for entry in entries if entry.is_under_way]
        self.best = shell.profile.progress.best

    def view(self, parts: Parts) -> None:
        super().view(parts)
        games = [entry_link(self.shell, entry) for entry in self.unfinished[:SHELF_ROOM]]
        parts.fill("shelf", games and (tag("h2", "Carry on"), widgets.row(games, cls="entries")))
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
    day = shell.host.day(entry.updated)
    facts = [
        entry.result,
        who,
        words.count(entry.moves, "move"),
        f"{day.day}\u00a0{day:%b}\u00a0{day.year}",
    ]
    return widgets.entry(box.title, " · ".join(filter(None, facts)), f"#saved={entry.id}")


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
