import io
import os
import re
import runpy
import shutil
import struct
import sys
import tomllib
from itertools import chain

import pygame
import pytest
from packaging.requirements import Requirement

from game.paths import ASSETS
from tools import build_executable
from tools.packaging import audit, icons, release_notes
from tools.packaging.pythons import LOCK, ROOT, BuildError, run

ELF = """
Dynamic Section:
  NEEDED               libc.so.6
  NEEDED               libpng16-fefdc88d.so.16

Version definitions:
2 0x00 0x0827e5c0 ZLIB_1.2.12

Version References:
  required from libc.so.6:
    0x09691a75 0x00 03 GLIBC_2.2.5
    0x06969197 0x00 02 GLIBC_{}
"""
# Those of pygame-ce's wheel for the Mac that the game loads, and then Python's.
MAC_LIBRARIES = """FLAC.14.0.0 SDL2-2.0.0 SDL2_image-2.0.0.800.12 SDL2_mixer-2.0.0.800.2
    SDL2_ttf-2.0.0.2400.0 brotlicommon.1.2.0 brotlidec.1.2.0 fluidsynth.3.5.6 freetype.6 harfbuzz.0
    jpeg.62.4.0 mpg123.0 ogg.0.8.6 opus.0 opusfile.0 png16.16.58.0 sharpyuv.0.1.2 sndfile.1.0.37
    tiff.6.3.0 vorbis.0.4.9 vorbisenc.2.0.12 vorbisfile.3.3.8 wavpack.1 webp.7.2.0 webpdemux.2.0.17
    xmp.4.7.2 z.1.3.1.zlib-ng python3.11 ffi.8 z.1"""


def test_a_library_must_be_inside_or_part_of_linux():
    headers = {"image.so": ELF}
    [fault] = audit.missing_libraries(headers)
    assert fault.startswith("image.so needs libpng16")
    assert not list(audit.missing_libraries(headers | {"libpng16-fefdc88d.so.16": ""}))


@pytest.mark.parametrize(
    ("place", "found"),
    [("GLib.dll", True), ("enchant/glib.dll", True), ("elsewhere/glib.dll", False)],
)
def test_a_dll_must_be_beside_its_user_or_above_it(place, found):
    headers = {
        "enchant/lib/enchant.dll": "\tDLL Name: KERNEL32.dll\n\tDLL Name: glib.dll\n",
        place: "",
    }
    assert len(list(audit.missing_libraries(headers))) == (0 if found else 1)


@pytest.mark.parametrize(
    ("version", "faults"), [("2.9", 0), ("2.28", 0), ("2.29", 1), ("ABI_DT_RELR", 1)]
)
def test_nothing_may_need_a_newer_glibc(version, faults):
    assert len(list(audit.too_new({"image.so": ELF.format(version)}))) == faults


def test_no_dll_may_be_inside_twice():
    paths = ["SDL2.dll", "pygame/SDL2.dll", "zlib.dll"]
    assert list(audit.second_copies(paths)) == ["sdl2.dll is inside 2 times"]


def test_every_library_needs_a_notice():
    notices = (ASSETS / "licences/libraries.txt").read_text("utf-8")
    names = ("pygame/SDL2.dll", "libffi.so.8", "pygame/base.cp311-win_amd64.pyd", "libssl.so.3")
    [fault] = audit.without_notice(dict.fromkeys(names, ""), notices)
    assert fault.startswith("libssl.so.3 has no notice")


def test_a_mac_app_is_audited_for_its_assets_and_notices(tmp_path):
    shutil.copytree(ASSETS, tmp_path / "Contents/Resources/assets")
    (tmp_path / "Contents/Resources/assets/bird-facts.toml").unlink()
    libraries = tmp_path / "Contents/Frameworks/pygame/__dot__dylibs"
    libraries.mkdir(parents=True)
    for name in (*MAC_LIBRARIES.split(), "ssl.3"):
        (libraries / f"lib{name}.dylib").write_bytes(b"\xcf\xfa\xed\xfe")
    assert list(audit.app_faults(tmp_path)) == [
        "assets/bird-facts.toml is missing or out of date",
        "pygame/__dot__dylibs/libssl.3.dylib has no notice in assets/licences/libraries.txt",
    ]


def test_the_lock_meets_every_requirement_and_the_notices_describe_its_versions():
    notices = (ASSETS / "licences/libraries.txt").read_text("utf-8").lower()
    locked = dict(re.findall(r"^([\w-]+)==(\S+)", LOCK.read_text(), re.MULTILINE))
    for wanted in map(Requirement, (ROOT / "requirements.txt").read_text().splitlines()):
        assert locked[wanted.name] in wanted.specifier
        assert f"{wanted.name} {locked[wanted.name]}" in notices
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]
    for wanted in map(Requirement, chain(*groups.values())):
        assert locked[wanted.name] in wanted.specifier


def test_the_lock_has_hashes_and_names_no_host():
    entries = LOCK.read_text().replace("\\\n", "").splitlines()
    assert all("--hash=sha256:" in entry for entry in entries if not entry.startswith("#"))
    assert "://" not in LOCK.read_text()


def test_the_windows_icon_holds_each_size_where_it_says():
    data = icons.ico()
    sides = []
    for entry in range(struct.unpack_from("<H", data, 4)[0]):
        side, length, offset = struct.unpack_from("<B7xII", data, 6 + 16 * entry)
        picture = pygame.image.load(io.BytesIO(data[offset : offset + length]))
        assert picture.size == (side or 256, side or 256)
        assert picture.get_bounding_rect()
        sides.append(picture.width)
    assert {16, 32, 48, 256} <= set(sides)


def test_the_mac_icon_is_a_chain_of_pictures():
    data = icons.icns()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    widths, at = {}, 8
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        widths[kind] = pygame.image.load(io.BytesIO(data[at + 8 : at + length])).width
        at += length
    assert (widths[b"ic07"], widths[b"ic10"]) == (128, 1024)


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_get_the_players_own_library_path(monkeypatch, original):
    saved = {"LD_LIBRARY_PATH_ORIG": original} if original else {}
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/tmp/unpacked", **saved})
    monkeypatch.setattr(sys, "platform", "linux")
    runpy.run_module("tools.packaging.restore_environment")
    assert os.environ.get("LD_LIBRARY_PATH") == original


def test_a_missing_or_failing_program_stops_the_build():
    with pytest.raises(BuildError, match="no-such-program is not installed"):
        run("no-such-program")
    with pytest.raises(BuildError, match="this failed"):
        run(sys.executable, "-c", "raise SystemExit(1)")


def test_a_mac_app_is_not_built_on_linux(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(BuildError, match="the macos build needs darwin"):
        build_executable.freeze("macos", tmp_path, tmp_path)


def test_a_release_names_the_file_that_it_lacks(tmp_path):
    for ending in (".exe", "-linux.tar.gz", "-macos-apple-silicon.zip"):
        (tmp_path / f"birds-and-bananas{ending}").touch()
    missing = [line for line in release_notes.notes(tmp_path).splitlines() if "Missing" in line]
    assert missing == ["| Mac with an Intel processor | **Missing: its build failed.** |"]
