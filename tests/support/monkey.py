"""A seeded random user, who presses whatever the app shows and checks what must always hold."""

import json
import re
from collections import Counter
from html import unescape
from random import Random

from candlebre import Match, catalog
from candlebre.ai.findings import Flaw, Line, Proof, Reason, Verdict
from candlebre.ai.selfplay import Played
from candlebre.formats import links, record
from candlebre.i18n import _
from candlebre.play import job_runner
from candlebre.play.coach_jobs import DrawJob, LinesJob, ReviewJob, SelfPlayJob, TryJob
from candlebre.play.jobs import MoveJob
from candlebre.play.seats import KINDS
from candlebre.storage import backup
from candlebre.ui.host import Viewport
from candlebre.ui.screen import AppAction, BoardAction
from tests.support.characters import jpeg
from tests.support.device import Device, run_job
from tests.support.games import OWN_CARDS, OWN_GAMES, every_house_rule, every_setup, random_game
from tests.support.relay import Relay

_BUTTON = re.compile(r'data-do="([\w.]+)"(?: data-value="([^"]*)")?(?![^>]*aria-disabled)')
_LINK = re.compile(r'href="#([\w]+=[^"]*|games|players|matches|stats|)"')
_NAME = re.compile(r'data-name="([^"]+)"')
_LIKELY_NAME = re.compile(r'class="[^"]*(?:liftable|target)[^>]*data-name="([^"]+)"')
_KEYS = ("Enter", "Escape", "r", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_JUNK = ("", "?", "a1-a1", "+0000", "<b>", "922@z9", "\x1b[2J", "record=%5B", "play=1A", "saved=x")
_NAMES = ("", "Ann", "ann", "<b>", "{0}", "W" * 300, "مريم", "\u202e\x00", "🦊", *"ABCDEFG")
_LISTS = ("922\n454 x2\n643", "N,E,S,W\n7,1,5,3\n4,4,4,4", "7153\n880", "A: 922\nB 292")
_CHARACTERS = "454::cat:Pike|454:pink::<b>|922:mint:owl:|7711::dragon:{0}|4444:::مريم"
_SIZES = ((320, 480), (390, 844), (844, 390), (1024, 768), (1, 1))
TYPED_WORDS = set(re.findall(r"[^\W\d]+", " ".join((*_JUNK, *_NAMES, *_LISTS, "Pike"))))
GAMES_KEPT = 12
"""The monkey clears out old games, as a run would otherwise spend its time listing them."""


class Monkey:
    """`real_thought` is the share of moves and verdicts that are searched. The rest are random."""

    def __init__(self, seed, real_thought=0.02, relay=None):
        self.rng, self.real_thought = Random(seed), real_thought
        self.relay = relay or Relay(seed)
        self.device = Device(seed=seed, relay=self.relay)
        self.friend = None if relay else Monkey(f"{seed}'s friend", real_thought, self.relay)
        self.setups = [*every_setup(), *[*every_house_rule(), *OWN_CARDS, *OWN_GAMES] * 2]
        self.old_jobs, self.links, self.visited = [], [], Counter()
        self.weights = {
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
            self.let_time_pass: 4,
        }

    def run(self, actions, keeps_logs=False):
        """Returns how often each screen and each kind of seat was shown."""
        device = self.device
        for __ in range(actions):
            self.rng.choices(list(self.weights), self.weights.values())[0]()
            if self.friend and self.relay.wires:
                self.play_live()
            self.relay.settle()
            self.old_jobs = [*self.old_jobs[-3:], *device.requests]
            self.visited[type(device.app.screen).__name__] += 1
            if self.session:
                self.visited.update(seat.kind for seat in self.session.seats.values())
            for log in () if keeps_logs else (device.said, device.sounds, device.told):
                log.clear()
            del device.history[:-20]
            self.check()
        return self.visited

    def play_live(self):
        """The friend opens any invitation, and is a monkey too for as long as it stays there."""
        friend, relay, rng = self.friend, self.relay, self.rng
        if invited := re.search('data-invite="([^"]*)"', self.shown):
            friend.clear_out()
            friend.device.visit(unescape(invited[1]))
            self.links = [*self.links[-5:], unescape(invited[1])]
        elif friend.session and friend.session.is_live:
            friend.run(1)
        else:
            friend.device.visit("")
        if rng.random() < 0.03:
            relay.stop()
        if rng.random() < 0.2:
            relay.is_up = True
            relay.wait(rng.choice((1, 3)))

    def clear_out(self):
        disk = self.device.disk.items
        for kind in (":game:", ":contest:", ":analysis:"):
            for key in [key for key in disk if kind in key][:-GAMES_KEPT]:
                del disk[key]

    @property
    def session(self):
        return self.device.app.screen.session_in_play()

    @property
    def at_board(self):
        return "stage" in self.device.parts.elements and not self.device.app.services.dialog

    @property
    def shown(self):
        parts = self.device.parts
        if self.device.app.services.dialog:
            return parts.slots["dialog-body"] + f'data-do="{AppAction.CLOSE_DIALOG}">' * 3
        return "".join((*parts.slots.values(), *parts.elements.values()))

    def check(self):
        device, session = self.device, self.session
        assert bool(device.requests or device.timers) == device.app.services.jobs.any_running()
        if session is None:
            return
        if session.computers_turn and not session.paused:
            assert device.requests or device.timers, (
                "The computer is to move, and has not been asked."
            )
        if session.persons_turn and self.at_board:
            ways_on = r'liftable|class="curtain|CLAIM_SIDE|class="play game[^"]* past'
            assert re.search(ways_on, self.shown), "A person cannot move."

    def record(self):
        return record.write(self.session.match) if self.session else None

    def make_a_move(self):
        session = self.session
        if not (session and self.at_board):
            self.tap() if self.at_board and self.rng.randrange(2) else self.press()
        elif legal := session.match.legal_moves():
            move, made, free = self.rng.choice(legal), session.match.moves, session.persons_turn
            self.device.type(move)
            is_late = session.match.result and session.match.result.reason == "time"
            assert not free or is_late or session.match.moves == [*made, move], "A move was lost."

    def let_it_think(self):
        device = self.device
        if device.timers:
            device.ring()
        if device.requests:
            job_id = self.rng.choice(sorted(device.requests))
            device.step(device.app.receive, self._answer(job_id, device.requests.pop(job_id)))
        else:
            self.make_a_move()

    def let_time_pass(self):
        self.device.hide(self.rng.random() < 0.1)
        self.device.wait(self.rng.choice((1, 1, 4)))
        self.device.hide(False)

    def _answer(self, job_id, request):
        job = job_runner.read_job(request)
        if isinstance(job, MoveJob) and self.rng.random() < self.real_thought:
            return run_job(re.sub(r'"level": \d', '"level": 1', request))
        if isinstance(job, SelfPlayJob):
            played = Played(self.rng.choice((0, 0.5, 1)), job.number % 2, "score", 20)
            return json.dumps({"id": job_id, "result": played})
        if isinstance(job, DrawJob):
            return json.dumps({"id": job_id, "result": self.rng.random() < 0.5})
        if "Puzzle" in type(job).__name__:
            return run_job(request)
        match = job.state.imagine(catalog.find(job.state.game).rules, self.rng)
        if isinstance(job, ReviewJob):
            result = [self._verdict(match, job.last - back) for back in range(job.size)]
        elif isinstance(job, TryJob):
            result = self._verdict(match, len(match.moves) - 1)
        else:
            result = move = self.rng.choice(match.legal_moves())
            if isinstance(job, LinesJob):
                result = [Line(self.rng.random(), (move,), self._proof())]
            elif not isinstance(job, MoveJob):
                result = [move, Reason("wins")]
        return json.dumps({"id": job_id, "result": result})

    def _proof(self):
        return self.rng.choice((None, None, Proof(None), Proof(0, 2), Proof(1)))

    def _verdict(self, match, made):
        rng, is_played = self.rng, made < len(match.moves)
        best = rng.choice(match.until(made).legal_moves()) if is_played else ""
        if not is_played or rng.randrange(3) == 0:
            return Verdict(rng.random(), best, proof=self._proof())
        replies = match.until(made + 1).legal_moves()
        line = tuple(rng.sample(replies, min(len(replies), 1)))
        mark, flaw = rng.choice(("", "mistake", "blunder")), Flaw("leaves-open", line, lost=1)
        return Verdict(rng.random(), best, Reason("wins"), rng.random(), 100, mark, flaw)

    def stale_answer(self):
        device = self.device
        if ended := [job for job in self.old_jobs if job not in device.requests]:
            before = self.record()
            device.step(device.app.receive, json.dumps({"id": ended[-1], "result": "?"}))
            assert self.record() == before, "A stale move landed."

    def press(self):
        if "data-fields" in self.shown and self.rng.randrange(2):
            self.device.submit(json.dumps({"name": self.rng.choice(_NAMES), "picture": "owl"}))
            return
        if (traced := re.search('data-traced="([^"]*)"', self.shown)) and self.rng.randrange(2):
            points = (self.rng.randint(-150, 150) for __ in range(2 * self.rng.randint(1, 9)))
            self.device.act(traced[1], " ".join(map(str, points)))
            return
        if (photo := re.search('data-photo="([^"]*)"', self.shown)) and self.rng.random() < 0.15:
            self.device.act(photo[1], jpeg(self.rng.randint(1, 300), self.rng.randint(1, 300)))
            return
        if re.search(
            'data-submit="(Keep|Paste|Review|Decorate)', self.shown
        ) and self.rng.randrange(2):
            self.device.submit(self.rng.choice((*_NAMES, *_LISTS)))
            return
        if not self.at_board and self.rng.random() < 0.3:
            self.follow_link()
            return
        buttons = _BUTTON.findall(self.shown)
        if not buttons:
            self.start_something()
            return
        action = self.rng.choice(sorted({action for action, __ in buttons}))
        value = unescape(self.rng.choice([value for name, value in buttons if name == action]))
        self.device.act(action, value)
        if action == str(AppAction.COPY) and "#play=" in value and "<" not in value:
            self.links = [*self.links[-5:], value]

    def _name(self):
        shown = self.shown
        likely = _LIKELY_NAME.findall(shown)
        return self.rng.choice(
            likely if likely and self.rng.random() < 0.6 else _NAME.findall(shown)
        )

    def tap(self):
        if self.at_board:
            gestures = [BoardAction.TAP] * 3 + [BoardAction.LIFT, BoardAction.DROP]
            self.device.act(self.rng.choice(gestures), self._name())

    def key(self):
        if self.at_board:
            focused = self.rng.choice(("", self._name()))
            self.device.act(BoardAction.KEY, f"{self.rng.choice(_KEYS)} {focused}")

    def follow_link(self):
        self.device.visit(unescape(self.rng.choice([*_LINK.findall(self.shown), *self.links, ""])))

    def start_something(self):
        rng, (game, options) = self.rng, self.rng.choice(self.setups)
        box = catalog.find(game)
        self.clear_out()
        new = {
            "new": game,
            **options,
            "opponent": rng.choice((*KINDS, "computer", "watch", "match")),
            "side": "random",
            **{switch: rng.choice("01") for switch in ("placed", "even", "form", "face")},
            "level": str(rng.randint(1, 8)),
            "give": rng.choice(("", "", "", "any", *box.rules.sides)),
            "timecontrol": rng.choice(("", "", "", "9+1", "180+2", "300+2 6+0")),
            "characters": rng.choice(("", "", _CHARACTERS)),
        }
        given = {"record": Match.new(game, seed=rng.random(), **options).to_record()}
        others = (
            given,
            given | {"computer": rng.choice(box.rules.sides)},
            given | {kind: rng.choice(box.rules.sides) for kind in rng.sample(sorted(KINDS), 2)},
            {"learn": game, "lesson": rng.choice(box.teaching.LESSONS).id},
            {"puzzles": game, "puzzle": "today"},
            {"puzzles": game},
            {"puzzles": game, "group": rng.choice("1234")},
            {
                rng.choice(("review", "analysis")): random_game(
                    game, rng.randrange(9), moves=rng.randrange(24), **options
                ).to_record()
            },
            {"edit": game},
            {"workshop": game, "at": rng.choice(("", "rules", "balance", "keep"))},
            {"workshop": game, **options},
            {"workshop": game, "at": "keep", **options},
            {"quick": game, "opponent": rng.choice(("computer", "person"))},
            {"quick": game, "pace": rng.choice(("short", "usual", "full"))},
            {"prizes": game},
            {"games": ""},
            {"stats": ""},
            {"relay": ""},
            {"players": ""},
            {"matches": ""},
            {"new": game, **options, "opponent": "match"},
            {"journey": game},
            {"journey": game, "stage": str(rng.randint(1, 8)), "handicap": rng.choice("003")},
        )
        self.device.visit(links.write(new if rng.random() < 0.45 else rng.choice(others)))

    def reload(self):
        before, key = self.record(), re.fullmatch(r"saved=([\w-]+)", self.device.fragment)
        if key and key[1] not in self.device.saved():
            return  # The monkey itself cleared this game out.
        self.old_jobs = []
        self.device.reload()
        if self.device.offers(_("It is my own")):  # The address held a live seat.
            self.device.press(_("It is my own"))
        assert before is None or self.record() == before, "A reload lost something."

    def meddle(self):
        device, rng = self.device, self.rng
        deed = rng.randrange(12)
        device.disk.full = deed == 0 or (device.disk.full and rng.random() < 0.5)
        if deed == 1:
            device.back()
        elif deed == 2:
            device.visit(rng.choice(_JUNK))
        elif deed == 3:
            device.paste(rng.choice((backup.write(device.app.services.store), *_JUNK)))
        elif deed < 7:
            device.step(device.app.resize, Viewport(*rng.choice(_SIZES)))
        elif self.at_board:
            device.type(rng.choice(_JUNK))
