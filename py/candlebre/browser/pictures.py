"""SVG made into a PNG by the browser, or into a GIF by gifenc, and a photo made small."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any

import js
from pyodide.ffi import to_js

from candlebre.browser import runtime
from candlebre.browser.runtime import js_value
from candlebre.draw.geometry import Frame
from candlebre.draw.marks import FONT
from candlebre.draw.typefaces import TYPEFACES, Subset

_PNG_PIXELS, _GIF_PIXELS = 1_400_000, 280_000
_JPEG_QUALITY = 0.8
_MOVE_MS, _LAST_MS = 900, 4_000
_UNCHANGED = 255
"""The colour that lets the last frame show through, which makes a GIF many times smaller."""
_ANY_BITS = bytes([0, *[0xFF] * 255])


async def make(name: str, svgs: Sequence[str]) -> Any:
    """A JavaScript File. Raises OSError or JsException."""
    # A picture can load nothing, so the font must be inside it.
    style = "".join([await _font_face(subset) for subset in TYPEFACES[FONT, 700]])
    svgs = [svg.replace("<defs>", f"<defs><style>{style}</style>", 1) for svg in svgs]
    if name.endswith(".png"):
        canvas = (await _painted(svgs[0], _PNG_PIXELS)).canvas
        content = await js.Promise.new(lambda resolve, reject: canvas.toBlob(resolve))
    else:
        content = await _gif(svgs)
    return js.File.new(js.Array.of(content), name, js_value({"type": f"image/{name[-3:]}"}))


async def shrink(file: Any, pixels: int, part: Frame | None) -> bytes:
    """A photo or a part of it, upright, as a JPEG no larger than so many pixels a side.

    A canvas holds only pixels, so the photo's metadata is left behind. Raises JsException.
    """
    photo, canvas = await js.createImageBitmap(file), js.document.createElement("canvas")
    part = part or (0, 0, photo.width, photo.height)
    scale = min(pixels / max(part[2:]), 1)
    canvas.width, canvas.height = (max(round(scale * length), 1) for length in part[2:])
    context = canvas.getContext("2d")
    context.fillStyle, context.imageSmoothingQuality = "#fff", "high"
    context.fillRect(0, 0, canvas.width, canvas.height)
    context.drawImage(photo, *part, 0, 0, canvas.width, canvas.height)
    photo.close()
    return b64decode(canvas.toDataURL("image/jpeg", _JPEG_QUALITY).partition(",")[2])


async def _font_face(subset: Subset) -> str:
    return subset.rule(FONT, _data_address("font/woff2", await runtime.runtime_file(subset.file())))


async def _gif(svgs: Sequence[str]) -> Any:
    if not await runtime.has_script("gifenc.js", "gifenc"):
        raise OSError("The GIF encoder did not load.")
    library, encoder = js.gifenc, js.gifenc.GIFEncoder()
    samples = [
        (await _pixels(svg)).data.to_bytes() for svg in (svgs[0], svgs[len(svgs) // 2], svgs[-1])
    ]
    palette = library.quantize(to_js(b"".join(samples)), _UNCHANGED)
    whole_palette = js.Array.from_(palette)
    while whole_palette.length <= _UNCHANGED:
        whole_palette.push(palette[0])
    before = b""
    for number, svg in enumerate(svgs, 1):
        image = await _pixels(svg)
        colours = library.applyPalette(image.data, palette).to_bytes()
        options = js_value({"delay": _MOVE_MS if number < len(svgs) else _LAST_MS, "dispose": 1})
        if before:
            options.transparent, options.transparentIndex = True, _UNCHANGED
        else:
            options.palette = whole_palette
        frame = _changes(before, colours) if before else colours
        encoder.writeFrame(to_js(frame), image.width, image.height, options)
        before = colours
    encoder.finish()
    return encoder.bytes()


def _changes(before: bytes, after: bytes) -> bytes:
    """Each frame is one large number here, because a loop over its pixels would take seconds."""
    size, new = len(after), int.from_bytes(after)
    changed = (int.from_bytes(before) ^ new).to_bytes(size).translate(_ANY_BITS)
    unchanged = int.from_bytes(changed) ^ (1 << 8 * size) - 1
    return (new | unchanged).to_bytes(size)


async def _pixels(svg: str) -> Any:
    context = await _painted(svg, _GIF_PIXELS)
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height)


async def _painted(svg: str, pixels: int) -> Any:
    image, canvas = js.Image.new(), js.document.createElement("canvas")
    image.src = _data_address("image/svg+xml", svg.encode(errors="replace"))
    await image.decode()
    scale = (pixels / image.width / image.height) ** 0.5
    canvas.width, canvas.height = round(scale * image.width), round(scale * image.height)
    context = canvas.getContext("2d", js_value({"willReadFrequently": True}))
    context.drawImage(image, 0, 0, canvas.width, canvas.height)
    return context


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
