"""The rhyming end of each word: from CMUdict, or worked out from a word that CMUdict has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.words.spelling import LONGEST, is_letters
from tools.words import own_lists
from tools.words.inflections import Form, with_ending, with_s
from tools.words.variants import american_spellings

Sounds = tuple[str, ...]

_HISSES = {"S", "Z", "SH", "ZH", "CH", "JH"}
_VOICELESS = {"P", "T", "K", "F", "TH", "S", "SH", "CH"}
# CMUdict often stresses these lightly, but WINDOW is no rhyme for GO.
_WEAK_ENDS = (("OW2",), ("IY2",), ("IH2", "NG"))
# A prefix changes no rhyme, unless the rest is so short that it is there by chance.
_PREFIXED = re.compile("(?:un|re|dis|mis|non|out|over|under|pre|sub|super|inter)([a-z]{4,})")


def read_cmudict(path: Path) -> dict[str, set[Sounds]]:
    spoken = defaultdict(set)
    for line in path.read_text(encoding="utf-8").splitlines():
        entry, *sounds = line.split("#")[0].split()
        word = entry.split("(")[0]
        if is_letters(word) and len(word) <= LONGEST:
            spoken[word].add(tuple(sounds))
    return dict(spoken)


def rhyme_rows(
    cmudict: Mapping[str, set[Sounds]], forms: Mapping[str, list[Form]]
) -> dict[str, str]:
    spoken = dict(cmudict)
    for word, ways in own_lists.entries("sounds").items():
        spoken[word] = {tuple(way.split()) for way in ways.split(",")}
    for stem in sorted(forms, key=lambda word: (len(word), word)):
        if stem not in spoken and (borrowed := _borrowed(stem, spoken, forms)):
            spoken[stem] = borrowed
        for form in forms[stem] if stem in spoken else ():
            if form.word not in spoken and (derived := _inflected(stem, form.word, spoken[stem])):
                spoken[form.word] = derived
    return {word: " ".join(sorted(_endings(ways))) for word, ways in spoken.items()}


def _borrowed(
    word: str, spoken: Mapping[str, set[Sounds]], forms: Mapping[str, list[Form]]
) -> set[Sounds]:
    lenders = american_spellings(word)
    if prefixed := _PREFIXED.fullmatch(word):
        lenders.append(prefixed[1])
    for lender in lenders:
        if lender in spoken and lender in forms:
            return spoken[lender]
    for suffix, sounds in (("ness", ("N", "AH0", "S")), ("less", ("L", "AH0", "S"))):
        stem = re.sub("i$", "y", word.removesuffix(suffix))
        if word.endswith(suffix) and stem in forms and stem in spoken:
            return {way + sounds for way in spoken[stem]}
    return set()


def _inflected(stem: str, word: str, ways: Iterable[Sounds]) -> set[Sounds]:
    return {way + added for way in ways if (added := _added_sounds(stem, word, way[-1]))}


def _added_sounds(stem: str, word: str, last: str) -> Sounds:
    if word in (with_s(stem), stem + "s", stem + "es"):
        return ("IH0", "Z") if last in _HISSES else ("S",) if last in _VOICELESS else ("Z",)
    if word in with_ending(stem, "ed"):
        return ("IH0", "D") if last in ("T", "D") else ("T",) if last in _VOICELESS else ("D",)
    endings = {"ing": ("IH0", "NG"), "er": ("ER0",), "est": ("AH0", "S", "T")}
    return next((sounds for end, sounds in endings.items() if word in with_ending(stem, end)), ())


def _endings(ways: set[Sounds]) -> set[str]:
    # FOR has a mumbled form, which would rhyme it with HER.
    return {_ending(way) for way in [way for way in ways if _stresses(way)] or ways}


def _stresses(sounds: Sounds) -> list[int]:
    return [index for index, sound in enumerate(sounds) if sound[-1] in "12"]


def _ending(sounds: Sounds) -> str:
    stresses = _stresses(sounds) or [0]
    if len(stresses) > 1 and sounds[stresses[-1] :] in _WEAK_ENDS:
        stresses.pop()
    first, *rest = sounds[stresses[-1] :]
    # Unstressed, the vowels of ROSES and ROSA'S are one, and CMUdict writes either.
    ending = ".".join([first, *("AH" if sound == "IH0" else sound for sound in rest)])
    ending = re.sub(r"\d", "", ending)
    ending = re.sub(r"AO(?!\.R)", "AA", ending)  # COT and CAUGHT.
    return re.sub(r"^IY\.R", "IH.R", ending)  # HERE and BEER.
