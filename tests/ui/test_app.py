"""Every action has a handler, and code that comes later is waited for."""

import ast

import pytest

from candlebre.tools.checkout import PACKAGE
from candlebre.tools.site.pages import worded
from candlebre.ui import router
from candlebre.ui.screen import AppAction, UnhandledAction
from tests.support.device import SENT_ACTION, Device


def test_an_unknown_action_is_an_error():
    with pytest.raises(UnhandledAction):
        Device().act("PlayAction.UNDO")


def test_every_control_of_the_built_pages_has_a_handler():
    actions, app = set(SENT_ACTION.findall(worded().body)), Device().app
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
            elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                handled.add(ast.unparse(node.slice))
    assert len(declared) > 50
    assert declared - handled == set()


def on_a_slow_connection(address=""):
    device = Device(address)
    device.fetches_at_once = False
    return device


def test_a_link_is_copied_once():
    device, copies = Device("new=kill-the-king&opponent=friend"), []
    device.copy = lambda text, _: copies.append(text)
    device.type("a1-b2")
    device.press("Send link")
    assert (len(copies), device.offers("Copy link")) == (1, True)


@pytest.mark.parametrize(
    ("design", "summary"), [("HouseRules=leap", "Leap"), ("Without=a1", "1 piece fewer")]
)
def test_the_menu_lists_kept_rules(design, summary):
    device = Device(f"workshop=kill-the-king&{design}")
    device.press("Keep and send", "Name and keep")
    device.submit("Ours")
    device.visit("")
    device.reload()
    assert summary in device.text("rule-sets-kill-the-king")


def test_a_screen_whose_data_fails_to_load_can_be_tried_again():
    device = on_a_slow_connection()
    device.visit("puzzles=kill-the-king")
    device.step(device.app.data_failed)
    assert "could not be loaded" in device.text()
    device.press("Try again")
    device.receive_data()
    assert "puzzles" in device.text()


def test_a_screen_that_cannot_be_drawn_leaves_a_way_out():
    device = Device("new=kill-the-king")
    device.app.screen.view = lambda parts: 1 / 0
    device.crash("ZeroDivisionError")
    device.press("Play on", "Try again")
    assert device.status() == "killers"


def test_a_screen_that_cannot_be_made_leaves_a_way_out(monkeypatch):
    device = Device()
    monkeypatch.setattr(router, "open_screen", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        device.visit("new=kill-the-king")
    monkeypatch.undo()
    device.crash("ZeroDivisionError")
    device.press("Play on", "Try again")
    assert device.status() == "killers"


def test_a_pasted_link_to_a_review_opens():
    device = Device("new=kill-the-king")
    device.type(device.match.legal_moves()[0])
    device.press("More", "Review")
    other = Device(seed=1)
    other.act(AppAction.OPEN_LINK, f"Look: {device.address}#{device.fragment}")
    assert (other.fragment[:7], other.board()) == ("review=", device.board())


def test_when_the_computer_cannot_load_it_waits_for_a_tap():
    device = Device("new=kill-the-king&opponent=computer&side=guards")
    device.step(device.app.data_failed)
    assert ("The computer has stopped" in device.text(), device.request) == (True, None)
    device.tap("a1")
    device.answer()
    assert device.status() == "guards"
