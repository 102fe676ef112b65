"""Every address of the page as a value. Screens never read or write what follows # themselves.

Routes are tuples, which are quick to define at start-up. Tell them apart with `match`, not `==`.
"""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, assert_never

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.core.game import RULES_NAME
from candlebre.core.notation import plain
from candlebre.core.setup import listed
from candlebre.formats import code, links
from candlebre.formats.links import Fields
from candlebre.i18n import _
from candlebre.play import seats
from candlebre.play.session import name_tag

NOT_A_CHOICE = {
    "level": _("The level can be 1 to {allowed}, but not {given}."),
    "opponent": _("The opponent can be {allowed}, but not {given}."),
    "side": _("The side can be {allowed}, but not {given}."),
    "seat": _("The {kind} can play {allowed}, not {given}."),
}


DEFAULT_LEVEL = 3
WATCH = "watch"
"""As the opponent in a new game, it puts the computer on both sides."""
CONTEST = "match"
"""As the opponent in a new game, it sets up a match or a tournament of that game."""
TODAY = "today"
"""In place of a puzzle's id, the puzzle of the day."""
BOTH, EITHER = "both", "random"
CARDS, RULES, BALANCE, KEEPING, PRINTING = "cards", "rules", "balance", "keep", "print"
"""Places in the workshop."""
_SWITCHES = {"placed": "placed", "even": "even", "form": "from_form", "face": "face_to_face"}
"""The fields of a new game that are on or off, by their names in an address."""


class Menu(NamedTuple):
    pass


class SetUp(NamedTuple):
    box: Box


class Rules(NamedTuple):
    box: Box
    tags: Mapping[str, str] = {}
    """A set-up with cards, house rules or a handicap. Any other has the built page."""


class NewGame(NamedTuple):
    """The set-up form writes this address by itself, even before Python is running."""

    box: Box
    tags: Mapping[str, str] = {}
    names: Mapping[str, str] = {}
    """The names of the players and of the rules, by their tags."""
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


class QuickGame(NamedTuple):
    """The one-tap game, whose set-up is chosen for the players."""

    box: Box
    opponent: str = seats.Computer.kind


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


class Join(NamedTuple):
    """The link to a live game. `play/live/invitation.py` reads its parts."""

    invitation: str
    start: str
    note: str = ""


class SavedGame(NamedTuple):
    key: str
    rescue: GivenGame | None = None
    """The game itself, while storage has no room for it."""
    circumstances: str = ""
    """With `rescue`, what `storage/game_form.py` keeps beside a record, as JSON."""


class SavedGames(NamedTuple):
    pass


class Players(NamedTuple):
    pass


class Journey(NamedTuple):
    box: Box
    stage: int = 0
    """A stage to play, or 0 for the path."""
    handicap: int = 0
    """What the opponent gives."""


class Contests(NamedTuple):
    pass


class Contest(NamedTuple):
    key: str
    number: int = 0
    """A game to play, or 0 for the scoreboard."""


class Lessons(NamedTuple):
    box: Box
    lesson: str | None = None
    """None for the list."""
    step: int = 0
    """Counting from 1. By default, the first that has not been done."""
    from_journey: bool = False


class Puzzles(NamedTuple):
    box: Box
    puzzle: str | None = None
    """An id, `TODAY`, or None for the list."""
    group: str = ""
    """A theme, or a grade counting from 1: what the list shows, and what Next keeps to."""


class Review(NamedTuple):
    record: str
    side: str = ""
    """The side that is shown nearest, which was played at this screen."""
    at: int | None = None
    """The number of moves to show. By default, all, under the summary."""
    opponent: str = ""
    """The kind of seat that played the other side, or `WATCH`, if that is known."""
    level: int = DEFAULT_LEVEL
    saved: str = ""
    """The key of the game that Back returns to."""
    watched: str = ""
    """In place of that, the address of the live game that was being watched."""


class Editor(NamedTuple):
    box: Box
    tags: Mapping[str, str] = {}


class Workshop(NamedTuple):
    box: Box
    at: str = ""
    """A tab, `PRINTING`, or the house rule or tag whose switch is wanted."""
    design: Mapping[str, str] = {}
    """Rules to work on, as `screens/workshop/link.py` writes them. By default, the draft."""
    trying: str = ""
    """A house rule to try on a board."""


class Unknown(NamedTuple):
    fragment: str


Route = (
    Menu
    | SetUp
    | Rules
    | NewGame
    | QuickGame
    | GivenGame
    | Join
    | SavedGame
    | SavedGames
    | Players
    | Journey
    | Contests
    | Contest
    | Lessons
    | Puzzles
    | Review
    | Editor
    | Workshop
    | Unknown
)


