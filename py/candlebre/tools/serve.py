"""A web server that gives out the site from memory, to this machine only."""

import errno
import os
import sys
import threading
import webbrowser
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from candlebre.tools.checkout import Files
from candlebre.tools.config import Site
from candlebre.tools.errors import CommandError
from candlebre.tools.site.assemble import site_files

HOST = "127.0.0.1"

# Not `mimetypes`: on Windows it follows the registry, which often calls JavaScript plain text.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def serve(site: Site, port: int, open_browser: bool) -> None:
    with _listen(port) as server:
        server.files = site_files(site)
        print(f"The games are at {server.url}  (Ctrl+C stops this)", flush=True)
        if open_browser:
            # A text browser would hold on to this thread, and wait for the site for ever.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def file_name(path: str) -> str:
    return f"{path}index.html" if not path or path.endswith("/") else path


def content_type(name: str) -> str:
    return _CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send_head(self) -> bytes:
        name = file_name(unquote(self.path.partition("?")[0]).removeprefix("/"))
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content = self.server.files[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Access-Control-Allow-Origin", "*")  # For a sandboxed frame.
        hashed = name.startswith(("app-", "runtime-"))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        self.end_headers()
        return content


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, handler: type[BaseHTTPRequestHandler] = SiteHandler) -> None:
        super().__init__((HOST, port), handler)
        self.files: Files = {}

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab was closed mid-download.
            super().handle_error(request, client_address)


def _listen(number: int) -> SiteServer:
    try:
        return SiteServer(number)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {number} is already in use, perhaps by another `candlebre serve`. "
                f"Stop that, or choose another port: --port {number % 65535 + 1}"
            ) from None
        raise CommandError(f"Port {number} cannot be used: {error.strerror}.") from None
