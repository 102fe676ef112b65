"""Every face in its cell, as one SVG document."""

from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.tools.portraits import opponents, parts, players
from candlebre.tools.portraits.parts import EYES, INK, MOUTHS, Figure, use

_OPPONENTS = (
    opponents.lamb,
    opponents.goatherd,
    opponents.candlemaker,
    opponents.innkeeper,
    opponents.guide,
    opponents.knight,
    opponents.wizard,
    opponents.queen,
)


def sheet() -> str:
    defs = parts.shared() | parts.shared_figure_parts() | players.shared()
    for mood in faces.MOODS:
        defs |= {f"{mood}-eyes": EYES[mood], f"{mood}-mouth": MOUTHS[mood]}
    cells = []
    for level, draw in enumerate(_OPPONENTS, 1):
        opponent = draw()
        defs |= {f"scene{level}": opponent.scene, f"head{level}": opponent.head}
        if opponent.over:
            defs[f"over{level}"] = opponent.over
        for mood in faces.MOODS:
            cells.append(_cell(faces.opponent_place(level, mood), _posed(opponent, level, mood)))
    for name in faces.ALL_PICTURES:
        cells.append(_cell(faces.picture_place(name), players.BY_NAME[name]()))
    cells.append(_cell(faces.picture_place(faces.GUEST), players.guest()))
    return tag(
        "svg",
        tag("defs", parts.gradients(), [tag("g", part, id=name) for name, part in defs.items()]),
        cells,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {faces.SHEET_WIDTH} {faces.SHEET_HEIGHT}",
        fill="none",
        stroke=INK,
        stroke_width=1.5,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _posed(opponent: Figure, level: int, mood: faces.Mood) -> Markup:
    return join(
        use(f"scene{level}"),
        tag(
            "g",
            use(f"head{level}"),
            use(f"{mood}-eyes", colour=opponent.brows),
            use(f"{mood}-mouth", "translate(0 3)" if opponent.moustache else None),
            use(f"over{level}") if opponent.over else None,
            transform=parts.POSES[mood],
        ),
        opponent.hand if mood == "thinking" else None,
    )


def _cell(place: tuple[int, int], content: Child) -> Markup:
    """An inner svg element clips what it holds."""
    left, top = place
    return tag(
        "svg", content, x=left, y=top, width=faces.CELL, height=faces.CELL, viewBox="-50 0 100 100"
    )
