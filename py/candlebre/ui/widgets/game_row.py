"""A saved game as a row of a list."""

from collections.abc import Mapping

from candlebre import catalog
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.journey import SHORT
from candlebre.draw.markup import Markup
from candlebre.i18n import _, ngettext
from candlebre.play import names
from candlebre.play.seats import LiveFriend
from candlebre.storage.game_form import Summary
from candlebre.storage.library import Entry
from candlebre.storage.roster import Player
from candlebre.ui import routes, widgets
from candlebre.ui.host import Host
from candlebre.ui.widgets import opponents, paces


def moves(number: int) -> str:
    return ngettext("{count:,}\u00a0move", "{count:,}\u00a0moves", number).format(count=number)


def game_row(host: Host, entry: Entry, known: Mapping[str, Player], dated: bool = True) -> Markup:
    """`known` are the device's players, whose names may have changed since the game."""
    game, box = entry.summary, catalog.find(entry.summary.game)
    renamed = {side: known[each].name for side, each in game.players.items() if each in known}
    whole = game.names | renamed
    called = {side: names.in_sentence(name, whole.values()) for side, name in whole.items()}
    facts = [
        _who_won(box, game, called),
        *_who_plays(box, game, called),
        names.in_sentence(game.rules_name) or (_("Own rules") if game.has_own_rules else ""),
        paces.LABELS[SHORT] if game.played_for.pace == SHORT else "",
        _("With clocks") if game.is_timed else "",
        _("Practice") if game.practice else "",
        moves(game.moves - game.set_up_moves),
        host.written_time(game.updated) if dated else "",
    ]
    title = box.title
    if entry.is_another_version:
        title = _("{title} (another version)").format(title=title)
    call = _("Your turn") if game.friend_waits else ""
    if call and renamed and len(known) > 1:  # A shared device must say whose turn it is.
        owner = called[min(renamed)]
        call = _("Your turn, {side}").format(side=owner)
        facts = [fact for fact in facts if fact != owner]
    note = "\u00a0· ".join(filter(None, facts))
    call = _("Not saved") if entry.is_unsaved else call
    return widgets.entry(title, note, routes.SavedGame(entry.key), widgets.lid(box), call=call)


def _who_won(box: Box, game: Summary, called: Mapping[str, str]) -> str:
    if game.outcome is None:
        return ""
    winner = dict(zip(box.rules.sides, game.seats, strict=True)).get(game.outcome.winner or "")
    if winner and winner.level and any(seat.is_here for seat in game.seats):
        return opponents.wins(winner.level)
    if name := called.get(game.outcome.winner or ""):
        return _("{name} wins!").format(name=name)
    if winner and winner.is_here and (level := max(seat.level for seat in game.seats)):
        return opponents.beaten(level)
    return narration.winner(box.wording, game.outcome.winner)


def _who_plays(box: Box, game: Summary, called: Mapping[str, str]) -> list[str]:
    ours = [side for side, seat in zip(box.rules.sides, game.seats, strict=True) if seat.is_here]
    others = [seat for seat in game.seats if not seat.is_here]
    if not others:
        first, second = (called.get(side) or box.wording.sides[side] for side in ours)
        both = _("{first} and {second}").format(first=first, second=second)
        return [both if called else _("Two players")]
    other = max(others, key=lambda seat: seat.level)
    if not ours:
        return [opponents.of_seat(other.kind, other.level).watching]
    has_won = game.outcome is not None and game.outcome.winner == ours[0]
    against = opponents.of_seat(other.kind, other.level, box.wording.sides[ours[0]]).against
    friend = called.get(next(side for side in box.rules.sides if side not in ours), "")
    if friend and other.is_remote:
        return [_("Against {name}").format(name=friend), against]
    if isinstance(other, LiveFriend):  # One's own name alone would be taken for the friend's.
        return [against]
    return ["" if has_won else called.get(ours[0], ""), against]