def parse(fragment: str) -> Route:
    """Raises RecordError for a known address with a bad value."""
    if code.is_code(fragment):
        return GivenGame("play", fragment)
    return from_fields(links.read(fragment))


def from_fields(fields: Fields) -> Route:
    if not fields:
        return Menu()
    given = _given_game(fields)
    if "saved" in fields:
        return SavedGame(fields["saved"], given, fields.get("with", ""))
    if given:
        return given
    if "join" in fields:
        return Join(fields["join"], fields.get("start", ""), fields.get("note", ""))
    if "new" in fields:
        return _new_game(fields)
    if "quick" in fields:
        kinds = seats.Computer.kind, seats.Person.kind
        opponent = _choice(fields, "opponent", kinds, seats.Computer.kind)
        return QuickGame(catalog.find(fields["quick"]), opponent)
    if "learn" in fields:
        step, from_journey = _number(fields.get("step", "")) or 0, fields.get("from") == "journey"
        return Lessons(catalog.find(fields["learn"]), fields.get("lesson"), step, from_journey)
    if "puzzles" in fields:
        return Puzzles(
            catalog.find(fields["puzzles"]), fields.get("puzzle"), fields.get("group", "")
        )
    if "review" in fields:
        return _review(fields)
    if "edit" in fields:
        box = catalog.find(fields["edit"])
        return Editor(box, _tags(fields, box))
    if "workshop" in fields:
        design = {name: fields[name] for name in fields if name not in ("workshop", "at", "try")}
        box = catalog.find(fields["workshop"])
        return Workshop(box, fields.get("at", ""), design, fields.get("try", ""))
    if "journey" in fields:
        stage, handicap = (_number(fields.get(name, "")) or 0 for name in ("stage", "handicap"))
        return Journey(catalog.find(fields["journey"]), stage, handicap)
    if "match" in fields:
        return Contest(fields["match"], _number(fields.get("number", "")) or 0)
    if "matches" in fields:
        return Contests()
    if "players" in fields:
        return Players()
    if "games" in fields:
        return SavedGames()
    if "game" in fields:
        return SetUp(catalog.find(fields["game"]))
    if "rules" in fields:
        box = catalog.find(fields["rules"])
        return rules_of(box, _tags(fields, box))
    return Unknown(links.write(fields))


def rules_of(box: Box, tags: Mapping[str, str]) -> Rules:
    rules = box.rules
    differs = any(tag in tags for tag in (*rules.own_rule_tags(), rules.handicap_tag))
    return Rules(box, {tag: tags[tag] for tag in rules.rule_tags() if tag in tags and differs})


def write(route: Route) -> str:
    """What follows #."""
    return links.write(_fields_of(route))


def form_fields(route: NewGame) -> Fields:
    """The choices that the set-up form offers again next time, by the names of its fields."""
    fields = {**_fields_of(route), "level": str(route.level)}
    return {name: fields[name] for name in fields if name not in ("new", "form", "face", "give")}


