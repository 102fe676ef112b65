"""The table of routes: every address of the page as a value, and the screen that it opens.

A route is a named tuple under `@route`. Its first attribute is the value of the field that names
the page. Each other attribute is a field of the same name, which is left out at its default. So
`Journey(box, stage=3)` is `#journey=<id>&stage=3`. A route that needs more than this has its own
`from_fields` or `to_fields`. Tuples are quick to define at start-up, but any two with equal values
are equal, so tell routes apart with `match`.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple, TypeVar

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.core.game import CHARACTERS, RULES_NAME, name_tag
from candlebre.core.journey import PACES
from candlebre.core.notation import plain
from candlebre.core.setup import listed
from candlebre.formats import code, links
from candlebre.formats.links import Fields
from candlebre.i18n import _
from candlebre.play import seats

DEFAULT_LEVEL = 3
WATCH = "watch"
"""As the opponent in a new game, it puts the computer on both sides."""
CONTEST = "match"
"""As the opponent in a new game, it sets up a match or a tournament of that game."""
TODAY = "today"
"""In place of a puzzle's id, the puzzle of the day."""
STANDARD, VARIANTS = "standard", "variants"
BOTH, EITHER = "both", "random"
CARDS, BOARD, RULES = "cards", "board", "rules"
BALANCE, KEEPING, PRINTING = "balance", "keep", "print"
"""Places in the workshop."""
CLOCK_FIELDS = "clock", "minutes", "increment", "other_minutes", "other_increment"
_NOT_REMEMBERED = "new", "form", "face", "give", "timecontrol", "characters"

Route = tuple[object, ...]
R = TypeVar("R", bound=Route)


class Row(NamedTuple):
    pages: list[str]
    screen: str
    renamed: Mapping[str, str]


TABLE: dict[Any, Row] = {}
"""Each type of route, with its row."""


def route(pages: str, screen: str, **renamed: str) -> Callable[[type[R]], type[R]]:
    """Add a row to the table.

    `pages` has the fields that name this page. `screen` is a class or function in `candlebre.ui`,
    which is imported when first needed. It is called with the services, and with the route if that
    has attributes. `renamed` gives the field of each attribute that has another name in addresses.
    """

    def add(kind: type[R]) -> type[R]:
        TABLE[kind] = Row(pages.split(), screen, renamed)
        return kind

    return add


@route("", "router.open_built_page")
class Menu(NamedTuple):
    pass


@route("game", "router.open_built_page")
class SetUp(NamedTuple):
    box: Box


@route("about", "router.open_about")
class About(NamedTuple):
    pass


