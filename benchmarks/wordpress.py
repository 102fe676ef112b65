"""The pasted link and the iframe in a real WordPress, as an administrator and as an author.

    apt-get install wordpress wordpress-theme-twentytwentythree mariadb-server php-cli
    python -m benchmarks.wordpress [--pictures DIR]

It runs a copy of Debian's WordPress and a database of its own, on loopback, and removes both.
"""

import argparse
import getpass
import json
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from candlebre.tools import config
from candlebre.tools.site.assemble import site_files
from candlebre.ui.widgets.embed import Embed, iframe
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import play_by_sight

GAME, PASSWORD = "kings-gambit", "only-on-loopback"
COMPUTER, PHONE = {"width": 1100, "height": 1000}, {"width": 390, "height": 664}
SITE_TOML = b"""games = ["kings-gambit"]
accent = "#c9a227"
background = "#14202b"
buy = "https://example.org/tin/"
kits = false
"""
_CONFIG = """<?php
define('DB_NAME', 'wordpress'); define('DB_USER', 'root'); define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:%(socket)s');
define('WP_HOME', '%(home)s'); define('WP_SITEURL', '%(home)s');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('WP_ACCESSIBLE_HOSTS', '127.0.0.1');
define('DISABLE_WP_CRON', true); define('AUTOMATIC_UPDATER_DISABLED', true);
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
"""
_PLUGIN = """<?php
// WordPress fetches nothing from loopback, or from an unusual port, unless it is told to.
add_filter('http_request_host_is_external', fn($is, $host) => $host === '127.0.0.1', 10, 2);
add_filter('http_allowed_safe_ports', fn() => [%(port)s]);
add_filter('pre_wp_mail', '__return_true');
"""
_INSTALL = """
define('WP_INSTALLING', true);
require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
wp_install('A village', 'administrator', 'a@example.org', false, '', '%(password)s');
wp_insert_user(['user_login' => 'author', 'user_pass' => '%(password)s', 'role' => 'author']);
update_option('show_avatars', 0); update_option('permalink_structure', '');
echo $wp_version;
"""


def php(folder, code):
    done = subprocess.run(["php", "-r", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def running(command, is_ready, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet, **options) as process:
        try:
            deadline = time.monotonic() + 60
            while not is_ready():
                assert process.poll() is None and time.monotonic() < deadline, command
                time.sleep(0.1)
            yield
        finally:
            process.terminate()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def wordpress(games_port):
    """Yields its address."""
    with ExitStack() as stack:
        top = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        root, data, plug = top / "wordpress", top / "data", top / "socket"
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        home = f"http://localhost:{port}"
        skipped = shutil.ignore_patterns(".htaccess")
        shutil.copytree("/usr/share/wordpress", root, ignore=skipped, ignore_dangling_symlinks=True)
        (root / "wp-config.php").write_text(_CONFIG % {"socket": plug, "home": home})
        (root / "wp-content/mu-plugins").mkdir()
        (root / "wp-content/mu-plugins/loopback.php").write_text(_PLUGIN % {"port": games_port})

        options = ["--no-defaults", f"--datadir={data}", f"--user={getpass.getuser()}"]
        subprocess.run(["mariadb-install-db", *options], check=True, capture_output=True)
        server = [shutil.which("mariadbd") or "/usr/sbin/mariadbd", *options, f"--socket={plug}"]
        stack.enter_context(
            running([*server, "--skip-networking", "--skip-grant-tables"], plug.exists)
        )
        connection = f"new mysqli('localhost', 'root', '', '', 0, '{plug}')"
        php(root, f"({connection})->query('CREATE DATABASE wordpress');")
        print("WordPress", php(root, _INSTALL % {"password": PASSWORD}).split()[-1], flush=True)
        stack.enter_context(
            running(["php", "-S", f"127.0.0.1:{port}", "-t", root], lambda: answers(port))
        )
        yield home


def new_page(browser):
    context = browser.new_context(reduced_motion="reduce", viewport=COMPUTER)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.route(
        lambda url: not url.startswith(("http://localhost:", "http://127.0.0.1:", "blob:")),
        lambda route: route.abort(),
    )
    return context.new_page()


def publish(page, home, text, block):
    """Through the block editor, as a person would. Returns the post's address."""
    page.goto(f"{home}/wp-admin/post-new.php")
    page.wait_for_selector(".editor-post-title")
    page.evaluate(
        "wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)"
    )
    page.locator(".editor-post-title").click()
    page.keyboard.type("Play our game\n")
    if block:
        page.keyboard.type("/" + block.split()[-1])
        page.get_by_role("option", name=block, exact=True).click()
        page.locator(".is-selected :is(input, textarea)").click()
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")
    if block == "Embed":
        page.keyboard.press("Enter")
        page.wait_for_selector(".wp-block-embed iframe")
    page.get_by_role("button", name="Publish", exact=True).click()
    page.locator(".editor-post-publish-panel").get_by_role(
        "button", name="Publish", exact=True
    ).click()
    page.get_by_role("link", name="View Post").first.wait_for()
    number = page.evaluate("wp.data.select('core/editor').getCurrentPostId()")
    return f"{home}/?p={number}"


def visit(browser, post, screen, picture):
    """As someone who is not logged in."""
    page = new_page(browser)
    page.set_viewport_size(screen)
    page.goto(post)
    element = page.query_selector(".entry-content iframe")
    if element is None:
        return "WordPress removed it"
    frame, sandbox = element.content_frame(), element.get_attribute("sandbox")
    element.scroll_into_view_if_needed()
    frame.get_by_role("link", name="Play").click()
    wait_until_playable(frame)
    size = "{width:.0f}×{height:.0f}".format(**element.bounding_box())
    if frame.locator("#menu:visible").count():
        frame.get_by_role("link", name="Play King's Gambit").click()
    moves = play_by_sight(frame, "red")
    frame.get_by_role("button", name="See the board").hover()
    if picture:
        page.screenshot(path=picture)
    page.context.close()
    return f"{size}, sandbox {json.dumps(sandbox)}, a whole game of {moves} turns"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    pictures = parser.parse_args().pictures
    host = Host({})
    host.files = site_files(config.read(SITE_TOML + f'url = "{host.url}"'.encode(), print))
    # The editor makes an Embed block of a pasted https link. Our http one stays a paragraph.
    ways = {
        "site's link": (host.url, None),
        "game's link": (host.url + Embed(GAME).link, "Embed"),
        "iframe": (iframe(host.url + Embed(GAME).source, "King's Gambit"), "Custom HTML"),
    }
    with wordpress(host.origin.rpartition(":")[2]) as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for user, screen in (("administrator", COMPUTER), ("author", PHONE)):
            page = new_page(browser)
            page.goto(f"{home}/wp-login.php")
            page.evaluate(
                "([log, pwd]) => { user_login.value = log; user_pass.value = pwd }",
                [user, PASSWORD],
            )
            page.get_by_role("button", name="Log In").click()
            page.wait_for_selector("#wpadminbar")
            for way, (text, block) in ways.items():
                picture = pictures and pictures / f"{user}, {way}.png"
                outcome = visit(browser, publish(page, home, text, block), screen, picture)
                print(f"{user:14} {way:12} {outcome}", flush=True)
    host.stop()


if __name__ == "__main__":
    main()
