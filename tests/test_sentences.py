"""Sentences can be found by a translator's tools, and imports stand at the top of a file."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "py" / "candlebre"
SENTENCES_TAKEN = {"_": 1, "ngettext": 2, "pgettext": 2}
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef
COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
SCOPES = ast.Module | ast.ClassDef | ast.Lambda | FUNCTIONS | COMPREHENSIONS


def shadowed_calls(tree):
    """The lines at which `_()` is called where `_` may be something other than gettext."""
    for scope in ast.walk(tree):
        if isinstance(scope, SCOPES) and any(map(binds_underscore, own_nodes(scope))):
            yield from (call.lineno for call in calls(scope) if call.func.id == "_")


def own_nodes(scope):
    """The nodes of a scope, without those of the scopes inside it."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def binds_underscore(node):
    if isinstance(node, ast.Name):
        return node.id == "_" and isinstance(node.ctx, ast.Store)
    if isinstance(node, ast.arg):
        return node.arg == "_"
    return isinstance(node, ast.ExceptHandler | FUNCTIONS) and node.name == "_"


def calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SENTENCES_TAKEN:
            yield node


def computed_sentences(tree):
    for call in calls(tree):
        count = SENTENCES_TAKEN[call.func.id]
        texts = [text.value for text in call.args[:count] if isinstance(text, ast.Constant)]
        if [type(text) for text in texts] != [str] * count:
            yield call.lineno


def late_imports(tree):
    for function in ast.walk(tree):
        if isinstance(function, FUNCTIONS):
            for node in ast.walk(function):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    yield node.lineno


@pytest.fixture(scope="module")
def modules():
    paths = sorted(PACKAGE.rglob("*.py"))
    paths.remove(PACKAGE / "i18n.py")  # It is where `_` comes from.
    return {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in paths}


@pytest.mark.parametrize("faults", [shadowed_calls, computed_sentences, late_imports])
def test_the_package_has_no(faults, modules):
    assert [f"{path}:{line}" for path, tree in modules.items() for line in faults(tree)] == []


@pytest.mark.parametrize(
    ("faults", "source", "count"),
    [
        (shadowed_calls, "def f(p):\n x, _ = p\n return _('A')", 1),
        (shadowed_calls, "def f(_):\n return lambda: _('A')", 1),
        (shadowed_calls, "[_('A') for _ in p]", 1),
        (shadowed_calls, "for _ in p: pass\ndef f(): return _('A')", 1),
        (shadowed_calls, "def f(p):\n return _('A'), [0 for _ in p], lambda _: 0", 0),
        (computed_sentences, "_(name), _(f'{a}'), _('A' + b), _('A' if a else 'B')", 4),
        (computed_sentences, "ngettext('A', other, 2), ngettext(*forms, 2)", 2),
        (computed_sentences, "_('A' 'B').format(a=a), ngettext('A', 'B', count)", 0),
        (late_imports, "import a\nclass C:\n def f(self):\n  if b:\n   from c import d", 1),
    ],
)
def test_each_check_finds_its_fault(faults, source, count):
    assert len(list(faults(ast.parse(source)))) == count
