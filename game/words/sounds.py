"""How a spelling would sound if it were read out, so that FONE can be matched with PHONE.

The rules are rough, but the misspelling and the word go through the same ones. They are not a
guide to pronunciation: all that matters is whether two spellings come out alike.
"""

import re

# The rules are applied in order. Capitals are sounds that later rules must leave alone, and the
# five long vowels are written as the capitals of their names.
_RULES = tuple(
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"\b[kg]n", "n"),
        (r"\bwr", "r"),
        (r"\bwh(?=o)", "h"),
        (r"\bwh", "w"),
        (r"\bgh", "g"),
        (r"mb(?=s?\b)", "m"),
        (r"ph", "f"),
        (r"sch", "sk"),
        (r"(?<=[a-z])(?:ti|ci|ssi|si)(?=o[nu]|a[ln])|sh", "S"),
        (r"t?ch|t(?=ure)", "C"),
        (r"th", "T"),
        (r"s?c(?=[eiy])", "s"),
        (r"dg", "jj"),
        (r"g(?=e[sd]?\b)", "j"),
        (r"qu", "kw"),
        (r"[cq]", "k"),
        (r"x", "ks"),
        (r"z", "s"),
        (r"[ao]ugh(?=t)", "or"),
        (r"(?<=[rtnk])ough", "uf"),
        (r"augh", "af"),
        (r"ause\b", "os"),
        (r"a[uw]|al(?=k)|(?<=w)a(?=[stnC])(?!.e)", "o"),
        (r"o([mv])e\b(?<=[kslb]...)", r"u\1"),
        (r"oul(?=d)", "u"),
        (r"eigh|a[iy]", "A"),
        (r"igh|\B(?<=\b[^aeiou])(?:y|ie)\b|(?<=\b[^aeiou]{2})(?:y|ie)\b", "I"),
        (r"(?<=[^aeiou])(?:e?y|ie|ee)(?=s?\b)|e[ea]|ie|ei", "E"),
        (r"oa|o[we](?=s?\b)|(?<!o)o\b", "O"),
        (r"oo|ew|ue\b|ui", "U"),
        (r"ou", "ow"),
        (r"oy", "oi"),
        # A final E is silent, and makes a single vowel before it long.
        *((rf"(?<![aeiou]){v}([^aeiou\s])e(?=[sd]?\b)", rf"{v.upper()}\1") for v in "aeiou"),
        (r"(?<=[^aeiou\s])(?:le|[aeiou]l)(?=s?\b)(?<!\b...)", "l"),
        (r"(?<=\w\w)e\b", ""),
        (r"[eiu]r", "ur"),
        (r"(\w)\1", r"\1"),
    )
)
_VOWELS = re.compile(r"[aeiouAEIOU]+w?|(?<=\w)y")


def sound_of(text: str) -> str:
    """The sound of a word, or of many words on separate lines."""
    for spelling, sound in _RULES:
        text = spelling.sub(sound, text)
    return text


def outline_of(sound: str) -> str:
    """A sound with its vowels made alike, and J like G. Those are what people most often miss."""
    return _VOWELS.sub("a", sound).replace("j", "g")
