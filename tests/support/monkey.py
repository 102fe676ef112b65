"""A seeded random user, who presses whatever the app shows and checks what must always hold."""

import json
import re
from collections import Counter
from html import unescape
from random import Random

from candlebre import Match, catalog
from candlebre.app import address
from candlebre.app.late import backup
from candlebre.app.play import PlayScreen
from candlebre.app.session import PERSON
from candlebre.core.match import Sight
from tests.support.device import Device, run_job
from tests.support.games import every_setup

_BUTTON = re.compile(r'data-do="(\w+)"(?: data-value="([^"]*)")?')
_LINK = re.compile(r'href="#([\w]+=[^"]*|games|)"')
_NAME = re.compile(r'data-name="([^"]+)"')
_KEYS = ("Enter", "Escape", "r", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_JUNK = ("", "?", "a1-a1", "+0000", "<b>", "922@z9", "\x1b[2J", "record=%5B", "play=1A", "saved=x")
_SIZES = ("320 480 16", "390 844 16", "844 390 16", "1024 768 32", "1 1 16")
GAMES_KEPT = 12
"""The monkey clears out old games, as a run would otherwise spend its time listing them."""


class Monkey:
    """With `real_thought` below 1, that share of jobs is searched and the rest get any move."""

    def __init__(self, seed, real_thought=0.02):
        self.rng, self.real_thought = Random(seed), real_thought
        self.device = Device(seed=seed)
        self.setups = list(every_setup())
        self.stale, self.links, self.visited = [], [], Counter()
        self.deeds, self.weights = zip(
            *{
                self.make_a_move: 34,
                self.let_it_think: 16,
                self.press: 22,
                self.tap: 12,
                self.key: 5,
                self.follow_link: 1.5,
                self.start_something: 1.5,
                self.stale_answer: 2,
                self.reload: 1,
                self.meddle: 3,
            }.items(),
            strict=True,
        )
        self.look()

    def run(self, actions):
        for _ in range(actions):
            self.rng.choices(self.deeds, self.weights)[0]()
            if self.device.request:
                self.stale = [*self.stale[-3:], self.device.request]
            self.look()
            self.check()
        return self.visited

    def look(self):
        parts = self.device.app.view()
        in_dialog = (
            parts.slots["dialog-body"] and parts.slots["dialog-body"] + 'data-do="close"' * 3
        )
        self.shown = in_dialog or "".join((*parts.slots.values(), *parts.elements.values()))
        self.visited[type(self.device.screen).__name__] += 1
        for log in (self.device.said, self.device.sounds, self.device.told):
            log.clear()
        del self.device.history[:-20]

    def check(self):
        device, screen = self.device, self.device.screen
        assert bool(device.request) == device.app.shell.thinking
        if not isinstance(screen, PlayScreen):
            return
        assert screen.match is screen.session.match
        if screen.automatic and not screen.paused:
            assert device.request, "The computer is to move, and has not been asked."
        if not screen.match.result and screen.session.mover == PERSON and not screen.automatic:
            assert screen.table.moves and not screen.obstacle(), "A person cannot move."

    def _playing(self):
        screen = self.device.screen
        return screen.match.to_record() if isinstance(screen, PlayScreen) else None

    def make_a_move(self):
        device = self.device
        if device.app.shell.dialog or not hasattr(device.screen, "table"):
            return self.press()
        if legal := device.match.legal_moves():
            screen, move, made = device.screen, self.rng.choice(legal), device.match.moves
            free = isinstance(screen, PlayScreen) and not screen.obstacle()
            device.type(move)
            assert not free or device.match.moves == [*made, move], "A move was lost."
        return None

    def let_it_think(self):
        request, self.device.request = self.device.request, None
        if request:
            self.device.do("thought", self._answer(request))
        else:
            self.make_a_move()

    def _answer(self, request):
        job = json.loads(request)
        if "puzzle" in job or self.rng.random() < self.real_thought:
            return run_job(json.dumps(job | {"level": 1}))
        sight = Sight(job["game"], job["tags"], job["moves"])
        move = self.rng.choice(
            sight.imagine(catalog.find(job["game"]).rules, self.rng).legal_moves()
        )
        results = {
            "hint": [move, "Why not."],
            "judge": [move, self.rng.random(), self.rng.random()],
        }
        return json.dumps({"id": job["id"], "result": results.get(job["kind"], move)})

    def stale_answer(self):
        old = [request for request in self.stale if request != self.device.request]
        if old:
            before = self._playing()
            self.device.do("thought", json.dumps({"id": json.loads(old[-1])["id"], "result": "?"}))
            assert self._playing() == before, "A stale move landed."

    def press(self):
        if buttons := _BUTTON.findall(self.shown):
            action = self.rng.choice(sorted({action for action, _ in buttons}))
            value = unescape(self.rng.choice([v for a, v in buttons if a == action]))
            self.device.do(action, value)
            if action == "copy" and "#play=" in value and "<" not in value:
                self.links = [*self.links[-5:], value]
        else:
            self.start_something()

    def _name(self):
        table = getattr(self.device.screen, "table", None)
        likely = table and (table.targets or list(table.moves))
        names = likely if likely and self.rng.random() < 0.6 else _NAME.findall(self.shown)
        return self.rng.choice(names or [""])

    def tap(self):
        if not self.device.app.shell.dialog and (name := self._name()):
            self.device.do(self.rng.choice(("tap", "tap", "tap", "lift", "drop")), name)

    def key(self):
        if not self.device.app.shell.dialog:
            self.device.do(
                "key", f"{self.rng.choice(_KEYS)} {self._name() * self.rng.randrange(2)}"
            )

    def follow_link(self):
        self.device.visit(unescape(self.rng.choice([*_LINK.findall(self.shown), *self.links, ""])))

    def start_something(self):
        rng, (game, options) = self.rng, self.rng.choice(self.setups)
        box, disk = catalog.find(game), self.device.disk.items
        for key in [key for key in disk if ":game:" in key][:-GAMES_KEPT]:
            del disk[key]
        self.stale.clear()
        new = {
            "new": game,
            **{tag.title(): value for tag, value in options.items()},
            "opponent": rng.choice(("person", "computer", "computer", "friend", "watch")),
            "side": "random",
            "level": str(rng.randint(1, 8)),
            "give": rng.choice(("", "", "", "any", *box.rules.sides)),
        }
        record = {"record": Match.new(game, seed=rng.random(), **options).to_record()}
        others = (
            record,
            record | {"computer": rng.choice(box.rules.sides)},
            {"learn": game, "lesson": rng.choice(box.lessons).id},
            {"puzzles": game, "puzzle": "today"},
            {"puzzles": game},
            {"edit": game},
            {"games": ""},
        )
        self.device.visit(address.write(new if rng.random() < 0.55 else rng.choice(others)))

    def reload(self):
        before = self._playing()
        gone = before and self.device.screen.session.id not in self.device.saved()
        if gone and re.fullmatch(r"saved=[\w-]+", self.device.fragment):
            return
        self.stale.clear()
        self.device.reload()
        assert before is None or self._playing() == before, "A reload lost something."

    def meddle(self):
        device, rng = self.device, self.rng
        deed = rng.randrange(12)
        device.disk.full = deed == 0 or (device.disk.full and rng.random() < 0.5)
        if deed == 1:
            device.back()
        elif deed == 2:
            device.visit(rng.choice(_JUNK))
        elif deed == 3:
            device.do("open")
            device.do("pasted", rng.choice((backup.write(device.app.shell.store), *_JUNK)))
        elif deed < 7:
            device.do("resize", rng.choice(_SIZES))
        elif not device.app.shell.dialog:
            device.type(rng.choice(_JUNK))
