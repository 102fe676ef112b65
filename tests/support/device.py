"""A device without a browser: a host for the app, and a person's view of what it draws."""

import io
import json
import re
from datetime import UTC, datetime
from html.parser import HTMLParser
from random import Random

from PIL import Image

from candlebre.ai.work import finish
from candlebre.draw.markup import Markup
from candlebre.formats import links
from candlebre.play import job_runner
from candlebre.ui.app import App
from candlebre.ui.host import SiteFacts, Viewport
from candlebre.ui.screen import AppAction, BoardAction
from candlebre.ui.screens.play.table import PlayAction
from tests.support.relay import Relay

SENT_ACTION = re.compile(
    r'data-(?:do|hover|submit|file|photo|traced|scrub|typed|changed)="([^"]*)"'
)
PLATE = r"<strong[^>]*>([^<]*)</strong> <small><i>(\w+)</i> (?:<span>([^<]*))?"


class MemoryDisk:
    def __init__(self, items=()):
        self.items = dict(items)
        self.full = self.refused = False
        self.largest = float("inf")

    def _check(self):
        if self.refused:
            raise OSError("refused")

    def names(self):
        self._check()
        return list(self.items)

    def read(self, key):
        self._check()
        return self.items.get(key)

    def write(self, key, text):
        self._check()
        if self.full or len(text) > self.largest:
            raise OSError("full")
        self.items[key] = text

    def remove(self, key):
        self._check()
        self.items.pop(key, None)


def run_job(request):
    return finish(job_runner.run(request))


class Elements(HTMLParser):
    """The tags in some markup, each as its name and attributes, and its text."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.controls = []
        """Each button and link, as its attributes with its text under "label"."""
        self._inside, self._pictures = [], 0
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._pictures += tag == "svg"
        if tag in ("button", "a"):
            self.controls.append(dict(attrs) | {"label": ""})
            self._inside.append(self.controls[-1])

    def handle_endtag(self, tag):
        self._pictures -= tag == "svg"
        if tag in ("button", "a") and self._inside:
            self._inside.pop()

    def handle_data(self, data):
        data = data.replace("\u00a0", " ")
        self.text += data
        for control in [] if self._pictures else self._inside:
            control["label"] += data


class FakeHost:
    """The app's Host. It keeps what it is asked to do, for a test to look at."""

    address = "https://example.test/games/"
    site = SiteFacts("Candle'Bre Games", languages={"en": "English", "pl": "Polski"})
    stillness = 60_000
    """Animations take no time here, so the computer's moves wait for no pause."""
    is_hidden, can_think, address_has_language = False, True, False
    can_share, can_speak, can_encrypt = False, True, True

    cores = 1

    def __init__(self, fragment, disk, embedded, relay=None):
        self.relay = relay or Relay()
        if relay:
            self.site = self.site._replace(relay="wss://example.test/mqtt")
        else:
            self.relay.stop()
        self.disk, self.embedded, self.outbox = disk, embedded, self
        self.history, self.clock = [fragment], 1_800_000_000_000
        self.has_data = self.wants_data = False
        self.requests, self.timers, self.alarms = {}, [], []
        self.said, self.sounds, self.files, self.told = [], [], {}, []
        self.languages_asked = []
        self.said_before_action = 0
        self.copied = self.shared = self.animation = self.material = None

    @property
    def fragment(self):
        return self.history[-1]

    def now(self):
        self.clock += 1000
        return self.clock

    def local_time(self, moment):
        return datetime.fromtimestamp(moment / 1000, UTC)

    def written_time(self, moment):
        return f"{self.local_time(moment):%d %b %Y, %H:%M}".lstrip("0").replace(" ", "\u00a0")

    def show_address(self, fragment, replace):
        if replace:
            self.history[-1] = fragment
        elif fragment != self.fragment:
            self.history.append(fragment)

    def static_part(self, element):
        return Markup(f"<p>{element}</p>")

    def fetch_data(self):
        self.wants_data = True

    def use_cores(self):
        return self.cores

    def start_job(self, job_id, request):
        self.requests[job_id] = request

    def cancel_job(self, job_id):
        self.requests.pop(job_id, None)

    def set_timer(self, delay, step):
        self.timers.append(step)
        return lambda: self.timers.remove(step)

    def uptime(self):
        return self.relay.now

    def set_alarm(self, delay, step):
        self.alarms.append(alarm := (self.uptime() + delay, step))
        return lambda: alarm in self.alarms and self.alarms.remove(alarm)

    def still_for(self):
        return self.stillness

    def animate(self, animation):
        self.animation = animation

    def sound(self, sounds, material):
        self.material = material
        self.sounds += [name for _, name in sounds]

    def announce(self, text):
        if text:
            self.said.append(text)

    def forget_speech(self):
        del self.said[: self.said_before_action]
        self.said_before_action = 0

    def copy(self, text, if_refused):
        self.copied = text

    def share(self, title, link, if_refused):
        self.shared = link

    def read_clipboard(self, action):
        self.relay.pending.append(lambda: self.act(action, self.copied or ""))

    def network(self):
        return self.relay

    def download(self, name, text):
        self.files[name] = text

    send_file = download

    def cut_out(self, jpeg, part, pixels, action):
        left, top, width, height = part
        whole, cut = Image.open(io.BytesIO(jpeg)), io.BytesIO()
        whole.resize((pixels, pixels), box=(left, top, left + width, top + height)).save(
            cut, "JPEG"
        )
        self.relay.pending.append(
            lambda: self.app.takes(action) and self.act(action, cut.getvalue())
        )

    def send_pictures(self, name, pictures):
        self.files[name] = "\n".join(pictures)

    def print(self):
        self.printed = self.html("app")

    def fetch_language(self, language, then):
        if language in self.site.languages or not language:
            then()

    def change_language(self, language):
        self.languages_asked.append(language)

    def warn_before_leaving(self, has_unsaved):
        self.has_unsaved = has_unsaved

    def tell_parent(self, event):
        self.told.append(event)

    def _ignore(self, *_):
        """What leaves nothing to look at here."""

    warm_up = focus = clear_typed = set_theme = keep_storage = _ignore


