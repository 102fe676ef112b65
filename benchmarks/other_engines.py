"""In Firefox and WebKitGTK: whole games, a stage of the journey, the workshop and a live game.

All but the first load start from the snapshot.

xvfb-run -a python -m benchmarks.other_engines [firefox] [webkit] [--pictures DIR]

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on the PATH.
"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from candlebre import Match, choose_move
from candlebre.tools.site.files import site_files
from candlebre.ui.pages.site import Site
from e2e.broker import new_broker
from e2e.harness import Host, launch_options
from e2e.player import gesture, named, record_address, type_move
from tests.support.games import random_deck

SET_UPS = ("kings-gambit&Variants=assimilation", "untitled-card-game&Hands=open", "kill-the-king")
DECK = random_deck(12, "123456789", Random(4))
RELOAD_AFTER = 6


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


ENGINES = {"firefox": firefox, "webkit": webkit}


class Sitting:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait(self, selector):
        return WebDriverWait(self.driver, 120, 0.1).until(lambda _: self.all(selector))[0]

    def press(self, selector):
        # By position, because WebKit's driver will not click on an SVG group.
        box = self.driver.execute_script(
            "return arguments[0].getBoundingClientRect().toJSON()", self.wait(selector)
        )
        mouse = ActionBuilder(self.driver, duration=0)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        under = "return document.elementFromPoint(...arguments).id"
        WebDriverWait(self.driver, 10, 0.1).until(
            lambda driver: driver.execute_script(under, x, y) != "tap-shield"
        )
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    def match(self):
        saved = "return localStorage['candlebre:game:' + location.hash.replace('#saved=', '')]"
        return Match.from_record(json.loads(self.driver.execute_script(saved))["record"])

    def check_board(self, match):
        shown = "return [...document.querySelectorAll('[data-piece]')].map((e) => ({...e.dataset}))"
        cells = self.driver.execute_script(shown)
        assert {cell["cell"]: cell["piece"] for cell in cells} == match.board()

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.wait("html[data-python=ready]")

    def press_button(self, label):
        path = f"//*[self::button or self::a][normalize-space()='{label}']"
        found = WebDriverWait(self.driver, 120, 0.1).until(
            lambda driver: [b for b in driver.find_elements("xpath", path) if b.is_displayed()]
        )
        self.driver.execute_script("arguments[0].click()", found[0])

    def wait_for_text(self, selector, text):
        WebDriverWait(self.driver, 120, 0.1).until(lambda _: text in self.wait(selector).text)

    def workshop(self, url):
        self.open(f"{url}#workshop=untitled-card-game")
        self.press_button("Remove all")
        for digit in DECK.replace(" ", ""):
            self.press(f"#keys [data-value='{digit}']")
        self.wait_for_text("#app", "12 cards")
        for label in ("Rules", "3×3", "Is it fair?", "Test these rules"):
            self.press_button(label)
        self.wait_for_text("#finding", "Too early to tell")
        for label in ("Stop", "Play", "Start"):
            self.press_button(label)
        return self.play_out(None)

    def play(self, url, picture=None):
        self.open(url)
        return self.play_out(picture)

    def play_live(self, url, friend):
        """The friend is a page of Chromium's, so each engine unseals what the other has sealed."""
        match = Match.new("kill-the-king")
        self.open(f"{url}#{record_address(match, '&live=guards')}")
        friend.goto(self.wait("[data-invite]").get_attribute("data-invite"))
        friend.wait_for_selector("html[data-live=connected]")
        self.wait("html[data-live=connected]")
        for cell in ("a1", "b2"):
            self.press(named(cell))
        friend.wait_for_selector("[data-turn=guards]")
        type_move(friend, "d4-d3")
        self.wait("[data-cell=d3][data-piece]")

    def play_out(self, picture):
        self.wait("#lamp[class]")
        side, reloaded = self.match().turn, False
        while True:
            self.wait(f"#status[data-turn={side}], #status[data-winner]")
            match = self.match()
            self.check_board(match)
            if match.result:
                return match
            if len(match.moves) >= RELOAD_AFTER and not reloaded:
                self.driver.refresh()
                self.wait(f"html[data-start=snapshot] #status[data-turn={side}]")
                self.check_board(match)
                reloaded = True
            source, target, piece = gesture(match, choose_move(match, level=6, seed=1))
            self.press(named(source))
            if target:
                self.press(named(target))
            if picture and len(match.moves) < 26:
                self.driver.save_screenshot(picture)
            if self.all(".way"):
                self.press(f"#way-{piece}")
            assert len(self.match().moves) > len(match.moves), "The clicks made no move."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="*", help=" or ".join(ENGINES))
    parser.add_argument("--pictures", type=Path, metavar="DIR")
    args = parser.parse_args()
    os.environ["SE_OFFLINE"] = "true"
    broker = new_broker()
    host = Host(site_files(Site(relay=broker.url)))
    for name in args.engines or ENGINES:
        with ENGINES[name]() as driver:
            driver.set_window_size(1100, 900)
            print(name, driver.capabilities["browserVersion"])
            try_everything(Sitting(driver), host.url, args.pictures and args.pictures / name)
    host.stop()
    broker.stop()


def try_everything(sitting, url, pictures):
    def report(what, match):
        print(f"  {what}: {len(match.moves)} moves, {match.result}", flush=True)

    started = "return Math.round(performance.getEntriesByName('playable')[0].startTime)"
    sitting.open(url)
    first = sitting.driver.execute_script(started)
    sitting.wait("html[data-offline=ready][data-snapshot=made]")
    sitting.open(url)
    sitting.wait("html[data-start=snapshot]")
    print(f"  Playable in {first} ms, and then in {sitting.driver.execute_script(started)} ms")
    for number, set_up in enumerate(SET_UPS):
        picture = pictures and f"{pictures}-{number}.png"
        report(set_up, sitting.play(f"{url}#new={set_up}&opponent=computer&level=2", picture))
    sitting.wait("html[data-worker]")
    report("A stage", sitting.play(f"{url}#journey=untitled-card-game&stage=1"))
    sitting.wait(".result .standing")
    report("A deck from the workshop", sitting.workshop(url))
    with sync_playwright() as playwright:
        sitting.play_live(url, playwright.chromium.launch(**launch_options(playwright)).new_page())
    print("  A move each way, live")


if __name__ == "__main__":
    main()
