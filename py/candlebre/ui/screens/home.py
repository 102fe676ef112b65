"""What Python adds to the pages that were built with the site."""

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, tag
from candlebre.storage.rule_sets import RuleSets
from candlebre.ui import people, routes, shelf, widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.parts import Parts
from candlebre.ui.rules_summary import rules_summary
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import common, seats, set_ups
from candlebre.wording import saving as words


class HomeScreen(Screen):
    def __init__(self, services: Services) -> None:
        services.look_who_plays()
        entries, achievements = services.library.entries(), services.achievements
        self._rows, self._has_games = shelf.rows(services, entries), bool(entries)
        self._player = achievements.player
        self._best_wins = {box.id: achievements.best(box.id) for box in catalog.BOXES}
        self._passed = {box.id: achievements.levels_passed(box.id) for box in catalog.BOXES}
        self._services = services
        self._friends_waiting = sum(entry.summary.friend_waits for entry in entries)
        self._day = services.host.local_time(services.host.now()).toordinal()

    def view(self, parts: Parts) -> None:
        parts.fill("app")
        parts.fill("who", self._who())
        parts.fill("shelf", (tag("h2", words.CARRY_ON), self._rows) if self._rows else None)
        parts.fill("turns", self._turns())
        parts.fill("daily", self._todays_puzzle())
        # The stylesheet shows this only in an app on an iPad's or iPhone's home screen.
        fetch = widgets.button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send")
        offer = tag("span", words.PLAYED_IN_SAFARI), fetch
        parts.fill("fetch-games", None if self._has_games else offer)
        for box in catalog.BOXES:
            level = self._best_wins[box.id]
            parts.fill(f"best-{box.id}", (icon("crown"), seats.best_win(level)) if level else None)
            parts.fill(f"climbed-{box.id}", self._climbed(box))
            parts.fill(f"rule-sets-{box.id}", self._rule_sets(box))

    def _rule_sets(self, box: Box) -> Child:
        """The set-up form's choice among the rules that were kept in the workshop."""
        kept = RuleSets(self._services.store, box.id).by_key()
        if not kept:
            return None
        last = self._services.profile.settings.set_ups.get(box.id, {}).get("set", "")
        choices = [widgets.choice("set", "", set_ups.STANDARD, last not in kept)]
        for key, (_, name, tags) in kept.items():
            label = widgets.noted(name, rules_summary(box, tags))
            choices.append(widgets.choice("set", key, label, key == last))
        return widgets.fieldset(set_ups.RULES, choices)

    def _turns(self) -> Child:
        """A narrow screen has room for only one game to carry on with."""
        if self._friends_waiting < 2:
            return None
        label = words.your_turn_in(self._friends_waiting)
        return widgets.link(label, routes.SavedGames(), "send", "primary")

    def _who(self) -> Child:
        if self._player is None:
            return None
        return faces.picture(self._player.picture), people.name(self._player.name)

    def _climbed(self, box: Box) -> Child:
        """The face of whoever is next on the path, once the first has been passed."""
        passed, total = self._passed[box.id], len(box.ratings)
        if not passed:
            return None
        if passed == total:
            return faces.opponent(total, "pleased"), tag("b", common.SUMMIT)
        return faces.opponent(passed + 1), tag("b", common.STAGE.format(number=passed + 1))

    def _todays_puzzle(self) -> Child:
        """The games take turns."""
        boxes = [box for box in catalog.BOXES if box.has_puzzles]
        if not boxes:
            return None
        box = boxes[self._day % len(boxes)]
        label = common.TODAYS_PUZZLE.format(title=box.title)
        return widgets.link(label, routes.Puzzles(box, routes.TODAY), "puzzle", "quiet")
