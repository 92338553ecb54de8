"""Opens an executable or a Mac app, and refuses one that would fail on somebody else's computer.

    python -m tools.packaging.audit FILE

Needs PyInstaller and objdump. Running the file cannot show these faults: this computer, and Wine,
have libraries that a player's may lack.
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from game.paths import ASSETS

MAX_BYTES = 50_000_000

_NOTICES = ASSETS / "licences/libraries.txt"
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # For one processor, and for several.

# The symbol versions of manylinux_2_28, for which Pillow's wheels are built.
_NEWEST = {
    "GLIBC": "2.28",
    "GLIBCXX": "3.4.24",
    "CXXABI": "1.3.11",
    "GCC": "7.0.0",
    "ZLIB": "1.2.9",
}
_LINUX = "ld-linux* libc libdl libm libpthread librt libutil libgcc_s libstdc++ libz"
_WINDOWS = """api-ms-win-* advapi32 bcrypt comctl32 crypt32 gdi32 imm32 iphlpapi kernel32 msvcrt
    ole32 oleaut32 rpcrt4 setupapi shell32 user32 usp10 version winmm ws2_32"""
_SYSTEM = [f"{name}.so.*" for name in _LINUX.split()] + [f"{name}.dll" for name in _WINDOWS.split()]


def missing_libraries(headers: Mapping[str, str]) -> Iterator[str]:
    """`headers` has what `objdump -p` says of each binary, by its path in the executable."""
    carried = {PurePosixPath(path.lower()) for path in headers}
    for path, header in headers.items():
        for needed in re.findall(r"^\s*(?:NEEDED|DLL Name:)\s+(\S+)", header, re.MULTILINE):
            name = needed.lower()
            # A package's own library is loaded already by the time its subpackages need it.
            places = {folder / name for folder in PurePosixPath(path.lower()).parents}
            if not (places & carried or any(fnmatch(name, system) for system in _SYSTEM)):
                yield f"{path} needs {needed}, which is neither inside nor part of the system"


def second_copies(paths: Iterable[str]) -> Iterator[str]:
    """Windows may load both copies of a DLL, and each then has a state of its own."""
    names = Counter(PurePosixPath(path.lower()).name for path in paths)
    for name, count in names.items():
        if count > 1 and name.endswith(".dll"):
            yield f"{name} is inside {count} times"


def too_new(headers: Mapping[str, str]) -> Iterator[str]:
    for path, header in headers.items():
        wanted = header.partition("Version References:")[2]
        for family, version in re.findall(r" ([A-Z]+)_(\S+)$", wanted, re.MULTILINE):
            if family in _NEWEST and not _is_at_most(version, _NEWEST[family]):
                yield f"{path} needs {family}_{version}, which is newer than {_NEWEST[family]}"


def without_notice(headers: Mapping[str, str], notices: str) -> Iterator[str]:
    """The notices name each library's files, as patterns after `Files:`."""
    patterns = " ".join(re.findall(r"^Files: (.+)", notices, re.MULTILINE)).lower().split()
    for path in headers:
        name = PurePosixPath(path.lower()).name
        is_module = name.endswith(".pyd") or ".cpython-" in name  # Python's or pygame's.
        if not (is_module or any(fnmatch(name, pattern) for pattern in patterns)):
            yield f"{path} has no notice in assets/licences/libraries.txt"


def app_faults(app: Path) -> Iterator[str]:
    """A Mac app is a folder, with its data in Resources and its binaries in Frameworks."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (app / "Contents/Resources", app / "Contents/Frameworks")
        for path in folder.rglob("*")
        if path.is_file() and not path.is_symlink()
    }
    yield from _stale_assets(files)
    binaries = {name: "" for name, data in files.items() if data.startswith(_MACH_O)}
    yield from without_notice(binaries, _NOTICES.read_text("utf-8"))


def faults(executable: Path) -> Iterator[str]:
    from PyInstaller.archive.readers import CArchiveReader

    if executable.stat().st_size > MAX_BYTES:
        yield f"it is bigger than {MAX_BYTES:,} bytes"
    archive = CArchiveReader(str(executable))
    files = {name.replace("\\", "/"): archive.extract(name) for name in archive.toc}
    yield from _stale_assets(files)
    links = {name for name, entry in archive.toc.items() if entry[-1] == "n"}
    headers = {
        name: "" if name in links else _header(data)
        for name, data in files.items()
        if name in links or data.startswith((b"\x7fELF", b"MZ"))
    }
    yield from without_notice(headers, _NOTICES.read_text("utf-8"))
    headers[executable.name] = _header(executable.read_bytes())
    yield from missing_libraries(headers)
    yield from second_copies(headers)
    yield from too_new(headers)


def _stale_assets(files: Mapping[str, bytes]) -> Iterator[str]:
    for path in ASSETS.rglob("*"):
        name = path.relative_to(ASSETS.parent).as_posix()
        if path.is_file() and files.get(name) != path.read_bytes():
            yield f"{name} is missing or out of date"


def _is_at_most(version: str, newest: str) -> bool:
    """One that is not a number, such as GLIBC_ABI_DT_RELR, is taken to be new."""
    parts = version.split(".")
    return all(map(str.isdecimal, parts)) and [*map(int, parts)] <= [*map(int, newest.split("."))]


def _header(binary: bytes) -> str:
    with tempfile.NamedTemporaryFile() as file:
        file.write(binary)
        file.flush()
        return subprocess.check_output(["objdump", "-p", file.name], text=True, errors="replace")


if __name__ == "__main__":
    built = Path(sys.argv[1])
    sys.exit("\n".join(app_faults(built) if built.is_dir() else faults(built)) or 0)
