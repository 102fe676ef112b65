"""The connection to a relay, through MQTT.js. `play/live/wire.py` says what each method does."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

import js
from pyodide import ffi

from candlebre.browser.runtime import has_script, js_value, spawn
from candlebre.play.live import wire
from candlebre.play.live.invitation import KEY_BYTES, Identity, Invitation
from candlebre.play.live.state import BadMessage
from candlebre.play.live.wire import Failure, Letter, Listener, Source

_CURVE = {"name": "ECDSA", "namedCurve": "P-256"}
_SIGNING = {"name": "ECDSA", "hash": "SHA-256"}


async def new_identity() -> Identity:
    """An identity's secret is the public key and then the private one, in hex."""
    subtle = js.crypto.subtle
    pair = await subtle.generateKey(js_value(_CURVE), True, js_value(["sign", "verify"]))
    public = await _bytes(subtle.exportKey("raw", pair.publicKey))
    private = await _bytes(subtle.exportKey("pkcs8", pair.privateKey))
    return Identity(wire.id_of(public), (public + private).hex())


class Sealer:
    def __init__(self, key: str, identity: Identity) -> None:
        secret = bytes.fromhex(identity.secret)
        self._public = secret[: wire.PUBLIC_KEY_BYTES]
        # Both keys are promises.
        self._private = _import("pkcs8", secret[wire.PUBLIC_KEY_BYTES :], _CURVE, "sign")
        self._shared = _import("raw", bytes.fromhex(key), "AES-GCM", "encrypt", "decrypt")

    async def seal(self, text: str) -> bytes:
        subtle, body = js.crypto.subtle, wire.body_of(text)
        signing = subtle.sign(js_value(_SIGNING), await self._private, ffi.to_js(body))
        signature = await _bytes(signing)
        letter = ffi.to_js(Letter(self._public, signature, body).write())
        nonce = os.urandom(wire.NONCE_BYTES)
        encrypted = await _bytes(subtle.encrypt(_cipher(nonce), await self._shared, letter))
        return wire.wrap(nonce, encrypted)

    async def unseal(self, sealed: bytes) -> tuple[str, str]:
        """Return the signer's id, and the text. Raises BadMessage."""
        subtle = js.crypto.subtle
        nonce, encrypted = wire.unwrap(sealed)
        try:
            opening = subtle.decrypt(_cipher(nonce), await self._shared, ffi.to_js(encrypted))
            public, signature, body = Letter.read(await _bytes(opening))
            signer = await _import("raw", public, _CURVE, "verify")
            if await subtle.verify(
                js_value(_SIGNING), signer, ffi.to_js(signature), ffi.to_js(body)
            ):
                return wire.id_of(public), wire.text_of(body)
        except ffi.JsException as error:
            raise BadMessage(str(error)) from None
        raise BadMessage("signature")


def _import(form: str, key: bytes, algorithm: object, *uses: str) -> Any:
    return js.crypto.subtle.importKey(
        form, ffi.to_js(key), js_value(algorithm), False, js_value(uses)
    )


def _cipher(nonce: bytes) -> Any:
    cipher = js_value({"name": "AES-GCM"})
    cipher.iv = ffi.to_js(nonce)
    return cipher


async def _bytes(promise: Any) -> bytes:
    return bytes((await promise).to_bytes())


CLIENT = "mqtt.js"
TICK_SECONDS = 1
# `live.Connection` does the reconnecting, because each connection needs a will of its own.
# With `resubscribe`, MQTT.js would pass over a second subscription to the same topics.
_OPTIONS = {
    "reconnectPeriod": 0,
    "resubscribe": False,
    "timerVariant": "native",
    "queueQoSZero": False,
}

_BAD_LOGIN = (4, 5, 134, 135)
"""The codes with which MQTT 3 and 5 refuse a name or a password."""

Work = Coroutine[Any, Any, None]


class WebNetwork:
    def __init__(self, relay: str, crash: Callable[[], None]) -> None:
        parts, self._crash = urlsplit(relay), crash
        login, _, host = parts.netloc.rpartition("@")
        self.relay = parts._replace(netloc=host).geturl()
        typed = tuple(map(unquote, login.split(":", 1))) if login else ()
        self.logins = list(dict.fromkeys((typed, tuple(map(unquote, typed)))))
        """The name and password as the owner typed them, and with any %40 read as an escape."""

    def new_key(self) -> str:
        return os.urandom(KEY_BYTES).hex()

    def new_identity(self, then: Callable[[Identity], None]) -> None:
        async def make() -> None:
            then(await new_identity())

        self.start(make())

    def open(self, invitation: Invitation, identity: Identity, listener: Listener) -> "WebWire":
        return WebWire(self, Sealer(invitation.key, identity), listener)

    def start(self, work: Work) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                self._crash()

        spawn(guarded())


