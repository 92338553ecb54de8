"""The messages that the code and the data ask for, and each language's catalogue of them."""

import io
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.paths import ASSETS, ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
_KEYWORDS = {
    "tr": (1,),
    "to_tr": (1,),
    "tr_n": (1, 2),
    "tr_in": ((1, "c"), 2),
    "to_tr_in": ((1, "c"), 2),
}
_HEADER = "# These translations are model-written."
_NOTE = "Translators:"
_TEXT_KEYS = ("name", "greeting", "nearly_done", "wins_card", "loses_card")
"""In our data files, these keys hold text for players."""


def translated() -> list[str]:
    return sorted({folder.name for folder in LANGUAGES.iterdir() if folder.is_dir()} - {ENGLISH})


def template() -> Catalog:
    catalogue = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py")):
        where = [(path.relative_to(ROOT).as_posix(), 0)]
        found = extract_from_file("python", path, _KEYWORDS, [_NOTE], strip_comment_tags=True)
        for _, message, notes, context in found:
            catalogue.add(message, None, where, auto_comments=notes, context=context)
    for path in sorted(ASSETS.rglob("*.toml")):
        if LANGUAGES not in path.parents:
            where = [(path.relative_to(ROOT).as_posix(), 0)]
            for text in _texts_in(tomllib.loads(path.read_text("utf-8")), "facts" in path.stem):
                catalogue.add(text, None, where, context="content")
    return catalogue


def _texts_in(value: object, is_text: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _texts_in(each, is_text or key in _TEXT_KEYS)
    elif isinstance(value, list):
        for each in value:
            yield from _texts_in(each, is_text)
    elif isinstance(value, str) and is_text:
        yield value


def catalogue_of(language: str) -> Catalog:
    path = LANGUAGES / language / "messages.po"
    return (
        read_po(io.BytesIO(path.read_bytes()))
        if path.exists()
        else Catalog(language, header_comment=_HEADER)
    )


def update(language: str, wanted: Catalog) -> None:
    """Give a language's catalogue the new messages, drop those that have gone, and compile it."""
    catalogue = catalogue_of(language)  # Its header comment is the glossary, and is kept.
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.fuzzy, catalogue.project, catalogue.version = False, "Birds & Bananas", ""
    with (LANGUAGES / language / "messages.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    (LANGUAGES / language / "messages.mo").write_bytes(compiled(catalogue_of(language)))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in filter(lambda each: each.id, wanted):
        ours = catalogue.get(message.id, message.context)
        forms = _forms(ours.string) if ours and ours.id == message.id else []
        if not ours or ours.fuzzy or not forms or not all(forms):
            yield f"missing: {message.id!r}"
        elif not all(_fits(message, form) for form in forms):
            yield f"placeholders differ: {message.id!r}"
    for message in filter(lambda each: each.id, catalogue):
        if not wanted.get(message.id, message.context):
            yield f"stale: {message.id!r}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fits(message: Message, form: str) -> bool:
    """A form of a plural may leave the count out, as "one card" does."""
    optional = {"count"} if message.pluralizable else set()
    try:
        return _placeholders(form) | optional == _placeholders(_forms(message.id)[-1]) | optional
    except ValueError:  # A brace is not closed.
        return False


def _placeholders(text: str) -> set[str]:
    fields = Formatter().parse(text)
    return {f"{name}:{spec}" if spec else name for _, name, spec, _ in fields if name is not None}
