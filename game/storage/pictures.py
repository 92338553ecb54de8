"""Players' pictures. Whatever file comes in, a small upright copy of its pixels comes out."""

import io
import struct
from contextlib import suppress
from pathlib import Path

from game.speech import figure, tr
from game.storage.text import ContentError, read_bytes, reading

MAX_PICTURE_BYTES = 20_000_000
MAX_PIXELS = 25_000_000
SIDE = 512
"""The longest side of a copy, in pixels. It is enough for the biggest card."""

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
SUFFIXES = tuple(_FORMATS)

_DAMAGE = (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error)
"""What Pillow's readers raise on bytes that they do not expect."""


def picture_beside(folder: Path, name: str, suffix: str = ".png") -> bytes:
    """Like `read_picture`, but a deck cannot reach out of its folder through a link."""
    path = folder / name
    with reading():
        if path.is_symlink() and path.exists() and path.resolve().parent != folder.resolve():
            raise ContentError(tr("it is a link to another folder"))
    return read_picture(path, suffix)


def read_picture(path: Path, suffix: str = ".png") -> bytes:
    """A `small_copy` of the file."""
    with reading():
        if not path.is_file():
            raise ContentError(tr("it is missing"))
    return small_copy(read_bytes(path, MAX_PICTURE_BYTES), suffix)


def small_copy(data: bytes, suffix: str = ".png") -> bytes:
    """A file in the format that `suffix` names, with no metadata such as where it was taken."""
    # Pillow is slow to load, and most players never need it.
    from PIL import Image, ImageOps, UnidentifiedImageError

    if len(data) > MAX_PICTURE_BYTES:
        limit = MAX_PICTURE_BYTES // 10**6
        raise ContentError(tr("it is too big: the limit is {limit} MB", limit=limit))
    Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and its message is for players.
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=tuple(_FORMATS.values()))
        width, height = image.size  # So far, only the header has been read.
        if width * height > MAX_PIXELS:
            cause = tr(
                "it is too big, at {width} by {height} pixels: the limit is {limit} million",
                width=figure(width),
                height=figure(height),
                limit=MAX_PIXELS // 10**6,
            )
            raise ContentError(cause)
        image.draft(None, (SIDE, SIDE))  # A JPEG decodes much faster at a smaller size.
        image.load()
        with suppress(*_DAMAGE):  # A garbled note of how the camera was held spoils no pixel.
            ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":  # Converting would clip these 16-bit greys to white.
            image = image.point(lambda grey: grey / 256)
        image = image.convert("RGB" if _FORMATS[suffix] == "JPEG" else "RGBA")
    except ContentError:
        raise
    except UnidentifiedImageError as error:
        raise ContentError(tr("it is not a PNG, JPEG or WebP, or it is damaged")) from error
    except _DAMAGE as error:
        raise ContentError(tr("it is damaged, or cut short")) from error
    image.thumbnail((SIDE, SIDE))
    image.info.clear()
    image.save(copy := io.BytesIO(), _FORMATS[suffix], quality=90)
    return copy.getvalue()
