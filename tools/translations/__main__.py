"""Bring catalogues up to date, and compile them: python -m tools.translations [LANGUAGE...]

It lists what is missing or wrong in each, and then exits 1. With --unmarked PATH..., it lists the
text in those source files that is not marked for translation.
"""

import argparse
import sys
from pathlib import Path

from tools.translations import catalogues, unmarked


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE")
    parser.add_argument("--unmarked", nargs="+", type=Path, metavar="PATH")
    options = parser.parse_args()
    if options.unmarked:
        files = [file for path in options.unmarked for file in [*path.rglob("*.py")] or [path]]
        found = unmarked.in_files(sorted(files))
    else:
        found, wanted = [], catalogues.template()
        for language in options.languages or catalogues.translated():
            catalogues.update(language, wanted)
            faults = catalogues.faults(catalogues.catalogue_of(language), wanted)
            found += [f"{language}: {fault}" for fault in faults]
    print(*found, sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
