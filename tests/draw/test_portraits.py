"""The sheet of faces."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from candlebre.draw import faces
from candlebre.tools.portraits.sheet import sheet

SVG = "{http://www.w3.org/2000/svg}"
PLACES = [faces.opponent_place(level, mood) for level in range(1, 9) for mood in faces.MOODS] + [
    faces.picture_place(name) for name in (*faces.ALL_PICTURES, faces.GUEST)
]


@pytest.fixture(scope="module")
def root():
    return ElementTree.fromstring(sheet())


def drawn(element, parts):
    """The outlines and fills under an element, with each `use` followed and any pose ignored."""
    found = []
    for node in element.iter():
        if node.tag == f"{SVG}use":
            found += drawn(parts[node.get("href")], parts)
        elif node.tag in (f"{SVG}path", f"{SVG}ellipse"):
            found.append(tuple(node.attrib.items()))
    return tuple(found)


def test_the_sheet_has_the_size_and_the_cells_that_the_page_expects(root):
    assert root.tag == f"{SVG}svg"
    assert root.get("viewBox") == f"0 0 {faces.SHEET_WIDTH} {faces.SHEET_HEIGHT}"
    cells = root.findall(f"{SVG}svg")
    assert sorted((int(cell.get("x")), int(cell.get("y"))) for cell in cells) == sorted(PLACES)


def test_every_face_and_every_mood_is_a_different_drawing(root):
    parts = {f"#{part.get('id')}": part for part in root.find(f"{SVG}defs")}
    drawings = {drawn(cell, parts) for cell in root.findall(f"{SVG}svg")}
    assert len(drawings) == len(PLACES)
    assert min(map(len, drawings)) > 10


def test_each_picture_has_its_own_background(root):
    pictures = root.findall(f"{SVG}svg")[-len(faces.ALL_PICTURES) - 1 :]
    assert len({cell[0].get("color") for cell in pictures}) == len(pictures)


def test_every_reference_resolves_and_every_part_is_used(root):
    names = [node.get("id") for node in root.iter() if node.get("id")]
    assert sorted(names) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', sheet())))


def test_the_sheet_holds_only_shapes(root):
    allowed = {"svg", "defs", "g", "use", "path", "ellipse", "radialGradient", "stop"}
    assert {node.tag.removeprefix(SVG) for node in root.iter()} <= allowed
    assert not any({"style", "class"} & set(node.attrib) for node in root.iter())


def test_the_sheet_is_a_small_download():
    assert len(gzip.compress(sheet().encode())) < 10_000
