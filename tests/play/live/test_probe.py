"""The relay's test, with the faults that take a real broker too long to show."""

import pytest

from candlebre.play.live.probe import PATIENCE, PATIENCE_TO_CONNECT, Probe, Step
from tests.support.relay import Relay, Wire


def probe_of(relay):
    return Probe(relay, relay.make_identity(), lambda: None)


def test_a_good_relay_passes_and_is_left_empty():
    probe = probe_of(relay := Relay())
    relay.wait(PATIENCE)
    assert (probe.step, probe.has_failed) == (Step.DONE, False)
    assert not relay.retained
    assert not any(wire.connection for wire in relay.wires)


@pytest.mark.parametrize(
    ("fault", "step"),
    [
        ({"is_up": False}, Step.ADDRESS),
        ({"publish": lambda *_, **__: None}, Step.PUBLISH),
        ({"retains": False}, Step.RETAIN),
    ],
    ids=["stopped", "drops messages in silence", "forgetful"],
)
def test_a_fault_is_found_at_its_step(fault, step):
    vars(relay := Relay()).update(fault)
    probe = probe_of(relay)
    relay.wait(PATIENCE + 1)
    assert (probe.step, probe.has_failed) == (step, True)


def test_an_answer_after_the_verdict_does_not_blame_the_permissions(monkeypatch):
    monkeypatch.setattr(Wire, "connect", lambda *_: None)
    probe = probe_of(relay := Relay())
    relay.wait(PATIENCE_TO_CONNECT - 1)
    assert not probe.is_over
    relay.wait(1)
    probe.connected()
    assert (probe.step, probe.has_failed) == (Step.ADDRESS, True)
