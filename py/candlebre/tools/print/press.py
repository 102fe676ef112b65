"""The files for a manufacturer and a shop: artwork with bleed, dies, a leaflet and a mock-up."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import pi, prod, sqrt

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.core.setup import listed
from candlebre.draw import marks, paper
from candlebre.draw.geometry import Frame, Point
from candlebre.draw.kit import Face, Kit, Part, Shape, lying, millimetres
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.paper import PAPERS, Lattice
from candlebre.i18n import _, ngettext, pgettext
from candlebre.tools.checkout import Files
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.print import tin as tins
from candlebre.tools.print.artwork import Ink, base_scene, cover, in_play, tin_sides
from candlebre.tools.print.booklet import booklet, curled
from candlebre.tools.print.tin import Packing, Tin, plate_die
from candlebre.tools.typesetting import Data, photograph, rasterise, typeset, with_resolution

BLEED = 3
_SHEET_MARGIN = 12
_BOARD_CORNER = 7
_LARGEST_LEAFLET = (148, 210)
DOTS_PER_INCH = 600
_FANNED = 4
_BARCODE, _SMALL_BARCODE = (38, 27), (31, 22)
"""An EAN-13 with its quiet zones: at its nominal size, and at the 80% that suits a small tin."""


def press_file(
    box: Box, tin: Tin, paper_name: str = "a4", site: Site = STANDARD_SITE, tags: Tags | None = None
) -> bytes:
    """`paper_name` is the size of the specification, which is the first page."""
    ink = Ink(box, site, tags=tags)
    packing = tins.pack(ink.kit, tin)
    barcode = _BARCODE if tin.width > 140 else _SMALL_BARCODE
    data = {
        "paper": PAPERS[paper_name]._asdict(),
        "bleed": BLEED,
        "parts_list": _parts_list(ink.kit, tin, packing),
        "layers": _layers(tin, packing),
        "parts": [_part(ink, part) for part in ink.kit.parts],
        "board": _board(ink, packing),
        "packing": _how_it_packs(ink.kit.parts, packing),
        "notes": list(_notes(ink.kit.parts, packing, barcode)),
        "lid": cover(ink, tin.length, tin.width, BLEED, tins.CORNER),
        "lid_die": plate_die((tin.length, tin.width), tins.CORNER),
        "band": _band(ink, tin),
        "facts": {
            "playing_time": site.playing_time or ink.kit.playing_time,
            "age": site.age,
            "warnings": site.warnings,
        },
        "base": base_scene(ink, tin.length, tin.width, BLEED, tins.CORNER),
        "in_play": in_play(ink),
        "pitch": ink.kit.pitch,
        "barcode": barcode,
        "leaflet": cover(ink, *_leaflet_size(tin), BLEED),
    }
    return typeset("press", booklet(ink, _words(ink, tin), is_die_cut=True) | data)


def shop_files(box: Box, tin: Tin, paper_name: str, site: Site, tags: Tags) -> Files:
    """The manufacturer's file, with what a seller needs: a picture of each piece, and a mock-up."""
    files = {"manufacture.pdf": press_file(box, tin, paper_name, site, tags)}
    ink = Ink(box, site, tags=tags)
    notes = [
        _("{title}, for a tin of {size}").format(title=box.title, size=millimetres(*tin)),
        _("manufacture.pdf is for a manufacturer. Its first page is the specification."),
        _("mock-up.png is for a shop's page. It is a drawing, not a photograph."),
    ]
    # Translators: {parts} is "44 cards", for example.
    note = _(
        "{folder}/ ({parts}) has a picture of each, for a print-on-demand shop. Each is "
        "{size} at {dots} dots to the inch, with at least {bleed} mm of bleed round the cut."
    )
    for part in ink.kit.parts:
        files |= _pictures(ink, part)
        size = millimetres(*_bounds(part.shape, BLEED)[2:])
        notes.append(
            note.format(
                folder=part.name, parts=part.label, size=size, dots=DOTS_PER_INCH, bleed=BLEED
            )
        )
    text = "\r\n\r\n".join(notes) + "\r\n"
    return files | {"mock-up.png": _mock_up(ink, tin), "read-me.txt": text.encode()}