@route("rules", "router.open_built_page")
class Rules(NamedTuple):
    box: Box
    tags: Mapping[str, str] = {}
    """A set-up with cards, house rules or a handicap. Any other has the built page."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "Rules":
        return rules_of(*_read(cls, fields))


@route(
    "new",
    "router.open_new_game",
    handicap_for="give",
    from_form="form",
    face_to_face="face",
    rule_set="set",
    time_control="timecontrol",
)
class NewGame(NamedTuple):
    """The set-up form writes this address by itself, even before Python is running."""

    box: Box
    tags: Mapping[str, str] = {}
    names: Mapping[str, str] = {}
    """The names of the players and of the rules, and the cards' characters, by their tags."""
    opponent: str = seats.Person.kind
    """A kind of seat, `WATCH` or `CONTEST`."""
    side: str = ""
    """The side at this screen: one of the game's, or `EITHER`. By default, the first."""
    level: int = DEFAULT_LEVEL
    handicap_for: str = ""
    """For a handicap: the side that owes a piece, or any other word to choose freely."""
    placed: bool = False
    """Whether both armies are placed for the players."""
    even: bool = False
    """Whether the game's even set-up replaces what `tags` say of it."""
    from_form: bool = False
    """Whether these choices are to be remembered."""
    face_to_face: bool = False
    players: Mapping[str, str] = {}
    """By side, the id of a player on this device, or "" for a guest."""
    rule_set: str = ""
    """From the form: the key of rules that are kept on this device, which replace `tags`."""
    time_control: str = ""
    """As in a record."""
    clock_form: Mapping[str, str] = {}
    """From the form: those of `CLOCK_FIELDS` that it sent, which give the `time_control`."""
    back: str = ""
    """The address that Back returns to."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "NewGame":
        game = _read(cls, fields)
        sides = game.box.rules.sides
        name_tags = [tag for tag in (*map(name_tag, sides), RULES_NAME) if tag.lower() in fields]
        names = {tag: " ".join(fields[tag.lower()].split())[:80] for tag in name_tags}
        return game._replace(
            names=names | ({CHARACTERS: fields["characters"]} if "characters" in fields else {}),
            opponent=_opponent(game.opponent, (*seats.KINDS, WATCH, CONTEST)),
            side=game.side and _side(game.side, (*sides, EITHER)),
            clock_form={name: fields[name] for name in CLOCK_FIELDS if name in fields},
            players={s: fields[f"{s}player"] for s in sides if f"{s}player" in fields},
        )

    def to_fields(self) -> Fields:
        players = {f"{side}player": player for side, player in self.players.items()}
        start = _write(NewGame(self.box, self.tags, self.names)) | players
        return start | {"opponent": self.opponent} | _write(self._replace(players={}))


@route("quick", "screens.play.opening.quick_game")
class QuickGame(NamedTuple):
    """The one-tap game, whose set-up is chosen for the players."""

    box: Box
    opponent: str = seats.Computer.kind
    pace: str = ""
    """One of `PACES`. By default, the player's own."""
    always: bool = False
    """Whether that pace becomes the player's own."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "QuickGame":
        game = _read(cls, fields)
        return game._replace(opponent=_opponent(game.opponent, seats.KINDS))


@route("record code play room", "router.open_given_game")
class GivenGame(NamedTuple):
    """A game that the address holds whole."""

    form: Literal["record", "code", "play", "room"]
    """A code for sharing is `play`. Only that form can belong to a game by link. A `room` is a live
    game, with the secret of its seat."""
    text: str
    sides_by_kind: Mapping[str, tuple[str, ...]] = {}
    """For each kind of seat but a person, its sides or `BOTH`."""
    level: int = DEFAULT_LEVEL
    practice: bool = False
    back: str = ""
    """The address that Back returns to."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "GivenGame":
        form: Any = next(page for page in TABLE[cls].pages if page in fields)
        named = {kind: fields[kind].lower() for kind in seats.KINDS if fields.get(kind)}
        by_kind = {kind: tuple(named[kind].replace(",", " ").split()) for kind in named}
        level = _level(fields) if _takes_level(by_kind) else DEFAULT_LEVEL
        is_practice = fields.get("practice") == "1"
        return cls(form, fields[form], by_kind, level, is_practice, fields.get("back", ""))

    def to_fields(self) -> Fields:
        fields = {kind: " ".join(sides) for kind, sides in self.sides_by_kind.items()}
        if _takes_level(self.sides_by_kind):
            fields["level"] = str(self.level)
        more = {"practice": "1" if self.practice else "", "back": self.back}
        return {self.form: self.text, **fields, **{name: more[name] for name in more if more[name]}}


@route("join", "screens.play.live.opening.join")
class Join(NamedTuple):
    """The link to a live game. `play/live/invitation.py` reads its parts."""

    invitation: str
    start: str = ""
    note: str = ""


