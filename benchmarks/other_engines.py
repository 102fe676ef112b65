"""In Firefox and WebKitGTK: whole games, the journey, the workshop, live play, Polish.

python -m benchmarks.other_engines [firefox] [webkit] [--pictures DIR]

For Firefox it needs Debian's firefox-esr, and geckodriver on the PATH.
"""

import argparse
import shutil
import sys
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright
from selenium import webdriver

from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.broker import new_broker
from e2e.harness import Host, launch_options
from e2e.webdriver import Sitting, play_live, webkit
from tests.support.games import random_deck

SET_UPS = ("kings-gambit&Variants=assimilation", "untitled-card-game&Hands=open", "kill-the-king")
DECK = random_deck(12, "123456789", Random(4))


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


ENGINES = {"firefox": firefox, "webkit": webkit}


def press_button(sitting, label):
    path = f"//*[self::button or self::a][normalize-space()='{label}']"
    found = sitting.until(
        lambda: [b for b in sitting.driver.find_elements("xpath", path) if b.is_displayed()], label
    )
    sitting.evaluate("(button) => button.click()", found[0])


def wait_for_text(sitting, text):
    sitting.until(lambda: text in sitting.evaluate("() => document.body.innerText"), text)


def design_a_deck(sitting, url):
    sitting.open(f"{url}#workshop=untitled-card-game")
    press_button(sitting, "Remove all")
    for digit in DECK.replace(" ", ""):
        sitting.press(f"#keys [data-value='{digit}']")
    wait_for_text(sitting, "12 cards")
    for label in ("Rules", "3×3", "Is it fair?", "Test these rules"):
        press_button(sitting, label)
    wait_for_text(sitting, "Too early to tell")
    for label in ("Stop", "Play", "Start"):
        press_button(sitting, label)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="*", help=" or ".join(ENGINES))
    parser.add_argument("--pictures", type=Path, metavar="DIR")
    args = parser.parse_args()
    broker = new_broker()
    host = Host(sealed(assemble(Site(relay=broker.url, kits=False))))
    for name in args.engines or ENGINES:
        with ENGINES[name]() as driver:
            driver.set_window_size(1100, 900)
            print(name, driver.capabilities["browserVersion"])
            try_everything(Sitting(driver), host.url, args.pictures and args.pictures / name)
    host.stop()
    broker.stop()


def try_everything(sitting, url, pictures):
    def play_out(what):
        match = sitting.play_computer()
        print(f"  {what}: {len(match.moves)} moves, {match.result}", flush=True)

    def picture(name):
        if pictures:
            time.sleep(1)  # Animations end.
            sitting.driver.save_screenshot(f"{pictures}-{name}.png")

    for visit in ("first", "return"):
        sitting.open(url)
        started = sitting.evaluate("() => performance.getEntriesByName('playable')[0].startTime")
        print(f"  Playable in {started:.0f} ms on a {visit} visit")
        sitting.wait("html[data-offline=ready]")
    for number, set_up in enumerate(SET_UPS):
        sitting.open(f"{url}#new={set_up}&opponent=computer&level=2")
        sitting.play_computer(turns=3)
        sitting.reload()
        picture(number)
        play_out(set_up)
    sitting.wait("html[data-worker]")
    sitting.open(f"{url}#journey=untitled-card-game&stage=1")
    play_out("A stage")
    sitting.wait("#result")
    picture("stage")
    design_a_deck(sitting, url)
    play_out("A deck from the workshop")
    with sync_playwright() as playwright:
        play_live(sitting, playwright.chromium.launch(**launch_options(playwright)).new_page(), url)
    print("  A move each way, live")

    sitting.open(f"{url}#new=untitled-card-game&Size=3&Hands=open&opponent=computer&level=2")
    before = sitting.play_computer(turns=2)
    for label in ("More", "Settings", "Polski"):
        press_button(sitting, label)
    sitting.wait("html[lang=pl][data-python=ready]")
    sitting.expect_board(before)
    play_out("A game that goes on in Polish")
    wait_for_text(sitting, "Rewanż")
    picture("polish-result")
    for page in ("", "rules=kings-gambit", "workshop=untitled-card-game", "players"):
        sitting.evaluate("(page) => { location.hash = page; }", page)
        sitting.until(lambda: not sitting.has("#result"), page)
        picture(f"polish-{page.partition('=')[0] or 'menu'}")


if __name__ == "__main__":
    main()
