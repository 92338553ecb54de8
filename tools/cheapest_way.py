"""The cheapest way to enter a grid on a device: the order of its words, and the cubes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple, TypeAlias

from game.rules.duel import ACROSS, Cell, Cube, Grid, Word, step, words_in

ALPHABET = "alphabet"
"""A mouse or a finger that picks letters from the alphabet, and so spells as a typist does."""

Cost: TypeAlias = Callable[[tuple[int, ...], int, str], int]
"""Given the cubes that are used so far, the actions for a cube to show a letter."""


_Typing: TypeAlias = tuple[int, frozenset[int], tuple[int, ...], tuple[tuple[int, int], ...]]
"""The letters typed, the cubes used, the gaps, and each key with the letter that it went before."""


class Stroke(NamedTuple):
    """The writing of one word."""

    way: Cell
    start: Cell
    crosses: bool
    """`start` is a placed cube, which the word is spelt across."""
    letters: tuple[tuple[Cell, str], ...]
    """Each that is entered, in order."""
    entry: int


def strokes_for(grid: Grid, device: str) -> list[Stroke]:
    words = words_in(grid)
    orders = (order for order in permutations(words) if _way(order[0]) == ACROSS or len(words) < 2)
    plans = (plan for order in orders if (plan := _strokes(order, device)))
    return min(plans, key=lambda plan: sum(one.entry + len(one.letters) for one in plan))


def _way(word: Word) -> Cell:
    return step(word.cells[1], word.cells[0], -1)


def _strokes(order: Sequence[Word], device: str) -> list[Stroke]:
    filled: set[Cell] = set()
    cursor, direction, plan = order[0].cells[0], ACROSS, []
    for word in order:
        if not (missing := [at for at, cell in enumerate(word.cells) if cell not in filled]):
            continue
        if filled and len(missing) == len(word.cells):
            return []  # People build on what is there.
        options = _ways_to_write(word, missing, cursor, direction, device)
        plan.append(min(options, key=lambda one: one.entry + len(one.letters)))
        filled.update(word.cells)
        direction, cursor = _way(word), step(plan[-1].letters[-1][0], _way(word))
    return plan


def _ways_to_write(
    word: Word, missing: list[int], cursor: Cell, direction: Cell, device: str
) -> Iterator[Stroke]:
    way, first, letters = (
        _way(word),
        word.cells[missing[0]],
        tuple(zip(word.cells, word.text, strict=True)),
    )
    walk = abs(first[0] - cursor[0]) + abs(first[1] - cursor[1])
    pointing, spelling = device in ("mouse", "touch", ALPHABET), device in ("keyboard", ALPHABET)
    only_new = tuple(letters[at] for at in missing)
    entered = letters[missing[0] : missing[-1] + 1] if spelling else only_new
    if device == ALPHABET and not any(a == b for a, b in pairwise(word.text)):
        entered = only_new  # The alphabet skips a cube, unless that shows the letter picked.
    entry = min(1, walk) if pointing else walk
    # A click on the cell after a cube turns the cursor that way by itself.
    if way != direction and not (pointing and walk and missing[0]):
        entry += 1
    yield Stroke(way, first, False, entered, entry)
    placed = [at for at in range(len(letters)) if at not in missing]
    if not placed or placed[0] + 1 in placed:
        return
    anchor, letter = letters[placed[0]]
    if pointing and not spelling and not placed[0]:
        yield Stroke(way, anchor, True, only_new, 1)
    elif spelling and word.text.index(letter) == placed[0]:
        yield Stroke(way, anchor, True, letters[: missing[-1] + 1], 1)


def cubes_for(cubes: Sequence[Cube], letters: str, cost: Cost) -> tuple[int, ...]:
    """The cheapest choice of a cube for each letter, in order."""
    best: dict[tuple[frozenset[int], int], tuple[int, tuple[int, ...]]] = {
        (frozenset(), -1): (0, ())
    }
    for letter in letters:
        before, best = best, {}
        for spent, used in before.values():
            for cube in (n for n, one in enumerate(cubes) if letter in one.faces and n not in used):
                key, total = (frozenset((*used, cube)), cube), spent + cost(used, cube, letter)
                best[key] = min(best.get(key, (total + 1, ())), (total, (*used, cube)))
    return min(best.values())[1]


def keys_for(cubes: Sequence[Cube], plan: Sequence[Stroke]) -> dict[int, tuple[int, ...]]:
    """The fewest cubes' keys for a typist with no assist, by the new letter that they go before."""
    firsts = {cell: stroke for stroke in reversed(plan) for cell, _ in stroke.letters}
    letters = list(dict(pair for stroke in plan for pair in stroke.letters).items())

    def holders(used: frozenset[int], letter: str) -> list[int]:
        return [n for n, one in enumerate(cubes) if n not in used and letter in one.faces]

    def forced(
        used: frozenset[int], gaps: tuple[int, ...]
    ) -> tuple[frozenset[int], tuple[int, ...]]:
        for gap in gaps:
            if len(only := holders(used, letters[gap][1])) == 1:
                return forced(used | {*only}, tuple(each for each in gaps if each != gap))
        return used, gaps

    queue: deque[_Typing] = deque([(0, frozenset(), (), ())])
    seen = set()
    while True:
        at, used, gaps, keys = queue.popleft()
        if (at, used, gaps) in seen or not all(holders(used, letters[gap][1]) for gap in gaps):
            continue
        seen.add((at, used, gaps))
        if at == len(letters) and not gaps:
            return {n: tuple(key for where, key in keys if where == n) for n in range(at + 1)}
        cell, letter = letters[at] if at < len(letters) else (None, "?")
        stroke = firsts.get(cell or (99, 99))
        # A word is never begun from a gap, or spelt through one.
        ready = stroke is not None and all(
            firsts[letters[gap][0]] is stroke
            or letters[gap][0] not in (stroke.start, *dict(stroke.letters))
            for gap in gaps
        )
        having = holders(used, letter)
        if ready and having:
            showing = [n for n in having if cubes[n].top == letter]
            if showing or len(having) == 1:
                after = forced(used | {(showing or having)[0]}, gaps)
            else:
                after = forced(used, (*gaps, at))
            queue.appendleft((at + 1, *after, keys))
        for cube in set(range(len(cubes))) - used:
            gap = next((gap for gap in gaps if letters[gap][1] in cubes[cube].faces), None)
            if gap is not None or (ready and cube in having):
                after = forced(used | {cube}, tuple(each for each in gaps if each != gap))
                queue.append((at + 1 if gap is None else at, *after, (*keys, (at, cube))))
