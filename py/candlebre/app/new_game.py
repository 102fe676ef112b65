"""The address `#new=`, which the set-up form writes even before Python is running."""

from random import Random

from candlebre import catalog
from candlebre.api import Match
from candlebre.app import address
from candlebre.app.session import FRIEND, PERSON, Session, name_tag
from candlebre.core.errors import RecordError, quoted
from candlebre.core.setup import listed

OPPONENTS = ("person", "computer", "friend", "watch")


def read(fields: address.Fields, rng: Random) -> Session:
    rules = catalog.find(fields["new"]).rules
    tags = address.read_tags(fields, rules)
    names = {tag: fields[tag] for side in rules.sides if (tag := name_tag(side)) in fields}
    match = Match(
        rules(rules.deal(tags, rng)), notes={k: " ".join(v.split())[:80] for k, v in names.items()}
    )
    opponent = _one_of(fields.get("opponent", "person"), OPPONENTS, "opponent")
    side = _one_of(fields.get("side", rules.sides[0]), (*rules.sides, "random"), "side")
    near = rng.choice(rules.sides) if side == "random" else side
    level = address.read_level(fields.get("level", address.DEFAULT_LEVEL))
    other = {"person": PERSON, "friend": FRIEND}.get(opponent, level)
    seats = [PERSON if name == near and opponent != "watch" else other for name in rules.sides]
    return Session(match, seats, flipped=seats[0] == seats[1] and near != rules.sides[0])


def again(session: Session, *, swap: bool = False, level: int = 0, give: str = "") -> str:
    """The address of another game like this one, with a fresh deal."""
    match, people = session.match, session.people
    game = match.game
    dropped = (*(() if "Board" in game.tags else game.hand_tags), game.handicap_tag * swap)
    home = people[0] if people else game.sides[0]
    near = home if len(people) == 1 or not session.flipped else match.opponent(home)
    opponent = "friend" if session.by_link else ("watch", "computer", "person")[len(people)]
    fields = {
        "new": game.id,
        **{tag: value for tag, value in game.tags.items() if tag not in dropped},
        **{
            name_tag(match.opponent(side) if swap else side): match.notes[name_tag(side)]
            for side in game.sides
            if name_tag(side) in match.notes
        },
        "opponent": opponent,
        "side": match.opponent(near) if swap else near,
    }
    if session.level:
        fields["level"] = str(level or session.level)
    return address.write(fields | ({"give": give} if give else {}))


def _one_of(value: str, allowed: tuple[str, ...], what: str) -> str:
    if value not in allowed:
        raise RecordError(f"The {what} can be {listed(allowed)}, but not {quoted(value)}.")
    return value