@route("saved", "router.open_saved_game", circumstances="with")
class SavedGame(NamedTuple):
    key: str
    rescue: GivenGame | None = None
    """The game itself, while storage has no room for it."""
    circumstances: str = ""
    """With `rescue`, what `storage/game_form.py` keeps beside a record, as JSON."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "SavedGame":
        is_whole = any(page in fields for page in TABLE[GivenGame].pages)
        rescue = GivenGame.from_fields(fields) if is_whole else None
        return _read(cls, fields)._replace(rescue=rescue)


@route("relay", "screens.relay_test.RelayTestScreen")
class RelayTest(NamedTuple):
    pass


@route("games", "screens.saved_games.SavedGamesScreen")
class SavedGames(NamedTuple):
    pass


@route("players", "screens.players.PlayersScreen")
class Players(NamedTuple):
    pass


@route("journey", "screens.journey.open_journey")
class Journey(NamedTuple):
    box: Box
    stage: int = 0
    """A stage to play, or 0 for the path."""
    handicap: int = 0
    """What the opponent gives."""
    pace: str = ""
    """As for `QuickGame`."""
    guest: bool = False
    """Whether a guest plays it, in place of whoever has the device."""


@route("prizes", "screens.prizes.ShelfScreen")
class Prizes(NamedTuple):
    game: str = ""
    """The id of the game whose shelf comes first."""


@route("matches", "screens.contests.listing.ContestList")
class Contests(NamedTuple):
    pass


@route("match", "screens.contests.opening.open_contest")
class Contest(NamedTuple):
    key: str
    number: int = 0
    """A game to play, or 0 for the scoreboard."""


@route("learn", "screens.lessons.open_lessons")
class Lessons(NamedTuple):
    box: Box
    lesson: str | None = None
    """None for the list."""
    step: int = 0
    """Counting from 1. By default, the first that has not been done."""
    from_journey: bool = False

    @classmethod
    def from_fields(cls, fields: Fields) -> "Lessons":
        return _read(cls, fields)._replace(from_journey=fields.get("from") == "journey")

    def to_fields(self) -> Fields:
        origin = {"from": "journey"} if self.from_journey else {}
        return _write(self._replace(from_journey=False)) | origin


@route("puzzles", "screens.puzzles.open_puzzles")
class Puzzles(NamedTuple):
    box: Box
    puzzle: str | None = None
    """An id, `TODAY`, or None for the list."""
    group: str = ""
    """A theme, or a grade counting from 1: what the list shows, and what Next keeps to."""
    rules: str = ""
    """`STANDARD` or `VARIANTS`, to keep to such puzzles."""


@route("review analysis", "screens.review.screen.ReviewScreen", saved="from")
class Review(NamedTuple):
    record: str
    side: str = ""
    """The side that is shown nearest, which was played at this screen."""
    at: int | None = None
    """The number of the main line's moves to show. By default, all, under any summary."""
    opponent: str = ""
    """The kind of seat that played the other side, or `WATCH`, if that is known."""
    level: int = DEFAULT_LEVEL
    saved: str = ""
    """The key of the game that Back returns to."""
    back: str = ""
    """In place of `saved`, the address that Back returns to."""
    line: str = ""
    """The moves of the variation to show, which follow `at`."""
    kept: str = ""
    """The key under which its variations and notes are stored."""
    is_judged: bool = True
    """False for `analysis`."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "Review":
        page = next(name for name in fields if name in TABLE[cls].pages)
        review = _read(cls, {**fields, "review": fields[page]})
        return review._replace(
            at=_number(fields.get("at", "")),
            opponent=review.opponent and _opponent(review.opponent, (*seats.KINDS, WATCH)),
            kept=review.kept if re.fullmatch("[0-9a-f-]{1,60}", review.kept) else "",
            is_judged=page == "review",
        )

    def to_fields(self) -> Fields:
        fields = _write(self._replace(is_judged=True))
        del fields["analysis"]
        return {"review" if self.is_judged else "analysis": fields.pop("review"), **fields}


def analysis(record: str, back: "Route", side: str = "") -> Review:
    """The analysis board, at a record's last position."""
    return Review(record, side, back=write(back), is_judged=False)


@route("stats", "screens.stats.open_stats")
class Stats(NamedTuple):
    game: str = ""
    """A game's id. With it, the page lists the games that the other attributes pick out."""
    side: str = ""
    against: str = ""
    """A level, or 0 for people."""
    mistake: str = ""


@route("edit", "screens.editor.EditorScreen", rules_name="rulesname")
class Editor(NamedTuple):
    box: Box
    tags: Mapping[str, str] = {}
    back: str = ""
    """The address that Back returns to."""
    characters: str = ""
    """Who the cards are, as `play/characters.py` writes them."""
    rules_name: str = ""
    """The name under which the rules in `tags` were kept."""


@route("workshop", "screens.workshop.screen.open_workshop", trying="try")
class Workshop(NamedTuple):
    box: Box
    at: str = ""
    """A tab, `PRINTING`, or the house rule or tag whose switch is wanted."""
    design: Mapping[str, str] = {}
    """Rules to work on, as `screens/workshop/design.py` writes them. By default, the draft."""
    trying: str = ""
    """A house rule to try on a board."""

    @classmethod
    def from_fields(cls, fields: Fields) -> "Workshop":
        design = {name: fields[name] for name in fields if name not in ("workshop", "at", "try")}
        return _read(cls, fields)._replace(design=design)


@route("", "router.open_unknown")
class Unknown(NamedTuple):
    """An address that names no page."""

    fragment: str

    def to_fields(self) -> Fields:
        return links.read(self.fragment)


