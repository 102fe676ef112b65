"""What lies on a side's edge of the table: its hand, or the tray of pieces that it has taken."""

from collections import Counter

from candlebre.core.game import HIDDEN
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.ui.board.pictures import card_picture, pointing_hand
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words


def card_id(card: str) -> str:
    return f"card-{card.replace(HIDDEN, '-down')}"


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
            name = words.COPIES.format(card=name, count=copies)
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
        aria_label=words.HAND.format(side=scene.wording.sides[side]),
    )


def taken_id(side: str, place: int) -> str:
    return f"taken-{side}-{place}"


def tray(scene: Scene, parts: Parts, side: str) -> Markup:
    art, taken = scene.art, scene.trays[side]
    pictures = [
        card_picture(art, piece, art.hand_tilt, taken_id(side, place))
        for place, piece in enumerate(taken)
    ]
    name = words.TRAY.format(side=scene.wording.sides[side], count=len(taken))
    return parts.add("div", f"tray-{side}", pictures, cls="tray", role="img", aria_label=name)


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
        tag("span", words.HINTED.format(card=name) if hinted else name, cls="unseen"),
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
