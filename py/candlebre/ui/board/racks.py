"""What lies round a board: each side's plate, hand and tray, and the cards of a draft."""

from collections import Counter
from functools import lru_cache
from itertools import groupby
from math import ceil, sqrt
from typing import Literal, NamedTuple
from zlib import crc32

from candlebre.core.game import HIDDEN
from candlebre.core.narration import Wording
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, Value, classes, flag, tag
from candlebre.i18n import _, ngettext
from candlebre.ui.board.pictures import badge, card_picture, pointing_hand
from candlebre.ui.board.scene import Scene, describe
from candlebre.ui.parts import Parts

SideState = Literal["moving", "thinking", "won", ""]


def card_id(card: str) -> str:
    return f"card-{card.replace(HIDDEN, '-down')}"


def face_id(card: str) -> str:
    return f"face-{card_id(card)}"


def taken_id(side: str, place: int) -> str:
    return f"taken-{side}-{place}"


class Clock(NamedTuple):
    seconds: int
    reading: str
    is_running: bool = False
    is_low: bool = False


class Sitter(NamedTuple):
    """Whoever plays a side. Someone without a name is called by their side."""

    name: str = ""
    note: str = ""
    """What follows the side's name, such as the computer's level."""
    face: Markup | None = None
    speech: str = ""
    clock: Clock | None = None


def plate(
    scene: Scene, parts: Parts, side: str, sitter: Sitter, state: SideState, place: str
) -> Markup:
    side_name, note = scene.wording.sides[side], scene.wording.score_note(side)
    about = sitter.name and tag("i", side_name), " ", sitter.note and tag("span", sitter.note)
    shown = sitter.name or side_name
    name = tag("strong", shown, dir="auto"), " ", tag("small", about)
    score = (
        tag("span", _("Score"), " ", cls="unseen"),
        tag("b", str(scene.view.score[side])),
        note and tag("small", " ", note),
    )
    # A plate sets its name in type that fits the whole of it, or the longest word if it wraps.
    parts.style(f"name-{side}", length=len(shown), letters=max(map(len, shown.split()), default=1))
    # Each remark is a new element, so that its time on show starts again.
    bubble = f"speech-{side}-{crc32(sitter.speech.encode())}"
    speech = sitter.speech and parts.add("q", bubble, sitter.speech, cls="speech")
    return parts.add(
        "div",
        f"plate-{side}",
        parts.add("span", f"sitter-{side}", sitter.face, badge(scene.art, side), cls="sitter"),
        parts.add(
            "span",
            f"words-{side}",
            parts.add("span", f"name-{side}", name, cls="name"),
            speech,
            cls="words",
        ),
        parts.add("span", f"crown-{side}", icon("crown"), cls="crown") if state == "won" else None,
        parts.add("span", f"score-{side}", score, cls="score"),
        sitter.clock and _clock(parts, side, side_name, sitter.clock),
        cls=classes("plate", scene.colour_of(side), place, state),
    )


def _clock(parts: Parts, side: str, name: str, clock: Clock) -> Markup:
    return parts.add(
        "span",
        f"clock-{side}",
        clock.reading,
        cls=classes("clock", running=clock.is_running, low=clock.is_low),
        role="timer",
        aria_label=_("Time left for {side}").format(side=name),
        data_clock=side,
        data_seconds=str(clock.seconds),
    )


def hand(scene: Scene, parts: Parts, side: str, size: int, is_tapped: bool) -> Markup:
    """`size` is the number of places. Only a hand that is tapped is made of buttons."""
    art, tilt = scene.art, scene.tilt_for(side, scene.art.hand_tilt)
    cards = Counter(scene.view.hands.get(side, ()))
    cursor = scene.card_cursor if scene.card_cursor in cards else next(iter(cards), "")
    # Copies of a card lie in one stack, but a hidden hand is spread out if there is room.
    is_spread = cards.total() <= size and not any(_face_up(art, card) for card in cards)
    is_active = is_tapped and scene.selection is not None and side == scene.view.turn
    places = []
    for card, copies in cards.items():
        art = scene.art_for(card)
        look = art, scene.wording, card, copies, not is_spread
        if is_tapped:
            picture = card_picture(
                art, scene.held.piece if card == scene.held.source else card, tilt
            )
            markup = _button(*look, picture, _state(scene, card, cursor))
        else:
            markup = _shown(*look, card_picture(art, card, tilt))
        places.append(parts.keep(card_id(card), markup))
        for copy in range(1, copies if is_spread else 1):
            places.append(
                parts.add("span", f"{card_id(card)}-{copy}", card_picture(art, card, tilt))
            )
    return parts.add(
        "div",
        f"hand-{side}",
        places,
        # Marked here and not on each card, so that a change of turn redraws no card.
        cls=classes("hand", active=is_active),
        role="group",
        aria_label=_("Cards held by {side}").format(side=scene.wording.sides[side]),
    )


