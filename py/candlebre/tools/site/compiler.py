"""Runs inside Pyodide, for bytecode.py: compiles /job/sources or the library into /job/out."""

import ast
import contextlib
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

JOB = Path("/job")
UNCHECKED_HASH = (1).to_bytes(4, "little")


def without_signatures(tree: ast.Module) -> ast.Module:
    """Each annotated function would otherwise bring a second one, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def write_bytecode(name: str, source: bytes, keep_docstrings: bool) -> None:
    tree = ast.parse(source, name)
    if name.startswith("candlebre/"):
        tree = without_signatures(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    target = JOB / "out" / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))


def compile_sources() -> None:
    for path in sorted((JOB / "sources").rglob("*.py")):
        name = path.relative_to(JOB / "sources").as_posix()
        write_bytecode(name, path.read_bytes(), keep_docstrings=False)


def compile_library() -> None:
    for name in json.loads((JOB / "imports.json").read_bytes()):
        with contextlib.suppress(ModuleNotFoundError):  # In `from a import b`, b may be no module.
            importlib.import_module(name)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for name in library.namelist():
            if name.endswith(".py") and is_needed(name):
                # Pyodide reads its own docstrings as it starts.
                own = name.startswith(("pyodide/", "_pyodide/"))
                write_bytecode(name, library.read(name), keep_docstrings=own)


def is_needed(path: str) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    spec = getattr(sys.modules.get(module), "__spec__", None)
    return spec is not None and spec.origin != "frozen"


if __name__ == "__main__":
    compile_library() if (JOB / "imports.json").exists() else compile_sources()