def _leaflet_size(tin: Tin) -> Point:
    length, width = tin.floor
    return min(width, _LARGEST_LEAFLET[0]), min(length, _LARGEST_LEAFLET[1])


def _words(ink: Ink, tin: Tin) -> Data:
    """The labels of press.typ and tin.typ."""
    inside = _("For a tin of *{size}* inside, with corners of {radius}\u00a0mm radius or less.")
    return {
        "document": _("{title}: for manufacture").format(title=curled(ink.box.title)),
        "specification": _("Specification for manufacture"),
        "no_licence": _(
            "No licence for the design is known, so selling a printed set needs the designers’ "
            "agreement."
        ),
        "tin": inside.format(size=millimetres(*tin), radius=tins.CORNER),
        "parts": pgettext("manufacture", "Parts"),
        "part_columns": [
            pgettext("manufacture", "Part"),
            _("Finished size"),
            # Translators: The paper or board on which a part is printed.
            pgettext("manufacture", "Stock"),
            pgettext("manufacture", "Artwork"),
            # Translators: The tool that cuts a part out, and its drawing.
            pgettext("manufacture", "Die"),
        ],
        # Translators: A PDF's mark of where its page is cut.
        "trim_box": _("Trim box"),
        # Translators: A heading: how the parts fit.
        "fit": _("Fit in the tin"),
        "notes": _("Notes for the printer"),
        "board": _("Board"),
        "board_picture": _("The board"),
        "lid": _("Lid"),
        "sides": pgettext("of the tin", "Sides"),
        "band_picture": _("Mountains at night"),
        "base": pgettext("of the tin", "Base"),
        "leaflet": _("Leaflet"),
        # Translators: The heading of the cutting tool's drawing. {name} is "Lid", for example.
        "die": _("{name}: die"),
        "fronts": _("{name}: fronts"),
        "backs": _("{name}: backs"),
        "in_tin": _("In the tin"),
        "players": _("2 players"),
        "in_play": _("The board in the middle of a game"),
        "rules": _("Rules"),
    }


def _parts_list(kit: Kit, tin: Tin, packing: Packing) -> Data:
    """Each part's name, size and stock. press.typ adds its pages, and counts the leaflet's."""
    board, lid, metal = millimetres(*kit.board.size), millimetres(*tin[:2]), _("Tin or label")
    if max(packing.panels) > 1:
        folded = millimetres(*packing.panel)
        board = _("{size}, folding to {folded}").format(size=board, folded=folded)
    band = _("{size}, round the sides").format(size=millimetres(sum(_sides(tin)), tin.depth))
    leaflet = _("{size}, stapled. Pages: {count}")
    leaflet = leaflet.format(size=millimetres(*_leaflet_size(tin)), count="{count}")
    return {
        part.name: (part.label, _described(part.shape), millimetres(part.thickness))
        for part in kit.parts
    } | {
        "board": (_("1 board"), board, millimetres(tins.PANEL_THICKNESS)),
        "lid": (_("1 lid"), lid, metal),
        # Translators: The strip of artwork that goes round the tin.
        "sides": (_("1 band"), band, metal),
        "base": (_("1 base"), lid, metal),
        "leaflet": (_("1 leaflet"), leaflet, _("Paper")),
    }


def _layers(tin: Tin, packing: Packing) -> list[tuple[str, str]]:
    """The table of heights, with its heading and its sum."""
    names = _("Folded board"), _("Leaflet"), _("Tallest pile"), _("Headroom")
    # Translators: The last line of a table of heights. {depth} is the tin's, such as 25 mm.
    needed = _("Needed, of {depth}").format(depth=millimetres(tin.depth))
    return [
        (_("From the floor up"), ""),
        *zip(names, map(millimetres, packing.layers), strict=True),
        (needed, millimetres(sum(packing.layers))),
    ]


