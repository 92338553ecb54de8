"""Players' own themes, house words, cube sets and decks: telling them apart, and reading them."""

import re
from pathlib import PurePath

from game.speech import to_tr, tr
from game.storage.content.contents import Content, FiledDeck, HouseList
from game.storage.content.cubes import looks_like_cubes, read_cubes
from game.storage.content.list_language import likeliest_language, split_language
from game.storage.content.names import theme_id_of, title_of
from game.storage.content.reading import Reading, most
from game.storage.content.word_lists import WordList, parse_words
from game.storage.decks import parse_deck_file
from game.storage.text import ContentError
from game.words import ENGLISH_WORDS, Language, Theme

_DECK_TABLE = re.compile(r"^[ \t]*\[\[? *(bird|bonus)e?s? *\]", re.MULTILINE | re.IGNORECASE)
_MARKUP = {
    "{\\rtf": to_tr("this is a word processor's file: save it again as plain text"),
    "{": to_tr("this is JSON: save it again as plain text"),
    "<": to_tr("this is a web page or XML: save it again as plain text"),
}


def parse_content(
    text: str, file_name: str, lenient: bool = False, usual: Language = ENGLISH_WORDS
) -> Content:
    """Work out which kind of file this is, and read it. `lenient` reads on past a doubt.

    A list is taken to be in the `usual` language, unless it names another or is plainly in one.
    """
    path = PurePath(file_name)
    title = title_of(path)
    if path.suffix.lower() == ".toml" or _DECK_TABLE.search(text):
        file = parse_deck_file(text)
        decks = {} if lenient and file.lack else {title: file.deck()}
        filed = {title: FiledDeck(path.name, file)}
        return Content(decks=decks, remarks=file.remarks, deck_files=filed)
    opening = text.lstrip()
    for mark, cause in _MARKUP.items():
        if opening.startswith(mark):
            raise ContentError(tr(cause))
    if "cubes" in title.lower().split() or looks_like_cubes(text):
        reading = Reading()
        return Content(cube_sets={title: read_cubes(text, reading)}, remarks=reading.remarks)
    words, language = _read_list(text, title, lenient, usual)
    theme = Theme(theme_id_of(title), title, words.theme, language=language)
    return Content(
        (theme,) if words.theme else (),
        {language: HouseList(words.allowed, words.refused)},
        remarks=words.remarks,
        doubts=words.doubts,
        columns=words.columns,
        language=language,
    )


def _read_list(text: str, title: str, lenient: bool, usual: Language) -> tuple[WordList, Language]:
    text, named = split_language(text)
    words = parse_words(text, title, lenient, named or usual)
    # Words to allow are those that a language lacks, so it tells nothing that another has them.
    if named or words.allowed or most([word in usual.lexicon for word in words.refused]):
        return words, named or usual
    # A table may hold two languages, so only the column that was taken can tell.
    chosen = " ".join(sorted(words.theme)) if len(words.columns) > 1 else text
    language = likeliest_language(chosen, usual)
    return (words if language == usual else parse_words(text, title, lenient, language)), language
