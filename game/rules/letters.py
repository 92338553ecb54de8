"""What Duel's rules know of a language: its letters."""

from dataclasses import dataclass
from string import ascii_lowercase


@dataclass(frozen=True)
class Letters:
    """A match keeps its own copy, so later changes to a language's data cannot change its deals.

    The defaults are English's, as they were for every match from before there were languages.
    """

    alphabet: str = ascii_lowercase
    vowels: str = "aeiou"
    awkward: str = "bcdfghklmpvwy"

    def pin_faces(self, faces: str) -> str:
        """What a pinned cube may show: its awkward letters, or else its consonants, or any face."""
        awkward = "".join(face for face in faces if face in self.awkward)
        return awkward or "".join(face for face in faces if face not in self.vowels) or faces
