"""The statistics of whoever is playing: their rating, their results and their usual mistake."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from candlebre import catalog
from candlebre.ai.coach.puzzles import load
from candlebre.box import Box
from candlebre.draw import diagram, faces
from candlebre.draw.geometry import path
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.storage.achievements import Achievements
from candlebre.storage.library import original_key
from candlebre.storage.log import OPPOSITE, Result
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents
from candlebre.ui.widgets.game_row import game_row

WIDTH, HEIGHT = 320, 90
AT_A_TIME = 30
Games = Sequence[tuple[Result, int]]
"""As `Achievements.games` has them."""


class Mistake(NamedTuple):
    name: str
    themes: str
    """The puzzles that practise it are of the first of these that the game has."""


MISTAKES = {
    "lets-in": Mistake(_("Letting in a sure win"), "finish"),
    "leaves-open": Mistake(_("Leaving something to be taken"), "defence patience"),
    "bad-fight": Mistake(_("Picking the wrong fight"), "one-two"),
    "misses-capture": Mistake(_("Missing a capture"), "free double"),
    "misses-win": Mistake(_("Missing a win"), "finish"),
}
"""By `Flaw.family`."""


def open_stats(services: Services, route: routes.Stats) -> Screen:
    services.look_who_plays()
    return GameList(services, route) if route.game else StatsScreen(services.achievements)


def _picked(games: Games, box: Box, route: routes.Stats) -> list[tuple[Result, str]]:
    """The results with a route's side and opponent, each with its outcome for the player."""
    return [
        (result, OPPOSITE[result.outcome] if side else result.outcome)
        for result, side in games
        if route.side in ("", box.rules.sides[side]) and route.against in ("", str(result.level))
    ]


def _title(box: Box, route: routes.Stats) -> str:
    if route.mistake in MISTAKES:
        return MISTAKES[route.mistake].name
    if route.side in box.rules.sides:
        # Translators: The games that were played as this side.
        return _("As {side}").format(side=box.wording.sides[route.side])
    if level := {str(number): each for number, each in opponents.LEVELS.items()}.get(route.against):
        # Translators: An opponent, such as the Shepherd.
        return _("Against the {name}").format(name=level.name)
    return _("Against people") if route.against else _("All games")


def _plot(ratings: Sequence[int]) -> Markup:
    low, high = min(ratings), max(ratings)
    step, scale = WIDTH / (len(ratings) - 1), HEIGHT / max(high - low, 1)
    points = [(n * step, HEIGHT - (rating - low) * scale) for n, rating in enumerate(ratings)]
    label = ngettext(
        "Your rating went from {first} to {last} in {count:,} game.",
        "Your rating went from {first} to {last} in {count:,} games.",
        len(ratings) - 1,
    ).format(first=ratings[0], last=ratings[-1], count=len(ratings) - 1)
    content = (
        tag("path", cls="limits", d=f"M0 0H{WIDTH}M0 {HEIGHT}H{WIDTH}"),
        [tag("text", str(each), x=-5, y=y + 4) for each, y in ((high, 0), (low, HEIGHT))],
        tag("path", cls="course", d=path(points, closed=False)),
        tag("circle", cx=points[-1][0], cy=points[-1][1], r=4),
    )
    plot = diagram.picture((-40, -10, WIDTH + 50, HEIGHT + 20), content)
    return tag("figure", plot, tag("figcaption", label, cls="note"), cls="plot")


