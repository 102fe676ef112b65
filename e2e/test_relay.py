"""The owner's test of the relay, against real brokers that fail in each way."""

import pytest
from playwright.sync_api import expect

from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.broker import Aedes
from e2e.harness import wait_until_playable
from e2e.player import button, status

LOGIN = ("games", "candlewax")
FAULTS = (
    ({"login": ("games", "another")}, "login", "password is wrong"),
    ({"forbids": "subscribe"}, "subscribe", "no permission to subscribe"),
    ({"forbids": "publish"}, "publish", "no permission to publish"),
    ({"forgetful": True}, "retain", "keeps no retained messages"),
)


@pytest.fixture
def broker():
    broker = Aedes(login=LOGIN)
    yield broker
    broker.stop()


def expect_verdict(page, step, words, passed):
    expect(status(page)).to_have_attribute("data-relay", step)
    expect(status(page)).to_contain_text(words)
    expect(page.locator(".checklist .passed")).to_have_count(passed)
    expect(page.locator(".checklist .failed")).to_have_count(int(step != "done"))


def test_the_page_says_what_is_wrong_with_the_relay(broker, new_host, new_page, problems, axe):
    problems.allow("WebSocket connection to 'ws://127.0.0.1")
    relay = broker.url.replace("//", f"//{':'.join(LOGIN)}@")
    site = new_host(sealed(assemble(Site(relay=relay, kits=False))))
    page = new_page(viewport=(375, 553))
    page.goto(f"{site.url}#about")
    wait_until_playable(page)
    page.get_by_role("link", name="Test live play").click()
    expect_verdict(page, "done", "Live play works", passed=5)
    expect(page.locator("#app")).to_contain_text(broker.url)
    expect(page.locator("#app")).not_to_contain_text(LOGIN[1])

    broker.stop()
    button(page, "Test again").click()
    expect_verdict(page, "address", "address is wrong", passed=0)
    for passed, (options, step, words) in enumerate(FAULTS, 1):
        broker.become(**options)
        button(page, "Test again").click()
        expect_verdict(page, step, words, passed)
    axe(page)


def test_a_site_with_no_relay_says_so(reuse_page):
    page = reuse_page("relay")
    expect(status(page)).to_contain_text("This site has no relay")
    expect(button(page, "Test again")).to_have_count(0)
