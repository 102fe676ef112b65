"""What the home kit and the manufacturer's leaflet both say: contents, rules and credits."""

from urllib.parse import quote, urlsplit

import segno

from candlebre.box import Box
from candlebre.core.errors import quoted
from candlebre.core.figure import Figure
from candlebre.core.notation import letters
from candlebre.core.teaching import Chapter
from candlebre.draw import colours, diagram, marks, scenery
from candlebre.draw.diagram import panels
from candlebre.draw.geometry import at, path
from candlebre.draw.kit import Face, Part, millimetres
from candlebre.draw.markup import tag
from candlebre.draw.paper import CUT_COLOUR
from candlebre.i18n import LANGUAGE, _
from candlebre.tools.config import STANDARD_NAME
from candlebre.tools.errors import CommandError
from candlebre.tools.print import tin
from candlebre.tools.print.artwork import Ink
from candlebre.tools.typesetting import Data

_LONGEST_ADDRESS = 200
"""For a longer address, the squares of the QR code would be too small for a phone to read."""
_QUIET_ZONE = 4
_PUNCTUATION = "".join(char for char in map(chr, range(33, 127)) if not char.isalnum())
_WINE = "#7d171b"


def booklet(ink: Ink, words: Data, is_die_cut: bool = False) -> Data:
    """What look.typ and rules.typ need. `words` are the sentences of one template alone."""
    box, site = ink.box, ink.site
    is_repeated = letters(site.title) in ("", letters(box.title))
    return {
        "language": LANGUAGE,
        "brand": curled(STANDARD_NAME if is_repeated else site.title),
        "colours": {
            "wine": colours.readable(site.accent or _WINE, colours.WHITE, 7),
            "brass": ink.rim,
            "gold": ink.gold,
            "night": ink.night,
        },
        "licence": curled(site.licence).replace("© ", "©\N{NO-BREAK SPACE}"),
        "words": _shared_words(box) | words,
        "title": curled(box.title),
        "blurb": _("With rules from the workshop.") if ink.game.is_designed else curled(box.blurb),
        "credit": curled(box.credit_for(ink.game)),
        "aim": curled(ink.rulebook.aim),
        "low_ink": ink.low,
        "crest": ink.svg((-52, -50, 104, 92), scenery.crest(site.accent)),
        "contents": [_board(ink), *(_part(ink, part, is_die_cut) for part in ink.kit.parts)],
        "chapters": [
            _chapter(ink, chapter) for chapter in (*ink.rulebook.chapters, ink.kit.at_the_table)
        ],
        "address": _address(site.url) if site.url else None,
    }


def illustration(ink: Ink, figure: Figure) -> Data:
    drawn = panels(figure, ink.box.rules, ink.kit.art)
    _, _, width, height = drawn[0].frame
    return {
        "caption": curled(figure.caption),
        "aspect": width / height,
        "whole": not figure.crop and len(drawn) == 1,
        "panels": [ink.svg(frame, ink.cropped(content, frame)) for frame, content in drawn],
    }


def curled(text: str) -> str:
    return text.replace("'", "’")


def _shared_words(box: Box) -> Data:
    title, sides = curled(box.title), [box.wording.sides[side] for side in box.rules.sides]
    return {
        "page": _("page {first}"),
        "pages": _("pages {first}–{last}"),
        "cover": _("The pieces of {title} between two candles, under mountains at dusk").format(
            title=title
        ),
        "for_two": _("For two players"),
        "how_to_play": _("How to play {title}").format(title=title),
        "qr_code": _("A QR code of the site's address"),
        "online": _("Learn it, or play against the computer:"),
        # Translators: The heading of a table in which a family writes down who won.
        "roll": _("Roll of honour"),
        "change_sides": _("Change sides after each game."),
        "roll_columns": [_("Date"), *sides, _("Winner")],
    }


def _board(ink: Ink) -> Data:
    board = ink.kit.board
    width, height = board.size
    frame = (-width / 2 - 1, -height / 2 - 1, width + 2, height + 2)
    note = f"{board.note} {millimetres(round(width), round(height))}."
    return {"label": _("1 board"), "note": note, "svg": ink.svg(frame, board.face.picture)}


def _part(ink: Ink, part: Part, is_die_cut: bool) -> Data:
    """A line of the contents, with a few of the part's different faces side by side."""
    fronts = list(dict.fromkeys(cutout.front for cutout in part.cutouts))
    backs = dict.fromkeys(cutout.back for cutout in part.cutouts if cutout.back)
    samples: list[Face] = list(dict.fromkeys([fronts[0], fronts[-1], *backs, *fronts]))[:3]
    # A folded piece is shown as it stands.
    corners = [(x, max(y, 0) if part.shape.folded else y) for x, y in part.shape.corners()]
    step = part.shape.width * 1.08
    outline = tin.die_outline(part.shape) if is_die_cut and not part.shape.folded else path(corners)
    shown = (
        tag(
            "g",
            tag("path", cls="ground", d=outline, fill=face.ground),
            face.picture,
            tag("path", d=outline, fill="none", stroke=CUT_COLOUR, stroke_width=0.25),
            cls="cutout",
            transform=at(n * step, 0),
        )
        for n, face in enumerate(samples)
    )
    top = min(y for _, y in corners) - 0.5
    frame = (-step / 2, top, step * len(samples), max(y for _, y in corners) + 0.5 - top)
    return {"label": part.label, "note": part.note, "svg": ink.svg(frame, shown), "width": frame[2]}


def _chapter(ink: Ink, chapter: Chapter) -> Data:
    return {
        "title": curled(chapter.title),
        "paragraphs": [curled(text) for text in chapter.at_a_table],
        "figures": [illustration(ink, figure) for figure in chapter.figures],
    }


def _address(url: str) -> Data:
    """The address as a QR code, and as text that the fonts can spell."""
    text = _in_ascii(url.strip())
    if len(text) > _LONGEST_ADDRESS:
        raise CommandError(
            f"The address has {len(text)} characters, "
            f"and the QR code has room for {_LONGEST_ADDRESS}."
        )
    rows = list(segno.make(text, error="m", micro=False).matrix_iter(border=_QUIET_ZONE))
    squares = marks.qr_squares(rows)
    code = diagram.document(
        (0, 0, len(rows), len(rows)),
        tag("rect", width=len(rows), height=len(rows), fill="#fff"),
        tag("path", d=squares, fill=marks.INK),
    )
    return {"text": text, "svg": code, "width": len(rows) * 0.5}


def _in_ascii(url: str) -> str:
    try:
        parts = urlsplit(url)
        host = parts.netloc.encode("idna").decode()
        usable = url.isprintable() and " " not in host
        if usable and parts.scheme in ("http", "https") and parts.hostname:
            return quote(url.replace(parts.netloc, host, 1), safe=_PUNCTUATION)
    except ValueError:
        pass
    raise CommandError(
        f"{quoted(url)} is not a web address. Give one such as https://example.org/games/."
    )
