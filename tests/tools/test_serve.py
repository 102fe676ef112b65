"""`candlebre serve` gives out the site and nothing else."""

import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from candlebre.tools.cli import main
from candlebre.tools.serve import SiteServer


@pytest.fixture(scope="module")
def server():
    with SiteServer(0) as server:
        server.files = {"index.html": b"menu", "runtime-1/python.wasm": b"\0asm"}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def request(server, path, method="GET"):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_it_listens_to_this_machine_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("path", ["/", "/index.html", "/?embed"])
def test_the_page_is_never_stale(server, path):
    status, headers, body = request(server, path)
    assert (status, headers["Cache-Control"], body) == (200, "no-cache", b"menu")


def test_head_gives_the_type_and_no_body(server):
    _, headers, body = request(server, "/runtime-1/python.wasm", "HEAD")
    assert (headers["Content-Type"], headers["Content-Length"]) == ("application/wasm", "4")
    assert body == b""


@pytest.mark.parametrize(
    "path", ["/pyproject.toml", "/../pyproject.toml", "/%2e%2e/", "/runtime-1/"]
)
def test_nothing_else_is_served(server, path):
    assert request(server, path)[0] == 404


def test_a_busy_port_is_explained(server, capsys):
    assert main(["serve", "--no-browser", "--port", str(server.server_port)]) == 1
    assert f"Port {server.server_port} is already in use" in capsys.readouterr().err


def test_a_port_out_of_range_is_explained(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--port", "70000"])
    assert "from 0 to 65535" in capsys.readouterr().err
