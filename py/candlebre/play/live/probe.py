"""A test of the relay: it does, one by one, each thing that a live game needs."""

from collections.abc import Callable
from enum import IntEnum, auto

from candlebre.play.live.invitation import Identity, Invitation
from candlebre.play.live.state import Start
from candlebre.play.live.wire import Failure, Network, Source

PATIENCE, PATIENCE_TO_CONNECT = 6, 20
"""The ticks that each step may take. The first must also download the MQTT client."""
_TIME_TO_CLEAR = 2


class Step(IntEnum):
    ADDRESS = auto()
    LOGIN = auto()
    SUBSCRIBE = auto()
    PUBLISH = auto()
    RETAIN = auto()
    DONE = auto()


_FAILED_AT = {
    Failure.ADDRESS: Step.ADDRESS,
    Failure.LOGIN: Step.LOGIN,
    Failure.SUBSCRIPTION: Step.SUBSCRIBE,
}


class Probe:
    """It uses a topic of its own, as a game does, and leaves nothing there."""

    def __init__(self, network: Network, identity: Identity, on_change: Callable[[], None]) -> None:
        self.step, self.has_failed = Step.ADDRESS, False
        """Every step before this one has worked."""
        self._invitation = Invitation(network.new_key(), identity.id, Start(1, "", 0, ""))
        self._topic, self._on_change = self._invitation.subtopic("test"), on_change
        self._ticks = 0
        self._wire = network.open(self._invitation, identity, self)

    @property
    def is_over(self) -> bool:
        return self.has_failed or self.step is Step.DONE

    def close(self) -> None:
        self._wire.close()

    def tick(self, now: int) -> None:
        self._ticks += 1
        if self.is_over:
            if self._ticks == _TIME_TO_CLEAR:
                self._wire.hang_up()
        elif self._ticks > (PATIENCE_TO_CONNECT if self.step is Step.ADDRESS else PATIENCE):
            self.lost()
        elif self.step is Step.RETAIN:
            self._wire.fetch_retained()
        elif (self.step, self._ticks) == (Step.ADDRESS, 1):
            self._wire.connect(self._invitation.subtopic("+"), self._topic, "gone")

    def connected(self) -> None:
        if not self.is_over:
            # Some relays hang up on a retained message, so the first one is plain.
            self._wire.send(self._topic, "plain", retain=False)
            self._reach(Step.PUBLISH)

    def lost(self) -> None:
        if not self.is_over:
            self.has_failed = True
            self._reach(self.step if self.step >= Step.PUBLISH else _FAILED_AT[self._wire.failure])

    def hear(self, sender: str, text: str, source: Source) -> bool:
        if self.step is Step.PUBLISH and not self.has_failed:
            self._wire.send(self._topic, "kept", retain=True)
            self._reach(Step.RETAIN)
        elif source is Source.RETAINED and not self.is_over:
            self._wire.clear(self._topic)
            self._reach(Step.DONE)
        return True

    def _reach(self, step: Step) -> None:
        self.step, self._ticks = step, 0
        self._on_change()
