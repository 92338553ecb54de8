"""How promising a play is when faces are fixed: be rid of awkward letters, and keep a balance."""

# The weights are whole tenths of a cube, because Python versions add up floats differently, and a
# seed must give the same game on all of them.
_AWKWARDNESS = {
    letter: weight
    for letters, weight in {
        "aes": 6,
        "io": 8,
        "dlnrt": 10,
        "hmpy": 12,
        "bfguw": 15,
        "ckx": 18,
        "vz": 26,
        "j": 30,
        "q": 50,
    }.items()
    for letter in letters
}
_NO_VOWELS = str.maketrans("", "", "aeiou")
_VOWEL_SHARE = 0.4
_IMBALANCE = 1.2

awkwardness = _AWKWARDNESS.__getitem__


def promise(letters: str, rack: str) -> float:
    """How good it is to play `letters` from `rack`. A higher number is better."""
    left = len(rack) - len(letters)
    consonants = len(rack.translate(_NO_VOWELS)) - len(letters.translate(_NO_VOWELS))
    imbalance = abs(left - consonants - _VOWEL_SHARE * left)
    return sum(map(awkwardness, letters)) / 10 - _IMBALANCE * imbalance