def tray(scene: Scene, parts: Parts, side: str) -> Markup | None:
    art, taken = scene.art, scene.trays[side]
    if not taken:
        return None
    pictures = []
    for place, piece in enumerate(taken):
        picture = card_picture(scene.art_for(f"{side}-{place}"), piece, art.hand_tilt)
        pictures.append(parts.add("span", taken_id(side, place), picture))
    name = _("Taken by {side}: {count}").format(side=scene.wording.sides[side], count=len(taken))
    return parts.add("div", f"tray-{side}", pictures, cls="tray", role="img", aria_label=name)


@lru_cache(maxsize=4)
def places(art: Art) -> tuple[str, ...]:
    """The whole pool in families, each after its heading, which is the family's best number.

    Cards keep their places as others are picked.
    """
    pool = art.game.view(art.game.start, None).pool
    cards = sorted(pool, key=lambda card: (sorted(card, reverse=True), card), reverse=True)
    return tuple(each for best, family in groupby(cards, key=max) for each in (best, *family))


def columns(cards: int) -> int:
    return ceil(sqrt(cards))


def nearest_in_pool(scene: Scene) -> str:
    """The card at the keyboard's place, or else the nearest that is left."""
    every = places(scene.art)
    here = every.index(scene.card_cursor) if scene.card_cursor in every else 0
    return min(scene.view.pool, key=lambda card: abs(every.index(card) - here - 0.1))


def pool(scene: Scene, parts: Parts) -> Markup:
    art, left, cursor = scene.art, scene.view.pool, nearest_in_pool(scene)
    every, families = places(art), set(map(max, left))
    tiles = []
    for card in every:
        if card in left:
            state = _state(scene, card, cursor)
            markup = _button(art, scene.wording, card, 1, False, _in_pool(art, card), state)
            tiles.append(parts.keep(card_id(card), markup))
        else:
            heading = _heading(art, card) if card in families else None
            tiles.append(parts.add("span", f"place-{card}", heading))
    parts.style("pool", across=columns(len(every)))
    return parts.add("div", "pool", tiles, role="group", aria_label=_("Cards to pick"))


@lru_cache(maxsize=128)
def _in_pool(art: Art, card: str) -> Markup:
    return diagram.picture(art.piece_frame(art.hand_tilt), art.pool_card(card))


@lru_cache(maxsize=128)
def _heading(art: Art, best: str) -> Markup:
    return diagram.picture(art.piece_frame(art.hand_tilt), art.pool_heading(best))


class _State(NamedTuple):
    has_cursor: bool
    lifted: bool
    hinted: bool
    pointed_at: bool


def _state(scene: Scene, card: str, cursor: str) -> _State:
    hinted = scene.hint is not None and scene.hint.source == card
    return _State(card == cursor, card == scene.held.source, hinted, card == scene.pointed_at)


@lru_cache(maxsize=256)
def _button(
    art: Art,
    wording: Wording,
    card: str,
    copies: int,
    stacked: bool,
    picture: Markup,
    state: _State,
) -> Markup:
    name, count = _name_and_count(describe(art, wording, card), copies, stacked)
    return tag(
        "button",
        tag("span", picture, id=face_id(card)),
        count,
        pointing_hand(from_above=True) if state.pointed_at else None,
        tag("span", _("{card}, hint").format(card=name) if state.hinted else name, cls="unseen"),
        id=card_id(card),
        type="button",
        cls=classes("held-card", liftable=_face_up(art, card), hinted=state.hinted),
        data_name=card,
        data_card=_face_up(art, card),
        tabindex=0 if state.has_cursor else -1,
        aria_pressed=flag(state.lifted),
    )


@lru_cache(maxsize=128)
def _shown(
    art: Art, wording: Wording, card: str, copies: int, stacked: bool, picture: Markup
) -> Markup:
    name, count = _name_and_count(describe(art, wording, card), copies, stacked)
    named: dict[str, Value] = {"id": card_id(card), "role": "img", "aria_label": name}
    return tag("span", picture, count, **named, data_card=_face_up(art, card))


def _name_and_count(name: str, copies: int, stacked: bool) -> tuple[str, Child]:
    if copies == 1:
        return name, None
    count = tag("span", str(copies), cls="copies", aria_hidden="true") if stacked else None
    spoken = ngettext("{card}, {count} of them", "{card}, {count} of them", copies)
    return spoken.format(card=name, count=copies), count


def _face_up(art: Art, card: str) -> str | None:
    """The card, unless it is face down."""
    return None if art.game.read_piece(card).is_hidden else card
