"""What Python adds to the built pages: the player, their progress, and games to carry on with."""

from collections.abc import Sequence
from functools import partial

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play import names
from candlebre.play.seats import LiveFriend
from candlebre.storage.library import Entry
from candlebre.storage.rule_sets import RuleSets
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import AppAction, Screen
from candlebre.ui.screens.play.live import lookouts
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.services import Services
from candlebre.ui.widgets.game_row import game_row
from candlebre.ui.widgets.set_ups import rules_summary

ROWS = 3


def _rows(services: Services, entries: Sequence[Entry]) -> list[Markup]:
    """The games and contests to carry on with.

    The player's own come first, and of those the ones in which a friend waits. A phone shows one.
    """
    player = services.achievements.player
    known, contests = services.roster.by_id(), services.contests.by_key(entries)
    set_aside = {saved for contest in contests.values() for saved in contest.set_aside()}
    under_way = [entry for entry in entries if entry.is_under_way and entry.key not in set_aside]

    def rank(entry: Entry) -> tuple[bool, bool, int]:
        return entry.is_played_by(player), entry.summary.friend_waits, entry.summary.updated

    games = sorted(under_way, key=rank, reverse=True)[:ROWS]
    ranked = [(rank(each), game_row(services.host, each, known, dated=False)) for each in games]
    in_play = {entry.summary.played_for.contest for entry in games}
    for key, contest in contests.items():
        if not (contest.is_over or key in in_play):
            # Translators: Several games between two players.
            kind = _("Match") if contest.is_match else _("Tournament")
            everyone = [known.get(each.player, each).name for each in contest.entrants]
            called = ", ".join(names.in_sentence(name, everyone) for name in everyone)
            box, note = catalog.find(contest.game), f"{kind}\u00a0· {called}"
            row = widgets.entry(box.title, note, routes.Contest(key), widgets.lid(box))
            is_own = not player or any(each.player in player.ids for each in contest.entrants)
            ranked.append(((is_own, False, contest.updated), row))
    return [row for __, row in sorted(ranked, key=lambda pair: pair[0], reverse=True)[:ROWS]]


class MenuScreen(Screen):
    def __init__(self, services: Services) -> None:
        services.look_who_plays()
        entries, achievements = services.library.entries(), services.achievements
        self._entries = entries
        self._player = achievements.player
        self._stars = {box.id: achievements.stars(box.id) for box in catalog.BOXES}
        self._services = services
        self._lookouts: lookouts.Lookouts | None = None
        self._list_games()
        live = [e.key for e in entries if LiveFriend() in e.summary.seats and not e.summary.outcome]
        if live and services.host.site.relay and services.host.can_encrypt:
            services.jobs.wait(0, partial(self._look_out, live))  # The menu is drawn first.
        self._day = services.host.local_time(services.host.now()).toordinal()

    def view(self, parts: Parts) -> None:
        parts.fill("app")
        parts.turns, parts.is_your_turn = self._friends_waiting, bool(self._friends_waiting)
        parts.fill("who", self._who())
        parts.fill("shelf", (tag("h2", _("Carry on")), self._rows) if self._rows else None)
        parts.fill("turns", self._turns())
        parts.fill("daily", self._todays_puzzle())
        # The stylesheet shows this only in an app on an iPad's or iPhone's home screen.
        fetch = widgets.button(_("Move my games"), AppAction.MOVE_GAMES, icon="send")
        offer = (
            tag(
                "span", _("Played in Safari before? This app keeps its games apart from Safari’s.")
            ),
            fetch,
        )
        parts.fill("fetch-games", None if self._entries else offer)
        for box in catalog.BOXES:
            parts.fill(f"climbed-{box.id}", self._climbed(box))
            parts.fill(f"rule-sets-{box.id}", self._rule_sets(box))

    def close(self) -> None:
        if self._lookouts:
            self._lookouts.close()

    def _look_out(self, keys: Sequence[str]) -> None:
        self._lookouts = lookouts.Lookouts(self._services, keys, self._list_games)

    def _list_games(self) -> None:
        entries = self._entries
        if self._lookouts:
            entries = list(map(self._lookouts.up_to_date, entries))
        self._rows = _rows(self._services, entries)
        self._friends_waiting = sum(entry.summary.friend_waits for entry in entries)

    def _rule_sets(self, box: Box) -> Child:
        """The set-up form's choice among the rules that were kept in the workshop."""
        kept = RuleSets(self._services.store, box.id).by_key()
        if not kept:
            return None
        last = self._services.profile.settings.set_ups.get(box.id, {}).get("set", "")
        choices = [widgets.choice("set", "", pgettext("rules", "Standard"), last not in kept)]
        for key, each in kept.items():
            label = widgets.noted(each.name, rules_summary(box, each.tags, each.characters))
            cls = "sets-options" if each.sets_options else None
            choices.append(widgets.choice("set", key, label, key == last, cls=cls))
        return widgets.fieldset(_("Rules"), choices)

    def _turns(self) -> Child:
        """Waiting games are counted, because a narrow screen has room to show only one."""
        if (n := self._friends_waiting) < 2:
            return None
        label = ngettext("Your turn in {n:,} game", "Your turn in {n:,} games", n).format(n=n)
        return widgets.link(label, routes.SavedGames(), "send", "primary")

    def _who(self) -> Child:
        if self._player is None:
            return None
        return faces.picture(self._player.picture), widgets.person(self._player.name)

    def _climbed(self, box: Box) -> Child:
        """The face of whoever is next on the path, and the stars so far, once there are any."""
        if not (total := sum(self._stars[box.id])):
            return None
        words = ngettext("{count} star", "{count} stars", total).format(count=total)
        return faces.opponent(usual_level(self._services, box)), tag("b", words)

    def _todays_puzzle(self) -> Child:
        """The puzzle of the day comes from each game in turn."""
        boxes = [box for box in catalog.BOXES if box.has_puzzles]
        if not boxes:
            return None
        box = boxes[self._day % len(boxes)]
        label = _("Today’s puzzle: {title}").format(title=box.title)
        return widgets.link(label, routes.Puzzles(box, routes.TODAY), "puzzle", "quiet")
