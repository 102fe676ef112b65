"""What the page asks of the platform: to be declared playable, its data, and a worker."""

import asyncio
import importlib
import io
import json
import traceback
import zipfile
from collections.abc import Callable, Coroutine
from typing import Any

import js
import pyscript
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

DATA = "data.zip"
"""The networks and the puzzles."""
CHARDET = "chardet.zip"
"""The library that finds a file's encoding."""
_DOWNLOAD_MS = 60_000
_tasks: set[asyncio.Task[None]] = set()
_unpacking, _fetching_script = asyncio.Lock(), asyncio.Lock()
unpacked: set[str] = set()
"""The names of the archives that have been fetched since the start."""


def announce_playable() -> None:
    """Say that the first move can be made. Only then does the site store itself for offline use."""
    if not js.performance.getEntriesByName("playable").length:
        js.performance.mark("playable")
        js.dispatchEvent(js.Event.new("candlebre:playable"))


async def unpack(archive: str) -> None:
    """Fetch one of the site's archives, once. Raises OSError, and can then be tried again."""
    async with _unpacking:
        if archive not in unpacked:
            try:
                with zipfile.ZipFile(io.BytesIO(await _download(_app_url(archive)))) as files:
                    files.extractall()
            except Exception as error:
                raise OSError(f"A part of the games did not load: {error}") from error
            unpacked.add(archive)


async def has_script(file: str, name: str) -> bool:
    """Fetch the script that defines a global name, if need be. A failure can be tried again."""
    async with _fetching_script:
        if not hasattr(js, name):
            settled = asyncio.Event()
            script = js.document.createElement("script")
            script.onload = script.onerror = create_once_callable(lambda _: settled.set())
            # After an update, the browser's cache may still hold the last version's script.
            script.src = f"{file}?{pyscript.config['candlebre']['folder'].strip('./')}"
            js.document.head.append(script)
            await settled.wait()
            script.remove()
        return hasattr(js, name)


async def runtime_file(name: str) -> bytes:
    """One of the files that stand beside the interpreter, such as a font."""
    interpreter = js.URL.new(pyscript.config["interpreter"], js.location.href)
    return await _download(js.URL.new(name, interpreter).href)


class Worker:
    """A second interpreter, on a thread of its own, that exchanges text with this one."""

    def __init__(self, on_message: Callable[[str], None], on_error: Callable[[str], None]) -> None:
        self._on_message, self._on_error = on_message, on_error
        self._worker = pyscript.PyWorker(
            _app_url("worker.py"),
            type="pyodide",
            version=_interpreter_for_worker(),
            config={
                "sync_main_only": True,
                "files": {_app_url("code.zip"): "./*", _app_url(DATA): "./*"},
            },
        )
        self._receive = create_proxy(self._handle)
        # PyScript replaces `onerror` with a hook of its own, so a dying thread needs the event too.
        self._worker.onerror = self._receive
        for kind in ("message", "error"):
            self._worker.addEventListener(kind, self._receive)
        self._worker.ready.catch(js.Function.prototype)
        self._greeting = asyncio.ensure_future(self._greet(self._worker))

    def send(self, text: str) -> None:
        """Texts sent before the worker has started wait for it, in order."""
        if self._worker is not None:
            self._worker.postMessage(text)

    def stop(self) -> None:
        if self._worker is None:
            return
        self._worker.terminate()
        self._worker.onerror = js.Function.prototype
        for kind in ("message", "error"):
            self._worker.removeEventListener(kind, self._receive)
        self._worker = None
        self._receive.destroy()

    async def _greet(self, worker: Any) -> None:
        """If the worker's script does not load, nothing says so but the promise of a message."""
        try:
            await worker.postMessage(None)
        except Exception as error:
            if self._worker is not None:
                self._on_error(f"The worker did not load: {error}")

    def _handle(self, event: Any) -> None:
        if event.type == "error":
            cause = getattr(event, "error", None) or event
            self._on_error(getattr(cause, "message", "") or "The worker stopped.")
        elif isinstance(event.data, str):
            self._on_message(event.data)


def _interpreter_for_worker() -> str:
    """The interpreter's address, with what js/interpreter.js needs to know an iPad in a worker."""
    url = js.URL.new(pyscript.config["interpreter"], js.location.href)
    for name in ("platform", "maxTouchPoints"):
        url.searchParams.set(name, json.dumps(getattr(js.navigator, name, 0)))
    return str(url.href)


def start_worker(on_message: Callable[[str], None], on_error: Callable[[str], None]) -> Worker:
    """Run `candlebre.browser.worker` in a worker. Raises OSError where none can be made."""
    try:
        return Worker(on_message, on_error)
    except JsException as error:
        raise OSError(f"This browser cannot start a worker: {error}") from error


def serve_page(xworker: Any) -> None:
    """Inside the worker: join `candlebre.browser.worker` to the page, and pass on its failures."""

    def report() -> None:
        xworker.postMessage(js.Error.new(traceback.format_exc()))

    def on_message(event: Any) -> None:
        try:
            if isinstance(event.data, str):
                receive(event.data)
        except Exception:
            report()

    try:
        receive = importlib.import_module("candlebre.browser.worker").start(xworker.postMessage)
    except Exception:
        report()
    else:
        xworker.onmessage = create_proxy(on_message)


async def _download(url: str) -> bytes:
    options = {"signal": js.AbortSignal.timeout(_DOWNLOAD_MS)}
    # The page's own fetch checks an archive whole, so that no part of a damaged one is unpacked.
    response = await js.candlebreFetch(url, to_js(options, dict_converter=js.Object.fromEntries))
    if not response.ok:
        raise OSError(f"the site answered {response.status}")
    return bytes((await response.arrayBuffer()).to_bytes())


def _app_url(name: str) -> str:
    path = pyscript.config["candlebre"]["folder"] + name
    return str(js.URL.new(path, js.location.href).href)


def js_value(data: object) -> Any:
    """Plain data as a JavaScript value, with no proxy to free."""
    return js.JSON.parse(json.dumps(data))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Start a task, and keep it alive: the event loop holds its tasks only weakly."""
    task = asyncio.get_event_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
