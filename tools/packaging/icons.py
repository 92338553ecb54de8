"""The icon in the containers that Windows and macOS want. Both hold plain PNG files."""

import io
import struct

from game.ui.shapes import art, blank

# isort: split
import pygame

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def ico() -> bytes:
    pictures = [_png(side) for side in _ICO_SIDES]
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<BBxxHHII", side % 256, side % 256, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(side)) for kind, side in _ICNS_SIDES.items()))


def _png(side: int) -> bytes:
    square, drawn = blank((side, side)), art("icon", (side, side))
    square.blit(drawn, drawn.get_rect(center=square.get_rect().center))
    file = io.BytesIO()
    pygame.image.save(square, file, "png")
    return file.getvalue()
