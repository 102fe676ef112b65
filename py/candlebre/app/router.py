"""Which screen an address opens."""

from candlebre import catalog
from candlebre.api import Match
from candlebre.app import address, new_game
from candlebre.app.home import HomeScreen
from candlebre.app.play import PlayScreen
from candlebre.app.session import Session
from candlebre.app.shell import Screen, Shell

_LATE = {
    "play": "postal",
    "learn": "lessons",
    "puzzles": "puzzles",
    "review": "review",
    "edit": "editor",
    "games": "archive",
}
"""The late module whose `open_screen` serves each address."""


def open_screen(shell: Shell, fragment: str) -> Screen:
    """An address that only leads to another asks the shell to go there, and shows nothing."""
    fields = address.read(fragment)
    whole = fields.keys() & {"record", "code"}
    # An address has both while its game waits in this tab for room on the disk.
    if "saved" in fields and not (whole and shell.library.is_on_disk(fields["saved"])):
        screen = PlayScreen(shell, shell.library.open(fields["saved"]))
        screen.show_address()
        return screen
    if whole:
        read = Match.from_record if "record" in whole else Match.from_code
        match = read(fields[max(whole)])
        return PlayScreen(shell, Session(match, address.read_seats(fields, match.game.sides)))
    if "new" in fields:
        return _begin(shell, fields)
    for key, module in _LATE.items():
        if key in fields:
            found: Screen = shell.late(module).open_screen(shell, fields)
            return found
    page = next((key for key in ("game", "rules") if key in fields), None)
    proper = f"{page}={catalog.find(fields[page]).id}" if page else ""
    if fragment.removeprefix("#") != proper:
        shell.go(proper, replace=True)
    return HomeScreen(shell)


def _begin(shell: Shell, fields: address.Fields) -> Screen:
    session = new_game.read(fields, shell.rng)
    if fields.get("give") and session.match.game.handicap_tag:
        screen: Screen = shell.late("handicap").HandicapScreen(shell, session, fields)
        return screen
    shell.start(session, replace=True)
    return Screen(shell)
