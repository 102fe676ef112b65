"""Every action has a handler, and code that comes later is waited for."""

import ast
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from candlebre import Match
from candlebre.tools.checkout import PACKAGE
from candlebre.tools.site import sources
from candlebre.ui.actions import AppAction, UnhandledAction
from candlebre.ui.pages.body import page_body
from tests.support.device import SENT_ACTION, Device


def test_an_unknown_action_is_an_error():
    with pytest.raises(UnhandledAction):
        Device().act("PlayAction.UNDO")


def test_every_control_of_the_built_pages_has_a_handler():
    actions, app = set(SENT_ACTION.findall(page_body())), Device().app
    assert len(actions) > 3
    assert [action for action in actions if not app.takes(action)] == []


def test_every_action_that_is_declared_has_a_handler():
    declared, handled = set(), set()
    for path in (PACKAGE / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef) and "Action" in map(ast.unparse, node.bases):
                members = [line.targets[0] for line in node.body if isinstance(line, ast.Assign)]
                declared |= {f"{node.name}.{member.id}" for member in members}
            elif isinstance(node, ast.Dict):
                handled |= {ast.unparse(key) for key in node.keys if key}
    assert len(declared) > 50
    assert declared - handled == set()


@contextmanager
def without_late_code(device):
    """As in a browser at the start: importing a late module fails."""
    files = sources.late_sources() | sources.workshop_sources()
    late = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files}

    def find_spec(name, *_):
        if name in late:
            raise ModuleNotFoundError(name=name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "meta_path", [SimpleNamespace(find_spec=find_spec), *sys.meta_path])
        for module in late:
            package, _, name = module.rpartition(".")
            if package not in late and package in sys.modules:
                patch.delattr(sys.modules[package], name, raising=False)
            patch.delitem(sys.modules, module, raising=False)
        device.has_late_code = False
        yield


def test_a_game_needs_no_late_code_and_an_action_that_does_is_finished_when_it_comes():
    device = Device()
    with without_late_code(device):
        device.visit("new=kill-the-king")
        device.tap("a1", "b2")
        device.press("More")
        assert not device.wants_late_code
        device.press("Share or save")
        assert (device.wants_late_code, device.offers("Copy link")) == (True, False)
    device.step(device.app.late_code_arrived)
    assert device.offers("Copy link")


def test_every_control_of_a_new_game_works_before_the_late_code_has_come():
    device = Device("new=kill-the-king")
    device.press("More")
    for label in [control["label"] for control in device.controls()]:
        device = Device("new=kill-the-king")
        with without_late_code(device):
            device.press("More", label)
        device.step(device.app.late_code_arrived)
    with without_late_code(device):
        device.act(AppAction.OPEN_LINK, f"#play={Match.new('kings-gambit').to_code()}")
    device.step(device.app.late_code_arrived)
    assert device.match.game.id == "kings-gambit"


def test_a_late_screen_that_fails_to_load_can_be_tried_again():
    device = Device()
    with without_late_code(device):
        device.visit("edit=kill-the-king")
        device.step(device.app.late_code_failed)
        assert "could not be loaded" in device.text()
        device.press("Try again")
    device.step(device.app.late_code_arrived)
    assert "Editor" in device.text()


def test_when_the_computer_cannot_load_it_waits_for_a_tap():
    device = Device("new=kill-the-king&opponent=computer&side=guards")
    device.step(device.app.late_code_failed)
    assert ("The computer has stopped" in device.text(), device.request) == (True, None)
    device.tap("a1")
    device.answer()
    assert device.status() == "guards"
