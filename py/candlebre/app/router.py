"""Which screen an address opens."""

from candlebre import catalog
from candlebre.api import read_link
from candlebre.app import address, new_game
from candlebre.app.home import HomeScreen
from candlebre.app.play import PlayScreen
from candlebre.app.shell import Screen, Shell
from candlebre.core.errors import quoted
from candlebre.formats import code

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
    if code.is_code(fragment):
        fields = {"play": fragment}
    whole = fields.keys() & {"record", "code", "play"}
    # An address has both while its game waits in this tab for room on the disk.
    if "saved" in fields and not (whole and shell.library.is_on_disk(fields["saved"])):
        screen = PlayScreen(shell, shell.library.open(fields["saved"]))
        screen.show_address()
        return screen
    if whole - {"play"}:
        match, warnings = read_link(fields)
        shell.notify(*warnings)
        return PlayScreen(shell, address.read_session(match, fields))
    if "new" in fields:
        return _begin(shell, fields)
    for key, module in _LATE.items():
        if key in fields:
            found: Screen = shell.late(module).open_screen(shell, fields)
            return found
    page = next((key for key in ("game", "rules") if key in fields), None)
    if fields and not page:
        shell.notify(f"No page has the address {quoted('#' + fragment)}, so here is the menu.")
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
