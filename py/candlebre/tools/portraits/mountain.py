"""The journey's mountain, with its eight places, as one SVG document."""

from random import Random

from candlebre.draw import scenery
from candlebre.draw.geometry import at, view_box
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.tools.portraits import parts
from candlebre.tools.portraits.parts import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    RED,
    WHITE,
    dots,
    glow,
    line,
    oval,
    pair,
    patch,
    shape,
    star,
)

_WINDOW, _TIMBER, _STONE = "#fd7", "#532", "#a9a4ae"
_SLOPES = (
    ("M-400 330L-290 210L-200 290L-90 170L40 300L560 300L680 160L790 280"
     "L880 210L1000 320", "#4a4270"),
    ("M-400 520L-120 400L20 370L110 240L160 200L250 150L320 100H392L450 180L520 230L600 360"
     "L760 410L1000 520", "#7a7394"),
    ("M392 100L450 180L520 230L600 360L760 410L1000 520V800H480L500 380L440 250", "#655e82"),
    ("M-400 540Q-150 440 60 470Q200 410 330 420Q460 380 620 450Q820 440 1000 540", "#3b6650"),
    ("M-400 600Q-100 540 120 545Q330 500 520 540Q760 520 1000 600", "#4c8348"),
    ("M-400 690Q0 690 240 640Q430 590 620 630Q820 650 1000 680", "#69a34d"),
    ("M-400 740Q-100 690 180 700Q420 720 640 750Q840 730 1000 740", "#8cc058"),
)  # fmt: skip
"""Each is a skyline and the colour below it, from the farthest."""
_SNOW = (
    "M196 180L250 150L320 100H392L450 180L420 168L400 196L366 166L330 190L300 162L262 186L240 170Z"
)


