"""One windowed file for the system that runs it; on macOS, an app (untested).

`python -m tools.build_executable` sets up a Python for it, runs it, and checks the result.
With `-- --bare` it freezes an empty window in the same way, to time the game against.
"""

import re
import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT = Path(CONF["specpath"])
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from tools.packaging import icons  # noqa: E402

TITLE = "Birds & Bananas"
BARE = "--bare" in sys.argv
NAME = "bare-window" if BARE else "birds-and-bananas"
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text().splitlines() if "(c)" in line)

# A single file unpacks itself at every start, so whatever it carries costs time.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "pyexpat", "xml"),
    *("asyncio", "multiprocessing", "http", "tarfile", "readline", "tkinter"),
    *("unittest", "doctest", "pdb", "pydoc", "setuptools", "pkg_resources", "numpy"),
    *("pygame._debug", "pygame.freetype", "pygame._freetype", "pygame.ftfont"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._imagingmorph"),
    *("PIL.AvifImagePlugin", "PIL.ImageTk", "PIL.ImageQt"),
]
UNUSED_FILES = [
    "freesansbold.ttf",  # pygame's default font.
    # Every Linux desktop has these, and its graphics drivers need its own versions.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows 10.
    *("api-ms-win-*", "ucrtbase.dll"),
    # On Windows, SDL loads these only for formats that the game does not use.
    *("libtiff*.dll", "libwebp*.dll", "libxmp.dll", "libopus*.dll", "libogg*.dll"),
    *("libwavpack*.dll", "portmidi.dll", "freetype.dll"),
]


def is_used(entry):
    return not any(fnmatch(Path(entry[0]).name.lower(), pattern) for pattern in UNUSED_FILES)


def without_second_copies(binaries):
    """On Windows, pygame's DLLs are found twice. It loads those in its own folder."""
    names = {Path(name) for name, _, _ in binaries}
    return [entry for entry in binaries if Path("pygame", entry[0]) not in names]


def work_file(name, data):
    path = Path(CONF["workpath"], name)
    path.write_bytes(data)
    return str(path)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    fields = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": COPYRIGHT,
    }
    strings = [info.StringStruct(*field) for field in fields.items()]
    british_english, unicode = 0x0809, 1200
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{british_english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [british_english, unicode])]),
        ],
    )


found = Analysis(
    [str(ROOT / ("tools/packaging/bare_window.py" if BARE else "main.py"))],
    datas=[] if BARE else [(str(ROOT / "assets"), "assets"), (str(ROOT / "LICENSE"), ".")],
    excludes=UNUSED_MODULES,
    hookspath=[str(ROOT / "tools/packaging/hooks")],
    runtime_hooks=[str(ROOT / "tools/packaging/restore_environment.py")],
)
code = [PYZ(found.pure), found.scripts]
binaries = without_second_copies(found.binaries)
files = [list(filter(is_used, binaries)), list(filter(is_used, found.datas))]
options = {"name": NAME, "console": False, "upx": False}
# Kinds of file that are not named here, the assets above all, are stored as they are: inflating
# the word lists at every start costs more than the megabytes are worth.
options["cdict"] = dict.fromkeys(("BINARY", "EXTENSION", "PYMODULE", "PYSOURCE"), True)

if sys.platform == "darwin":  # An app is one thing to drag already, and need not unpack itself.
    BUNDLE(
        COLLECT(EXE(*code, exclude_binaries=True, **options), *files, name=NAME),
        name=f"{TITLE}.app",
        icon=work_file("icon.icns", icons.icns()),
        bundle_identifier=f"games.{NAME}",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True, "NSHumanReadableCopyright": COPYRIGHT},
    )
elif sys.platform == "win32":
    icon = work_file("icon.ico", icons.ico())
    EXE(*code, *files, icon=icon, version=windows_version(), **options)
else:
    EXE(*code, *files, **options)
