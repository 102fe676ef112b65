"""The browser as the app's host, with its storage and the ways in which things leave the page."""

import asyncio
import json
import re
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from random import Random
from typing import Any

import js
from js import document
from pyodide.ffi import JsException, create_proxy, to_js

from candlebre.box import Material
from candlebre.browser import pictures, relay, runtime
from candlebre.browser.page import Page
from candlebre.browser.runtime import js_value, spawn
from candlebre.browser.sound import Speaker
from candlebre.browser.thinker import Crew
from candlebre.draw.geometry import Frame
from candlebre.draw.markup import Markup
from candlebre.i18n import ENGLISH, LANGUAGE, _
from candlebre.play.live import wire
from candlebre.ui.app import App
from candlebre.ui.host import Animation, SiteFacts, Sounds, Viewport
from candlebre.ui.parts import Parts


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        # Reflect.get reports a refusal as an error that Python can catch.
        storage = js.Reflect.get(js.window, "localStorage")
        if not hasattr(storage, "getItem"):
            raise OSError("This browser has no storage.")
        yield storage
    except JsException as error:
        raise OSError(str(error)) from error


class LocalDisk:
    def names(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage))

    def read(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)


class WebOutbox:
    """Each call is made at once, because browsers allow it only during a tap."""

    def __init__(self, notify: Callable[[str], None], act: Callable[[str, str], None]) -> None:
        self.can_share = hasattr(js.navigator, "share")
        self._notify, self._act = notify, act
        self._picture: tuple[object, Any] = None, None

    def copy(self, text: str, if_refused: str) -> None:
        if hasattr(js.navigator, "clipboard"):
            spawn(self._report(js.navigator.clipboard.writeText(text), _("Copied."), if_refused))
        else:
            asyncio.get_event_loop().call_soon(self._notify, if_refused)

    def share(self, title: str, link: str, if_refused: str) -> None:
        sharing = js.navigator.share(js_value({"title": title, "url": link}))
        spawn(self._report(sharing, "", if_refused))

    def read_clipboard(self, action: str) -> None:
        can_read = hasattr(getattr(js.navigator, "clipboard", None), "readText")
        reading = js.navigator.clipboard.readText() if can_read else None

        async def pass_on() -> None:
            text = ""
            with suppress(JsException):
                text = await reading if reading else ""
            self._act(action, text)

        spawn(pass_on())

    def download(self, name: str, text: str) -> None:
        kind = "image/svg+xml" if name.endswith(".svg") else "text/plain"
        file = js.File.new(js_value([text]), name, js_value({"type": kind}))
        spawn(self._report(js.candlebreSave(file), "", _("The file was not saved. Try again.")))

    def send_file(self, name: str, text: str) -> None:
        file = js.File.new(js_value([text]), name, js_value({"type": "text/plain"}))
        spawn(self._send(file, _("Sharing is not allowed here. Save the file instead.")))

    def send_pictures(self, name: str, pictures: Sequence[str]) -> None:
        spawn(self._send_pictures(name, pictures))

    async def _send_pictures(self, name: str, svgs: Sequence[str]) -> None:
        """The file is kept, because making it can outlast the tap that allows a share sheet."""
        if self._picture[0] != (wanted := (name, hash(tuple(svgs)))):
            self._notify(_("Making the picture…"))
            try:
                self._picture = wanted, await pictures.make(name, svgs)
            except (JsException, OSError):
                self._notify(
                    _("The picture could not be made. Check the connection, and try again.")
                )
                return
            self._notify("")
        again = _("The picture is ready. Press the button again to share it.")
        await self._send(self._picture[1], again)

    async def _send(self, file: Any, if_refused: str) -> None:
        data = js.Object.new()
        data.files = js.Array.of(file)
        can_share = hasattr(js.navigator, "canShare") and js.navigator.canShare(data)
        # A frame is seldom allowed to use the share sheet.
        if can_share and not document.documentElement.hasAttribute("data-embed"):
            await self._report(js.navigator.share(data), "", if_refused)
        else:
            await self._report(js.candlebreSave(file), "", if_refused)

    def print(self) -> None:
        # From a timer of its own, so that Python is not held up while the dialog is open.
        js.setTimeout(js.print.bind(js.window))

    async def _report(self, attempt: Any, done: str, refused: str) -> None:
        try:
            await attempt
        except JsException as error:
            self._notify("" if error.name == "AbortError" else refused)
        else:
            if done:
                self._notify(done)


