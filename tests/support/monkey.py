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
from candlebre.storage.library import original_key
from candlebre.storage.store import CONTEST
from candlebre.ui import routes
from candlebre.ui.host import Viewport
from candlebre.ui.screen import AppAction, BoardAction
from tests.support.characters import jpeg
from tests.support.device import Device, run_job
from tests.support.games import OWN_CARDS, OWN_GAMES, every_house_rule, every_setup, random_game
from tests.support.relay import Relay

_BUTTON = re.compile(
    r'data-(?:do|hover)="([\w.]+)"(?: data-value="([^"]*)")?(?![^>]*aria-disabled)'
)
_FIELD = re.compile(r'data-(submit|typed|changed|file|photo|traced|scrub)="([^"]*)"')
_MENU = re.compile(r'<select[^>]*data-changed="([^"]*)"(.*?)</select>')
_ON_BUILT_PAGES = "".join(
    f'data-do="AppAction.{name}" data-value="{value}">'
    for name, value in (
        *((name, "") for name in ("SETTINGS", "MOVE_GAMES", "OPEN_RECORD", "FULL_SIZE")),
        ("EMBED", catalog.BOXES[0].id),
    )
)
_LINK = re.compile(r'href="#([\w]+=[^"]*|games|players|matches|stats|)"')
_NAME = re.compile(r'data-name="([^"]+)"')
_LIKELY_NAME = re.compile(r'class="[^"]*(?:liftable|target)[^>]*data-name="([^"]+)"')
_KEYS = ("Enter", "Escape", "r", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_JUNK = ("", "?", "a1-a1", "+0000", "<b>", "922@z9", "\x1b[2J", "record=%5B", "play=1A", "saved=x")
_NAMES = ("", "Ann", "ann", "<b>", "{0}", "W" * 300, "مريم", "\u202e\x00", "🦊", *"ABCDEFG")
_LISTS = ("922\n454 x2\n643", "N,E,S,W\n7,1,5,3\n4,4,4,4", "7153\n880", "A: 922\nB 292")
_CHARACTERS = "454::cat:Pike|454:pink::<b>|922:mint:owl:|7711::dragon:{0}|4444:::مريم"
_SIZES = ((320, 480), (390, 844), (844, 390), (1024, 768), (1, 1))
TYPED_WORDS = set(re.findall(r"[^\W\d]+", " ".join((*_JUNK, *_NAMES, *_LISTS, "Pike Owl"))))
SENT_LINK = "a move by link"
MOVED_GAMES = "games moved to the first device", "games moved to the second device"
GAMES_KEPT = 12
"""The monkey clears out old games, as a run would otherwise spend its time listing them."""


def _own_games(device):
    """A game with a friend is left out of an import if the device plays its other side."""
    entries = device.app.services.library.entries()
    return {original_key(e.key) for e in entries if not any(s.is_remote for s in e.summary.seats)}


class _CountingDevice(Device):
    def __init__(self, visited, **options):
        self.visited = visited
        super().__init__(**options)

    def act(self, action, value=""):
        self.visited[str(action)] += 1
        super().act(action, value)

    def _draw(self):
        super()._draw()
        for shown in filter(None, (self.app.screen, self.app.services.dialog)):
            self.visited[type(shown).__name__] += 1


class Monkey:
    """`real_thought` is the share of moves and verdicts that are searched. The rest are random."""

    def __init__(self, seed, real_thought=0.02, friend_of=None):
        self.rng, self.real_thought, self.names = Random(seed), real_thought, _NAMES
        self.relay = friend_of.relay if friend_of else Relay(seed)
        self.visited = friend_of.visited if friend_of else Counter()
        self.device = _CountingDevice(self.visited, seed=seed, relay=self.relay)
        self.friend = None if friend_of else Monkey(f"{seed}'s friend", real_thought, self)
        self.setups = [*every_setup(), *[*every_house_rule(), *OWN_CARDS, *OWN_GAMES] * 2]
        self.old_jobs, self.links = [], []
        self.weights = {
            self.make_a_move: 34,
            self.let_it_think: 16,
            self.press: 22,
            self.tap: 12,
            self.key: 5,
            self.follow_link: 1.5,
            self.start_something: 2,
            self.stale_answer: 2,
            self.reload: 1,
            self.meddle: 3,
            self.let_time_pass: 4,
            self.send_a_link: 3,
            self.move_games: 0.3,
        }
        self.weights_when_absorbed = {self.press: 8, self.let_it_think: 1, self.tap: 1}
        self.absorbed_for = 0
        """For so many actions, it keeps to the controls of what it has started."""

    def run(self, actions, keeps_logs=False):
        """Returns how often each screen, dialog, kind of seat and action was met."""
        device = self.device
        for __ in range(actions):
            weights = self.weights_when_absorbed if self.absorbed_for else self.weights
            self.absorbed_for = max(0, self.absorbed_for - 1)
            self.rng.choices(list(weights), weights.values())[0]()
            if self.friend and self.relay.wires:
                self.play_live()
            self.relay.settle()
            self.old_jobs = [*self.old_jobs[-3:], *device.requests]
            if device.languages_asked:  # A browser now loads the page again.
                self.reload()
                device.languages_asked.clear()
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
        elif friend.device.fragment:
            friend.device.visit("")
        if rng.random() < 0.03:
            relay.stop()
        if rng.random() < 0.2:
            relay.is_up = True
            relay.wait(rng.choice((1, 3)))

    def send_a_link(self):
        """The friend opens a link to the game, and in play by link sends a move back."""
        friend, session = self.friend, self.session
        if not friend:
            return
        if not (session and session.by_link and not session.is_live and self.at_board):
            if self.rng.random() < 0.15:
                game, options = self.rng.choice(self.setups)
                self.device.visit(links.write({"new": game, **options, "opponent": "friend"}))
            return
        for sender, receiver in ((self, friend), (friend, self)):
            sender.make_a_move()
            session = sender.session
            if not (session and session.mover.is_remote and sender.device.offers(_("Send link"))):
                return
            sent = session.match.moves
            sender.device.press(_("Send link"))
            if not sender.device.offers(_("Copy link")):
                return
            sender.device.press(_("Copy link"))
            sender.device.close()
            receiver.clear_out()
            receiver.links = [*receiver.links[-5:], sender.device.copied]
            receiver.device.copied = sender.device.copied
            receiver.device.act(AppAction.PASTE_LINK)
            self.relay.settle()
            if not receiver.device.app.services.dialog:
                assert receiver.session.match.moves[: len(sent)] == sent, "A link lost a move."
                self.visited[SENT_LINK] += 1

    def move_games(self):
        """Move my games, either way. The two devices may each have a player of one name."""
        if not self.friend:
            return
        if self.rng.random() < 0.3:
            self.friend.get_a_new_device()
        fields = json.dumps({"name": self.rng.choice(("Owl", self.rng.choice(self.names)))})
        for each in (self, self.friend):
            each.device.visit("players")
            if self.rng.randrange(2) and each.device.offers(_("Add a player")):
                each.device.press(_("Add a player"))
                if each.device.app.services.dialog:
                    each.device.submit(fields)
        giver, taker = (each.device for each in self.rng.sample((self, self.friend), 2))
        taker.disk.full = False
        for device, label in ((giver, _("Copy my games")), (taker, _("Paste my games"))):
            device.visit("games")
            device.press(_("Move my games"), label)
        taker.submit(giver.copied)
        for __ in range(2):
            if taker.app.services.dialog:  # It asks whose progress has come.
                (self if taker is self.device else self.friend).press()
        assert _own_games(giver) <= _own_games(taker), "Move my games left a game behind."
        self.visited[MOVED_GAMES[giver is self.device]] += 1

    def get_a_new_device(self):
        """Something is earned on it before it has any player."""
        device = self.device
        device.visit("")
        device.disk.items.clear()
        device.disk.full = False
        self.reload()
        device.open(Match.new("kill-the-king"), computer="guards")
        device.type("a1-a2")
        device.win()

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
        built = "" if parts.slots["app"] else _ON_BUILT_PAGES
        return "".join((*parts.slots.values(), *parts.elements.values(), built))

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
        """The order of its tags means nothing: live players give their names in any order."""
        if self.session is None:
            return None
        tags, __, moves = record.write(self.session.match).partition("\n\n")
        return sorted(tags.splitlines()), moves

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
        """Half the time it takes the action that it has taken least, which leads it far in."""
        rng, shown = self.rng, self.shown
        buttons = _BUTTON.findall(shown)
        fields = {action: kind for kind, action in _FIELD.findall(shown)}
        fields.pop(str(BoardAction.TYPE_MOVE), None)
        ways = {"#" + re.sub("=[^&]*", "", link): link for link in _LINK.findall(shown) if link}
        actions = sorted({action for action, __ in buttons} | fields.keys() | ways.keys())
        if not actions or (not self.device.parts.slots["app"] and rng.random() < 0.4):
            self.start_something()
            return
        action = min(actions, key=self.visited.__getitem__)
        action = action if rng.randrange(2) else rng.choice(actions)
        if action in ways:
            self.visited[action] += 1
            self.device.visit(unescape(ways[action]))
            return
        if action in fields:
            self.device.act(action, self._filling(fields[action], action, shown))
            return
        value = unescape(rng.choice([value for name, value in buttons if name == action]))
        self.device.act(action, value)
        if action == str(AppAction.COPY) and "#play=" in value and "<" not in value:
            self.links = [*self.links[-5:], value]

    def _filling(self, kind, action, shown):
        """What the browser could send for a field."""
        rng = self.rng
        if kind == "traced":
            return " ".join(str(rng.randint(-150, 150)) for __ in range(2 * rng.randint(1, 9)))
        if kind == "photo":
            return jpeg(rng.randint(1, 300), rng.randint(1, 300))
        if kind == "scrub":
            return str(rng.randrange(30))
        if kind == "file":
            export = backup.write(self.device.app.services.store)
            return rng.choice((export, *_LISTS, *_JUNK[:3])).encode()
        if options := "".join(inside for name, inside in _MENU.findall(shown) if name == action):
            return unescape(rng.choice(re.findall('<option[^>]*value="([^"]*)"', options)))
        if "data-fields" in shown:
            language = rng.choice(({}, {}, {"language": "pl"}))
            return json.dumps({"name": rng.choice(self.names), "picture": "owl", **language})
        return rng.choice((*self.names, *_LISTS))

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
            {"record": random_game(game, rng.randrange(9), **options).to_record()},
            {"edit": game},
            {"workshop": game},
            {"workshop": game, "at": rng.choice(("", "rules", "balance", "keep"))},
            {"workshop": game, **options},
            {"workshop": game, "at": "print", **options},
            {"rules": game, **options},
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
        if contests := sorted(self.device.app.services.store.names(CONTEST)):
            route = routes.Contest(rng.choice(contests).removeprefix(CONTEST), rng.randint(1, 2))
            others += (links.read(routes.write(route)),) * 3
        self.absorbed_for = rng.choice((0, 0, 40))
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
