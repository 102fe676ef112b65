"""Takes screenshots: `python -m e2e.screenshots` for the docs', or `--all DIR` for every one."""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.screens import SCREENS, SIZES

README = (
    ("menu", "tablet", "dark"),
    ("kings-gambit-battle", "desktop", "dark"),
    ("card-game", "tablet", "light"),
    ("kill-the-king", "tablet", "dark"),
    ("journey", "tablet", "dark"),
    ("embed-dialog", "tablet", "light"),
    ("first-game", "phone", "dark"),
    ("card-game-for-two", "phone", "light"),
    ("second-stars", "phone", "dark"),
)


def take(shots, folder, language="en"):
    folder.mkdir(parents=True, exist_ok=True)
    host = Host(site_files())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        page.on("console", lambda note: note.type == "error" and print(note.text))
        page.goto(f"{host.url}?lang={language}")
        page.language = language
        wait_until_playable(page)
        for name, size, theme in shots:
            page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
            page.emulate_media(color_scheme=theme)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            SCREENS[name](page)
            page.mouse.move(0, 0)
            page.screenshot(path=folder / f"{name}-{size}-{theme}.jpg", quality=85)
            page.evaluate("document.querySelector('dialog').close()")
    host.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--themes", nargs="+", choices=("dark", "light"), default=("dark", "light"))
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    every = [(n, size, theme) for theme in args.themes for size in args.sizes for n in args.screens]
    take(every if args.all else README, args.all or Path("assets/screenshots"), args.language)


if __name__ == "__main__":
    main()
