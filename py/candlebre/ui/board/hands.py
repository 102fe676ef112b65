"""Each side's name, score and cards, and the chooser for how a held card lies."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from candlebre.core.game import HIDDEN
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import outline
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.play.perspective import Preview
from candlebre.ui import widgets
from candlebre.ui.actions import BoardAction
from candlebre.ui.board.scene import Scene
from candlebre.ui.board.selection import Selection
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words
from candlebre.wording import common

SideState = Literal["moving", "thinking", "won", ""]


class SidePanel(NamedTuple):
    side: str
    place: Literal["near", "far"]
    player: str
    """Who plays it, such as "You"."""
    state: SideState
    has_large_cards: bool
    hand_size: int


@lru_cache(maxsize=256)
def card_picture(art: Art, piece: str, tilt: int, element: str | None = None) -> Markup:
    return diagram.picture(art.piece_frame(tilt), tag("g", art.piece(piece, tilt), id=element))


def badge(art: Art, side: str) -> Markup:
    return diagram.picture((-11, -11, 22, 22), art.badge(side), cls="badge")


def card_id(card: str) -> str:
    return f"card-{card.replace(HIDDEN, '-down')}"


def side_panel(scene: Scene, parts: Parts, panel: SidePanel) -> Markup:
    side, name = panel.side, scene.wording.sides[panel.side]
    note = scene.wording.score_note(side)
    head = parts.add(
        "div",
        f"head-{panel.place}",
        badge(scene.art, side),
        tag("span", tag("strong", name), panel.player and tag("small", panel.player), cls="name"),
        icon("crown") if panel.state == "won" else None,
        tag("span", [tag("i")] * 3, cls="thinking") if panel.state == "thinking" else None,
        tag(
            "span",
            tag("span", words.SCORE, " ", cls="unseen"),
            tag("b", str(scene.view.score[side])),
            note and tag("small", " ", note),
            cls="score",
        ),
        # Marked here and not on each card, so that a change of turn redraws no card.
        cls=classes("head", panel.state, active=scene.selection and side == scene.view.turn),
    )
    return parts.add(
        "section",
        f"seat-{panel.place}",
        head,
        _hand(scene, parts, panel) if panel.hand_size else None,
        cls=classes("seat", panel.place, turned=side == scene.far_side),
        aria_label=name,
    )


def _hand(scene: Scene, parts: Parts, panel: SidePanel) -> Markup:
    art, tilt = scene.art, scene.tilt_for(panel.side, scene.art.hand_tilt)
    cards = Counter(scene.view.hands.get(panel.side, ()))
    cursor = scene.card_cursor if scene.card_cursor in cards else next(iter(cards), "")
    # Copies of a card lie in one stack, but a hidden hand is spread out if there is room.
    is_spread = cards.total() <= panel.hand_size and not any(_face_up(scene, c) for c in cards)
    places = []
    for card, copies in cards.items():
        name, count = scene.wording.describe(card), None
        if copies > 1:
            name = words.COPIES.format(card=name, count=copies)
        if copies > 1 and not is_spread:
            count = tag("span", str(copies), cls="copies", aria_hidden="true")
        picture = card_picture(art, card, tilt)
        if panel.has_large_cards:
            places.append(_card_button(scene, parts, card, tilt, name, count, card == cursor))
        else:
            shown = _face_up(scene, card)
            places.append(tag("span", picture, count, role="img", aria_label=name, data_card=shown))
        if is_spread:
            places += [picture] * (copies - 1)
    blank = tag("path", d=outline(art.edges, art.reach * 0.86, tilt))
    vacant = diagram.picture(art.piece_frame(tilt), blank, cls="vacant")
    places += [vacant] * (panel.hand_size - len(places))
    cls = classes("hand", small=not panel.has_large_cards)
    return parts.add("div", f"hand-{panel.side}", places, cls=cls)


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


def chooser(scene: Scene, selection: Selection) -> Child:
    """Each way that the held card can lie, and what would come of it."""
    ways = [_rotation_button(scene, selection, preview) for preview in selection.previews()]
    return (
        tag("div", ways, cls="ways"),
        widgets.main_button(common.PLAY, BoardAction.CONFIRM, "yes", element="confirm"),
        widgets.button(words.CANCEL, BoardAction.CANCEL, icon="close", cls="bare"),
    )


def _rotation_button(scene: Scene, selection: Selection, preview: Preview) -> Markup:
    art, turn = scene.art, scene.view.turn
    won, lost = selection.takings(preview)
    spoken = words.sentences(
        f"{scene.wording.describe(preview.piece, selection.target)}.",
        words.preview(preview.events),
        words.foreseen(scene.wording, preview.outcome, turn),
    )
    return tag(
        "button",
        card_picture(art, preview.piece, scene.tilt_for(turn, art.spots[selection.target].tilt)),
        tag(
            "span",
            tag("b", f"+{won}", cls="gain") if won else None,
            tag("b", f"−{lost}", cls="loss") if lost else None,
            tag("b", "!", cls="fatal") if preview.loses_for(turn) else None,
            cls="takings",
            aria_hidden="true",
        ),
        tag("span", spoken, cls="unseen"),
        type="button",
        cls="way",
        data_do=str(BoardAction.ROTATE_TO),
        data_value=preview.piece,
        aria_pressed=flag(preview.piece == selection.piece),
    )