def sheet() -> str:
    left, top, width, height = scenery.MAP
    sky = tag("linearGradient", scenery.sky_stops(), id="evening", x2=0, y2=0.5)
    shared = [tag("g", part, id=name) for name, part in parts.shared().items()]
    places = _meadow, _pasture, _candle_shop, _inn, _pass, _gate, _tower, _summit
    return tag(
        "svg",
        tag("defs", parts.gradients(), sky, shared),
        tag("rect", x=left, y=top, width=width, height=height, fill="url(#evening)", stroke="none"),
        tag("g", scenery.stars(width, 230, 120), transform=at(left + width / 2, top)),
        patch("M96 40a30 30 0 1 0 34 42a26 26 0 0 1-34-42", "#fec"),
        [patch(f"{skyline}V{height}H{left}Z", colour) for skyline, colour in _SLOPES],
        patch(_SNOW, "#eef0fb"),
        _woods(),
        [_at(*point, draw()) for point, draw in zip(scenery.PLACES, places, strict=True)],
        xmlns="http://www.w3.org/2000/svg",
        viewBox=view_box(scenery.MAP),
        fill="none",
        stroke=INK,
        stroke_width=1.6,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _at(x: float, y: float, *content: Child, scale: float = 1) -> Markup:
    return tag("g", content, transform=at(x, y, 0, scale))


def _pine() -> Markup:
    return join(
        patch("M-2 0V-10H2V0", _TIMBER),
        patch("M0-52L11-32H6L16-18H9L20-6H-20L-9-18H-16L-6-32H-11Z", "#1f4a3a"),
        patch("M0-52L11-32H6L16-18H9L20-6H0Z", "#183c30"),
    )


def _woods() -> Child:
    """Pines on both flanks, clear of the places and the trail."""
    rng = Random(8)
    spots = [
        (rng.uniform(470, 700), 300 + flank * rng.uniform(230, 690))
        for flank in (-1, 1)
        for _ in range(34)
    ]
    return [_at(x, y, _pine(), scale=y / 560) for y, x in sorted(spots)]


def _sheep() -> Markup:
    return join(
        line("M-8 0V-8M7 0V-8", INK, 3),
        shape(parts.fluff(-18, 14, 9), WHITE),
        oval(15, -22, 7, 8, "#543"),
        dots(WHITE, 2.4, (13, -23), (18, -23)),
    )


def _goat() -> Markup:
    return join(
        line("M-11 0V-14M-6 0V-14M7 0V-14M12 0V-14", INK, 2.6),
        line("M15-36Q12-46 4-44M19-36Q19-46 12-48", CREAM, 2.6),
        shape("M-19-28L-14-25H9L13-37H20L28-29L26-25L20-26L15-13H-14Z", "#c96"),
        line("M23-25V-19", CREAM, 2.6),
        dots(INK, 2.4, (19, -32)),
    )


def _fence(left: int, posts: int) -> Markup:
    uprights = "".join(f"M{left + 15 * n} 0V-22" for n in range(posts))
    rails = "".join(f"M{left - 4} {y}h{15 * posts - 7}" for y in (-8, -17))
    return parts.cord(rails + uprights, "#db9", 2)


def _window(x: int, y: int, width: int = 14, height: int = 16) -> Markup:
    return join(
        shape(f"M{x} {y}h{width}v{height}h-{width}Z", _WINDOW),
        line(f"M{x + width / 2} {y}v{height}M{x} {y + height / 2}h{width}"),
    )


def _flag(x: int, y: int, colour: str) -> Markup:
    return join(line(f"M{x} {y}v-26", INK, 2), shape(f"M{x} {y - 26}l22 6l-22 7Z", colour))


# Each place stands on the origin, and is about 180 units wide and 110 tall.


def _meadow() -> Markup:
    flowers = [(-80, -4), (-62, -14), (-14, -3), (2, -20), (50, -4), (70, -16), (84, -3), (22, -40)]
    return join(
        shape("M-58-30V-66H-48V-30Z", _TIMBER),
        _at(-53, -84, shape(parts.fluff(0, 28, 9), "#4a9a3f"), dots(RED, 6, (-12, -8), (10, 6))),
        _at(14, -42, _fence(0, 5)),
        _at(-30, -6, _sheep(), scale=1.25),
        _at(28, -8, _sheep(), scale=0.9),
        dots(WHITE, 9, *flowers[::2]),
        dots("#f8b", 9, *flowers[1::2]),
        dots(GOLD, 4, *flowers),
    )


def _pasture() -> Markup:
    return join(
        shape("M14-14V-50H78V-14Z", "#a73"),
        line("M14-23H78M14-32H78M14-41H78", _TIMBER),
        shape("M4-48L46-84L88-48Z", "#dbb45a"),
        line("M30-50L40-72M46-50V-76M62-50L52-72", "#a83"),
        shape("M38-14V-38H54V-14Z", _TIMBER),
        shape("M-88-6L-80-34L-58-44L-36-36L-26-6Z", _STONE),
        _at(-60, -42, _goat(), scale=1.1),
        _at(-8, -4, _goat()),
        _at(40, -2, _fence(0, 4)),
    )


def _candle_shop() -> Markup:
    stripes = "".join(f"M{x}-50h12l-2 14q-6 6-12 0Z" for x in range(-54, 10, 24))
    return join(
        glow(-24, -22, 62),
        shape("M22-76V-106H36V-66Z", "#a54"),
        shape("M-56 0V-62H48V0Z", CREAM),
        shape("M-66-60L-44-96H36L58-60Z", "#7a4a9a"),
        line("M-58-72H50M-50-84H42", "#537"),
        shape("M-48-8V-38H4V-8Z", "#632"),
        [_at(x, -19, parts.candle(0, 0), scale=0.55) for x in (-38, -22, -6)],
        shape("M-54-50H8L10-36H-56Z", WHITE),
        shape(stripes, RED),
        shape("M18 0V-32Q29-44 40-32V0Z", "#a63"),
        dots(GOLD, 4, (35, -17)),
        _at(72, -42, parts.candle(0, 0), scale=2),
    )


def _inn() -> Markup:
    return join(
        glow(0, -20, 70),
        shape("M-44-86V-112H-30V-86Z", _STONE),
        shape("M-56 0V-40H52V0Z", _STONE),
        shape("M-62-38V-72H58V-38Z", CREAM),
        line("M-62-39H58M-24-72V-38M20-72V-38M-24-38L20-72M-24-72L20-38", _TIMBER, 3),
        shape("M-72-70L-48-100H44L68-70Z", "#b43"),
        line("M-64-80H60M-56-90H52", "#722"),
        [_window(x, y) for x in (-48, 30) for y in (-64, -30)],
        shape("M-14 0V-22Q-2-36 10-22V0Z", _TIMBER),
        line("M58-60H90M68-60v6M84-60v6", INK, 2.4),
        shape("M63-54H89V-30H63Z", "#264"),
        shape("M69-48H79V-35H69ZM79-45h5v7h-5", GOLD),
        shape("M-82 0Q-87-12-82-24H-64Q-59-12-64 0Z", "#a63"),
        line("M-84-7H-62M-84-17H-62"),
    )


def _pass() -> Markup:
    planks = "".join(f"M{x} {-40 + (1600 - x * x) // 150}v5" for x in range(-36, 37, 8))
    return join(
        patch("M-44 0L-38-44H38L44 0Z", "#2c2848"),
        line("M-6-24V0M2-24V0M9-20V0", "#9df", 3),
        shape("M-92 0L-86-58L-68-98L-52-70L-40-42L-34-20L-42 0Z", "#918aa6"),
        shape("M92 0L88-50L66-86L54-64L40-42L35-22L44 0Z", "#918aa6"),
        shape("M-78-76L-68-98L-57-78L-64-81L-70-73ZM58-71L66-86L76-70L68-73Z", WHITE),
        parts.cord(planks, "#db9", 4),
        line("M-42-62Q0-38 42-62M-42-62V-40M42-62V-40M-20-53v18M0-50v19M20-53v18", "#fda", 2),
        _flag(42, -62, RED),
    )


def _gate() -> Markup:
    return join(
        shape("M-88 0V-34H-80V-40H-70V-34H70V-40H80V-34H88V0Z", "#8d8898"),
        shape("M-34 0V-66H-24V-60H-16V-66H-5V-60H5V-66H16V-60H24V-66H34V0Z", _STONE),
        pair(
            shape("M32 0V-74H28V-90H36V-84H43V-90H51V-84H58V-90H66V-74H62V0Z", "#c2bdc6"),
            shape("M44-62h6v15h-6Z", _WINDOW),
            line("M32-34h12M50-22h12M38-10h12", "#778"),
        ),
        _flag(-47, -90, RED),
        _flag(47, -90, BLUE),
        shape("M-19 0V-28Q0-54 19-28V0Z", "#f9b24d"),
        line("M-10-37V-10M0-41V-10M10-37V-10M-19-27H19M-19-16H19", INK, 2.2),
    )


def _tower() -> Markup:
    return join(
        glow(0, -66, 46),
        shape("M-56 0L-44-16L-20-20L30-18L48-12L58 0Z", "#918aa6"),
        shape("M14-30H36V-58H14Z", "#b8b0d0"),
        shape("M10-56L26-82L41-56Z", "#3b3aa0"),
        shape("M-22-6L-17-84H17L22-6Q0 0-22-6Z", "#cfc8e2"),
        line("M-20-36h12M6-48h13M-4-28h12", "#88a"),
        shape("M-27-82Q-8-98 4-136Q10-100 27-82Q0-76-27-82Z", "#3b3aa0"),
        shape("M-6-56V-68Q0-76 6-68V-56Z", _WINDOW),
        shape("M-8-3V-16Q0-26 8-16V-3Z", _TIMBER),
        [star(x, y, GOLD, size) for x, y, size in ((-48, -74, 2), (46, -102, 1.5), (2, -96, 1.2))],
    )


def _summit() -> Markup:
    return join(
        glow(0, -48, 66),
        pair(
            shape("M30-8V-46H48V-8Z", "#dfe6fb"),
            shape("M26-44L39-70L52-44Z", "#8fb7ee"),
            shape("M36-34h6v11h-6Z", _WINDOW),
        ),
        shape("M-30-8V-54H30V-8Z", WHITE),
        shape("M-10-8V-28Q0-44 10-28V-8Z", _WINDOW),
        shape("M-24-54L-30-86L-14-72L0-96L14-72L30-86L24-54Z", GOLD),
        dots(RED, 7, (0, -66)),
        shape("M-58 0L-52-9H52L58 0Z", "#dfe6fb"),
    )
