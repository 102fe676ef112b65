"""The path from the meadow to the summit, and the way into each of its stages."""

from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.draw import faces, markup, scenery
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.play.seats import Computer
from candlebre.play.session import PlayedFor
from candlebre.storage import achievements
from candlebre.storage.achievements import MOST_STARS
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.play import climb, opening
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents, set_ups

PLACES = {
    1: _("The meadow"),
    2: _("The high pasture"),
    3: _("The candle shop"),
    4: _("The inn"),
    5: _("The pass"),
    6: _("The castle gate"),
    7: _("The tower"),
    8: _("The summit"),
}


def open_journey(services: Services, route: routes.Journey) -> Screen:
    box, number = route.box, route.stage
    if not number:
        return JourneyScreen(services, box)
    if number > len(box.teaching.STAGES):
        raise RecordError(
            _("The journey has stages 1 to {most}.").format(most=len(box.teaching.STAGES))
        )
    stage = box.teaching.STAGES[number - 1]
    tags, given = stage.tags, 0
    if route.handicap and box.handicap:
        handicap = box.handicap(box.rules(box.rules.deal(tags, services.rng)))
        (opponent,) = (side for side in box.rules.sides if side != stage.side)
        suggested = handicap.suggest({opponent: route.handicap})
        tags = handicap.tags(tags, suggested)
        given = len(suggested[opponent]) - len(handicap.given(opponent))
    game = routes.NewGame(box, tags, {}, Computer.kind, stage.side, number, placed=stage.placed)
    session, is_eased = game_routes.new_session(game, services.rng), tags != stage.tags
    session.played_for = PlayedFor(rated=not is_eased, eased=is_eased, stage=number)
    if is_eased and box.handicap:
        name = _("The {name}").format(name=opponents.LEVELS[number].name)
        services.notices.add(set_ups.owes(box.handicap.kind, name, given))
    return opening.begin(services, session)


class JourneyScreen(Screen):
    def __init__(self, services: Services, box: Box) -> None:
        self._box, achievements = box, services.achievements
        self._player, self._achievements = achievements.player, achievements
        self._passed = achievements.levels_passed(box.id)
        self._next = min(self._passed + 1, len(box.teaching.STAGES))
        self._under_way = self._games_under_way(services)

    def view(self, parts: Parts) -> None:
        box, numbers = self._box, range(1, len(self._box.teaching.STAGES) + 1)
        title = _("{title} journey").format(title=box.title)
        stages = tag("ol", map(self._stage, numbers))
        path = tag("div", scenery.slopes(), scenery.trail(self._passed), stages, cls="path")
        page = widgets.page(
            title, routes.Menu(), (self._climber(), self._next_up()), path, self._summary()
        )
        parts.fill("app", tag("div", page, cls="journey"))

    def _games_under_way(self, services: Services) -> dict[int, str]:
        """The key of this person's unfinished game at each stage, if it was their last there."""
        ids = set(self._player.ids) if self._player else set()
        latest = {}
        for entry in reversed(services.library.entries()):
            game = entry.summary
            is_ours = not game.players or ids.intersection(game.players.values())
            if game.game == self._box.id and game.played_for.stage and is_ours:
                latest[game.played_for.stage] = entry
        return {stage: entry.key for stage, entry in latest.items() if entry.is_under_way}

    def _way_in(self, number: int) -> routes.Route:
        key = self._under_way.get(number)
        return routes.SavedGame(key) if key else routes.Journey(self._box, number)

    def _next_up(self) -> Markup:
        number, opponent = self._next, opponents.LEVELS[self._next]
        place = _("Next: {place}").format(place=PLACES[number])
        is_at_top = self._passed == len(self._box.teaching.STAGES)
        label = _("Carry on") if number in self._under_way else _("Play")
        about = tag(
            "div",
            tag("small", _("You have reached the summit!") if is_at_top else place),
            tag("h2", opponent.name),
            tag("p", opponent.habit),
        )
        return tag(
            "div",
            faces.opponent(number, "pleased" if is_at_top else "calm"),
            about,
            tag("p", self._task(number), cls="aim"),
            widgets.link(label, self._way_in(number), "play", "primary start"),
            self._head_start(number),
            self._lesson(number, cls=""),
            cls="next-up",
        )

    def _stage(self, number: int) -> Markup:
        opponent, stars = (
            opponents.LEVELS[number],
            self._achievements.stars_at(self._box.id, number),
        )
        here = faces.picture(self._player.picture) if self._player else icon("flag")
        portrait = tag(
            "span",
            faces.opponent(number, "pleased" if stars else "calm"),
            tag("span", here, cls="here") if number == self._next else None,
            cls="portrait",
        )
        text = tag(
            "span",
            tag("strong", opponent.name),
            " ",
            climb.star_row(stars),
            tag("small", self._task(number)),
            tag("small", opponent.habit, cls="habit"),
            cls="signpost",
        )
        way_in = tag(
            "a",
            portrait,
            text,
            href=widgets.href(self._way_in(number)),
            data_opponent=number,
            aria_current="step" if number == self._next else None,
        )
        cls = markup.classes(passed=number <= self._passed, ahead=number > self._next)
        return tag("li", way_in, self._lesson(number, cls="bare"), cls=cls or None)

    def _task(self, number: int) -> str:
        stage = self._box.teaching.STAGES[number - 1]
        return _("{stage}. You play {side}.").format(
            stage=stage.title, side=self._box.wording.sides[stage.side]
        )

    def _lesson(self, number: int, cls: str) -> Markup:
        wanted = self._box.teaching.STAGES[number - 1].lesson
        lesson = next(lesson for lesson in self._box.teaching.LESSONS if lesson.id == wanted)
        label = _("Lesson: {title}").format(title=lesson.title)
        return widgets.link(
            label, routes.Lessons(self._box, lesson.id, from_journey=True), "learn", cls
        )

    def _head_start(self, number: int) -> Child:
        if handicap := climb.handicap_due(self._box, number, self._achievements):
            return widgets.link(
                _("Take a head start"), routes.Journey(self._box, number, handicap), "magic"
            )
        return None

    def _climber(self) -> Markup:
        """Whose journey this is. It leads to the players, in case it is the wrong child's."""
        numbers = range(1, len(self._box.teaching.STAGES) + 1)
        stars = sum(self._achievements.stars_at(self._box.id, number) for number in numbers)
        most = MOST_STARS * len(numbers)
        so_far = ngettext("{stars} of {most} star", "{stars} of {most} stars", most)
        total = tag("small", so_far.format(stars=stars, most=most))
        if self._player is None:
            return tag("p", icon("star"), total, cls="climber")
        who = faces.picture(self._player.picture), widgets.person(self._player.name), " "
        return tag(
            "a", who, total, icon("people"), href=widgets.href(routes.Players()), cls="climber"
        )

    def _summary(self) -> Markup:
        rated = None
        if (known := self._achievements.rating(self._box)) is not None:
            name = opponents.LEVELS[achievements.nearest_level(known, self._box.ratings)].name
            rated = tag(
                "p",
                _("Your rating is {rating}. Your closest match is the {name}.").format(
                    rating=known, name=name
                ),
            )
        return tag(
            "div",
            rated,
            tag(
                "p",
                _(
                    "A win earns a star. A win with no hint, undo or handicap earns two. "
                    "Play any stage, in any order."
                ),
                cls="note",
            ),
            cls="stacked",
        )
