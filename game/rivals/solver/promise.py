"""How promising a play is when faces are fixed: be rid of awkward letters, and keep a balance."""

_AWKWARDNESS = {
    letter: weight
    for letters, weight in {
        "aes": 0.6,
        "io": 0.8,
        "dlnrt": 1.0,
        "hmpy": 1.2,
        "bfguw": 1.5,
        "ckx": 1.8,
        "vz": 2.6,
        "j": 3.0,
        "q": 5.0,
    }.items()
    for letter in letters
}
_NO_VOWELS = str.maketrans("", "", "aeiou")
_VOWEL_SHARE = 0.4
_IMBALANCE = 1.2

awkwardness = _AWKWARDNESS.__getitem__


def promise(letters: str, rack: str) -> float:
    """The worth of playing `letters` from `rack`. More is better."""
    left = len(rack) - len(letters)
    consonants = len(rack.translate(_NO_VOWELS)) - len(letters.translate(_NO_VOWELS))
    imbalance = abs(left - consonants - _VOWEL_SHARE * left)
    return sum(map(awkwardness, letters)) - _IMBALANCE * imbalance
