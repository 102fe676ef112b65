"""The tab for rules: a switch for each house rule, the game's options, and a handicap."""

from enum import auto
from functools import cached_property

from candlebre.box import Box
from candlebre.core.game import HOUSE_RULES, Option
from candlebre.core.teaching import Figure, HouseRule
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.parts import Parts
from candlebre.ui.rulebook.figures import Figures
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.wording import common, rulebook, set_ups
from candlebre.wording import workshop as words


class RuleAction(Action):
    CHOOSE = auto()
    """Its value is `Tag=value`."""
    SET_STEP = auto()


def handicap_name(box: Box, step: int) -> str:
    if not (step and box.handicap):
        return words.NO_HANDICAP
    giver = box.rules.sides[0 if step > 0 else 1]
    return set_ups.handicap(box.handicap.kind, box.wording.sides, giver, abs(step))


class RulesTab:
    """The house rule or the option that is `wanted` comes first."""

    def __init__(self, bench: Bench, wanted: str) -> None:
        self._bench, self._box, self._wanted = bench, bench.design.box, wanted

    def handlers(self) -> Handlers:
        bench = self._bench
        return {
            RuleAction.CHOOSE: lambda choice: bench.take(
                bench.design.with_choice(*choice.split("="))
            ),
            RuleAction.SET_STEP: lambda step: bench.take(bench.design.with_step(int(step))),
        }

    def draw(self, parts: Parts) -> Child:
        rules = sorted(self._box.rulebook.house_rules, key=lambda rule: rule.word != self._wanted)
        grounds, examples = self._examples
        house_rules = [
            tag("section", self._switch(parts, rule), examples[rule.word], cls="house-rule")
            for rule in rules
        ]
        options = [self._option(option) for option in self._box.rules.options]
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
        for rule in self._box.rulebook.house_rules:
            to_try = routes.Workshop(self._box, trying=rule.word)
            examples[rule.word] = join(
                tag("p", rule.text),
                widgets.row(example(common.OFF, rule.off), example(common.ON, rule.on), cls="both"),
                widgets.link(rulebook.TRY_IT, to_try, "play"),
            )
        return figures.grounds(), examples

    def _switch(self, parts: Parts, rule: HouseRule) -> Markup:
        (choice,) = (each for each in self._box.rules.house_rules if each.value == rule.word)
        is_on = rule.word in self._bench.design.chosen(HOUSE_RULES)
        value = f"{HOUSE_RULES}={rule.word}"
        switch = widgets.switch(choice.label, choice.note, RuleAction.CHOOSE, value, is_on)
        return parts.add("div", f"switch-{rule.word}", switch)

    def _option(self, option: Option) -> Markup:
        chosen = self._bench.design.chosen(option.tag)
        is_numeric = all(choice.value.isdigit() for choice in option.choices)
        chips = [
            widgets.chip(label, RuleAction.CHOOSE, f"{option.tag}={value}", value in chosen)
            for value, label, _ in (sorted(option.choices) if is_numeric else option.choices)
        ]
        return widgets.group(option.label, chips)

    def _handicap(self) -> Child:
        box, design = self._box, self._bench.design
        if box.handicap is None:
            return None
        step, steps = design.step(), design.steps()
        helps = [
            widgets.button(
                words.HELP_SIDE.format(side=box.wording.sides[side]),
                RuleAction.SET_STEP,
                str(step + way),
                enabled=step + way in steps,
            )
            for side, way in zip(box.rules.sides, (-1, 1), strict=True)
        ]
        name = tag("b", handicap_name(box, step), aria_live="polite")
        return widgets.group(words.HANDICAP, helps, name)