def parse(fragment: str) -> Route:
    """Raises RecordError for a known address with a bad value."""
    if code.is_code(fragment):
        return GivenGame("play", fragment)
    return from_fields(links.read(fragment))


def from_fields(fields: Fields) -> Route:
    """The first field that names a page decides the route."""
    for name in fields:
        for kind, row in TABLE.items():
            if name in row.pages:
                has_reader = hasattr(kind, "from_fields")
                found: Route = kind.from_fields(fields) if has_reader else _read(kind, fields)
                return found
    return Unknown(links.write(fields)) if fields else Menu()


def write(route: Route) -> str:
    """What follows #."""
    return links.write(_fields_of(route))


def rules_of(box: Box, tags: Mapping[str, str]) -> Rules:
    rules = box.rules
    differs = any(tag in tags for tag in (*rules.own_rule_tags(), rules.handicap_tag))
    return Rules(box, {tag: tags[tag] for tag in rules.rule_tags() if tag in tags and differs})


def form_fields(route: NewGame) -> Fields:
    """The choices that the set-up form offers again next time, by the names of its fields."""
    fields = {**route.to_fields(), "level": str(route.level)}
    return {name: fields[name] for name in fields if name not in _NOT_REMEMBERED}


def _side(side: str, allowed: Collection[str]) -> str:
    # Translators: {allowed} lists words of an address, which stay English.
    return _one_of(side, allowed, _("The side can be {allowed}, but not {given}."))


def _read(kind: Callable[..., R], fields: Fields) -> R:
    """An attribute is read as the type of its default."""
    row, defaults = TABLE[kind], vars(kind)["_field_defaults"]
    values: dict[str, Any] = {}
    for attribute in vars(kind)["_fields"]:
        name = row.renamed.get(attribute, attribute) if values else row.pages[0]
        default = defaults.get(attribute)
        if attribute == "box":
            values[attribute] = catalog.find(fields[name])
        elif attribute == "tags":
            tags = (tag for tag in values["box"].rules.setup_tags() if tag.lower() in fields)
            values[attribute] = {tag: plain(fields[tag.lower()]) for tag in tags}
        elif attribute == "level":
            values[attribute] = _level(fields)
        elif attribute == "pace" and fields.get(name):
            refusal = _("The pace can be {allowed}, but not {given}.")
            values[attribute] = _one_of(fields[name], PACES, refusal)
        elif isinstance(default, bool):
            values[attribute] = fields.get(name) == "1"
        elif isinstance(default, int):
            values[attribute] = _number(fields.get(name, "")) or default
        else:
            values[attribute] = fields.get(name, default)
    return kind(**values)


def _fields_of(route: Any) -> Fields:
    fields: Fields = route.to_fields() if hasattr(route, "to_fields") else _write(route)
    return fields


def _write(route: Any) -> dict[str, str]:
    """A mapping or another route among the attributes adds all of its own fields."""
    row = TABLE[type(route)]
    fields = dict.fromkeys(row.pages, "")
    for place, (attribute, value) in enumerate(route._asdict().items()):
        if not place:
            fields[row.pages[0]] = value.id if attribute == "box" else value
        elif type(value) in TABLE:
            fields |= _fields_of(value)
        elif isinstance(value, Mapping):
            fields |= value
        elif value != route._field_defaults[attribute]:
            fields[row.renamed.get(attribute, attribute)] = "1" if value is True else str(value)
    return fields


def _level(fields: Fields) -> int:
    text = fields.get("level", str(DEFAULT_LEVEL))
    if text not in (str(level.number) for level in LEVELS):
        message = _("The level can be 1 to {highest}, but not {given}.")
        raise RecordError(message.format(highest=len(LEVELS), given=quoted(text)))
    return int(text)


def _opponent(opponent: str, allowed: Collection[str]) -> str:
    return _one_of(opponent, allowed, _("The opponent can be {allowed}, but not {given}."))


def _one_of(given: str, allowed: Collection[str], refusal: str) -> str:
    if given.lower() not in allowed:
        raise RecordError(refusal.format(allowed=listed(allowed), given=quoted(given)))
    return given.lower()


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else None


def _takes_level(kinds: Collection[str]) -> bool:
    return any(seats.KINDS[kind].has_level for kind in kinds)
