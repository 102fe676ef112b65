"""Opening whatever a player pastes or chooses: a record, a link or an export.

Bad input raises RecordError before the screen changes, so that the pasted text stays to be mended.
"""

from collections.abc import Iterator

from candlebre.core.errors import RecordError
from candlebre.formats import code, links
from candlebre.formats.reading import read_link, read_record
from candlebre.formats.text import read_text
from candlebre.play.live import invitation
from candlebre.play.live.room import Room
from candlebre.play.session import Session
from candlebre.storage import backup, restoring
from candlebre.storage.backup import Fate
from candlebre.storage.restoring import Report
from candlebre.storage.restoring_people import Arrivals
from candlebre.ui import game_routes, routes
from candlebre.ui.services import Services
from candlebre.wording import saving as words


def open_file(services: Services, content: str) -> None:
    """`content` has one character for each byte of the file."""
    open_text(services, content.encode("latin-1"))


def open_text(services: Services, data: str | bytes) -> None:
    warnings: list[str] = []
    text = read_text(data, words.RECORD_OR_EXPORT, backup.LIMIT_MB, warnings.append)
    if backup.is_backup(text):
        export = backup.read(text)
        report = restoring.restore(
            services.store, services.profile, services.roster, services.log, export
        )
        services.look_who_plays()
        services.host.set_theme(services.profile.settings.theme)
        services.unfinished[Arrivals] = report.people
        services.navigator.go(routes.SavedGames())
        services.notices.add(" ".join(_sentences(report)))
    elif fields := links.find(text, warnings.append):
        services.navigator.go(_checked(routes.from_fields(fields)))
        services.notices.add(*warnings)
    else:
        match, doubts = read_record(text)
        services.navigator.go(routes.SavedGame(services.library.add(Session(match)).key))
        services.notices.add(*warnings, *doubts)


def _checked(route: routes.Route) -> routes.Route:
    match route:
        case routes.Unknown():
            raise RecordError(words.LINK_LEADS_NOWHERE)
        case routes.Join(invited, start):
            invitation.read(invited, start)
        case routes.GivenGame("room", text) | routes.SavedGame(_, routes.GivenGame("room", text)):
            Room.read(text)
        case routes.SavedGame(rescue=routes.GivenGame() as rescue):
            game_routes.given_session(rescue)
        case routes.Review(record):
            read_link({"review": record})
        case routes.GivenGame(form):
            session, _ = game_routes.given_session(route)
            if form != "record":  # The words that followed the code are not for the address bar.
                return route._replace(text=code.write(session.match))
    return route


def _sentences(report: Report) -> Iterator[str]:
    games = report.games
    if games[Fate.ADDED] or not games[Fate.UPDATED]:
        yield words.games_imported(games[Fate.ADDED])
    if games[Fate.UPDATED]:
        yield words.games_updated(games[Fate.UPDATED])
    if games[Fate.HELD]:
        yield words.games_held(games[Fate.HELD])
    if games[Fate.NO_ROOM]:
        yield words.games_without_room(games[Fate.NO_ROOM])
    people = report.people
    if people.players:
        yield words.players_added(people.players)
    if people.waiting:
        yield words.players_waiting(people.waiting)
    if things := words.things_earned(people.gains):
        yield words.PROGRESS_ADDED.format(things=things)
    if people.lacked_room:
        yield words.PROGRESS_NO_ROOM
    elif people.had_progress and not things:
        yield words.PROGRESS_HELD
    if report.contests[Fate.ADDED]:
        yield words.contests_added(report.contests[Fate.ADDED])
    if report.contests[Fate.NO_ROOM]:
        yield words.contests_without_room(report.contests[Fate.NO_ROOM])
    if report.settings is Fate.ADDED:
        yield words.SETTINGS_TAKEN
    elif report.settings is Fate.NO_ROOM:
        yield words.SETTINGS_NO_ROOM
    if report.rule_sets[Fate.ADDED]:
        yield words.rule_sets_added(report.rule_sets[Fate.ADDED])
    if report.rule_sets[Fate.NO_ROOM]:
        yield words.RULE_SETS_NO_ROOM
    if report.drafts:
        yield words.DRAFTS_NO_ROOM if report.drafts[Fate.NO_ROOM] else words.DRAFTS_ADDED
    if report.unread:
        yield words.items_unread(report.unread.total(), kept=not report.unread[Fate.NO_ROOM])
