"""What the lesson deals and says: one plan for grown-ups, and one for a child's hand."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.rules.duel import Grid, from_rows
from game.speech import all_of, tr
from game.words import ENGLISH_WORDS, Language

_FILE = "lesson.toml"


@dataclass(frozen=True)
class Step:
    word: str
    """The step is done once this word is on the board. The last step, the call, has none."""
    title: str
    text: str
    pointer: str
    """This and the next two say how to do it with each kind of device."""
    keyboard: str
    pad: str


@dataclass(frozen=True)
class Plan:
    grid: Grid
    """The grid to build. Its first letter is at (0, 0), and is nowhere else in it."""
    cubes: tuple[str, ...]
    """Each cube lands on its first face."""
    pinned: tuple[int, ...]
    steps: tuple[Step, ...]
    farewell: str


def lesson_language(wanted: Language) -> Language:
    """A language that has no lesson of its own borrows English's."""
    return wanted if (wanted.folder / _FILE).exists() else ENGLISH_WORDS


def _words_for(learner: str, language: Language) -> dict[str, Any]:
    words: dict[str, Any] = tomllib.loads((language.folder / _FILE).read_text("utf-8"))[learner]
    return words


def _grid_of(across: str, down: Iterable[str]) -> Grid:
    grid = from_rows([across])
    for word in down:
        grid |= {(across.index(word[0]), row): letter for row, letter in enumerate(word)}
    return grid


def plan_for_grown_up(bananas_key: str, language: Language) -> Plan:
    """One long word lies face up, with its first letter pinned, and two words hang from it."""
    lesson = _words_for("grown_up", language)
    across, down, crossing = lesson["words"]
    first, second = across[0].upper(), across[1].upper()
    steps = (
        Step(
            across[:2],
            tr("Twelve cubes, one crossword"),
            tr("Use all twelve of your cubes in one grid of words, before the other player does."),
            tr(
                "Drag the {first} to the faint {first} on the board, and then put {second} beside "
                "it.",
                first=first,
                second=second,
            ),
            tr(
                "Type {first}, and then {second}. Each lands at the yellow cursor.",
                first=first,
                second=second,
            ),
            tr(
                "Pick the {first} with LT or RT and press A. Then place the letter {second}.",
                first=first,
                second=second,
            ),
        ),
        Step(
            across,
            tr("Finish the word"),
            tr(
                "Make {word}. The grey {first} is pinned: it moves, but keeps its letter.",
                word=across.upper(),
                first=first,
            ),
            tr("There is a quicker way than dragging: just click each cube."),
            tr("Type the rest. Backspace takes a cube back."),
            tr("Place the rest in the same way. B takes a cube back."),
        ),
        Step(
            down,
            tr("Every cube has six faces"),
            tr(
                "Make {word}, downwards. Its letters are on the sides of your cubes.",
                word=down.upper(),
            ),
            tr("Click or drag the small letter that is lit."),
            tr("Just type it. Where two cubes have a letter, you would also press a cube's key."),
            tr("Pick the cube with the lit letter, and turn it with LB or RB."),
        ),
        Step(
            crossing,
            tr("Words cross"),
            tr(
                "Make {word}. Every run of cubes, across or down, must be a real word.",
                word=crossing.upper(),
            ),
            tr("To start a word across another, click one of its cubes. Drag a cube to move it."),
            tr(
                "To start a word across another, press the key on one of its cubes, and type it "
                "whole."
            ),
            tr("X switches between across and down. A picks a placed cube up."),
        ),
        _call(
            tr("Call it!"),
            tr("Check your words first: in a race, a bad word gives the card to the other player."),
            bananas_key,
        ),
    )
    farewell = tr(
        "In a race you both build at once, and the first good grid takes the card. A learner can "
        "have fewer cubes, or press Child."
    )
    return Plan(_grid_of(across, (down, crossing)), tuple(lesson["cubes"]), (1,), steps, farewell)


def plan_for_child(cubes: int, bananas_key: str, language: Language) -> Plan:
    """Short words, and no pins. The word across lies face up, and the rest is on the sides."""
    lesson = _words_for("child", language)
    across, words = lesson["across"], lesson["down"][str(cubes)]
    grid = _grid_of(across, words)
    faces = []
    for number, ((_, row), letter) in enumerate(grid.items()):
        others = [other for other in lesson["spare_faces"][number % 5 :] if other != letter][:5]
        faces.append("".join([letter, *others] if row == 0 else [*others, letter]))
    head, *rest = list(across.upper())
    first = Step(
        across,
        tr("Make a word"),
        tr("Let's spell {word}! The pale letters show you where it goes.", word=across.upper()),
        tr("Click the cube with {first} on it. Then click {rest}.", first=head, rest=all_of(rest)),
        tr("Type {letters}.", letters=all_of([head, *rest])),
        tr(
            "Find the {first} with LT or RT, and press A. Then do {rest}.",
            first=head,
            rest=all_of(rest),
        ),
    )
    crossing = (
        Step(
            word,
            tr("Words join up"),
            tr(
                "Now make {word}, going down. It shares the {letter} of {other}.",
                word=word.upper(),
                letter=word[0].upper(),
                other=across.upper(),
            ),
            tr("Click the yellow letter in the alphabet. A cube turns over to show it."),
            tr("Type the pale letters. A cube turns over to show each one."),
            tr("Find each pale letter with LT or RT, and press A."),
        )
        for word in words
    )
    call = _call(tr("You did it!"), tr("Every cube is in a word. Now shout it!"), bananas_key)
    farewell = tr("Use all your cubes before the other player does, and the card is yours.")
    return Plan(grid, tuple(sorted(faces)), (), (first, *crossing, call), farewell)


def _call(title: str, text: str, key: str) -> Step:
    return Step(
        "",
        title,
        text,
        tr("Click Bananas!"),
        tr("Press {key} to call Bananas!", key=key),
        tr("Press Y to call Bananas!"),
    )
