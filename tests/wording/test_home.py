"""Every phrase of the interface is in `wording/`, and every phrase there is used."""

import ast
import re
from collections import Counter

from candlebre.tools.checkout import PACKAGE

NOT_FOR_PLAYERS = re.compile(
    r"Arrow\w+|Escape|Enter|Backspace|Board|Turn|Link|Offer|Name|Contests?|Result|Design|Trials"
    r"|Letter|Network|Room|Story|Site|Size|Alegreya SC|M-?\d.*|M"
)
"""Keys, record tags, types, a font and SVG paths."""


def literals(path):
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and id(node) not in docstrings:
            yield node.value.strip()


def test_no_screen_or_session_has_a_phrase_of_its_own():
    phrases = [
        (path.name, text)
        for folder in ("ui", "play")
        for path in (PACKAGE / folder).rglob("*.py")
        for text in literals(path)
        if re.match(r"[A-Z][a-z]|[A-Z] ", text) and not NOT_FOR_PLAYERS.fullmatch(text)
    ]
    assert phrases == []


def test_no_phrase_is_left_unused():
    source = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    names = [
        name.id
        for path in (PACKAGE / "wording").glob("*.py")
        for statement in ast.parse(path.read_text("utf-8")).body
        if isinstance(statement, ast.Assign)
        for name in ast.walk(statement.targets[0])
        if isinstance(name, ast.Name)
    ]
    uses = Counter(re.findall(r"\w+", source))
    assert len(names) > 200
    assert [name for name in set(names) if uses[name] <= names.count(name)] == []
