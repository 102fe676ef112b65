"""Which Python files go to the browser, and when."""

import ast
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, Files, read_folder

LATE = (
    "ai/*",
    "browser/relay.py",
    "browser/sealing.py",
    "core/goals.py",
    "core/handicap.py",
    "core/teaching.py",
    "draw/colours.py",
    "draw/mountain.py",
    "games/*/coach_wording.py",
    "games/*/course.py",
    "games/*/handicap.py",
    "games/*/journey.py",
    "games/*/lessons.py",
    "games/*/network*.json",
    "games/*/puzzles.json",
    "games/*/strategy*",
    "games/*/weights*.json",
    "play/coach_jobs.py",
    "play/job_runner.py",
    "play/live/*",
    "storage/backup.py",
    "storage/drafts.py",
    "storage/restoring*",
    "storage/reviews.py",
    "ui/board/thumbnail.py",
    "ui/dialogs/confirm.py",
    "ui/dialogs/embed.py",
    "ui/dialogs/move_games.py",
    "ui/dialogs/open_record.py",
    "ui/dialogs/player.py",
    "ui/dialogs/share.py",
    "ui/dialogs/ways_to_send.py",
    "ui/dialogs/whose.py",
    "ui/embeds.py",
    "ui/hints.py",
    "ui/importing.py",
    "ui/journey_widgets.py",
    "ui/playback.py",
    "ui/scoreboard.py",
    "ui/screens/contests/*",
    "ui/screens/editor/*",
    "ui/screens/handicap/*",
    "ui/screens/journey.py",
    "ui/screens/lessons/*",
    "ui/screens/play/*_stakes.py",
    "ui/screens/play/draws.py",
    "ui/screens/play/friends_link.py",
    "ui/screens/play/live/*",
    "ui/screens/play/play_on.py",
    "ui/screens/play/rematch.py",
    "ui/screens/play/seating.py",
    "ui/screens/players.py",
    "ui/screens/puzzles/*",
    "ui/screens/review/*",
    "ui/screens/saved_games.py",
    "wording/coach.py",
    "wording/contests.py",
    "wording/draws.py",
    "wording/editor.py",
    "wording/embedding.py",
    "wording/handicap.py",
    "wording/journey.py",
    "wording/lessons.py",
    "wording/live.py",
    "wording/play_on.py",
    "wording/players.py",
    "wording/puzzles.py",
    "wording/review.py",
    "wording/sharing.py",
)
"""What the page fetches when it is first wanted. Early code imports these inside a function, before
it changes anything: if the import fails, the app fetches them and runs that step again."""
WORKSHOP = (
    "ai/balance.py",
    "core/card_pattern.py",
    "draw/figure.py",
    "draw/kit.py",
    "draw/paper/*",
    "draw/scenery.py",
    "formats/card_list/*",
    "games/*/kit.py",
    "games/*/pattern.py",
    "games/*/rulebook.py",
    "ui/rulebook/*",
    "ui/screens/workshop/*",
    "wording/balance.py",
    "wording/rulebook.py",
    "wording/workshop.py",
)
"""What most players never need. It is fetched in the same way, if an import fails after `LATE`."""
EARLY_ALL_THE_SAME = ("ai/__init__.py", "ai/levels.py")
NEVER_SENT = (
    "__main__.py",
    "draw/portraits/*",
    "formats/diagram.py",
    "games/*/training.c",
    "py.typed",
    "tools/*",
    "ui/pages/*",
    "wording/pages.py",
    ".*",
    "*/.*",
)
_UNUSED_PYSCRIPT = ("fs.py", "media.py", "web.py")


def when_sent(name: str) -> Literal["early", "late", "workshop", "never"]:
    """For a file's path inside the package."""
    if any(fnmatchcase(name, pattern) for pattern in NEVER_SENT):
        return "never"
    if any(fnmatchcase(name, pattern) for pattern in WORKSHOP):
        return "workshop"
    if name not in EARLY_ALL_THE_SAME and any(fnmatchcase(name, pattern) for pattern in LATE):
        return "late"
    return "early"


def early_sources() -> Files:
    """What the first move needs."""
    return _own_sources("early")


def late_sources() -> Files:
    """What the page fetches when it is first wanted."""
    return _own_sources("late") | _segno()


def workshop_sources() -> Files:
    return _own_sources("workshop")


def starter_sources() -> Files:
    """What runs before our package: `early_code`, and PyScript's own, compiled ahead."""
    folder = node.package("@pyscript/core") / "src" / "stdlib" / "pyscript"
    modules = read_folder(folder).items()
    pyscript = {f"pyscript/{name}": text for name, text in modules if name not in _UNUSED_PYSCRIPT}
    return pyscript | {"early_code.py": Path(__file__).with_name("early_code.py").read_bytes()}


def library_imports(sources: Files) -> set[str]:
    """Every name that the sources import from the standard library or from Pyodide."""
    names = set()
    for path, source in sources.items():
        if path.endswith(".py"):
            tree = ast.parse(source, path)
            # Inside its functions, segno imports a web browser and more that we never call.
            names |= set(_imports(tree.body if path.startswith("segno/") else ast.walk(tree)))
    # `from a import b` may or may not name a module. Only those that do can change the library.
    return {name for name in names if _is_library_module(name)}


def _is_library_module(name: str) -> bool:
    package, _, rest = name.partition(".")
    if package == "pyodide":
        return True
    if package not in sys.stdlib_module_names:
        return False
    try:
        return not rest or find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def _imports(statements: Iterable[ast.AST]) -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def _own_sources(when: str) -> Files:
    return {
        f"candlebre/{name}": content
        for name, content in read_folder(PACKAGE).items()
        if when_sent(name) == when
    }


def _segno() -> Files:
    spec = find_spec("segno")
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    names = ("__init__.py", "consts.py", "encoder.py", "utils.py")
    # Its picture writers would bring in XML, HTTP and mail from the standard library.
    return {f"segno/{name}": (folder / name).read_bytes() for name in names} | {
        "segno/writers.py": b""
    }
