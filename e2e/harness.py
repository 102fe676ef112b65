"""A browser to drive, and hosts that serve it files. The tests and the benchmarks share these."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import textwrap
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import sync_playwright

from candlebre.tools.serve import SiteServer, content_type, file_name

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
FEATURES_OFF = (
    # Parts of Chromium's own window. Drawing them for each new profile nearly doubles a start.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # Our list replaces Playwright's, which has these. Some keep the browser off the network.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
    "Translate",
)
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
START_MS = 90_000
"""Far more than a start takes, so that a busy machine fails no test."""
NO_WEBKIT = (
    "The tests in e2e/test_webkit.py fail without WebKitGTK's driver and Xvfb. On Debian or "
    "Ubuntu: sudo apt-get install webkit2gtk-driver xvfb. Elsewhere, see docs/checks.md."
)
IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""
"""What Safari on an iPad tells a page, and does not tell a worker."""

_PYTHON_CALL = """
import js, json, traceback
async def call():
{body}
try:
    js.answer(json.dumps([None, await call()]))
except Exception:
    js.answer(json.dumps([traceback.format_exc(), None]))
"""
_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(playwright):
    """$CHROMIUM, else a Chromium or Chrome on this machine, else Playwright's own, else None."""
    names = [*_BROWSERS, playwright.chromium.executable_path]
    chosen = os.environ.get("CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


def launch_options(playwright):
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError("No Chromium or Chrome was found. Run `make browser`, or set CHROMIUM.")
    return {
        "executable_path": path,
        "args": [*QUIET, f"--disable-features={','.join(FEATURES_OFF)}"],
    }


def wait_until_playable(page):
    """Works on a page or a frame. Fails at once, with the page's own words, if it cannot start."""
    settled = "html[data-python=ready], html[data-python=failed]"
    root = page.wait_for_selector(settled, state="attached", timeout=START_MS)
    assert root.get_attribute("data-python") == "ready", page.text_content("#boot-text")


def run_python(page, body):
    """Runs the body of an async function in the page's own interpreter, and returns its result."""
    script = _PYTHON_CALL.format(body=textwrap.indent(textwrap.dedent(body), "    "))
    answer = page.evaluate(
        """(textContent) => new Promise((resolve) => {
          window.answer = resolve;
          const script = document.createElement("script");
          Object.assign(script, { type: "py", textContent });
          script.setAttribute("target", "#python-output");
          document.body.append(script);
        })""",
        script,
    )
    error, result = json.loads(answer)
    assert not error, error
    return result


class Host:
    """A static host on loopback that serves `files` under a sub-path, as GitHub Pages does.

    `faults` maps the end of a path to "missing", "cut off", "corrupt", "one byte wrong", "hang" or
    "untyped".
    """

    def __init__(self, files, path="/some/path/", *, name="127.0.0.1", compress=False, max_age=0):
        self.files, self.path, self.compress, self.max_age = files, path, compress, max_age
        self.faults = {}
        self.allows_any_origin = True
        self.moved_to = ""
        """Another site's address, to which every request is then redirected."""
        self.requests = []
        self.bytes_sent = 0
        self.stopped = threading.Event()
        self._server = SiteServer(0, _Handler)
        self._server.host = self
        self.origin = f"http://{name}:{self._server.server_port}"
        self.url = self.origin + path
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = self.path.partition("?")[0]
        name = file_name(path.removeprefix(host.path))
        host.requests.append(name)
        fault = next((fault for end, fault in host.faults.items() if name.endswith(end)), None)
        if host.moved_to:
            self.send_response(301)
            self.send_header("Location", host.moved_to + name)
            self.end_headers()
        elif fault == "hang":
            host.stopped.wait()
        elif path == "/favicon.ico":
            self.send_response(204)
            self.end_headers()
        elif name not in host.files or fault == "missing":
            self.send_error(404)
        else:
            self._send(name, host.files[name], fault)

    def _send(self, name, content, fault):
        host = self.server.host
        self.send_response(200)
        self.send_header("Content-Type", "text/plain" if fault == "untyped" else content_type(name))
        self.send_header("Cache-Control", f"max-age={host.max_age}" if host.max_age else "no-store")
        if host.allows_any_origin:
            self.send_header("Access-Control-Allow-Origin", "*")
        if fault == "corrupt":
            content = content[::-1]
        elif fault == "one byte wrong":
            middle = len(content) // 2
            content = content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]
        if host.compress and not name.endswith((".bin", ".zip", ".png", ".woff2", ".pdf")):
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.bytes_sent += len(content)
        self.wfile.write(content[: len(content) // 2] if fault == "cut off" else content)

    def log_message(self, *_):
        pass


@cache
def gzipped(content):
    return gzip.compress(content, 6)


def has_webkit():
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


def install_browsers():
    """Get what is missing: the system's packages where we are root, else Playwright's Chromium."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    has_apt = root and shutil.which("apt-get")
    with sync_playwright() as playwright:
        has_chromium = find_chromium(playwright)
    # Ubuntu has apt too, but its Chromium only points to a snap.
    if not has_chromium and has_apt and "ID=debian" in Path("/etc/os-release").read_text().split():
        _apt_install("chromium")
    elif not has_chromium:
        options = ["--with-deps"] if root else []
        command = [sys.executable, "-m", "playwright", "install", *options, "chromium"]
        subprocess.run(command, check=True)
    if not has_webkit() and has_apt:
        # Newer releases call the driver webkitgtk-webdriver.
        _apt_install("^webkit2?gtk-(web)?driver$", "xvfb")
    elif not has_webkit():
        print(NO_WEBKIT, file=sys.stderr)


def _apt_install(*packages):
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, check=True, env=quietly, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    install_browsers()
