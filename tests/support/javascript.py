"""Runs ESLint and TypeScript's checker for `make lint`, with whichever Node.js the build uses."""

import subprocess
import sys
from pathlib import Path

from candlebre.tools import node
from candlebre.tools.checkout import ROOT

PROGRAMS = {"eslint": "bin/eslint.js", "typescript": "bin/tsc"}


def check(package: str, folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    command = [*node.command("node"), node.package(package) / PROGRAMS[package]]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


if __name__ == "__main__":
    runs = [check(package) for package in PROGRAMS]
    print("".join(run.stdout + run.stderr for run in runs), end="")
    sys.exit(any(run.returncode for run in runs))
