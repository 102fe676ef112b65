"""Drawings and photos, which may come in anyone's file."""

import io
from base64 import b64decode, b64encode
from random import Random

import pytest
from PIL import Image

from candlebre import RecordError
from candlebre.formats import own_pictures
from tests.support.characters import jpeg
from tests.support.device import Elements


@pytest.mark.parametrize("progressive", [False, True])
def test_a_photo_keeps_its_pixels_and_nothing_else(progressive):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x010F] = "secret camera"
    photo = Image.frombytes("RGB", (90, 60), Random(1).randbytes(90 * 60 * 3))
    photo.save(file, "JPEG", exif=exif, comment="secret", xmp=b"secret", progressive=progressive)
    kept = b64decode(own_pictures.photo(file.getvalue() + b"secret")["photo"])
    assert file.getvalue().count(b"secret") == 3
    assert b"secret" not in kept
    assert Image.open(io.BytesIO(kept)).tobytes() == Image.open(file).tobytes()


@pytest.mark.parametrize(
    "stored",
    [
        {"photo": "https://example.test/a.jpg"},
        {"photo": '"/><script type="py">'},
        {"photo": b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode()},
        {"photo": b64encode(jpeg(193, 8)).decode()},
        {"photo": b64encode(jpeg()[:-9]).decode()},
        {"photo": "é"},
        {"drawing": ['black 8 0 0"/><image href="x']},
        {"drawing": ["url(#x) 8 0 0"]},
        {"drawing": ["black 800 0 0"]},
        {"drawing": ["black 8 0"]},
        {"drawing": ["black 8 0 0"] * 301},
        {"drawing": ["black 8" + " 1 1" * 10_000]},
    ],
)
def test_what_is_no_picture_is_refused_even_under_its_own_id(stored):
    assert own_pictures.read(own_pictures.id_of(stored), stored) is None


def test_a_picture_cannot_take_the_place_of_another():
    one, other = (own_pictures.drawing([f"red 8 {n} 0"]) for n in (1, 2))
    assert own_pictures.read(own_pictures.id_of(one), one) == one
    assert own_pictures.read(own_pictures.id_of(one), other) is None


def test_a_damaged_photo_is_refused_or_stays_one_small_image():
    rng, whole, taken = Random(0), jpeg(40, 40), 0
    for _ in range(500):
        damaged = bytearray(whole)
        for _ in range(rng.randint(1, 4)):
            damaged[rng.randrange(len(damaged))] = rng.choice((0, 0xFF, rng.randrange(256)))
        try:
            picture = own_pictures.photo(bytes(damaged))
        except RecordError:
            continue
        taken += 1
        assert own_pictures.read(own_pictures.id_of(picture), picture) == picture
        ((name, attributes),) = Elements(own_pictures.draw(picture)).tags
        assert (name, attributes["href"][:27]) == ("image", "data:image/jpeg;base64,/9j/")
    assert 100 < taken < 500
