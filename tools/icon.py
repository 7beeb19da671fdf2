"""Render assets/icon.svg as the icon files that Linux, Windows and macOS expect."""

import io
import struct

import pygame

from war_game.assets import asset

ICON = asset("icon.svg")
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ICON, (size, size)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    """The Windows icon file: a header, a 16-byte entry for each image, and then the images.

    In an entry, a size of 0 stands for 256.
    """
    header = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    images = b""
    for size in ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(ICO_SIZES) + len(images)
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return header + images


def icns() -> bytes:
    """The macOS icon file: one chunk that holds a chunk for each image.

    A chunk is a tag, a length and its contents.
    """

    def chunk(tag: bytes, contents: bytes) -> bytes:
        return struct.pack(">4sI", tag, 8 + len(contents)) + contents

    return chunk(b"icns", b"".join(chunk(tag, png(size)) for tag, size in ICNS_SIZES.items()))


def main() -> None:
    for suffix, contents in {".png": png(512), ".ico": ico(), ".icns": icns()}.items():
        ICON.with_suffix(suffix).write_bytes(contents)


if __name__ == "__main__":
    main()
