"""The pictures that players choose. Each has a background of its own, to be known by colour."""

from collections.abc import Callable

from candlebre.draw.markup import Markup, join
from candlebre.tools.portraits.parts import (
    BLUE,
    BLUSH,
    CREAM,
    GOLD,
    INK,
    LIGHT,
    PINK,
    RED,
    WHITE,
    cord,
    dots,
    glow,
    line,
    lit,
    oval,
    pair,
    patch,
    ring,
    shape,
    sky,
    spot,
    use,
    whole,
)


def shared() -> dict[str, Markup]:
    return {
        "cloak": join(
            lit("M-34 101C-32 62 32 62 34 101", "currentColor"),
            pair(shape("M0 88Q8 96 16 92C28 86 24 74 0 72", "currentColor")),
            oval(0, 90, 4, 4, GOLD),
        ),
        "eyes": join(
            pair(spot(14, 0, 4, 5, INK), spot(21, 10, 5, 3, BLUSH)),
            dots(WHITE, 3, (-13, -2), (15, -2)),
        ),
        "snout": join(
            line("M0 2V5M-8 5Q-4 10 0 5Q4 10 8 5"),
            shape("M-4-1Q0-3 4-1Q3 3 0 3Q-3 3-4-1Z", "currentColor"),
        ),
    }


def cloaked(background: str, cloth: str) -> Markup:
    return join(sky(background), use("cloak", colour=cloth))


def eyes(y: int) -> Markup:
    return use("eyes", f"translate(0 {y})")


def snout(y: int, nose: str = INK) -> Markup:
    return use("snout", f"translate(0 {y})", nose)


def fox() -> Markup:
    fur, head = "#f82", whole("M0 26C20 26 31 36 33 48L41 60Q26 78 0 83")
    return join(
        cloaked("#285", BLUE),
        pair(
            shape("M8 30Q17 16 29 13Q37 26 31 44", fur), patch("M17 31L27 20Q32 28 29 38", "#732")
        ),
        patch(head, fur),
        patch(whole("M0 69L5 69C10 60 20 54 39 57L41 60Q26 78 0 83"), CREAM),
        shape(head, LIGHT),
        eyes(51),
        snout(67),
    )


def owl() -> Markup:
    return join(
        sky("#238"),
        lit(whole("M0 22Q12 22 18 24L33 15Q36 26 32 34C42 54 38 70 38 101L0 101"), "#a64"),
        spot(0, 96, 24, 24, "#ec9"),
        pair(
            shape("M37 66Q22 78 27 101H42Z", "#743"),
            line("M0 80q3 5 7 0q3 5 7 0M0 91q3 0 4-3q3 5 7 0q3 5 7 0", "#a64"),
        ),
        lit(whole("M0 40C10 24 33 32 33 50C33 68 12 71 0 65"), CREAM),
        pair(dots("#fb3", 21, (16, 50)), dots(INK, 15, (15, 50))),
        dots(WHITE, 5, (-13, 47), (17, 47)),
        shape("M-5 58Q0 52 5 58Q4 65 0 69Q-4 65-5 58Z", "#f93"),
    )


def bear() -> Markup:
    fur = "#a63"
    return join(
        cloaked("#fd4", RED),
        pair(oval(25, 27, 11, 11, fur), dots("#ec9", 11, (25, 27))),
        lit(whole("M0 22C20 22 34 36 35 56C35 74 18 83 0 83"), fur),
        spot(0, 66, 16, 13, "#ec9"),
        eyes(49),
        spot(0, 61, 7, 4, INK),
        snout(63),
    )


def hare() -> Markup:
    fur = "#edc"
    return join(
        cloaked("#e4a", "#277"),
        pair(shape("M4 42C0 22 6 5 17 6C27 10 24 30 18 44", fur),
             patch("M10 36Q8 18 16 12Q21 22 14 36", PINK)),
        lit(whole("M0 35C16 35 25 44 27 57C36 76 18 86 0 86"), fur),
        spot(0, 74, 13, 10, WHITE),
        shape("M-3 74V78Q0 80 3 78V74L0 72Z", WHITE),
        eyes(58),
        snout(67, "#e67"),
    )  # fmt: skip


