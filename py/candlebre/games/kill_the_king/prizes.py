"""What stars win in Kill The King!"""

from candlebre.draw.art import BOARD, PICTURE, PIECES, Prize
from candlebre.games.kill_the_king.art import CROWN, BoardStyle, figure
from candlebre.i18n import _

_RED, _IVORY, _GOLD = "url(#ktk-cloak)", "url(#ktk-ivory)", "url(#ktk-gold)"
_BLUE = "url(#glass-blue)"
_FOOT = "M-29 45V38Q-29 32-21 30H21Q29 32 29 38V45Z"

CHESS_SET = {
    "killer": figure(
        ("M-19 31Q-8 16-8-2H8Q8 16 19 31Z", _RED),
        (_FOOT, _RED),
        ("M0-38a17 17 0 1 0 .1 0Z", _RED),
        ("M-17-1Q-17-8 0-8T17-1Q17 3 0 3T-17-1Z", _RED),
    ),
    "guard": figure(
        ("M-20 31L-15-16H15L20 31Z", _IVORY),
        (_FOOT, _IVORY),
        ("M-23-41H-13V-32H-5V-41H5V-32H13V-41H23V-21L16-14H-16L-23-21Z", _IVORY),
        ("M-16-14H16L17-5H-17ZM-19 22H19L20 30H-20Z", "#1e52a0"),
    ),
    "king": figure(
        ("M-3-53H3V-47H9V-41H3V-32H-3V-41H-9V-47H-3Z", _GOLD),
        ("M-21 31Q-9 14-10-8H10Q9 14 21 31Z", _BLUE),
        (_FOOT, _BLUE),
        ("M-11-9L-21-29Q0-39 21-29L11-9Z", _GOLD),
        ("M-19-6Q-19-12 0-12T19-6Q19-2 0-2T-19-6Z", _IVORY),
    ),
}
_RUNESTONES = {
    "killer": figure(
        ("M0-42C26-43 42-22 41 3C40 29 23 44-1 43C-27 43-42 25-41-1C-41-25-24-41 0-42Z", _RED),
        ("M-15-28H-6V-19L21 0L-6 19V28H-15ZM-6-8V8L6 0Z", "#ffe9ad"),
    ),
    "guard": figure(
        (
            "M-30-41L28-42Q39-41 39-29L40 31Q39 43 28 43H-29Q-40 42-40 30L-39-30Q-39-40-30-41Z",
            _IVORY,
        ),
        ("M-28-27L0-6L28-27V27L0 6L-28 27ZM-20-11V11L-6 0ZM20-11L6 0L20 11Z", "#1e52a0"),
    ),
    "king": figure(
        ("M-34 44L-37-16Q-34-22-26-22H26Q34-22 37-16L34 44Z", _BLUE),
        ("M0-13L22 12L0 37L-22 12ZM0 1L-9 12L0 23L9 12Z", _GOLD),
        (CROWN, _GOLD),
    ),
}

PRIZES: tuple[Prize, ...] = (
    Prize(
        "fjord",
        BOARD,
        _("Frozen fjord"),
        1,
        BoardStyle("#14303f", ("#b5d5df", "#d9ecf1"), "#1d4557", "#5f9bb0", "#fff"),
    ),
    Prize("chess", PIECES, _("Chess set"), 3, CHESS_SET),
    Prize("raven", PICTURE, _("Raven"), 5),
    Prize(
        "garnet",
        BOARD,
        _("Gold and garnet"),
        8,
        BoardStyle("#4d0b17", ("#e6c05a", "#f6e2a0"), "#5c0f1c", "#e0ae3c", "#fff"),
    ),
    Prize("runes", PIECES, _("Runestones"), 12, _RUNESTONES),
)