class StatsScreen(Screen):
    def __init__(self, achievements: Achievements) -> None:
        self._achievements, player = achievements, achievements.player
        sections = [section for box in catalog.BOXES if (section := self._section(box))]
        self._page = widgets.page(
            _("Statistics"),
            routes.Players(),
            widgets.lid(None),
            player
            and tag("p", faces.picture(player.picture), widgets.person(player.name), cls="whose"),
            sections or tag("p", _("Nothing yet. Finish a game, and it is counted here.")),
        )

    def view(self, parts: Parts) -> None:
        parts.fill("app", self._page)

    def _section(self, box: Box) -> Child:
        whole = routes.Stats(box.id)
        if not (games := self._achievements.games(box.id)):
            return None
        ratings = self._achievements.ratings(box)
        picks = [whole, *(whole._replace(side=side) for side in box.rules.sides)]
        picks += [whole._replace(against=str(level)) for level in (*opponents.LEVELS, 0)]
        rating = ratings and tag("small", _("Rating {rating}").format(rating=ratings[-1]))
        return tag(
            "section",
            tag("h2", box.title, " ", rating or None),
            _plot(ratings) if ratings else None,
            widgets.row([self._tally(games, box, pick) for pick in picks], cls="entries groups"),
            self._usual_mistake(box),
            cls="stats",
        )

    def _tally(self, games: Games, box: Box, route: routes.Stats) -> Child:
        outcomes = [outcome for __, outcome in _picked(games, box, route)]
        if not outcomes:
            return None
        counts = {outcome: outcomes.count(outcome) for outcome in ("win", "draw", "loss")}
        bars, start = [], 0
        for outcome, count in counts.items():
            bars.append(tag("rect", x=start, width=count, height=1, cls=outcome))
            start += count
        # Translators: Counts of games. Word it so that it suits any numbers.
        words = _("Won\u00a0{win}, drawn\u00a0{draw}, lost\u00a0{loss}").format(**counts)
        bar = diagram.picture((0, 0, start, 1), bars, preserveAspectRatio="none", cls="tally")
        title = tag("strong", _title(box, route))
        return tag("a", title, " ", tag("small", words), bar, href=widgets.href(route), cls="entry")

    def _usual_mistake(self, box: Box) -> Child:
        found = self._achievements.mistakes(box.id)
        counts = {family: sum(found[family].values()) for family in MISTAKES if family in found}
        if not counts:
            return tag("p", _("No review has marked a mistake of yours yet."), cls="note")
        family = max(counts, key=counts.__getitem__)
        often = ngettext(
            "Once in the games that you have reviewed.",
            "{count:,} times in the games that you have reviewed.",
            counts[family],
        ).format(count=counts[family])
        on_offer = {puzzle.theme for puzzle in load(box.folder)}
        themes = (theme for theme in MISTAKES[family].themes.split() if theme in on_offer)
        puzzles = routes.Puzzles(box, group=next(themes, ""))
        return (
            tag("h3", _("Your commonest mistake")),
            tag("p", tag("b", f"{MISTAKES[family].name}."), " ", often),
            widgets.row(
                widgets.link(_("See those games"), routes.Stats(box.id, mistake=family), "graph"),
                widgets.link(_("Practise with puzzles"), puzzles, "puzzle")
                if box.has_puzzles
                else None,
            ),
        )


class ListAction(Action):
    SHOW_MORE = auto()


class GameList(Screen):
    """The games behind one figure, the latest first."""

    def __init__(self, services: Services, route: routes.Stats) -> None:
        self._services, self._route, self._box = services, route, catalog.find(route.game)
        games = services.achievements.games(self._box.id)
        if route.mistake:
            marked = services.achievements.mistakes(self._box.id).get(route.mistake, {})
            games = [(result, side) for result, side in games if result.key in marked]
        # A live game's key in the log adds its number and side, and a link's starts with its name.
        keys = [r.key.partition("/")[0] for r, __ in _picked(games, self._box, route)]
        wanted, finished = set(keys), (e for e in services.library.entries() if e.summary.outcome)
        self._entries = [e for e in finished if wanted & {original_key(e.key), e.summary.link}]
        self._gone, self._shown = max(len(keys) - len(self._entries), 0), AT_A_TIME

    def handlers(self) -> Handlers:
        return {ListAction.SHOW_MORE: lambda __: self._show_more()}

    def view(self, parts: Parts) -> None:
        host, known = self._services.host, self._services.roster.by_id()
        rows = [game_row(host, entry, known) for entry in self._entries[: self._shown]]
        gone = ngettext(
            "{count:,} game is counted, but is no longer saved here.",
            "{count:,} games are counted, but are no longer saved here.",
            self._gone,
        ).format(count=self._gone)
        has_more = len(self._entries) > self._shown
        page = widgets.page(
            _title(self._box, self._route),
            routes.Stats(),
            widgets.lid(self._box),
            widgets.row(rows, cls="entries"),
            widgets.button(_("Show more"), ListAction.SHOW_MORE) if has_more else None,
            tag("p", gone, cls="note") if self._gone else None,
            None if rows or self._gone else tag("p", _("No games yet")),
        )
        parts.fill("app", page)

    def _show_more(self) -> None:
        self._shown += AT_A_TIME