def _how_it_packs(parts: Sequence[Part], packing: Packing) -> list[str]:
    panels = prod(packing.panels)
    board = ngettext(
        "The board lies in {count} panel, at least {gap}\u00a0mm from every wall.",
        "The board lies in {count} panels, at least {gap}\u00a0mm from every wall.",
        panels,
    ).format(count=panels, gap=tins.CLEARANCE)
    piles = map(_piled, parts, packing.piles)
    # Translators: {piles} is a list, such as "the cards in 2 piles and the tokens in 4 piles".
    rest = _("The leaflet goes on it, and then, side by side: {piles}.")
    return [
        f"{board} {rest.format(piles=listed(piles, 'and'))}",
        _("The check uses the stock named above. Thicker stock, or a tray, needs a deeper tin."),
    ]


def _piled(part: Part, piles: int) -> str:
    return {
        "cards": ngettext("the cards in {count} pile", "the cards in {count} piles", piles),
        "tokens": ngettext("the tokens in {count} pile", "the tokens in {count} piles", piles),
        "counters": ngettext(
            "the counters in {count} pile", "the counters in {count} piles", piles
        ),
        "pieces": ngettext("the pieces in {count} pile", "the pieces in {count} piles", piles),
    }[part.name].format(count=piles)


def _notes(parts: Sequence[Part], packing: Packing, barcode: Point) -> Iterator[str]:
    """The notes for the printer. press.typ fills the gaps."""
    yield _(
        "Every page is at true size, with {bleed}\u00a0mm of bleed. The board, the tin and the "
        "leaflet have trim boxes. On a sheet of parts, each piece has its own bleed."
    ).format(bleed=BLEED)
    # Translators: {cut} and {crease} are samples of lines. CutContour and Crease stay as they are.
    yield _(
        "A die has a page to itself, the same size as its artwork, and is seen from the front. "
        "{cut} is cut (spot colour CutContour) and {crease} is creased (spot colour Crease). "
        "Neither is printed."
    )
    if any(part.two_sided for part in parts):
        yield _(
            "A sheet of backs is laid out to be turned from left to right. Its four crosses meet "
            "those of the front and of the die. Use opaque stock."
        )
    if max(packing.panels) > 1:
        folds = _("The board folds like a concertina.")
        if min(packing.panels) > 1:
            folds = _("The board folds like a concertina, after the slit along its middle is cut.")
        yield folds + " " + _("It is cut flush; a wrapped edge needs a wider bleed.")
    yield _(
        "The lid, the sides and the base are drawn at the tin’s inside size. A barcode of up to "
        "{barcode} can cover the crest in the base’s lower right corner, and hides no words."
    ).format(barcode=millimetres(*barcode))
    yield _("The leaflet is in single pages, in reading order.")
    yield _("Artwork is vector, in sRGB, with embedded fonts. Convert it to your press’s profile.")


def _sides(tin: Tin) -> list[float]:
    """The length of each side, from the middle of one corner to the middle of the next."""
    cut_off = (2 - pi / 2) * tins.CORNER
    return [tin.length - cut_off, tin.width - cut_off] * 2


def _band(ink: Ink, tin: Tin) -> Data:
    """The band that goes round the four sides."""
    lengths = _sides(tin)
    width = sum(lengths)
    return {
        "svg": tin_sides(ink, width, tin.depth, BLEED),
        "width": width,
        "height": tin.depth,
        "lengths": lengths,
        "die": plate_die((width, tin.depth), 0.5),
    }


