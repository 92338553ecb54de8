import io
import os
import runpy
import struct
import sys

import pygame
import pytest

from game.paths import ASSETS
from tools import build_executable
from tools.packaging import audit, icons
from tools.packaging.pythons import ROOT, BuildError, run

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


def test_a_library_must_be_inside_or_part_of_linux():
    headers = {"image.so": ELF}
    [fault] = audit.missing_libraries(headers)
    assert fault.startswith("image.so needs libpng16")
    assert not list(audit.missing_libraries(headers | {"libpng16-fefdc88d.so.16": ""}))


@pytest.mark.parametrize(
    ("place", "found"),
    [("GLib.dll", True), ("enchant/glib.dll", True), ("elsewhere/glib.dll", False)],
)
def test_a_dll_must_be_at_the_top_or_beside_its_user(place, found):
    headers = {"enchant/enchant.dll": "\tDLL Name: KERNEL32.dll\n\tDLL Name: glib.dll\n", place: ""}
    assert len(list(audit.missing_libraries(headers))) == (0 if found else 1)


@pytest.mark.parametrize(
    ("version", "faults"), [("2.9", 0), ("2.17", 0), ("2.18", 1), ("ABI_DT_RELR", 1)]
)
def test_nothing_may_need_a_newer_glibc(version, faults):
    assert len(list(audit.too_new({"image.so": ELF.format(version)}))) == faults


def test_every_library_needs_a_notice():
    notices = (ASSETS / "licences/libraries.txt").read_text("utf-8")
    names = ("pygame/SDL2.dll", "libffi.so.8", "pygame/base.cp311-win_amd64.pyd", "libssl.so.3")
    [fault] = audit.without_notice(dict.fromkeys(names, ""), notices)
    assert fault.startswith("libssl.so.3 has no notice")


def test_the_notices_describe_the_pinned_versions():
    notices = (ASSETS / "licences/libraries.txt").read_text("utf-8").lower()
    pins = (ROOT / "tools/packaging/pins.txt").read_text().splitlines()
    for line in (ROOT / "requirements.txt").read_text().splitlines():
        [pin] = (pin for pin in pins if pin.startswith(line.partition(">")[0] + "=="))
        assert pin.replace("==", " ") in notices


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
