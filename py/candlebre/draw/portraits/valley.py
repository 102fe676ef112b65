"""The first four opponents, met between morning and sunset."""

from candlebre.draw.markup import Markup, join
from candlebre.draw.portraits.figure import Figure, face, hand, shoulders
from candlebre.draw.portraits.pen import (
    BLUSH,
    CREAM,
    GOLD,
    PINK,
    RED,
    SHADE,
    WHITE,
    candle,
    cord,
    dots,
    fluff,
    line,
    lit,
    oval,
    pair,
    patch,
    shape,
    sky,
    spot,
    whole,
)

_WOOL = "#fff8ee"


def lamb() -> Figure:
    skin = "#fdb"
    return Figure(
        scene=join(
            sky("#9df"),
            _meadow("#9d6", "#6b4"),
            _daisy(-38, 72),
            _daisy(39, 70),
            shape("M-32 101a9 9 0 0 1 5-14a10 10 0 0 1 12-9H15a10 10 0 0 1 12 9a9 9 0 0 1 5 14",
                  _WOOL),
            cord("M-17 81Q0 93 17 81", RED, 4),
            oval(0, 95, 2, 2, GOLD),
            lit("M-7 94Q-5 92-5 89C-4 83 4 83 5 89Q5 92 7 94Z", GOLD),
        ),
        head=join(
            shape(fluff(48, 33, 12), _WOOL),
            pair(shape("M21 40C34 36 46 46 46 56C36 60 25 54 21 47", skin),
                 patch("M27 45Q38 44 41 53Q32 54 27 45", PINK)),
            lit("M-24 50C-24 18 24 18 24 50C25 89-25 89-24 50Z", skin),
            shape("M-22 27A7 7 0 0 0-16 38A7 7 0 0 0-6 35A7 7 0 0 0 6 35A7 7 0 0 0 16 38"
                  "A7 7 0 0 0 22 27Q0 12-22 27", _WOOL),
            line("M-21 26Q0 14 21 26", _WOOL, 6),
            line("M-10 25q3 4 7 1M5 23q4 3 7-1", SHADE),
            pair(spot(16, 63, 5, 4, BLUSH)),
            shape("M-4 60Q0 58 4 60Q0 67-4 60Z", "#e78"),
        ),
        hand=join(
            shape("M-18 87Q-15 76-6 75Q1 79-3 91", "#976"),
            line("M-4 77L-8 83"),
            shape("M-26 101a6 6 0 0 1 2-10a6 6 0 0 1 9-7a5 5 0 0 1 8 3a6 6 0 0 1 3 10v4", _WOOL),
        ),
        brows="#a75",
    )  # fmt: skip


def goatherd() -> Figure:
    skin, felt = "#eb8", "#484"
    return Figure(
        scene=join(
            sky("#6be"),
            patch("M-50 52L-38 36L0 80L39 40L50 54V100H-50", "#def"),
            _meadow("#8b6", "#594"),
            shoulders(CREAM),
            pair(shape("M16 78Q38 82 42 101H13Z", "#953")),
            pair(shape("M0 86Q9 87 9 96Q1 95 0 86", RED)),
            shape("M-17 77Q0 72 17 77C12 89-12 89-17 77Z", RED),
            oval(0, 86, 3, 3, RED),
        ),
        head=join(
            pair(shape("M22 30Q33 40 32 52L24 50", "#731")),
            face(skin),
            pair(dots("#a63", 1.5, (14, 61), (18, 60), (17, 64))),
            shape("M-25 50Q-30 30-15 28H15Q30 30 25 50Q20 44 19 36Q12 38 7 34L6 38Q0 38-3 34"
                  "Q-11 39-19 37Q-20 44-25 50Z", "#731"),
            lit("M-22 28Q-19 8-8 7Q0 10 7 6Q19 8 22 28", felt),
            shape("M-21 21Q0 15 21 21L22 28H-22Z", RED),
            shape("M15 24Q16 10 30 11Q29 24 15 24Z", GOLD),
            line("M15 24L24 16"),
            shape("M-38 35C-30 20 30 20 38 33C34 41 20 31 0 31S-34 43-38 35Z", felt),
        ),
        hand=hand(skin, CREAM),
        brows="#521",
    )  # fmt: skip


def candlemaker() -> Figure:
    skin, hair = "#c86", "#eee"
    return Figure(
        scene=join(
            sky("#fc6"),
            _meadow("#ca4", "#983"),
            shoulders("#849"),
            pair(shape("M0 85Q6 96 14 91Q22 90 20 78L0 76", CREAM)),
            oval(0, 87, 4, 4, GOLD),
            cord("M36 76L33 90", GOLD, 2),
            oval(33, 84, 6, 5, skin),
            candle(36, 55),
            shape("M27 73H45Q43 79 36 79T27 73Z", GOLD),
        ),
        head=join(
            cord("M-17 11L17 17", GOLD, 2),
            oval(0, 15, 12, 10, hair),
            line("M-6 15Q-4 9 3 10", SHADE),
            oval(0, 42, 29, 24, hair),
            face(skin),
            pair(shape("M0 21C18 20 30 34 26 52C22 46 22 38 16 36Q4 35 0 28", hair),
                 line("M8 26Q20 28 24 38", SHADE)),
        ),
        hand=hand(skin, "#849"),
        brows=hair,
        over=pair(line("M0 52H2M2 53a9 8 0 0 1 18 0a9 8 0 0 1-18 0M20 52l5-1", "#725")),
    )  # fmt: skip


def innkeeper() -> Figure:
    skin, hair = "#fb9", "#632"
    return Figure(
        scene=join(
            sky("#f85"),
            _meadow("#c54", "#934"),
            lit("M-50 101C-44 64 44 64 50 101", CREAM),
            pair(shape("M17 76L31 79L34 101H0V96Q14 92 17 76Z", "#275"), dots(GOLD, 3, (20, 90))),
            pair(shape("M0 88L10 85V95L0 91", RED)),
            oval(0, 89, 3, 3, RED),
        ),
        head=join(
            pair(oval(30, 54, 5, 6, skin)),
            lit(whole("M0 20C17 20 27 29 28 47C38 72 20 85 0 85"), skin),
            pair(shape("M0 17C10 7 25 15 26 25Q35 32 29 50Q23 44 22 31Q8 35 0 24", hair),
                 line("M6 20Q12 26 20 25", "#a64"),
                 spot(22, 60, 6, 5, BLUSH)),
            line("M-7 80Q0 82 7 80", SHADE),
        ),
        hand=hand(skin, CREAM),
        brows=hair,
        over=join(
            pair(shape("M0 61C9 55 14 68 23 60C23 71 7 71 0 65", hair)),
            oval(0, 59, 5, 4, "#fa8"),
        ),
        moustache=True,
    )  # fmt: skip


def _meadow(far: str, near: str) -> Markup:
    return join(
        patch("M-50 60Q-20 52 50 72V100H-50", far), patch("M-50 80Q20 58 50 62V100H-50", near)
    )


def _daisy(x: int, y: int) -> Markup:
    return join(line(f"M{x} {y}m-2-2l4 4m0-4l-4 4", WHITE, 3), dots(GOLD, 3, (x, y)))