def cat() -> Markup:
    ginger, head = "#f93", whole("M0 27C22 27 35 40 35 57C35 73 18 81 0 81")
    return join(
        cloaked("#83c", "#2a9"),
        pair(shape("M8 30Q20 17 31 15Q36 28 32 46", "#654"),
             patch("M18 30L29 22Q31 30 29 38", PINK)),
        patch(head, WHITE),
        patch("M0 27C22 27 35 40 35 57C18 66 2 54 0 27", ginger),
        patch("M-6 27Q-28 30-33 46Q-10 46-6 27", "#654"),
        shape(head, LIGHT),
        eyes(53),
        snout(63, "#e67"),
        pair(line("M27 64l16-3M26 69l15 3")),
    )  # fmt: skip


def frog() -> Markup:
    skin = "#7c4"
    return join(
        cloaked("#fbc", "#849"),
        lit(whole("M0 35Q3 35 6 34C8 15 35 15 34 40C50 66 30 82 0 82"), skin),
        pair(oval(20, 35, 9, 9, WHITE), dots(INK, 12, (19, 35)), spot(29, 60, 6, 4, "#f98"),
             dots(INK, 2, (4, 50))),
        dots(WHITE, 4, (-17, 33), (21, 33)),
        shape("M-20 58Q0 64 20 58C14 78-14 78-20 58Z", "#712"),
        patch("M-9 70Q0 63 9 70Q0 75-9 70", "#f88"),
    )  # fmt: skip


def dragon() -> Markup:
    hide, fin = "#e54", "#fb5"
    return join(
        sky("#5dd"),
        pair(shape("M18 88Q24 62 47 56Q43 62 46 69Q39 70 39 78Q32 78 30 88", fin),
             line("M24 80Q30 66 42 60")),
        lit("M-26 101C-26 56 26 56 26 101", hide),
        spot(0, 94, 13, 18, GOLD),
        line("M-12 88H12M-12 94H12", "#d83"),
        pair(shape("M12 28Q15 18 23 14Q29 14 24 35", CREAM),
             shape("M25 40Q33 33 41 35Q37 39 40 44Q35 46 36 52L27 54", fin)),
        shape("M-7 27Q-6 16 2 11Q2 18 7 27", fin),
        lit(whole("M0 23C18 23 29 34 29 50Q29 55 27 58C33 76 16 83 0 83"), hide),
        dots(fin, 4, (0, 30), (-5, 34), (5, 34)),
        patch(whole("M0 57C10 51 24 56 24 67C24 78 10 81 0 81"), "#fa8"),
        eyes(47),
        pair(spot(7, 61, 2, 2, "#712")),
        shape("M-14 67Q0 71 14 67C9 80-9 80-14 67Z", "#712"),
        patch("M-6 75Q0 71 6 75Q0 78-6 75", "#f88"),
    )  # fmt: skip


def badger() -> Markup:
    dark = "#556"
    return join(
        cloaked("#f82", "#275"),
        pair(oval(26, 31, 9, 9, WHITE), dots(dark, 10, (26, 32))),
        lit(whole("M0 23C20 23 32 38 37 60Q26 79 0 84"), WHITE),
        pair(patch("M7 24Q17 26 23 32C28 46 22 60 8 68C5 54 8 40 7 24", dark),
             spot(14, 52, 5, 6, "#dde")),
        eyes(52),
        spot(0, 68, 6, 4, INK),
        snout(69),
    )  # fmt: skip


def deer() -> Markup:
    fur = "#d95"
    return join(
        cloaked("#ad5", RED),
        pair(cord("M10 33Q20 22 18 9M16 24Q26 23 29 16M17 19L9 13", CREAM, 3),
             shape("M20 42Q30 28 45 33Q42 52 22 52", fur),
             patch("M26 44Q32 35 40 37Q36 46 26 46", CREAM)),
        lit(whole("M0 29C18 29 27 40 27 56C27 70 14 85 0 85"), fur),
        spot(0, 74, 12, 10, CREAM),
        dots(CREAM, 3.5, (0, 36), (-7, 40), (7, 40), (0, 44)),
        eyes(55),
        snout(69),
    )  # fmt: skip


def mouse() -> Markup:
    fur = "#bbc"
    return join(
        cloaked("#c23", BLUE),
        pair(oval(25, 33, 17, 17, fur), dots("#fbb", 23, (25, 34))),
        lit(whole("M0 33C18 33 28 45 29 60C29 74 12 84 0 85"), fur),
        eyes(57),
        snout(69, "#e67"),
        pair(line("M17 70l21-2M16 74l18 5")),
    )


