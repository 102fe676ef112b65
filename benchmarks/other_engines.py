"""Plays a whole game against the computer, with a reload, in Firefox and in WebKitGTK.

xvfb-run -a python -m benchmarks.other_engines [firefox] [webkit] [--pictures DIR]

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on the PATH.
"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from candlebre import Match, choose_move
from candlebre.tools.site.files import site_files
from e2e.harness import Host
from e2e.player import gesture, named

SET_UPS = ("kings-gambit&Variants=assimilation", "untitled-card-game&Hands=open", "kill-the-king")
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

    def play(self, url, picture):
        self.driver.get(url)
        side, reloaded = self.wait("#status[data-turn]").get_attribute("data-turn"), False
        while True:
            self.wait(f"#status[data-turn={side}], #status[data-winner]")
            match = self.match()
            self.check_board(match)
            if match.result:
                return match
            if len(match.moves) >= RELOAD_AFTER and not reloaded:
                self.driver.refresh()
                self.wait(f"#status[data-turn={side}]")
                self.check_board(match)
                reloaded = True
            source, target, piece = gesture(match, choose_move(match, level=6, seed=1))
            self.press(named(source))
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
    host = Host(site_files())
    for name in args.engines or ENGINES:
        with ENGINES[name]() as driver:
            driver.set_window_size(1100, 900)
            sitting, version = Sitting(driver), driver.capabilities["browserVersion"]
            for number, set_up in enumerate(SET_UPS):
                picture = args.pictures and args.pictures / f"{name}-{number}.png"
                match = sitting.play(f"{host.url}#new={set_up}&opponent=computer&level=2", picture)
                print(
                    f"{name} {version}: {match.game.title}, {len(match.moves)} moves,", match.result
                )
            signs = {"worker": "html[data-worker]", "offline": "html[data-offline=ready]"}
            print(f"{name}:", {what: bool(sitting.all(sign)) for what, sign in signs.items()})
    host.stop()


if __name__ == "__main__":
    main()