def _part(ink: Ink, part: Part) -> Data:
    grid, count = Lattice(part.shape, BLEED), len(part.cutouts)
    squarest = sqrt(count * grid.cell[1] / grid.step)
    columns = min(range(1, count + 1), key=lambda n: abs(n - squarest) + -count % n * 0.9)
    width, height = (side + 2 * _SHEET_MARGIN for side in grid.size(count, columns))
    slots = grid.slots(part.cutouts, columns, _SHEET_MARGIN, _SHEET_MARGIN)
    inset = _SHEET_MARGIN / 2
    crosses = [(x, y) for x in (inset, width - inset) for y in (inset, height - inset)]

    def side(content: Markup) -> str:
        return ink.svg((0, 0, width, height), content, [paper.cross(*at) for at in crosses])

    return {
        "name": part.name,
        "title": part.title,
        "width": width,
        "height": height,
        "front": side(paper.fronts(slots, BLEED)),
        "back": side(paper.backs(slots, BLEED, width)) if part.two_sided else None,
        "die": tins.part_die(slots),
        "crosses": side(Markup()),
    }


def _described(shape: Shape) -> str:
    if shape.pointed:
        return _("Triangles, {width:.1f} mm on a side before rounding").format(width=shape.width)
    if shape.width == shape.height == 2 * shape.rounding:
        return _("Discs, {width:g} mm across").format(width=shape.width)
    size = millimetres(shape.width, shape.height)
    return _("{size}, creased").format(size=size) if shape.folded else size


def _board(ink: Ink, packing: Packing) -> Data:
    board = ink.kit.board
    width, height = (side + 2 * BLEED for side in board.size)
    picture = join(marks.plate(width, height, fill=board.face.ground), board.face.picture)
    return {
        "svg": ink.svg((-width / 2, -height / 2, width, height), picture),
        "width": board.size[0],
        "height": board.size[1],
        "die": plate_die(board.size, _BOARD_CORNER, packing.panels),
    }


def _bounds(shape: Shape, bleed: float = 0) -> Frame:
    across, down = zip(*shape.corners(bleed), strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


def _pictures(ink: Ink, part: Part) -> Files:
    frame = x, y, width, height = _bounds(part.shape, BLEED)
    across, down = (round(length * DOTS_PER_INCH / 25.4) for length in (width, height))

    @cache
    def picture(face: Face) -> bytes:
        ground = tag("rect", x=x, y=y, width=width, height=height, fill=face.ground)
        svg = ink.svg(frame, tag("g", ground, face.picture, cls="cutout"))
        return with_resolution(rasterise(svg, across, down), DOTS_PER_INCH)

    return {
        f"{part.name}/{number:02}-{side}.png": picture(face)
        for number, cutout in enumerate(part.cutouts, 1)
        for side, face in cutout._asdict().items()
        if face
    }


def _mock_up(ink: Ink, tin: Tin) -> bytes:
    """The tin, its leaflet, the board in play and spare pieces, on a table and to one scale."""
    table = marks.plate(400, 300, fill="#3a2413"), marks.wood_grain(400, 300, 60, "#6b4423", 0.4)
    shown = {
        "table": ink.svg((-200, -150, 400, 300), table),
        "lid": cover(ink, tin.length, tin.width, 0, tins.CORNER),
        "leaflet": cover(ink, *_leaflet_size(tin)),
        "depth": tin.depth,
        "corner": tins.CORNER,
        "board": in_play(ink),
        "spares": [_spares(ink, part) for part in ink.kit.parts if not part.shape.folded],
    }
    return photograph(typeset("mock-up", booklet(ink, {}) | shown))


def _spares(ink: Ink, part: Part) -> Data:
    """A few of a part's cut-outs that are not on the board."""
    fronts = [cutout.front for cutout in part.cutouts]
    fronts = [face for face in fronts if face.picture not in ink.kit.in_play] or fronts
    frame = _bounds(part.shape, 0.2)
    faces = fronts[:: max(len(fronts) // _FANNED, 1)][:_FANNED]
    return {"svgs": [ink.svg(frame, lying(part.shape, face)) for face in faces], "width": frame[2]}
