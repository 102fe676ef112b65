"""Which files of our package and of its libraries go to the browser."""

import ast
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, Files, read_folder

_NEVER_SENT = ("tools/*", "locale/*", "__main__.py", "py.typed", ".*", "*/.*")
_DATA = ("*/network*.json", "*/puzzles.json")
_UNUSED_CHARDET = ("__main__.py", "cli.py", "equivalences.py", "evaluation.py")
_UNUSED_PYSCRIPT = ("fs.py", "media.py", "web.py")


def code() -> Files:
    """Our package and segno, and what runs before them: `bundle`, and PyScript's own package."""
    folder = node.package("@pyscript/core") / "src" / "stdlib" / "pyscript"
    modules = read_folder(folder).items()
    return {
        **{name: text for name, text in _package().items() if not _matches(name, _DATA)},
        **_segno(),
        **{f"pyscript/{name}": text for name, text in modules if name not in _UNUSED_PYSCRIPT},
        "bundle.py": Path(__file__).with_name("bundle.py").read_bytes(),
    }


def data() -> Files:
    """The networks and the puzzles, which the page fetches when it first needs them."""
    return {name: content for name, content in _package().items() if _matches(name, _DATA)}


def chardet() -> Files:
    """The library that finds a file's encoding, which the page fetches when a file is opened."""
    files = read_folder(_installed("chardet"))
    wanted = (name for name in files if name.endswith((".py", ".bin")))
    return {f"chardet/{name}": files[name] for name in wanted if name not in _UNUSED_CHARDET}


def _installed(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _package() -> Files:
    files = read_folder(PACKAGE)
    return {f"candlebre/{name}": files[name] for name in files if not _matches(name, _NEVER_SENT)}


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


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


def _segno() -> Files:
    folder = _installed("segno")
    names = ("__init__.py", "consts.py", "encoder.py", "utils.py")
    # Its picture writers would bring in XML, HTTP and mail from the standard library.
    return {f"segno/{name}": (folder / name).read_bytes() for name in names} | {
        "segno/writers.py": b""
    }
