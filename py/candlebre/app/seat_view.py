"""A player's name, score and cards, and the chooser for how a card lies."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from candlebre.app import widgets, words
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.table import Way
from candlebre.core.game import HIDDEN
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import outline
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag


@lru_cache(maxsize=256)
def card_picture(art: Art, piece: str, tilt: int, element: str | None = None) -> Markup:
    return diagram.picture(art.piece_frame(tilt), tag("g", art.piece(piece, tilt), id=element))


class Seat(NamedTuple):
    place: str
    side: str
    name: str
    state: str
    """moving, thinking, won or nothing."""
    large: bool


def seat(scene: Scene, parts: Parts, sitter: Seat, room: int) -> Markup:
    place, side, name, state, large = sitter
    tally = scene.controls.tally(scene.view, side)
    head = parts.add(
        "div",
        f"head-{place}",
        diagram.picture((-11, -11, 22, 22), scene.art.badge(side), cls="badge"),
        tag("span", tag("strong", side.title()), name and tag("small", name), cls="name"),
        icon("crown") if state == "won" else None,
        tag("span", [tag("i")] * 3, cls="thinking") if state == "thinking" else None,
        tag(
            "span",
            tag("span", "Score ", cls="unseen"),
            tag("b", str(scene.view.score[side])),
            tally and tag("small", " ", tally),
            cls="score",
        ),
        # Marked here and not on each card, so that a change of turn redraws no card.
        cls=f"head {state}" + " active" * (scene.active and side == scene.view.turn),
    )
    return parts.add(
        "section",
        f"seat-{place}",
        head,
        _hand(scene, parts, side, room, large) if room else None,
        cls=f"seat {place}" + " turned" * (side == scene.far_side),
        aria_label=side.title(),
    )


def _hand(scene: Scene, parts: Parts, side: str, room: int, large: bool) -> Markup:
    art, tilt = scene.art, scene.as_seen_by(side, scene.art.hand_tilt)
    cards = Counter(scene.view.hands.get(side, ()))
    cursor = scene.cursors["cards"] if scene.cursors["cards"] in cards else next(iter(cards), "")
    spread = cards.total() <= room and all(HIDDEN in card for card in cards)
    places = []
    for card, copies in cards.items():
        name = scene.controls.describe(card) + f", {copies} of them" * (copies > 1)
        count = tag("span", str(copies), cls="copies", aria_hidden="true")
        badge = count if copies > 1 and not spread else None
        if large:
            places.append(_card_button(scene, parts, card, tilt, name, badge, card == cursor))
        else:
            picture = card_picture(art, card, tilt)
            places.append(
                tag("span", picture, badge, role="img", aria_label=name, data_card=_face_up(card))
            )
        places += [card_picture(art, card, tilt)] * (copies - 1) * spread
    blank = tag("path", d=outline(art.edges, art.reach * 0.86, tilt))
    empty = diagram.picture(art.piece_frame(tilt), blank, cls="vacant")
    size = "hand" if large else "hand small"
    return parts.add("div", f"hand-{side}", places, [empty] * (room - len(places)), cls=size)


def _card_button(
    scene: Scene, parts: Parts, card: str, tilt: int, name: str, badge: Child, focus: bool
) -> Markup:
    table, element = scene.table, card_id(card)
    lifted, hinted = card == table.source, bool(table.hint and table.hint.source == card)
    shown = table.piece if lifted else card
    return parts.add(
        "button",
        element,
        card_picture(scene.art, shown, tilt, f"face-{element}"),
        badge,
        tag("span", name + ", hint" * hinted, cls="unseen"),
        type="button",
        cls="held-card" + " liftable" * (HIDDEN not in card) + " hinted" * hinted,
        data_name=card,
        data_card=_face_up(card),
        tabindex=0 if focus else -1,
        aria_pressed=flag(lifted),
    )


def _face_up(card: str) -> str | None:
    return None if HIDDEN in card else card


def card_id(card: str) -> str:
    return f"card-{card.replace(HIDDEN, '-down')}"


def chooser(scene: Scene) -> Child:
    """Each way that the held card can lie, and what would come of it."""
    return (
        tag("div", [_way(scene, way) for way in scene.table.ways()], cls="ways"),
        widgets.main_button("Play", "confirm", "yes", element="confirm"),
        widgets.button("Cancel", "cancel", picture="close", cls="bare"),
    )


def _way(scene: Scene, way: Way) -> Markup:
    art, table = scene.art, scene.table
    won, lost = table.takings(way)
    name = scene.controls.describe(way.piece, table.target)
    said = f"{name}. {words.consequences(way.events) or 'No fight.'}"
    loses = way.outcome and way.outcome.winner not in (None, table.turn)
    if way.outcome:
        said += f" {words.foreseen(way.outcome, table.turn, scene.controls)}"
    return tag(
        "button",
        card_picture(art, way.piece, scene.as_seen_by(table.turn, art.spots[table.target].tilt)),
        tag(
            "span",
            tag("b", f"+{won}", cls="gain") if won else None,
            tag("b", f"−{lost}", cls="loss") if lost else None,
            tag("b", "!", cls="fatal") if loses else None,
            cls="takings",
            aria_hidden="true",
        ),
        tag("span", said, cls="unseen"),
        type="button",
        cls="way",
        data_do="lay",
        data_value=way.piece,
        aria_pressed=flag(way.piece == table.piece),
    )
