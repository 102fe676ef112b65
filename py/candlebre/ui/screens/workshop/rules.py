"""The tab for rules: house rules, with a position to try each, options and a handicap."""

from enum import auto
from functools import cached_property

from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.figure import Figure
from candlebre.core.game import HOUSE_RULES, Option
from candlebre.core.match import Match
from candlebre.core.reach import Reach
from candlebre.core.teaching import HouseRule
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.i18n import _
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.workshop.design import Bench, Design
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame, set_ups
from candlebre.ui.widgets.rulebook import Figures


class RuleAction(Action):
    CHOOSE = auto()
    """The value is `Tag=value`."""
    SET_STEP = auto()


def handicap_name(box: Box, step: int) -> str:
    if not (step and box.handicap):
        return _("No handicap")
    giver = box.rules.sides[0 if step > 0 else 1]
    return set_ups.given_label(box.handicap.kind, box.wording.sides, giver, abs(step))


def house_switch(parts: Parts, design: Design, word: str) -> Markup:
    (choice,) = (each for each in design.box.rules.house_rules if each.value == word)
    is_on, value = word in design.chosen(HOUSE_RULES), f"{HOUSE_RULES}={word}"
    switch = widgets.switch(choice.label, choice.note, RuleAction.CHOOSE, value, is_on)
    return parts.add("div", f"switch-{word}", switch)


class RulesTab:
    """The house rule or the option that is `wanted` comes first."""

    def __init__(self, bench: Bench, wanted: str) -> None:
        self._bench, self._box, self._wanted = bench, bench.design.box, wanted

    def handlers(self) -> Handlers:
        bench = self._bench
        return {
            RuleAction.CHOOSE: self._choose,
            RuleAction.SET_STEP: lambda step: bench.take(bench.design.with_step(int(step))),
        }

    def draw(self, parts: Parts) -> Child:
        rules = sorted(self._box.rulebook().house_rules, key=lambda rule: rule.word != self._wanted)
        design, (grounds, examples) = self._bench.design, self._examples
        house_rules = [
            tag(
                "section",
                house_switch(parts, design, rule.word),
                examples[rule.word],
                cls="house-rule",
            )
            for rule in rules
        ]
        # The options only vary the usual start, so a painted one leaves them nothing to do.
        is_painted = design.blueprint and design.blueprint.is_painted
        options = None if is_painted else [*map(self._option, self._box.rules.options)]
        set_up = parts.add("section", "options", options, self._handicap())
        if self._wanted in [option.tag.lower() for option in self._box.rules.options]:
            return grounds, set_up, house_rules
        return grounds, house_rules, set_up

    @cached_property
    def _examples(self) -> tuple[Markup, dict[str, Markup]]:
        figures = Figures("example-ground")

        def example(state: str, shown: Figure) -> Markup:
            caption = tag("figcaption", tag("b", state), " ", shown.caption)
            return tag("figure", tag("div", figures.draw(self._box, shown)), caption)

        examples = {}
        for rule in self._box.rulebook().house_rules:
            to_try = routes.Workshop(self._box, trying=rule.word)
            examples[rule.word] = join(
                tag("p", rule.text),
                widgets.row(
                    example(_("Without the rule"), rule.off),
                    example(_("With the rule"), rule.on),
                    cls="both",
                ),
                widgets.link(_("Try it"), to_try, "play"),
            )
        return figures.grounds(), examples

    def _choose(self, choice: str) -> None:
        design = self._bench.design.with_choice(*choice.split("="))
        if (plan := design.blueprint) and plan.has_escape:
            king = plan.pattern.king
            if not any(plan.reach[king]):  # He cannot escape unless he can move.
                design = Design(self._box, plan.with_reach(king, Reach(1, 1)))
        self._bench.take(design)

    def _option(self, option: Option) -> Markup:
        chosen = self._bench.design.chosen(option.tag)
        is_numeric = all(choice.value.isdigit() for choice in option.choices)
        chips = [
            widgets.chip(label, RuleAction.CHOOSE, f"{option.tag}={value}", value in chosen)
            for value, label, __ in (sorted(option.choices) if is_numeric else option.choices)
        ]
        return widgets.group(option.label, chips)

    def _handicap(self) -> Child:
        box, design = self._box, self._bench.design
        if box.handicap is None:
            return None
        step, steps = design.step(), design.steps()
        helps = [
            widgets.button(
                # Translators: A button that gives this side an advantage.
                _("Help {side}").format(side=box.wording.sides[side]),
                RuleAction.SET_STEP,
                str(step + way),
                enabled=step + way in steps,
            )
            for side, way in zip(box.rules.sides, (-1, 1), strict=True)
        ]
        name = tag("b", handicap_name(box, step), aria_live="polite")
        return widgets.group(_("Handicap"), helps, name)


class TryAction(Action):
    SWITCH = auto()
    AGAIN = auto()


class TryScreen(Screen):
    """Both sides are played by hand. The design is not changed."""

    def __init__(self, services: Services, box: Box, rule: HouseRule) -> None:
        self._services, self._box, self._rule = services, box, rule
        (self._title,) = (each.label for each in box.rules.house_rules if each.value == rule.word)
        self._set_out(rule.on)

    def handlers(self) -> Handlers:
        other = self._rule.off if self._is_on else self._rule.on
        return {
            **self._board.handlers(),
            TryAction.SWITCH: lambda __: self._set_out(other),
            TryAction.AGAIN: lambda __: self._set_out(self._figure),
        }

    def view(self, parts: Parts) -> None:
        match, figure = self._match, self._figure
        detail = _("Play the move that is shown in green.") if figure.move else figure.caption
        if match.moves:
            to_move = narration.headline(self._board.wording, match.turn, match.result)
            detail = figure.caption if match.moves == [figure.move] else to_move
        back = routes.Workshop(self._box, self._rule.word)
        switch = _("Without the rule") if self._is_on else _("With the rule")
        content = frame.Frame(
            kind="lesson",
            title=self._title,
            back=back,
            headline=_("The rule is on") if self._is_on else _("The rule is off"),
            detail=detail,
            dock=(
                widgets.tool(_("Try again"), TryAction.AGAIN, "turn", bool(match.moves)),
                widgets.main_button(switch, TryAction.SWITCH, "settings"),
            ),
        )
        frame.draw(parts, self._board, content)

    @property
    def _is_on(self) -> bool:
        return self._figure is self._rule.on

    def _set_out(self, figure: Figure) -> None:
        self._figure, self._match = figure, Match(self._box.rules(figure.tags))
        start = seen_by(self._match, self._match.turn, may_move=True)
        self._board = Board(
            self._services.display,
            self._box,
            self._match.game,
            start,
            obstacle=lambda: _("The game is over."),
            on_move=self._play,
        )
        self._board.arrangement.shows_sides = start.hand_size > 0
        if figure.move:
            self._board.suggest(gesture_of(self._match, figure.move), "")

    def _play(self, move: str) -> None:
        self._match.play(move)
        self._board.show_move(seen_by(self._match, self._match.turn, may_move=True), slowly=True)
