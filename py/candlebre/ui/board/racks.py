"""What lies round a board: each side's plate, hand and tray, and the cards of a draft."""

from collections import Counter
from functools import lru_cache
from math import ceil, sqrt
from typing import Literal

from candlebre.core.game import HIDDEN
from candlebre.draw.art import Art
from candlebre.draw.geometry import at, outline, view_box
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, classes, flag, tag
from candlebre.i18n import _
from candlebre.ui.board.pictures import badge, card_picture, pointing_hand
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts

SideState = Literal["moving", "thinking", "won", ""]


def card_id(card: str) -> str:
    return f"card-{card.replace(HIDDEN, '-down')}"


def taken_id(side: str, place: int) -> str:
    return f"taken-{side}-{place}"


def plate(
    scene: Scene, parts: Parts, side: str, player: str, face: Markup | None, state: SideState
) -> Markup:
    """`player` is who plays the side, such as "You"."""
    name, note = scene.wording.sides[side], scene.wording.score_note(side)
    return parts.add(
        "div",
        f"plate-{side}",
        tag("span", face, badge(scene.art, side), cls="sitter"),
        tag("span", tag("strong", name), player and tag("small", player, dir="auto"), cls="name"),
        icon("crown") if state == "won" else None,
        tag("span", [tag("i")] * 3, cls="dots") if state == "thinking" else None,
        tag(
            "span",
            tag("span", _("Score"), " ", cls="unseen"),
            tag("b", str(scene.view.score[side])),
            note and tag("small", " ", note),
            cls="score",
        ),
        cls=classes("plate", scene.colour_of(side), state),
    )


def hand(scene: Scene, parts: Parts, side: str, size: int, is_tapped: bool) -> Markup:
    """`size` is the number of places. Only a hand that is tapped is made of buttons."""
    art, tilt = scene.art, scene.tilt_for(side, scene.art.hand_tilt)
    cards = Counter(scene.view.hands.get(side, ()))
    cursor = scene.card_cursor if scene.card_cursor in cards else next(iter(cards), "")
    # Copies of a card lie in one stack, but a hidden hand is spread out if there is room.
    is_spread = cards.total() <= size and not any(_face_up(scene, card) for card in cards)
    places = []
    for card, copies in cards.items():
        name, count = scene.wording.describe(card), None
        if copies > 1:
            name = _("{card}, {count} of them").format(card=name, count=copies)
        if copies > 1 and not is_spread:
            count = tag("span", str(copies), cls="copies", aria_hidden="true")
        picture = card_picture(art, card, tilt)
        if is_tapped:
            places.append(_card_button(scene, parts, card, tilt, name, count, card == cursor))
        else:
            shown = _face_up(scene, card)
            places.append(tag("span", picture, count, role="img", aria_label=name, data_card=shown))
        if is_spread:
            places += [picture] * (copies - 1)
    return parts.add(
        "div",
        f"hand-{side}",
        places,
        # Marked here and not on each card, so that the computer's turn redraws no card.
        cls=classes("hand", active=is_tapped and scene.selection),
        role="group",
        aria_label=_("Cards held by {side}").format(side=scene.wording.sides[side]),
    )


def tray(scene: Scene, parts: Parts, side: str) -> Markup:
    art, taken = scene.art, scene.trays[side]
    pictures = [
        card_picture(art, piece, art.hand_tilt, taken_id(side, place))
        for place, piece in enumerate(taken)
    ]
    name = _("Taken by {side}: {count}").format(side=scene.wording.sides[side], count=len(taken))
    return parts.add("div", f"tray-{side}", pictures, cls="tray", role="img", aria_label=name)


@lru_cache(maxsize=4)
def places(art: Art) -> tuple[str, ...]:
    """The whole pool, highest first. Cards keep their places as others are picked."""
    pool = art.game.view(art.game.start, None).pool
    return tuple(sorted(pool, key=lambda card: (sorted(card, reverse=True), card), reverse=True))


def columns(cards: int) -> int:
    return ceil(sqrt(cards))


def pool(scene: Scene, parts: Parts) -> Markup:
    art, left = scene.art, scene.view.pool
    every = places(art)
    across, step = columns(len(every)), art.reach * 2
    cursor = scene.card_cursor if scene.card_cursor in left else min(left, key=every.index)
    hinted = scene.hint.source if scene.hint else ""
    cards = []
    for place, card in enumerate(every):
        row, column = divmod(place, across)
        indent = max(0, (row + 1) * across - len(every)) / 2
        spot = at((column + indent + 0.5) * step, (row + 0.5) * step)
        markup = tag("g", id=f"card-{card}")
        if card in left:
            name, enabled = scene.wording.describe(card), scene.selection is not None
            markup = _card(art, card, name, spot, card == cursor, card == hinted, enabled)
        cards.append(parts.keep(f"card-{card}", markup))
    margin = step / 16
    size = across * step + 2 * margin
    cloth = tag("rect", cls="cloth", x=-margin, y=-margin, width=size, height=size, rx=7)
    frame = view_box((-margin, -margin, size, size))
    return parts.add(
        "svg", "pool", cloth, cards, viewBox=frame, role="group", aria_label=_("Cards to pick")
    )


def _card_button(
    scene: Scene, parts: Parts, card: str, tilt: int, name: str, count: Child, has_cursor: bool
) -> Markup:
    element, held = card_id(card), scene.held
    lifted = card == held.source
    hinted = scene.hint is not None and scene.hint.source == card
    return parts.add(
        "button",
        element,
        card_picture(scene.art, held.piece if lifted else card, tilt, f"face-{element}"),
        count,
        pointing_hand(from_above=True) if card == scene.pointed_at else None,
        tag("span", _("{card}, hint").format(card=name) if hinted else name, cls="unseen"),
        type="button",
        cls=classes("held-card", liftable=_face_up(scene, card), hinted=hinted),
        data_name=card,
        data_card=_face_up(scene, card),
        tabindex=0 if has_cursor else -1,
        aria_pressed=flag(lifted),
    )


def _face_up(scene: Scene, card: str) -> str | None:
    """The card, unless it is face down."""
    return None if scene.art.game.read_piece(card).is_hidden else card


@lru_cache(maxsize=128)
def _card(
    art: Art, card: str, name: str, spot: str, has_cursor: bool, hinted: bool, enabled: bool
) -> Markup:
    return tag(
        "g",
        tag("path", cls="floor", d=outline(art.edges, art.reach)),
        art.pool_card(card),
        tag("path", cls="rim", d=outline(art.edges, art.reach * 0.94)),
        id=f"card-{card}",
        cls=classes("cell full", hinted=hinted),
        transform=spot,
        data_name=card,
        data_card=card,
        role="button",
        tabindex=0 if has_cursor else -1,
        aria_label=_("{card}, hint").format(card=name) if hinted else name,
        aria_disabled=flag(not enabled),
    )