class WebWire:
    def __init__(self, network: WebNetwork, sealer: Sealer, listener: Listener) -> None:
        self._network, self._sealer, self._listener = network, sealer, listener
        self._connection: _Connection | None = None
        self._is_open = True
        network.start(self._keep_time())

    @property
    def failure(self) -> Failure:
        return self._connection.failure if self._connection else Failure.ADDRESS

    def connect(self, topics: str, will_topic: str, will: str) -> None:
        self._connection = _Connection(self._network, self._sealer, self._listener, topics)
        self._network.start(self._connection.open(will_topic, will))

    def send(self, topic: str, text: str, retain: bool) -> None:
        if self._connection:
            self._network.start(self._connection.send(topic, text, retain))

    def clear(self, topic: str) -> None:
        if self._connection:
            self._network.start(self._connection.send(topic, None, retain=True))

    def fetch_retained(self) -> None:
        if self._connection:
            self._network.start(self._connection.subscribe(then=lambda: None))

    def hang_up(self) -> None:
        if self._connection:
            self._connection.end()
            self._connection = None

    def seal(self, text: str, then: Callable[[bytes], None]) -> None:
        async def work() -> None:
            sealed = await self._sealer.seal(text)
            if self._is_open:
                then(sealed)

        self._network.start(work())

    def unseal(self, sealed: bytes, if_bad: Callable[[], None]) -> None:
        async def work() -> None:
            with suppress(BadMessage):
                sender, text = await self._sealer.unseal(sealed)
                if self._is_open and self._listener.hear(sender, text, Source.LINK):
                    return
            if self._is_open:
                if_bad()

        self._network.start(work())

    def close(self) -> None:
        self._is_open = False
        self.hang_up()

    async def _keep_time(self) -> None:
        while self._is_open:
            self._listener.tick(int(time.time() * 1000))
            await asyncio.sleep(TICK_SECONDS)


class _Connection:
    """One attempt to reach the relay. Once it has ended, it tells its listener nothing."""

    def __init__(
        self, network: WebNetwork, sealer: Sealer, listener: Listener, topics: str
    ) -> None:
        self._network, self._sealer, self._listener = network, sealer, listener
        self._topics = topics
        self._client: Any = None
        self._listening: list[tuple[str, Any, Any]] = []
        self._has_ended = False
        self.failure = Failure.ADDRESS
        # Sealing takes a varying time, so these keep the messages in order.
        self._sending, self._hearing = asyncio.Lock(), asyncio.Lock()

    async def open(self, will_topic: str, will: str) -> None:
        if not (self._network.relay and await has_script(CLIENT, "mqtt")):
            await self._report_loss()
            return
        payload = await self._sealer.seal(will)
        await self._connect(will_topic, payload, self._network.logins)

    async def _connect(self, will_topic: str, will: bytes, logins: list[tuple[str, ...]]) -> None:
        """If the relay does not take the first of the logins, try the next."""

        async def subscribe() -> None:
            untried.clear()
            self.failure = Failure.SUBSCRIPTION
            await self.subscribe(then=self._listener.connected)

        async def note_error(error: Any) -> None:
            if getattr(getattr(error, "js_error", error), "code", None) in _BAD_LOGIN:
                self.failure = Failure.LOGIN

        async def try_next() -> None:
            if untried:
                self._drop_client()
                await self._connect(will_topic, will, untried)
            else:
                await self._report_loss()

        if self._has_ended:
            return
        login, *untried = logins
        named = dict(zip(("username", "password"), login, strict=False))
        options = js_value({**_OPTIONS, **named, "will": {"topic": will_topic}})
        options.will.payload = ffi.to_js(will)
        try:
            self._client = js.mqtt.connect(self._network.relay, options)
        except ffi.JsException:  # A browser refuses ws:// on a secure page in this way.
            await self._report_loss()
            return
        self._client.on("error", js.Function.prototype)
        self._on("error", note_error)
        self._on("connect", lambda *_: subscribe())
        self._on("close", lambda *_: try_next())
        self._on("message", self._hear)

    async def send(self, topic: str, text: str | None, retain: bool) -> None:
        async with self._sending:
            payload = "" if text is None else ffi.to_js(await self._sealer.seal(text))
            if self._client:
                self._client.publish(topic, payload, js_value({"retain": retain}))

    def end(self) -> None:
        self._has_ended = True
        self._drop_client()

    def _drop_client(self) -> None:
        client, self._client = self._client, None
        while self._listening:
            event, listener, proxy = self._listening.pop()
            client.removeListener(event, listener)
            proxy.destroy()
        if client:
            client.end(True)  # Without a goodbye, so that the relay sends the will.

    def _on(self, event: str, work: Callable[..., Work]) -> None:
        proxy = ffi.create_proxy(lambda *given: self._network.start(work(*given)))
        listener = js.withPlainBytes(proxy) if event == "message" else proxy
        self._client.on(event, listener)
        self._listening.append((event, listener, proxy))

    async def subscribe(self, then: Callable[[], None]) -> None:
        try:
            if self._client:
                await self._client.subscribeAsync(self._topics)
        except ffi.JsException:
            await self._report_loss()
        else:
            if not self._has_ended:
                then()

    async def _hear(self, sealed: Any, is_retained: bool) -> None:
        if sealed.length > wire.LIMIT:
            return
        async with self._hearing:
            with suppress(BadMessage):
                sender, text = await self._sealer.unseal(bytes(sealed.to_bytes()))
                if not self._has_ended:
                    source = Source.RETAINED if is_retained else Source.LIVE
                    self._listener.hear(sender, text, source)

    async def _report_loss(self) -> None:
        if not self._has_ended:
            self._listener.lost()
