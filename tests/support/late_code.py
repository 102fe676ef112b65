"""A browser's late code: until a part has been fetched, importing its modules fails."""

import builtins
from contextlib import contextmanager

from candlebre.tools.site import sources

_real_import = builtins.__import__


def _modules(files):
    return {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files}


PARTS = (_modules(sources.late_sources()), _modules(sources.workshop_sources()))


@contextmanager
def with_only(parts_fetched):
    missing = set().union(*PARTS[parts_fetched:])

    def guarded(name, importer=None, names=None, fromlist=(), level=0):
        is_in_a_function = importer is not names and name.startswith("candlebre")
        if is_in_a_function and missing & {name, *(f"{name}.{each}" for each in fromlist or ())}:
            raise ModuleNotFoundError(name)
        return _real_import(name, importer, names, fromlist, level)

    before, builtins.__import__ = builtins.__import__, guarded
    try:
        yield
    finally:
        builtins.__import__ = before
