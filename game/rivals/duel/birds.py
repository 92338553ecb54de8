"""The Pecking Order: twelve birds to play against, from the easiest to the hardest."""

import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.paths import ASSETS
from game.rules.duel import MODES, Handicap, Mode, Setup
from game.words import ENGLISH_WORDS, Language

CARDS_TO_WIN = 3
OPENED_BY_A_WIN = 3
_NO_HELP = Handicap()


@dataclass(frozen=True)
class Lines:
    """What a bird says at the table."""

    greeting: str
    nearly_done: str
    wins_card: str
    loses_card: str


@dataclass(frozen=True)
class RivalBird:
    id: str
    """The id also names the bird's picture and its call."""
    name: str
    level: str
    mode: Mode
    your_hand: Handicap
    own_hand: Handicap
    lines: Lines

    def setup(
        self,
        cubes: tuple[str, ...],
        themes: Sequence[str],
        usual: Handicap = _NO_HELP,
        language: Language = ENGLISH_WORDS,
    ) -> Setup:
        """A match against this bird. Of their `usual` handicap, a person keeps only the help."""
        return Setup(
            cubes,
            self.mode,
            (replace(self.your_hand, hints=usual.hints, forgiven=usual.forgiven), self.own_hand),
            CARDS_TO_WIN,
            themes=tuple(sorted(themes)) if self.mode.themed else (),
            fresh_words=True,
            rival=self.id,
            language=language.id,
            letters=language.letters,
        )


@cache
def pecking_order() -> tuple[RivalBird, ...]:
    file = tomllib.loads((ASSETS / "pecking-order.toml").read_text(encoding="utf-8"))
    return tuple(
        RivalBird(
            bird["id"],
            bird["name"],
            bird["level"],
            MODES[bird["mode"]],
            Handicap(**bird["your_hand"]),
            Handicap(**bird["own_hand"]),
            Lines(**bird["lines"]),
        )
        for bird in file["bird"]
    )


def rival_bird(setup: Setup, level: str) -> RivalBird:
    """The bird that plays a computer's seat.

    Outside the Pecking Order, the level's first Classic bird lends the seat its face and lines.
    """
    birds = pecking_order()
    stand_in = next(bird for bird in birds if (bird.level, bird.mode) == (level, Mode()))
    return next((bird for bird in birds if bird.id == setup.rival), stand_in)


def open_birds(beaten: Collection[str]) -> tuple[RivalBird, ...]:
    """The birds that a person may challenge: the first, and the three after any beaten one."""
    birds = pecking_order()
    wins = (place for place, bird in enumerate(birds) if bird.id in beaten)
    return birds[: max((place + 1 + OPENED_BY_A_WIN for place in wins), default=1)]
