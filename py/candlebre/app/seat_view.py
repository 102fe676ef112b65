"""A player's name, score and cards, and the chooser for how a card lies."""

from collections import Counter

from candlebre.app import widgets, words
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.table import Way
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import outline
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag


def card_picture(art: Art, piece: str, tilt: int, element: str | None = None) -> Markup:
    return diagram.picture(art.piece_frame(tilt), tag("g", art.piece(piece, tilt), id=element))


def seat(
    scene: Scene, parts: Parts, place: str, side: str, name: str, room: int, state: str
) -> Markup:
    """`state` is moving, thinking, won or empty."""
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
        cls=f"head {state}",
    )
    return parts.add(
        "section",
        f"seat-{place}",
        head,
        _hand(scene, parts, side, room) if room else None,
        cls=f"seat {place}" + " turned" * (side == scene.far_side),
        aria_label=side.title(),
    )


def _hand(scene: Scene, parts: Parts, side: str, room: int) -> Markup:
    art, table = scene.art, scene.table
    cards = Counter(scene.view.hands.get(side, ()))
    cursor = scene.cursors["cards"] if scene.cursors["cards"] in cards else next(iter(cards), "")
    places = []
    for card, copies in cards.items():
        lifted, element = card == table.source, card_id(card)
        hinted = bool(table.hint and table.hint.source == card)
        shown = table.piece if lifted else card
        playable = scene.active and card in table.moves
        name = scene.controls.describe(shown) + f", {copies} of them" * (copies > 1)
        places.append(
            parts.add(
                "button",
                element,
                card_picture(art, shown, art.hand_tilt, f"face-{element}"),
                tag("span", str(copies), cls="copies", aria_hidden="true") if copies > 1 else None,
                type="button",
                cls="held-card" + " liftable" * playable + " hinted" * hinted,
                data_name=card,
                tabindex=0 if card == cursor else -1,
                aria_pressed=flag(lifted),
                aria_label=name + ", hint" * hinted,
            )
        )
    blank = tag("path", d=outline(art.edges, art.reach * 0.86, art.hand_tilt))
    empty = diagram.picture(art.piece_frame(art.hand_tilt), blank, cls="vacant")
    return parts.add("div", f"hand-{side}", places, [empty] * (room - len(cards)), cls="hand")


def card_id(card: str) -> str:
    return f"card-{card.replace('?', '-down')}"


def chooser(scene: Scene) -> Child:
    """Each way that the held card can lie, and what would come of it."""
    return (
        tag("div", [_way(scene, way) for way in scene.table.ways()], cls="ways"),
        widgets.main_button("Play", "confirm", "yes", element="confirm"),
        widgets.button("Cancel", "cancel", picture="close", cls="bare"),
    )


def _way(scene: Scene, way: Way) -> Markup:
    art, table = scene.art, scene.table
    standing = table.board | {table.target: way.piece}
    losers = [art.game.owner(standing[event.cell]) for event in way.events if event.defeats]
    lost = losers.count(table.turn)
    won = len(losers) - lost
    name = scene.controls.describe(way.piece, table.target)
    return tag(
        "button",
        card_picture(art, way.piece, art.spots[table.target].tilt),
        tag(
            "span",
            tag("b", f"+{won}", cls="gain") if won else None,
            tag("b", f"−{lost}", cls="loss") if lost else None,
            cls="takings",
            aria_hidden="true",
        ),
        type="button",
        cls="way",
        data_do="lay",
        data_value=way.piece,
        aria_pressed=flag(way.piece == table.piece),
        aria_label=f"Turn to {name}. {words.consequences(way.events) or 'No fight.'}",
    )
