"""A real MQTT broker on loopback, which keeps nothing across a restart."""

import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from candlebre.tools import node


class Aedes:
    def __init__(self, **options):
        """It can be `forgetful`, demand a `login`, or speak wss:// with a `certificate`.

        `forbids` is "publish" or "subscribe".
        """
        node.install(for_checks=True)
        self.port, self._options = 0, json.dumps(options)
        self.start()
        self.url = f"{'wss' if 'certificate' in options else 'ws'}://127.0.0.1:{self.port}/mqtt"

    def become(self, **options):
        """Start again at the same address, as another kind of broker."""
        self.stop()
        self._options = json.dumps(options)
        self.start()

    def start(self):
        command = [*node.command("node"), Path(__file__).with_suffix(".mjs"), str(self.port)]
        command.append(self._options)
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.port = int(self._process.stdout.readline())

    def stop(self):
        if self._process.returncode is None:
            self._process.communicate()


class Mosquitto:
    def __init__(self, program):
        self._program, self.port = program, _free_port()
        self.start()
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"

    def start(self):
        with tempfile.NamedTemporaryFile("w", suffix=".conf") as settings:
            # Version 2.0.11 does not start with a listener for WebSocket alone.
            settings.write(f"listener {_free_port()} 127.0.0.1\n")
            settings.write(f"listener {self.port} 127.0.0.1\nprotocol websockets\n")
            settings.write("socket_domain ipv4\nallow_anonymous true\nset_tcp_nodelay true\n")
            settings.flush()
            command = [self._program, "-c", settings.name]
            self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
            while not self._is_listening():
                assert self._process.poll() is None, "Mosquitto did not start."
                time.sleep(0.05)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self._process.kill()
        self._process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def new_certificate(folder):
    """The path of a file that holds a key, and a certificate for loopback signed with it."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
    command = [*request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    certificate.write_bytes(key.read_bytes() + certificate.read_bytes())
    return str(certificate)


def new_broker():
    """Aedes, or the program that $MOSQUITTO names."""
    program = os.environ.get("MOSQUITTO")
    return Mosquitto(program) if program else Aedes()
