"""Photos for cards."""

import io

from PIL import Image


def jpeg(width=192, height=192, colour="green", **options):
    file = io.BytesIO()
    Image.new("RGB", (width, height), colour).save(file, "JPEG", **options)
    return file.getvalue()
