"""The one way to make a Duel, for the set-up screen, the daily and the command line."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.rules.duel import Faces, Handicap, Mode, Setup
from game.storage.cube_sets import standard_cubes
from game.storage.sitting import ANY_DEVICE, Person, Player, seated
from game.words import ENGLISH_WORDS, Language


def duel_setup(
    mode: Mode,
    pack: Iterable[str],
    only: Sequence[str] = (),
    cubes: tuple[str, ...] | None = None,
    language: Language = ENGLISH_WORDS,
    **options: Any,
) -> Setup:
    """`pack` is every theme card that there is, in any order; `only` narrows it."""
    themes = tuple(only or sorted(pack)) if mode.themed else ()
    return Setup(
        cubes or standard_cubes(language),
        mode,
        themes=themes,
        language=language.id,
        letters=language.letters,
        **options,
    )


def has_pins(handicaps: Iterable[Handicap], faces: Faces, catch_up: bool, cards: int) -> bool:
    """Whether the first round has pins, or catch-up could bring them before the match ends."""
    lead = cards - 1 if catch_up else 0
    return any(each.raised(lead, faces).pins for each in handicaps)


def duel_players(
    people: Sequence[Person], kinds: Sequence[str], pins: bool = False
) -> tuple[Player, ...]:
    """A person with no other to race has every device, and "Find my letters".

    Two people both have that or neither has: both, when there are pins.
    """
    players = seated(people, kinds)
    alone = sum(not player.level for player in players) == 1
    return tuple(
        p
        if p.level
        else replace(p, seat=ANY_DEVICE if alone else p.seat, find_letters=alone or pins)
        for p in players
    )
