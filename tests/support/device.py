"""A device without a browser: a host for the app, and a person's view of what it draws."""

import json
from datetime import UTC, datetime
from html.parser import HTMLParser
from random import Random

from candlebre.ai.work import finish
from candlebre.app import address
from candlebre.app.app import App
from candlebre.app.host import Viewport
from candlebre.app.late import jobs
from candlebre.draw.markup import Markup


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
    return finish(jobs.run(request))


class Elements(HTMLParser):
    """The tags in some markup, each as its name and attributes, and its text."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.controls, self._inside = [], []
        """Each button and link, as its attributes with its text under "label"."""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        if tag in ("button", "a"):
            self.controls.append(dict(attrs) | {"label": ""})
            self._inside.append(self.controls[-1])

    def handle_endtag(self, tag):
        if tag in ("button", "a"):
            self._inside.pop()

    def handle_data(self, data):
        self.text += data
        for control in self._inside:
            control["label"] += data


class Device:
    """Implements the app's Host. The computer answers only when `answer` is called."""

    address = "https://example.test/games/"
    can_share = False

    def __init__(self, fragment="", disk=None, seed=0, size=(1024, 768), embedded=False):
        self.disk, self.embedded = disk or MemoryDisk(), embedded
        self.rng, self.size = Random(seed), size
        self.history, self.clock = [fragment], 1_800_000_000_000
        self.said, self.sounds, self.files, self.told = [], [], {}, []
        self.copied = self.show = None
        self.online, self.outbox = True, self
        self.reload()

    # What a person does.

    def reload(self):
        self.request, self.has_extras, self._wants_extras = None, False, False
        self.app = App(self, Viewport(*self.size), Random(self.rng.random()))
        self.do("route", self.fragment)

    def visit(self, fragment):
        self.show_address(fragment.partition("#")[2] if "#" in fragment else fragment, False)
        self.do("route", self.fragment)

    def open(self, match, **seats):
        self.visit(address.write({"record": match.to_record(), **seats}))

    def back(self):
        if self.history[1:]:
            self.history.pop()
            self.do("route", self.fragment)

    def do(self, action, value=""):
        self._said_before = len(self.said)
        self.app.dispatch(action, value)
        if self._wants_extras:
            self._wants_extras, self.has_extras = False, self.online
            self.app.dispatch("extras_loaded" if self.online else "extras_failed")

    def press(self, *labels):
        """Press each button or link, by the start of its words, as a person would."""
        for label in labels:
            controls = self.controls()
            found = [c for c in controls if c["label"] == label]
            found = found or [c for c in controls if c["label"].startswith(label)]
            assert found, f"No {label!r} among {[c['label'] for c in controls]}"
            if "href" in found[0]:
                self.visit(found[0]["href"])
            elif not found[0].get("aria-disabled"):
                self.do(found[0]["data-do"], found[0].get("data-value", ""))

    def close(self):
        self.do("close")

    def paste(self, text):
        self.visit("games")
        self.press("Open a record")
        self.do("pasted", text)

    def choose_file(self, data):
        self.visit("games")
        self.do("import", data.decode("latin-1"))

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

    def type(self, *moves):
        for move in moves:
            self.do("typed", move)

    def tap(self, *names):
        for name in names:
            self.do("tap", name)

    def answer(self, everything=True):
        while self.request:
            request, self.request = self.request, None
            self.do("thought", run_job(request))
            if not everything:
                break

    # What a person sees.

    @property
    def fragment(self):
        return self.history[-1]

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return self.app.screen.match

    @property
    def notice(self):
        return self.app.shell.notice

    def html(self, slot=None):
        parts = self.app.view()
        return parts.expand(parts.slots[slot] if slot else "".join(parts.slots.values()))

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

    def status(self):
        """Whose turn it is, or the winner and the reason."""
        (status,) = [tag for tag in self.find("role") if tag["role"] == "status"]
        return status.get("data-turn") or (status["data-winner"], status["data-reason"])

    def rows(self):
        """The words of each row on the page of saved games."""
        self.visit("games")
        return [c["label"] for c in self.controls() if c.get("href", "").startswith("#saved=")]

    def saved(self):
        games = {k: v for k, v in self.disk.items.items() if k.startswith("candlebre:game:")}
        return {key.rpartition(":")[2]: json.loads(text) for key, text in games.items()}

    # The host.

    def now(self):
        self.clock += 1000
        return self.clock

    def local_time(self, moment):
        return datetime.fromtimestamp(moment / 1000, UTC)

    def show_address(self, fragment, replace):
        if fragment != self.fragment:
            self.history[len(self.history) - replace :] = [fragment]

    def static_part(self, element):
        return Markup(f"<p>{element}</p>")

    def load_extras(self):
        self._wants_extras = True

    def think(self, request, pause):
        self.request = request

    def stop_thinking(self):
        self.request = None

    def animate(self, show):
        self.show = show

    def sound(self, notes):
        self.sounds += [name for _, name in notes]

    def announce(self, text):
        self.said += [text] * bool(text)

    def forget_speech(self):
        del self.said[: self._said_before]
        self._said_before = 0

    def copy(self, text, otherwise=""):
        self.copied = text

    def download(self, name, text):
        self.files[name] = text

    def tell_parent(self, event):
        self.told.append(event)

    def _ignore(self, *_):
        """A host's chores that leave nothing to look at here."""

    warm_up = focus = clear_typed = set_theme = keep_storage = share = _ignore