class Device(FakeHost):
    """The computer answers only when `answer` is called.

    After every step it draws the page, and checks that each control there has a handler.
    As in a browser, each load starts without the data. That comes as soon as it is asked for,
    unless `fetches_at_once` is switched off.
    """

    fetches_at_once = True

    def __init__(
        self, fragment="", disk=None, seed=0, size=(1024, 768), embedded=False, relay=None
    ):
        super().__init__(fragment, disk or MemoryDisk(), embedded, relay)
        self.rng, self.size, self.app = Random(seed), size, None
        self.reload()

    def step(self, event, *arguments):
        self.said_before_action = len(self.said)
        event(*arguments)
        self._draw()

    def _draw(self):
        self.parts = self.app.view()
        drawn = "".join((*self.parts.slots.values(), *self.parts.elements.values()))
        sent = set(SENT_ACTION.findall(drawn))
        assert self.app.takes(*sent), [name for name in sent if not self.app.takes(name)]
        if self.wants_data and self.fetches_at_once:
            self.receive_data()

    def receive_data(self):
        said_before = self.said_before_action
        self.has_data, self.wants_data = True, False
        self.step(self.app.data_arrived)
        self.said_before_action = said_before

    def interrupt(self, step, needs_drawing=lambda: True):
        self.said_before_action = len(self.said)
        self.app.interrupt(step)
        if needs_drawing():
            self._draw()

    # What a person does.

    def reload(self):
        if self.app:
            self.app.screen.close()
        self.requests, self.timers, self.has_data = {}, [], False
        self.app = App(self, Viewport(*self.size), Random(self.rng.random()))
        self.step(self.app.visit, self.fragment)

    def visit(self, address):
        self.show_address(address.partition("#")[2] if "#" in address else address, False)
        self.step(self.app.visit, self.fragment)

    def open(self, match, **seats):
        self.visit(links.write({"record": match.to_record(), **seats}))

    def back(self):
        if self.history[1:]:
            self.history.pop()
            self.step(self.app.visit, self.fragment)

    def act(self, action, value=""):
        self.step(self.app.act, str(action), value)

    def press(self, *labels):
        """Press each button or link, by its words or the start of them."""
        for label in labels:
            controls = self.controls()
            found = [c for c in controls if label in (c["label"], c.get("aria-label"))]
            found = found or [c for c in controls if c["label"].startswith(label)]
            found = found or [c for c in controls if c.get("aria-label", "").startswith(label)]
            assert found, f"No {label!r} among {[c['label'] for c in controls]}"
            if "href" in found[0]:
                self.visit(found[0]["href"])
            elif not found[0].get("aria-disabled"):
                self.act(found[0]["data-do"], found[0].get("data-value", ""))

    def close(self):
        self.act(AppAction.CLOSE_DIALOG)

    def switch(self, *settings):
        """Change settings during a game."""
        self.press("More", "Settings", *settings)
        self.close()

    def type(self, *moves):
        for move in moves:
            self.act(BoardAction.TYPE_MOVE, move)

    def tap(self, *names):
        for name in names:
            self.act(BoardAction.TAP, name)

    def submit(self, text):
        """Fill in the dialog's form, and send it."""
        (form,) = self.find("data-submit", "dialog-body")
        self.act(form["data-submit"], text)

    def add_players(self, *names):
        """The last of them is then playing."""
        self.visit("players")
        for name in names:
            self.press("Add a player")
            (offered,) = (each["value"] for each in self.find("selected"))
            self.submit(json.dumps({"name": name, "language": offered}))

    def become(self, name):
        self.visit("players")
        self.press(name)

    def resign(self, side=None):
        self.press("More", "Resign")
        self.act(PlayAction.RESIGN, side or self.app.screen.session_in_play().resigners[0])

    def win(self):
        """Beat the computer, by having it resign."""
        session = self.app.screen.session_in_play()
        self.step(session.resign, session.match.opponent(session.people[0]))

    def paste(self, text):
        self.visit("games")
        self.act(AppAction.OPEN_RECORD)  # Its button is on a built page.
        self.submit(text)

    def choose_file(self, data):
        self.visit("games")
        (chooser,) = self.find("data-file")
        self.act(chooser["data-file"], data)

    def export(self):
        self.visit("games")
        self.press("Export everything")
        return self.files.popitem()[1]

    def link(self):
        """The link that Send link or Share gives."""
        self.press(*(["Send link"] if self.offers("Send link") else ["More", "Share or save"]))
        self.press("Copy link")
        self.close()
        return self.copied

    def crash(self, trace):
        self.step(self.app.crashed, trace)

    def answer(self):
        """Let the computer finish its jobs and the timers ring, with any that follow from them."""
        while self.requests or self.timers:
            if self.timers:
                self.ring()
            else:
                self.step(self.app.receive, run_job(self.requests.pop(min(self.requests))))

    def ring_alarms(self):
        while due := [alarm for alarm in self.alarms if alarm[0] <= self.uptime()]:
            self.alarms.remove(due[0])
            self.interrupt(due[0][1])

    def wait(self, seconds, *others):
        """Let time pass, here and on other devices that share the relay."""
        for passed in range(seconds + 1):
            self.relay.wait(min(passed, 1))
            for device in (self, *others):
                device.ring_alarms()
            self.relay.settle()

    def hide(self, is_hidden=True):
        self.is_hidden = is_hidden
        self.interrupt(lambda: None)

    def clocks(self):
        return {tag["data-clock"]: int(tag["data-seconds"]) for tag in self.find("data-clock")}

    def ring(self):
        """Let the oldest timer run out."""
        self.interrupt(self.timers.pop(0))

    # What a person sees.

    @property
    def request(self):
        """The computer's latest job."""
        return self.requests[max(self.requests)] if self.requests else None

    @property
    def match(self):
        """The game on the play screen, for a test that needs its moves."""
        return self.app.screen.session_in_play().match

    @property
    def notice(self):
        return self.text("dialog-note") or self.text("toast").removesuffix("Dismiss")

    def html(self, slot=None):
        slots = self.parts.slots
        return self.parts.expand(slots[slot] if slot else "".join(slots.values()))

    def text(self, slot=None):
        return Elements(self.html(slot)).text

    def find(self, attribute, slot=None):
        return [attrs for _, attrs in Elements(self.html(slot)).tags if attribute in attrs]

    def controls(self):
        """What can be reached: a dialog shuts out the page behind it."""
        return Elements(self.html("dialog-body") or self.html()).controls

    def offers(self, label):
        return any(c["label"] == label and not c.get("aria-disabled") for c in self.controls())

    def cards(self):
        return {card["data-card"] for card in self.find("data-card")}

    def board(self):
        return {cell["data-cell"]: cell["data-piece"] for cell in self.find("data-piece")}

    def marked(self, state):
        """The cells and cards that are marked as, say, lifted or hinted."""
        return {tag["data-name"] for tag in self.find("data-name") if state in tag["class"].split()}

    def way_shown(self):
        """How the held card lies."""
        (way,) = [tag for tag in self.find("aria-current") if tag.get("class") == "way"]
        return way["data-value"]

    def status(self):
        """Whose turn it is, or the winner and the reason."""
        (status,) = [tag for tag in self.find("role") if tag["role"] == "status"]
        return status.get("data-turn") or (status["data-winner"], status["data-reason"])

    def players(self):
        """By each side's name, who plays it, such as "You" or "Level 1, Lamb"."""
        found = re.findall(PLATE, self.html("app"))
        return {side: f"{note}, {name}" if note else name for name, side, note in found}

    def rows(self):
        """The words of each row on the page of saved games."""
        self.visit("games")
        return [c["label"] for c in self.controls() if c.get("href", "").startswith("#saved=")]

    def saved(self):
        games = {k: v for k, v in self.disk.items.items() if k.startswith("candlebre:game:")}
        return {key.rpartition(":")[2]: json.loads(text) for key, text in games.items()}
