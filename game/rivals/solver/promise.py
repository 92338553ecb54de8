"""How promising a play is when faces are fixed: be rid of awkward letters, and keep a balance."""

from game.words import Language

_IMBALANCE = 1.2


class Promise:
    def __init__(self, language: Language) -> None:
        self.awkwardness = language.weights.__getitem__
        self._no_vowels = str.maketrans("", "", language.letters.vowels)
        self._vowel_share = language.vowel_share

    def of(self, letters: str, rack: str) -> float:
        """How good it is to play `letters` from `rack`. A higher number is better."""
        left, no_vowels = len(rack) - len(letters), self._no_vowels
        consonants = len(rack.translate(no_vowels)) - len(letters.translate(no_vowels))
        imbalance = abs(left - consonants - self._vowel_share * left)
        return sum(map(self.awkwardness, letters)) / 10 - _IMBALANCE * imbalance