def hedgehog() -> Markup:
    skin = "#fdb"
    return join(
        sky("#cbf"),
        shape("M" + " ".join(ring(54, (45, 37), 40)), "#743"),
        patch("M" + " ".join(ring(54, (36, 28), 40)), "#a75"),
        use("cloak", colour="#484"),
        pair(oval(23, 41, 6, 6, skin), dots(PINK, 5, (23, 41))),
        lit(whole("M0 44C10 28 28 40 29 60C29 76 14 84 0 84"), skin),
        eyes(57),
        snout(68),
    )


def wolf() -> Markup:
    fur = "#89a"
    return join(
        cloaked("#28f", RED),
        pair(shape("M8 28Q15 14 26 9Q35 22 30 42", fur), patch("M16 29L25 17Q29 26 27 36", "#eef")),
        lit(whole("M0 24C18 24 30 32 32 44L40 56L34 58L38 67L29 68Q18 83 0 84"), fur),
        patch(whole("M0 58Q6 58 7 50C12 38 28 46 31 62Q20 82 0 83"), "#eef"),
        patch("M-8 25L0 44L8 25", "#678"),
        eyes(52),
        shape("M-4 72V76Q0 82 4 76V72L0 70", "#f88"),
        spot(0, 64, 6, 4, INK),
        snout(65),
    )


def ibex() -> Markup:
    fur = "#c96"
    return join(
        cloaked("#7cf", "#273"),
        pair(
            shape("M5 32C6 6 30 0 42 20C30 12 20 16 17 36Z", "#876"),
            line("M9 20l9 4M15 12l7 6M24 8l3 8", "#543"),
            shape("M22 42Q36 36 42 44Q34 53 23 51", fur),
        ),
        shape("M-7 78Q-4 92 0 95Q4 92 7 78", "#753"),
        lit(whole("M0 28C16 28 26 36 26 52C25 68 14 83 0 83"), fur),
        spot(0, 71, 13, 10, CREAM),
        eyes(52),
        snout(67),
    )


def robin() -> Markup:
    head = whole("M0 20C22 20 35 36 35 56C35 70 42 84 40 101L0 101")
    return join(
        sky("#9d6"),
        shape("M-2 22Q-6 10 3 9Q1 15 5 21", "#864"),
        patch(head, "#864"),
        patch(whole("M0 38C10 30 28 36 28 58C28 72 30 84 24 92L0 96"), "#f63"),
        patch(whole("M0 90Q14 88 24 92L26 101L0 101"), CREAM),
        shape(head, LIGHT),
        eyes(51),
        shape("M-7 60Q0 54 7 60L0 70Z", GOLD),
    )


def raven() -> Markup:
    head = whole("M0 22C20 22 32 36 32 54L37 66L30 66L33 78L22 76Q12 86 0 86")
    return join(
        cloaked("#f96", "#a13"),
        shape("M-8 25L-12 12L-2 19L2 8L6 19L14 14L10 26", "#335"),
        lit(head, "#335"),
        pair(spot(14, 48, 8, 9, WHITE)),
        pair(spot(13, 49, 4, 5, INK)),
        dots(WHITE, 3, (-12, 47), (14, 47)),
        shape("M-9 60Q0 50 9 60Q6 72 0 80Q-6 72-9 60Z", "#99a"),
        line("M-7 63Q0 67 7 63"),
    )


BY_NAME: dict[str, Callable[[], Markup]] = {
    "fox": fox, "owl": owl, "bear": bear, "hare": hare, "cat": cat, "frog": frog,
    "dragon": dragon, "badger": badger, "deer": deer, "mouse": mouse, "hedgehog": hedgehog,
    "wolf": wolf, "ibex": ibex, "robin": robin, "raven": raven,
}  # fmt: skip


def guest() -> Markup:
    """A candle, which is nobody in particular."""
    return join(
        sky("#546"),
        glow(0, 36, 40),
        cord("M22 80C40 80 38 62 28 66Q22 70 25 78", GOLD, 3),
        shape("M-12 48Q0 44 12 48V80H-12Z", CREAM),
        patch("M5 48H11V80H5", "#db86"),
        shape("M-12 48Q0 43 12 48V54Q8 60 5 54Q2 52 1 56V61Q-3 67-6 61V56Q-12 60-12 54Z", WHITE),
        shape("M1 11C4 22 11 26 10 35C9 46-9 46-10 35C-10 26-1 22 1 11Z", "#f93"),
        patch("M0 23Q13 41 0 42Q-11 40 0 23", "#fe9"),
        line("M0 39V46", width=2),
        lit(whole("M0 74L16 74L14 80L28 80Q24 89 0 89"), GOLD),
    )
