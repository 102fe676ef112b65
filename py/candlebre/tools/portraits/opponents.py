"""The eight opponents, met between morning and midnight."""

from candlebre.draw.markup import Markup, join
from candlebre.tools.portraits.parts import (
    BLUE,
    BLUSH,
    CREAM,
    GOLD,
    INK,
    PINK,
    RED,
    SHADE,
    WHITE,
    Figure,
    candle,
    cord,
    dots,
    face,
    fluff,
    glow,
    hand,
    line,
    lit,
    oval,
    pair,
    patch,
    shape,
    shoulders,
    sky,
    spot,
    star,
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


def guide() -> Figure:
    skin, hair, cloth = "#eb8", "#532", "#299"
    braid = ((-20, 84), (-22, 75), (-24, 68), (-26, 61), (-27, 54))
    return Figure(
        scene=join(
            sky("#d68"),
            _peaks("#847"),
            shoulders(cloth),
            _rope(),
        ),
        head=join(
            lit(whole("M0 6C20 11 36 30 36 54C36 70 18 82 0 83"), cloth),
            shape(fluff(50, 30, 18), CREAM),
            face(skin),
            [shape(f"M{x} {y}q-8 7 1 12q9-6-1-12", hair) for x, y in braid],
            cord("M-23 86l5-1", RED, 2),
            shape("M-26 58C-33 14 33 14 26 56Q22 42 11 31Q-2 39-18 38Q-22 48-26 58Z", hair),
            line("M-15 33Q-4 33 3 28", "#965"),
            pair(line("M15 51l3-2")),
        ),
        hand=hand(skin, cloth),
    )  # fmt: skip


def _rope() -> Markup:
    """A coil worn over one shoulder."""
    turns = ("M33 81Q30 98 8 106", "M27 77Q24 94-2 102", "M21 75Q16 91-12 99")
    twist = "M18 79l2 4M13 85l1 4M6 89v4M-1 93v4M25 80l2 4M21 86l1 4M15 91v4M8 95v4M31 84l2 4"
    return join([cord(turn, "#fc7", 4) for turn in turns], line(twist, "#a63"))


def knight() -> Figure:
    skin, steel, dark = "#a64", "#cde", "#89b"
    return Figure(
        scene=join(
            sky("#75a"),
            _peaks("#437"),
            dots(CREAM, 2, (-36, 26), (-25, 14), (41, 35)),
            shoulders(BLUE),
            pair(shape("M19 80Q40 76 46 101H26Z", steel)),
            shape("M-9 98L-3 90L0 94L3 91L9 98Z", GOLD),
        ),
        head=join(
            shape("M-3 19C-14 4 4 1 12 6Q23 5 26 13Q35 16 34 26Q38 30 38 35Q29 35 24 26Z", "#e43"),
            line("M0 16Q0 8 8 9M5 16Q12 9 20 13M17 19Q24 17 29 23", "#a22"),
            oval(0, 17, 5, 4, GOLD),
            shape(whole("M0 16C20 16 32 30 32 52C32 76 20 86 0 86"), dark),
            face(skin),
            lit("M25 42H32C38 101-38 101-32 42H-25C-28 92 28 92 25 42", steel),
            lit(whole("M0 18Q24 20 33 42L28 47Q20 35 0 35"), steel),
            line("M-26 41Q-18 33 0 33T26 41", GOLD, 2),
            pair(line("M4 23v5M11 25v4M18 28v3", width=2), oval(30, 46, 4, 4, GOLD)),
        ),
        hand=hand(steel, dark),
    )  # fmt: skip


def wizard() -> Figure:
    skin, cloth, hair = "#fca", "#64c", WHITE
    return Figure(
        scene=join(
            sky("#258"),
            _peaks("#146"),
            star(-33, 22, CREAM, 0.7),
            dots(CREAM, 2, (-22, 11), (42, 44), (-44, 44)),
            shoulders(cloth),
        ),
        head=join(
            pair(shape("M24 34Q33 42 32 52Q39 60 34 66Q37 76 22 76", "#dde")),
            face(skin),
            shape(whole("M0 63Q18 68 25 56Q31 68 25 76Q25 85 17 87Q14 95 7 95L0 100"), hair),
            pair(line("M20 74Q20 79 15 82M8 83Q8 88 4 91", "#bbd")),
            lit("M-23 30Q-14 16-8 7C0-1 18 3 26 15Q18 12 13 14L23 30", cloth),
            shape("M-41 38C-30 21 30 21 41 38C34 45 22 34 0 34S-34 45-41 38Z", cloth),
            line("M-20 27Q0 22 20 27", GOLD, 3),
            star(-4, 16),
            star(7, 9, scale=0.7),
            star(9, 19, scale=0.6),
            dots(GOLD, 5, (27, 16)),
        ),
        hand=hand(skin, cloth),
        moustache=True,
        brows="#889",
        over=join(
            pair(shape("M0 60C9 56 13 66 21 66C16 73 5 70 0 65", hair)),
            oval(0, 59, 4, 4, "#fb9"),
        ),
    )  # fmt: skip


def queen() -> Figure:
    skin, hair = "#b74", "#534"
    return Figure(
        scene=join(
            sky("#126"),
            glow(0, 36, 46),
            _peaks("#358"),
            dots(CREAM, 2, (-36, 24), (-15, 7), (16, 7), (42, 42)),
            star(36, 25, CREAM, 0.7),
            shoulders(RED),
        ),
        head=join(
            shape(whole("M0 22C24 22 32 34 32 50C40 62 34 76 20 78L0 78"), hair),
            pair(shape("M0 87a6 6 0 0 0 10 5a6 6 0 0 0 11-2a6 6 0 0 0 9-6a6 6 0 0 0 5-10"
                       "a5 5 0 0 0-7-5Q20 76 0 76", WHITE),
                 patch("M13 83q-3 5 0 5t0-5M26 76q-3 5 0 5t0-5", INK)),
            oval(0, 86, 4, 5, "#5bf"),
            face(skin),
            pair(shape("M0 24C20 22 29 36 26 54C22 46 22 39 16 37Q4 36 0 31", hair),
                 oval(27, 65, 2, 3, GOLD),
                 line("M15 51l3-2")),
            shape(whole("M0 4L11 20L21 11L28 26L25 34Q14 30 0 30"), GOLD),
            patch("M0 4L11 20L6 30H0M21 11L28 26L25 34L20 32M-21 11L-11 20L-15 31L-20 32", "#c724"),
            shape("M0 4L7 14L2 13L0 16L-2 13L-7 14Z", WHITE),
            pair(shape("M21 11L25 19L20 18L16 16Z", WHITE), dots(BLUE, 4, (17, 26))),
            oval(0, 24, 3, 3, RED),
        ),
        hand=hand(skin, RED),
    )  # fmt: skip


def _peaks(rock: str) -> Markup:
    return join(
        patch("M-50 64L-40 48L0 90L41 50L50 62V100H-50", rock),
        patch("M-40 48l7 8l-5-1l-3 3l-4-2M41 50l6 8l-4-1l-3 3l-6-3", "#fffb"),
    )
