"""A relay without a browser. What is under way waits in `Relay.pending` until it is run."""

import hmac
from collections import deque
from functools import partial
from random import Random

from candlebre.play.live.invitation import KEY_BYTES, Identity
from candlebre.play.live.state import BadMessage
from candlebre.play.live.wire import (
    NONCE_BYTES,
    PUBLIC_KEY_BYTES,
    Failure,
    Letter,
    Source,
    body_of,
    id_of,
    text_of,
    unwrap,
    wrap,
)

_NONCE = bytes(NONCE_BYTES)


def seal(key, identity, text):
    """A keyed hash stands in for both the cipher and the signature."""
    public, body = bytes.fromhex(identity.secret), body_of(text)
    signature = hmac.digest(key.encode(), public + body, "sha512")
    return wrap(_NONCE, Letter(public, signature, body).write())


def unseal(key, sealed):
    nonce, letter = unwrap(sealed)
    public, signature, body = Letter.read(letter)
    if (nonce, signature) != (_NONCE, hmac.digest(key.encode(), public + body, "sha512")):
        raise BadMessage("signature")
    return id_of(public), text_of(body)


class Relay:
    """It is the broker, and every device's `Network` too."""

    def __init__(self, seed=0):
        self.rng = Random(seed)
        self.now = 1_000_000
        self.is_up = self.retains = True
        self.wires, self.retained, self.pending = [], {}, deque()

    def new_key(self):
        return self.rng.randbytes(KEY_BYTES).hex()

    def make_identity(self):
        public = self.rng.randbytes(PUBLIC_KEY_BYTES)
        return Identity(id_of(public), public.hex())

    def new_identity(self, then):
        self.pending.append(partial(then, self.make_identity()))

    def open(self, invitation, identity, listener):
        wire = Wire(self, invitation.key, identity, listener)
        self.wires.append(wire)
        self.pending.append(wire.tick)
        return wire

    def publish(self, topic, sealed, retain=False):
        if retain:
            self.retained.pop(topic, None)
            if sealed and self.retains:
                self.retained[topic] = sealed
        for wire in self.wires:
            if wire.prefix and topic.startswith(wire.prefix) and sealed:
                self.deliver(wire, topic, sealed, Source.LIVE)

    def deliver(self, wire, topic, sealed, source):
        self.pending.append(wire.on_this_connection(wire.hear, sealed, source))

    def restart(self):
        self.stop()
        self.is_up = True

    def stop(self):
        """It forgets everything, and sends no wills."""
        self.is_up, self.retained = False, {}
        for wire in self.wires:
            wire.prefix = wire.will = None
            self.pending.append(wire.on_this_connection(wire.listener.lost))

    def settle(self):
        while self.pending:
            self.pending.popleft()()

    def wait(self, seconds):
        self.settle()
        for _ in range(seconds):
            self.now += 1000
            self.pending.extend(wire.tick for wire in self.wires)
            self.settle()


class Wire:
    failure = Failure.ADDRESS

    def __init__(self, relay, key, identity, listener):
        self.relay, self.key, self.identity, self.listener = relay, key, identity, listener
        self.prefix = self.will = self.connection = None
        self.is_asleep = False

    def on_this_connection(self, action, *arguments):
        connection = self.connection

        def run():
            if connection is not None and connection is self.connection and not self.is_asleep:
                action(*arguments)

        return run

    def tick(self):
        if self in self.relay.wires and not self.is_asleep:
            self.listener.tick(self.relay.now)

    def hear(self, sealed, source):
        try:
            sender, text = unseal(self.key, sealed)
        except BadMessage:
            return False
        return self.listener.hear(sender, text, source)

    def connect(self, topics, will_topic, will):
        def arrive():
            if not self.relay.is_up:
                self.listener.lost()
                return
            self.prefix, self.will = topics.removesuffix("+"), (will_topic, self._seal(will))
            self.fetch_retained()
            self.listener.connected()

        self.connection = object()
        self.relay.pending.append(self.on_this_connection(arrive))

    def send(self, topic, text, retain):
        if self.prefix:
            self.relay.publish(topic, self._seal(text), retain)

    def clear(self, topic):
        if self.prefix:
            self.relay.publish(topic, b"", retain=True)

    def fetch_retained(self):
        for topic, sealed in self.relay.retained.items():
            if self.prefix and topic.startswith(self.prefix):
                self.relay.deliver(self, topic, sealed, Source.RETAINED)

    def hang_up(self):
        will, self.prefix, self.will, self.connection = self.will, None, None, None
        if will:
            self.relay.publish(*will)

    def seal(self, text, then):
        self._later(lambda: then(self._seal(text)))

    def unseal(self, sealed, if_bad):
        self._later(lambda: self.hear(sealed, Source.LINK) or if_bad())

    def close(self):
        self.hang_up()
        self.relay.wires.remove(self)

    def _later(self, action):
        self.relay.pending.append(lambda: self in self.relay.wires and action())

    def _seal(self, text):
        return seal(self.key, self.identity, text)
