"""Signing and encrypting the messages of a live game, with Web Crypto."""

import os
from typing import Any

import js
from pyodide import ffi

from candlebre.browser.interop import js_value
from candlebre.play.live import envelope
from candlebre.play.live.envelope import Letter
from candlebre.play.live.invitation import Identity
from candlebre.play.live.state import BadMessage

_CURVE = {"name": "ECDSA", "namedCurve": "P-256"}
_SIGNING = {"name": "ECDSA", "hash": "SHA-256"}


async def new_identity() -> Identity:
    """Its secret is the public key and then the private one, in hex."""
    subtle = js.crypto.subtle
    pair = await subtle.generateKey(js_value(_CURVE), True, js_value(["sign", "verify"]))
    public = await _bytes(subtle.exportKey("raw", pair.publicKey))
    private = await _bytes(subtle.exportKey("pkcs8", pair.privateKey))
    return Identity(envelope.id_of(public), (public + private).hex())


class Sealer:
    def __init__(self, key: str, identity: Identity) -> None:
        secret = bytes.fromhex(identity.secret)
        self._public = secret[: envelope.PUBLIC_KEY_BYTES]
        # These two are promises.
        self._private = _import("pkcs8", secret[envelope.PUBLIC_KEY_BYTES :], _CURVE, "sign")
        self._shared = _import("raw", bytes.fromhex(key), "AES-GCM", "encrypt", "decrypt")

    async def seal(self, text: str) -> bytes:
        subtle, body = js.crypto.subtle, envelope.body_of(text)
        signing = subtle.sign(js_value(_SIGNING), await self._private, ffi.to_js(body))
        signature = await _bytes(signing)
        letter = ffi.to_js(Letter(self._public, signature, body).write())
        nonce = os.urandom(envelope.NONCE_BYTES)
        encrypted = await _bytes(subtle.encrypt(_cipher(nonce), await self._shared, letter))
        return envelope.wrap(nonce, encrypted)

    async def unseal(self, sealed: bytes) -> tuple[str, str]:
        """The id of whoever signed it, and its text. Raises BadMessage."""
        subtle = js.crypto.subtle
        nonce, encrypted = envelope.unwrap(sealed)
        try:
            opening = subtle.decrypt(_cipher(nonce), await self._shared, ffi.to_js(encrypted))
            public, signature, body = Letter.read(await _bytes(opening))
            signer = await _import("raw", public, _CURVE, "verify")
            if await subtle.verify(
                js_value(_SIGNING), signer, ffi.to_js(signature), ffi.to_js(body)
            ):
                return envelope.id_of(public), envelope.text_of(body)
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
