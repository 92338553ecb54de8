import io
import struct
import zlib
from contextlib import suppress
from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from game.storage import ContentError
from game.storage.content.offer import read_offer
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, standard_deck
from game.storage.pictures import MAX_PICTURE_BYTES, small_copy

PINK, BLACK = (255, 0, 255), (0, 0, 0)


def encoded(kind, size=(40, 20), colour=PINK):
    """Its right half is black."""
    surface, file = pygame.Surface(size), io.BytesIO()
    surface.fill(colour, (0, 0, size[0] // 2, size[1]))
    pygame.image.save(surface, file, kind)
    return file.getvalue()


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def camera_notes(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = orientation, "private"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    return exif.tobytes()


def held(jpeg, orientation):
    return saved(opened(jpeg), "JPEG", exif=camera_notes(orientation))


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


def deck_with(picture, folder):
    deck, path = standard_deck(), folder / "robin.toml"
    birds = tuple(replace(bird, picture=picture) for bird in deck.birds)
    path.write_text(deck_text(DeckFile("Mine", birds, deck.bonuses)), encoding="utf-8")
    return path


PNG, JPEG = encoded("png"), encoded("jpg")
KINDS = ["PNG", "JPEG", "WEBP"]
FRAME = JPEG.index(b"\xff\xc0")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png_that_claims(5001, 5000), "5,001 by 5,000 pixels"),
        (JPEG[: FRAME + 5] + b"\xff\xff\xff\xf0" + JPEG[FRAME + 9 :], "limit is 25 million"),
        (PNG + bytes(MAX_PICTURE_BYTES), "limit is 20 MB"),
        (PNG[:20], "damaged"),
        (JPEG[:-10], "damaged"),
        (saved(opened(PNG), "GIF"), "not a PNG, JPEG or WebP"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfit_picture_is_refused_with_the_cause(data, cause):
    with pytest.raises(ContentError, match=cause):
        small_copy(data)


@given(st.sampled_from(KINDS), st.integers(8, 300), st.binary(max_size=8))
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damage_anywhere_gives_a_picture_or_a_message(kind, at, junk):
    data = saved(opened(PNG), kind, exif=camera_notes(6))
    try:
        assert opened(small_copy(data[:at] + junk + data[at + 2 :])).format == "PNG"
    except ContentError as error:
        assert str(error).startswith("it is ")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(0, 0), (47, 0), (47, 31), (0, 31), (0, 0), (31, 0), (31, 47), (0, 47)], 1)),
)
def test_a_picture_stands_as_the_camera_was_held(kind, orientation, corner):
    image = Image.new("RGB", (48, 32))
    image.paste("white", (0, 0, 16, 16))
    copy = opened(small_copy(saved(image, kind, exif=camera_notes(orientation))))
    assert min(copy.getpixel(corner)) > 240


def test_a_garbled_orientation_spoils_nothing():
    assert opened(small_copy(saved(opened(PNG), "JPEG", exif=b"Exif\0\0junk"))).size == (40, 20)


@pytest.mark.parametrize(
    ("mode", "ink", "kind", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0, 255)),
        ("I;16", 0x8000, "PNG", (128, 128, 128, 255)),
        ("P", (255, 0, 0), "PNG", (255, 0, 0, 255)),
        ("LA", (255, 51), "PNG", (255, 255, 255, 51)),
        ("RGBA", (255, 0, 0, 51), "WEBP", (255, 0, 0, 51)),
    ],
)
def test_any_kind_of_colour_is_kept_and_any_shape_is_shrunk(mode, ink, kind, seen):
    copy = opened(small_copy(saved(Image.new(mode, (3000, 2), ink), kind)))
    assert copy.size == (512, 1)
    assert copy.getpixel((9, 0)) == pytest.approx(seen, abs=5)


@pytest.mark.parametrize("name", ["bird.png", "bird.JPG", "bird.webp", "bird.jfif"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_dropped_decks_pictures_lose_their_metadata(profile, tmp_path, kind, name):
    notes = {"exif": camera_notes(), "comment": b"private", "xmp": b"<private/>"}
    (tmp_path / name).write_bytes(original := saved(opened(PNG), kind, **notes))
    assert opened(original).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    profile.content.add(read_offer(deck_with(name, tmp_path)))
    copy = (
        profile.content.folder.open() / profile.content.current.decks["Robin"].birds[0].picture
    ).read_bytes()
    assert (b"private" in copy, dict(opened(copy).getexif())) == (False, {})
    assert (tmp_path / name).read_bytes() == original


def test_a_link_to_another_folder_is_not_followed(profile, tmp_path):
    (tmp_path / "private.png").write_bytes(PNG)
    link = profile.content.folder.open() / "robin.png"
    with suppress(OSError):
        link.symlink_to(tmp_path / "private.png")
    if not link.is_symlink():  # Windows may refuse, and Wine only pretends to make one.
        pytest.skip("This system makes no links.")
    with pytest.raises(ContentError, match="another folder"):
        profile.content.folder.picture("robin.png")


def test_a_dropped_deck_brings_its_pictures_and_replaces_none(profile, tmp_path):
    (profile.content.folder.open() / "bird.png").write_bytes(older := encoded("png", (8, 8)))
    (tmp_path / "bird.png").write_bytes(PNG)
    profile.content.add(read_offer(deck_with("bird.png", tmp_path)))
    assert profile.content.folder.picture(
        profile.content.current.decks["Robin"].birds[0].picture
    ) == small_copy(PNG)
    assert (profile.content.folder.open() / "bird.png").read_bytes() == older
    assert not profile.content.current.unusable


def test_validate_remarks_on_a_missing_picture(command, tmp_path):
    run = command("validate", deck_with("gone.png", tmp_path))
    assert run.status == 0
    assert run.err.count("gone.png cannot be shown: it is missing") == 1


def test_a_deck_on_the_command_line_shows_the_pictures_beside_it(command, tmp_path):
    (tmp_path / "bird.png").write_bytes(PNG)
    shot = tmp_path / "shot.png"
    command("bandada", "--deck", deck_with("bird.png", tmp_path), "--screenshot", shot)
    assert pygame.mask.from_threshold(pygame.image.load(shot), PINK, (9, 9, 9)).count() > 10_000
