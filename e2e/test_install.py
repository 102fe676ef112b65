"""An installed package works outside the checkout, with no Node.js."""

import os
import re
import shutil
import subprocess
import sys
import venv

from candlebre.tools import languages
from candlebre.tools.build import LEDGER
from candlebre.tools.checkout import CACHE, ROOT, read_folder
from e2e.harness import wait_until_playable


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(folder):
    """A repository of the working tree as it is, so that nothing need be committed first."""
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "A copy")
    return f"git+{folder.as_uri()}"


def test_an_installed_command_builds_replays_and_serves(site, tmp_path, new_page, problems):
    """pip builds the wheel from the repository, and installs that. The cache saves a minute."""
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    elsewhere = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    run(*install, git_url(tmp_path / "source"), env=elsewhere | {"CANDLEBRE_CACHE": str(CACHE)})
    candlebre = shutil.which("candlebre", path=scripts)
    outside = {"cwd": tmp_path, "env": elsewhere | {"PATH": str(scripts)}}

    run(candlebre, "build", "site", **outside)
    built = read_folder(tmp_path / "site")
    assert built.keys() - {LEDGER} == site.keys()
    assert [name for name in site if built[name] != site[name]] == []

    (tmp_path / "site.toml").write_text('games = ["kill-the-king"]\naccent = "#36c"')
    own = ["--url", "https://example.org/games", "--config", "site.toml"]
    run(candlebre, "build", "site", *own, **outside)
    for folder in ("", *languages.files()):
        assert len(list((tmp_path / "site" / "kits" / folder).glob("*.pdf"))) == 4
    assert "https://example.org/games/preview.png" in (tmp_path / "site/index.html").read_text(
        "utf-8"
    )

    record = '[Game "kill-the-king"]\n\na1-a2'
    assert "guards to move" in run(candlebre, "replay", "-", input=record, **outside)

    serve = [candlebre, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            problems.own_urls.append(url)
            page = new_page(locale="pl")
            page.goto(url)
            wait_until_playable(page)
            assert page.locator("html").get_attribute("lang") == "pl"
            page.close()
        finally:
            server.terminate()