WARM_UP_DELAY = 0.2
_CHOICES = ("only", "theme", "accent", "background")


def viewport() -> Viewport:
    return Viewport(js.innerWidth, js.innerHeight)


def _site_facts() -> SiteFacts:
    root, query = document.documentElement, js.URLSearchParams.new(js.location.search)
    given = {name: str(query.get(name)) for name in _CHOICES if query.has(name)}
    asked = {name: value.strip().lstrip("#") for name, value in given.items()}
    shop, browsers = document.getElementById("shop"), js.navigator.language
    return SiteFacts(
        title=root.dataset.title,
        offers_kits=not root.hasAttribute("data-no-kits"),
        has_oembed=bool(document.querySelector("link[type='application/json+oembed']")),
        asked={name: value for name, value in asked.items() if re.fullmatch(r"[\w-]+", value)},
        colours={name: getattr(root.dataset, name, "") for name in ("accent", "background")},
        shop=Markup(shop.innerHTML) if shop else None,
        relay=getattr(root.dataset, "relay", ""),
        pace=root.dataset.pace,
        chosen_language=LANGUAGE if js.candlebreLanguage.offered(browsers) != LANGUAGE else "",
        languages=json.loads(root.dataset.languages),
        left_out=frozenset(getattr(root.dataset, "leftOut", "").split()),
    )


class BrowserHost:
    """See `ui.host.Host` for what each of its methods promises."""

    def __init__(self) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.site = _site_facts()
        self.embedded: bool = document.documentElement.hasAttribute("data-embed")
        self.can_encrypt = hasattr(js.crypto, "subtle")
        self.disk = LocalDisk()
        self.outbox = WebOutbox(self.notify, self.act)
        self.speaker = Speaker()
        self.page = Page(self.embedded)
        self._loop = asyncio.get_event_loop()
        self._crew = Crew(self._deliver, self.crash, self._with_data)
        self._asked_to_keep = self._playable = False
        self._height = 0
        self.app = App(self, viewport(), Random())

    def run(
        self, event: Callable[[], None], needs_drawing: Callable[[], bool] = lambda: True
    ) -> None:
        """Give the app an event, and draw what comes of it."""
        try:
            event()
            if needs_drawing():
                self._draw(self.app.view())
        except Exception:
            self.crash()

    def act(self, action: str, value: str | bytes = "") -> None:
        self.run(lambda: self.app.act(action, value))

    def act_if_taken(self, action: str, value: str | bytes = "") -> None:
        """For an action that may come after its screen or dialog has gone."""
        if self.app.takes(action):
            self.act(action, value)

    def interrupt(
        self, step: Callable[[], None], needs_drawing: Callable[[], bool] = lambda: True
    ) -> None:
        self.run(lambda: self.app.interrupt(step), needs_drawing)

    def notify(self, text: str) -> None:
        self.run(lambda: self.app.notify(text))

    def crash(self) -> None:
        trace = traceback.format_exc()
        js.console.error(trace)
        self.app.crashed(trace)
        self.page.animations.clear()
        self.page.painter.forget()
        self._draw(self.app.view())

    def _draw(self, parts: Parts) -> None:
        self.page.show(parts, self.app.services.dialog)
        if self.embedded and (height := self.page.wanted_height()) not in (0, self._height):
            self._height = height
            self.tell_parent({"type": "height", "height": height})
        if not (self._playable or self.app.loading):
            self._playable = True
            runtime.announce_playable()
            self._loop.call_later(WARM_UP_DELAY, self.page.voice.on_device)
            if problem := js.candlebreTranslation.problem:
                self.notify(problem)

    # Timers and the computer.

    def warm_up(self) -> None:
        self._loop.call_later(WARM_UP_DELAY, self._crew.first.warm_up)

    def set_timer(self, delay: int, step: Callable[[], None]) -> Callable[[], None]:
        return self._loop.call_later(delay / 1000, self.interrupt, step).cancel

    set_alarm = set_timer

    def uptime(self) -> int:
        return int(time.monotonic() * 1000)

    @property
    def is_hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def can_think(self) -> bool:
        return self._crew.first.worker_is_ready or self.has_data

    def still_for(self) -> int:
        return int((time.monotonic() - self.page.still_from) * 1000)

    def use_cores(self) -> int:
        return self._crew.grow()

    def start_job(self, job_id: int, request: str) -> None:
        self._crew.start(job_id, request)

    def cancel_job(self, job_id: int) -> None:
        self._crew.cancel(job_id)

    def _deliver(self, answer: str) -> None:
        self._loop.call_soon(self.run, lambda: self.app.receive(answer))

    @property
    def has_data(self) -> bool:
        return runtime.DATA in runtime.unpacked

    def fetch_data(self) -> None:
        self._with_data(lambda: self.run(self.app.data_arrived))

    def _with_data(self, then: Callable[[], None]) -> None:
        async def load() -> None:
            try:
                await runtime.unpack(runtime.DATA)
                then()
            except OSError:
                # The address holds the game, or names its saved copy, so a reload keeps it.
                await js.candlebreOffline.reloadIfRebuilt()
                self.run(self.app.data_failed)
            except Exception:
                self.crash()

        spawn(load())

    # The rest of what the app asks for.

    def network(self) -> "wire.Network":
        return relay.WebNetwork(self.site.relay, self.crash)

    def now(self) -> int:
        return int(time.time() * 1000)

    def local_time(self, moment: int) -> datetime:
        local = js.Date.new(moment)
        day = local.getFullYear(), local.getMonth() + 1, local.getDate()
        return datetime(*day, local.getHours(), local.getMinutes())

    def written_time(self, moment: int) -> str:
        style = js_value({"dateStyle": "medium", "timeStyle": "short"})
        locale = "en-GB" if LANGUAGE == ENGLISH else LANGUAGE
        return str(js.Date.new(moment).toLocaleString(locale, style)).replace(" ", "\u00a0")

    def show_address(self, fragment: str, replace: bool) -> None:
        js.candlebrePage.go(fragment, replace)

    def static_part(self, element: str) -> Markup:
        return Markup(document.getElementById(element).innerHTML)

    def cut_out(self, jpeg: bytes, part: Frame, pixels: int, action: str) -> None:
        spawn(self.take_photo(js.Blob.new(js.Array.of(to_js(jpeg))), pixels, action, part))

    async def take_photo(
        self, file: Any, pixels: int, action: str, part: Frame | None = None
    ) -> None:
        try:
            jpeg = await pictures.shrink(file, pixels, part)
        except JsException:
            self.notify(_("That file could not be opened as a photo. Try a JPEG or a PNG."))
        else:
            self.act_if_taken(action, jpeg)

    def animate(self, animation: Animation | None) -> None:
        self.page.animations.append(animation)

    def sound(self, sounds: Sounds, material: Material) -> None:
        self._loop.call_soon(self.speaker.play, sounds, material)

    def focus(self, element: str) -> None:
        self.page.focus = element

    def clear_typed(self) -> None:
        if box := document.getElementById("move"):
            box.value = ""

    def forget_speech(self) -> None:
        document.getElementById("announcer").replaceChildren()

    def announce(self, text: str) -> None:
        if text:
            self.page.said.append(text)

    def set_theme(self, theme: str) -> None:
        js.candlebrePage.theme(theme)

    @property
    def address_has_language(self) -> bool:
        return bool(js.candlebreLanguage.ofAddress())

    def fetch_language(self, language: str, then: Callable[[], None]) -> None:
        async def fetch() -> None:
            if await js.candlebreTranslation.canHave(language):
                self.interrupt(then)
            else:
                self.notify(js.candlebreLanguage.say("noLanguage"))

        spawn(fetch())

    def change_language(self, language: str) -> None:
        js.candlebreTranslation.change(language)

    @property
    def can_speak(self) -> bool:
        return self.page.voice.find() is not None

    def keep_storage(self) -> None:
        storage = getattr(js.navigator, "storage", None)
        if not (self._asked_to_keep or self.embedded) and hasattr(storage, "persist"):
            self._asked_to_keep = True
            js.navigator.storage.persist().catch(js.Function.prototype)

    def warn_before_leaving(self, has_unsaved: Callable[[], bool]) -> None:
        def on_leaving(event: Any) -> None:
            if has_unsaved():
                event.preventDefault()
                event.returnValue = True  # Chrome before 119 asks only if this is set.

        js.addEventListener("beforeunload", create_proxy(on_leaving))

    def tell_parent(self, event: Mapping[str, object]) -> None:
        if self.embedded:
            js.candlebrePage.tell(js_value({"source": "candlebre", **event}))
