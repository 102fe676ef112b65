"""The project as it was at an earlier commit."""

import subprocess
import tarfile
from io import BytesIO

from candlebre.tools.checkout import ROOT

FIRST_RELEASE = "243f763"


def checkout_of(commit):
    folder = ROOT / "build" / "releases" / commit
    if not (folder / "package.json").exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
        archive.check_returncode()
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder
