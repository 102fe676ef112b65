"""The path from the meadow to the summit, and the way into each of its stages."""

from enum import auto

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.core.journey import PACES
from candlebre.draw import faces, scenery
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _, ngettext
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Dialog, Handlers, Screen
from candlebre.ui.screens import prizes
from candlebre.ui.screens.play import climb, opening
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents, paces, stars

PLACES = {
    1: _("The meadow"),
    2: _("The high pasture"),
    3: _("The candle shop"),
    4: _("The inn"),
    # Translators: A mountain pass.
    5: _("The pass"),
    6: _("The castle gate"),
    7: _("The tower"),
    8: _("The summit"),
}


class JourneyAction(Action):
    VISIT = auto()
    """The value is a level."""


def open_journey(services: Services, route: routes.Journey) -> Screen:
    if not route.stage:
        return JourneyScreen(services, route.box)
    if route.stage > len(LEVELS):
        raise RecordError(_("The journey has stages 1 to {most}.").format(most=len(LEVELS)))
    return opening.stage_game(services, route, back=routes.write(routes.Journey(route.box)))


class JourneyScreen(Screen):
    def __init__(self, services: Services, box: Box) -> None:
        self._services, self._box, self._achievements = services, box, services.achievements
        self._player, self._pace = services.achievements.player, services.pace
        self._stars = services.achievements.stars(box.id)
        self._passed = services.achievements.levels_passed(box.id)
        self._next = opening.usual_level(services, box)
        self._under_way = services.library.stages_under_way(box.id, self._player)

    def handlers(self) -> Handlers:
        return {JourneyAction.VISIT: lambda level: self._visit(int(level))}

    def view(self, parts: Parts) -> None:
        ground = scenery.map_of(scenery.MAP_MIDDLE, scenery.trail(self._passed), cls="ground")
        places = tag("ol", [self._place(parts, level) for level in PLACES])
        page = widgets.page(
            # Translators: {title} is a game's title.
            _("{title} journey").format(title=self._box.title),
            routes.Menu(),
            (self._climber(), scenery.place(self._next), self._next_up(), self._next_prize()),
            tag("div", tag("div", ground, places), cls="path"),
        )
        is_low = 2 * self._next <= len(LEVELS)
        parts.fill("app", tag("div", page, cls=classes("journey", foothills=is_low)))

    def _way_in(self, level: int) -> routes.Route:
        entry = self._under_way.get(level)
        return routes.SavedGame(entry.key) if entry else routes.Journey(self._box, level)

    def _place(self, parts: Parts, level: int) -> Markup:
        """A tap on the place tells about it, and one on its opponent plays."""
        (x, y), (__, __, width, height) = scenery.PLACES[level - 1], scenery.MAP_MIDDLE
        parts.style(f"place-{level}", x=round(x / width, 3), y=round(y / height, 3))
        earned, is_next = self._stars[level - 1], level == self._next
        name = tag("span", PLACES[level])
        # Translators: Play against an opponent, such as the Shepherd.
        play = _("Play the {name}").format(name=opponents.LEVELS[level].name)
        way_in = tag(
            "a",
            faces.opponent(level, "pleased" if earned else "calm"),
            tag("span", play, " ", cls="unseen"),
            stars.row(earned),
            href=widgets.href(self._way_in(level)),
            data_opponent=level,
            data_stars=earned,
            aria_current="step" if is_next else None,
        )
        return parts.add(
            "li",
            f"place-{level}",
            widgets.control(None, name, JourneyAction.VISIT, str(level)),
            way_in,
            stars.token(self._player) if is_next else None,
            cls=classes("west" if 2 * x < width else "east"),
        )

    def _next_up(self) -> Markup:
        level = self._next
        heading = _("Next: {place}").format(place=PLACES[level])
        if self._passed == len(LEVELS):
            heading = _("You have reached the summit!")
        return tag("div", self._meeting(level, heading), cls="meeting next-up")

    def _visit(self, level: int) -> None:
        others = [
            widgets.link(
                paces.LABELS[pace],
                routes.Journey(self._box, level, pace=pace),
                paces.ICONS[pace],
            )
            for pace in PACES
            if level in self._under_way or self._differs(level, pace)
        ]
        rule = _("A win earns a star, or two with no hint, undo or handicap.")
        meeting = self._meeting(level, stars.row(self._stars[level - 1]))
        content = tag("div", meeting, others, cls="meeting"), tag("p", rule, cls="note")
        self._services.show(Dialog(PLACES[level], scenery.place(level), content))

    def _differs(self, level: int, pace: str) -> bool:
        return self._box.journey.stage(level, pace) != self._box.journey.stage(level, self._pace)

    def _meeting(self, level: int, heading: Child) -> Child:
        """Who waits at a place, what is played there, and the ways to begin."""
        box, opponent = self._box, opponents.LEVELS[level]
        stage = box.journey.stage(level, self._pace)
        # Translators: {stage} is the title of a set-up.
        task = _("{stage}. You play {side}.").format(
            stage=stage.title, side=box.wording.sides[stage.side]
        )
        lesson = next(each for each in box.teaching.LESSONS if each.id == stage.lesson)
        label = _("Carry on") if level in self._under_way else _("Play")
        return (
            faces.opponent(level, "pleased" if self._stars[level - 1] else "calm"),
            tag("div", tag("small", heading), tag("h2", opponent.name), tag("p", opponent.habit)),
            tag("p", task, cls="aim"),
            widgets.link(label, self._way_in(level), "play", "primary start"),
            climb.head_start(routes.Journey(box, level), self._achievements),
            widgets.link(
                _("Lesson: {title}").format(title=lesson.title),
                routes.Lessons(box, lesson.id, from_journey=True),
                "learn",
                "tuition",
            ),
        )

    def _climber(self) -> Markup:
        """Whose journey this is. It leads to the players, in case it is the wrong child's."""
        total = tag("small", stars.total(self._stars))
        if self._player is None:
            return tag("p", icon("star"), total, cls="climber")
        who = faces.picture(self._player.picture), widgets.person(self._player.name), " "
        return tag(
            "a", who, total, icon("people"), href=widgets.href(routes.Players()), cls="climber"
        )

    def _next_prize(self) -> Child:
        box, total = self._box, sum(self._stars)
        if not box.prizes:
            return None
        prize = next((each for each in box.prizes if each.stars > total), box.prizes[-1])
        # Translators: The prizes.
        note = _("You have won them all.")
        if (more := prize.stars - total) > 0:
            note = ngettext(
                "{count} more star wins {prize}.", "{count} more stars win {prize}.", more
            )
            note = note.format(count=more, prize=prize.title)
        return widgets.entry(_("Prizes"), note, routes.Prizes(box.id), prizes.picture(box, prize))
