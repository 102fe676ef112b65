"""Plays in the browsers that Playwright cannot drive from a system's own packages."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from candlebre import Match, choose_move
from e2e.harness import NO_WEBKIT, START_MS, has_webkit, wait_until_playable
from e2e.player import (
    BOARD,
    SAVED,
    TAP_TARGET,
    Pointer,
    gesture,
    named,
    record_address,
    wait_for_turn,
)

_WEBKIT_SETTINGS = {
    "GDK_BACKEND": "x11",
    # With no graphics card, drawing through OpenGL takes most of the processor.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    # Containers refuse the sandbox. Playwright runs Chromium without its own, too.
    "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1",
}


@contextmanager
def webkit():
    """WebKitGTK with a fresh profile, on a screen of its own that nobody sees."""
    assert has_webkit(), NO_WEBKIT
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
    ):
        try:
            own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": home}
            environment = os.environ | _WEBKIT_SETTINGS | own
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Sitting:
    """A person at a browser. WebKitGTK's driver has no touch, so each tap is a click."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, what):
        return WebDriverWait(self.driver, START_MS / 1000, 0.05).until(lambda _: condition(), what)

    def has(self, selector):
        return self.evaluate("(s) => Boolean(document.querySelector(s))", selector)

    def wait(self, selector):
        self.until(lambda: self.has(selector), f"The page has no {selector}")

    def attribute(self, name):
        self.wait(f"[{name}]")
        return self.evaluate(
            "(name) => document.querySelector(`[${name}]`).getAttribute(name)", name
        )

    def wait_until_playable(self):
        self.wait("html[data-python=ready], html[data-python=failed]")
        said = self.evaluate("() => document.getElementById('boot-text').textContent")
        assert self.has("html[data-python=ready]"), said

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.wait_until_playable()

    def open_at_size(self, host, width, height):
        """In a frame, because the browser's window cannot be made as narrow as a phone."""
        frame = f'<iframe src="./" width="{width}" height="{height}" style="border:0"></iframe>'
        host.files["frame.html"] = f'<!doctype html><body style="margin:0">{frame}'.encode()
        self.driver.set_window_size(max(width + 60, 800), height + 160)
        self.driver.get(f"{host.url}frame.html")
        self.driver.switch_to.frame(0)
        self.wait_until_playable()
        assert self.evaluate("() => [innerWidth, innerHeight]") == [width, height]

    def reload(self):
        self.evaluate("() => { document.documentElement.dataset.python = ''; location.reload(); }")
        self.wait_until_playable()

    def press(self, selector):
        """By position, because WebKit's driver will not click on an SVG group."""

        def live_target():
            target = self.evaluate(TAP_TARGET, selector)
            return target and target["live"] and target

        target = self.until(live_target, f"{selector} cannot be pressed")
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(target["x"], target["y"]).click()
        mouse.perform()

    def saved_match(self):
        return Match.from_record(json.loads(self.evaluate(SAVED))["record"])

    def expect_board(self, match):
        self.until(lambda: self.evaluate(BOARD) == match.board(), f"Not shown: {match.to_record()}")

    def tap_out(self, match, move):
        source, target, piece = gesture(match, move)
        self.press(named(source))
        if target:
            self.press(named(target))
        if self.has(f"#way-{piece}"):
            self.press(f"#way-{piece}")

    def play_computer(self, turns=1000):
        """Plays the person's side for so many turns, or to the end. Returns the match as saved."""
        self.wait("#lamp[class], #status[data-winner]")  # The computer may have the first move.
        self.until(lambda: self.evaluate(SAVED), "The game is not saved")
        match = self.saved_match()
        side = match.turn
        while turns and not match.result:
            made = len(match.moves)
            self.tap_out(match, choose_move(match, level=4, seed=made))
            self.until(lambda n=made: len(self.saved_match().moves) > n, "The taps made no move")
            self.wait(f"#status[data-turn={side}], #status[data-winner]")
            match, turns = self.saved_match(), turns - 1
            self.expect_board(match)
        return match


def play_live(sitting, friend, url):
    """A move each way with a page of Chromium's, so each engine unseals what the other sealed."""
    match = Match.new("kill-the-king")
    sitting.open(f"{url}#{record_address(match, '&live=guards')}")
    friend.goto(sitting.attribute("data-invite"))
    wait_until_playable(friend)
    friend.wait_for_selector("html[data-live=connected]", state="attached")
    sitting.wait("html[data-live=connected]:not(:has([data-invite]))")
    sitting.tap_out(match, "a1-b2")
    match.play("a1-b2")
    assert wait_for_turn(friend, "guards")
    Pointer(friend).play(match, "d4-d3")
    sitting.expect_board(match)
    return match