def _fields_of(route: Route) -> Fields:
    """A field whose value is "" is written as its name alone."""
    match route:
        case Menu():
            return {}
        case SetUp(box):
            return {"game": box.id}
        case Rules(box, tags):
            return {"rules": box.id, **tags}
        case NewGame(box, tags, names, opponent, side, level, handicap_for):
            level_field = _unless_default("level", level, DEFAULT_LEVEL)
            choices = {"opponent": opponent} | _unless_default("side", side, "") | level_field
            return {
                "new": box.id,
                **tags,
                **names,
                **{f"{side}player": player for side, player in route.players.items()},
                **choices,
                **_unless_default("give", handicap_for, ""),
                **_unless_default("set", route.rule_set, ""),
                **{name: "1" for name, field in _SWITCHES.items() if getattr(route, field)},
            }
        case QuickGame(box, opponent):
            return {"quick": box.id} | _unless_default("opponent", opponent, seats.Computer.kind)
        case GivenGame(form, text, sides_by_kind, level, practice):
            fields = {
                form: text,
                **{kind: " ".join(sides) for kind, sides in sides_by_kind.items()},
            }
            if _takes_level(sides_by_kind):
                fields["level"] = str(level)
            return fields | {"practice": "1"} if practice else fields
        case Join(invitation, start, note):
            return {"join": invitation, "start": start} | _unless_default("note", note, "")
        case SavedGame(key, rescue, circumstances):
            whole = _fields_of(rescue) if rescue else {}
            return {"saved": key, **whole, **_unless_default("with", circumstances, "")}
        case SavedGames():
            return {"games": ""}
        case Players():
            return {"players": ""}
        case Journey(box, stage, handicap):
            eased = _unless_default("handicap", handicap, 0)
            return {"journey": box.id} | _unless_default("stage", stage, 0) | eased
        case Contests():
            return {"matches": ""}
        case Contest(key, number):
            return {"match": key} | _unless_default("number", number, 0)
        case Lessons(box, lesson, step, from_journey):
            place = _unless_default("lesson", lesson, None) | _unless_default("step", step, 0)
            return {"learn": box.id} | place | ({"from": "journey"} if from_journey else {})
        case Puzzles(box, puzzle, group):
            which = _unless_default("group", group, "") | _unless_default("puzzle", puzzle, None)
            return {"puzzles": box.id} | which
        case Review(record, side, at, opponent, level, saved, watched):
            return {
                "review": record,
                **_unless_default("side", side, ""),
                **_unless_default("opponent", opponent, ""),
                **_unless_default("level", level, DEFAULT_LEVEL),
                **_unless_default("from", saved, ""),
                **_unless_default("watched", watched, ""),
                **_unless_default("at", at, None),
            }
        case Editor(box, tags):
            return {"edit": box.id, **tags}
        case Workshop(box, at, design, trying):
            place = _unless_default("at", at, "") | _unless_default("try", trying, "")
            return {"workshop": box.id, **place, **design}
        case Unknown(fragment):
            return links.read(fragment)
        case _:
            assert_never(route)


def _given_game(fields: Fields) -> GivenGame | None:
    for form in ("record", "code", "play", "room"):
        if form in fields:
            sides_by_kind = {
                kind: tuple(fields[kind].lower().replace(",", " ").split())
                for kind in seats.KINDS
                if fields.get(kind)
            }
            level = _level(fields) if _takes_level(sides_by_kind) else DEFAULT_LEVEL
            return GivenGame(
                form, fields[form], sides_by_kind, level, fields.get("practice") == "1"
            )
    return None


def _new_game(fields: Fields) -> NewGame:
    box = catalog.find(fields["new"])
    name_tags = (*map(name_tag, box.rules.sides), RULES_NAME)
    names = {tag: fields.get(tag.lower()) for tag in name_tags}
    return NewGame(
        box,
        tags=_tags(fields, box),
        names={tag: " ".join(name.split())[:80] for tag, name in names.items() if name is not None},
        opponent=_choice(fields, "opponent", (*seats.KINDS, WATCH, CONTEST), seats.Person.kind),
        side=_choice(fields, "side", (*box.rules.sides, EITHER), ""),
        level=_level(fields),
        handicap_for=fields.get("give", ""),
        rule_set=fields.get("set", ""),
        players={s: fields[f"{s}player"] for s in box.rules.sides if f"{s}player" in fields},
        **{field: fields.get(name) == "1" for name, field in _SWITCHES.items()},
    )


def _review(fields: Fields) -> Review:
    opponent = _choice(fields, "opponent", (*seats.KINDS, WATCH), "")
    return Review(
        fields["review"],
        side=fields.get("side", ""),
        at=_number(fields.get("at", "")),
        opponent=opponent,
        level=_level(fields) if opponent else DEFAULT_LEVEL,
        saved=fields.get("from", ""),
        watched=fields.get("watched", ""),
    )


def _tags(fields: Fields, box: Box) -> dict[str, str]:
    tags = box.rules.setup_tags()
    return {tag: plain(fields[tag.lower()]) for tag in tags if tag.lower() in fields}


def _level(fields: Fields) -> int:
    text = fields.get("level", str(DEFAULT_LEVEL))
    if text not in (str(level.number) for level in LEVELS):
        message = NOT_A_CHOICE["level"]
        raise RecordError(message.format(allowed=len(LEVELS), given=quoted(text)))
    return int(text)


def _choice(fields: Fields, name: str, allowed: Collection[str], default: str) -> str:
    if name not in fields:
        return default
    if fields[name].lower() not in allowed:
        message = NOT_A_CHOICE[name]
        raise RecordError(message.format(allowed=listed(allowed), given=quoted(fields[name])))
    return fields[name].lower()


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else None


def _takes_level(kinds: Collection[str]) -> bool:
    return any(seats.KINDS[kind].has_level for kind in kinds)


def _unless_default(name: str, value: object, default: object) -> dict[str, str]:
    return {} if value == default else {name: str(value)}
