"""A round's result, in words."""

from collections.abc import Mapping, Sequence

from game.rules.core import other
from game.rules.duel import (
    Contest,
    Course,
    Ending,
    Faces,
    Round,
    RoundResult,
    Status,
    letters_for,
    stars_won,
)
from game.scenes.duel.drawing.pieces import clock
from game.speech import all_of, to_tr, tr, tr_n

_STARS = (to_tr("No stars!"), to_tr("One star!"), to_tr("Two stars!"), to_tr("Three stars!"))
_MOST_RHYMES_NAMED = 4


def headline(round_: Round, names: Sequence[str]) -> str:
    result = round_.result
    if round_.setup.course is not Course.MATCH:
        if result and result.winner == 0:
            return tr(_STARS[stars_won(round_)]) if round_.setup.by_stars else tr("Grid made!")
        climbing = round_.setup.course is Course.CLIMB
        return tr("The Climb is over") if climbing else tr("That grid does not count")
    if not result or result.winner is None:
        return tr("No card this round")
    if result.bonus:
        return tr_n(
            "{name} takes {count} card",
            "{name} takes {count} cards",
            1 + result.bonus,
            name=names[result.winner],
        )
    return tr("{name} takes the card", name=names[result.winner])


def explanation(round_: Round, meant: Mapping[str, str] | None = None) -> str:
    """`meant` holds the "did you mean" for any bad word."""
    result = round_.result
    if not result or result.ending is Ending.NOBODY:
        if round_.boards[0].status is Status.OUT_OF_TIME and round_.time_limit:
            return tr("The clock has run out.")
        alone = round_.setup.contest is Contest.PRACTICE
        return tr("Those cubes got the better of you.") if alone else tr("Nobody finished a grid.")
    if result.ending is Ending.CONCEDED:
        return tr("The round was conceded.")
    if result.verdict and result.ending is Ending.BAD_WORD:
        faults = (
            bad.message + (meant or {}).get(bad.word.text, "") for bad in result.verdict.bad_words
        )
        return " ".join(list(dict.fromkeys(faults))[:2])
    if round_.setup.by_stars:
        return _on_stars(round_)
    if result.ending is Ending.COUNT:
        sentences = [_on_counts(round_, result)]
    else:
        fitting = result.verdict.theme_words[:1] if result.verdict else ()
        sentences = [
            _on_time(round_),
            *(tr("{word} fits the theme.", word=w.text.upper()) for w in fitting),
        ]
    if result.verdict and result.verdict.rhyme_pairs:
        sentences.append(_on_rhymes(round_, result.verdict.rhyme_pairs))
    return " ".join(sentences)


def _on_time(round_: Round) -> str:
    time = clock(round_.ms)
    if any(board.status is Status.OUT_OF_TIME for board in round_.boards):
        return tr("A complete grid in {time}, and the second player ran out of time.", time=time)
    if round_.setup.mode.faces is Faces.FIXED:
        return tr("Every cube in {time}.", time=time)
    return tr("A complete grid in {time}.", time=time)


def _on_counts(round_: Round, result: RoundResult) -> str:
    ours, theirs = round_.boards[result.winner or 0], round_.boards[other(result.winner or 0)]
    if len(ours.cubes) == len(theirs.cubes):
        return tr(
            "Nobody finished, so the best grids count: {ours} cubes to {theirs}.",
            ours=ours.count,
            theirs=theirs.count,
        )
    return tr(
        "Nobody finished, so the best grids count: {ours} of {our_hand} cubes, to {theirs} of "
        "{their_hand}.",
        ours=ours.count,
        our_hand=len(ours.cubes),
        theirs=theirs.count,
        their_hand=len(theirs.cubes),
    )


def _on_rhymes(round_: Round, pairs: Sequence[tuple[str, str]]) -> str:
    named = [all_of([a.upper(), b.upper()]) for a, b in pairs[:_MOST_RHYMES_NAMED]]
    if len(pairs) > len(named):
        named.append(tr("and more"))
    if round_.setup.course is Course.DAILY:
        return tr("Ten seconds off for each rhyme: {pairs}.", pairs=", ".join(named))
    return tr("A card more for each rhyme: {pairs}.", pairs=", ".join(named))


def _on_stars(round_: Round) -> str:
    if round_.was_helped(0):
        return tr("After a hint or a dispute, a grid earns one star.")
    longest, stars = max(round_.winning_words(0), key=len), stars_won(round_)
    found = tr(
        "Your longest word, {word}, has {number} letters.",
        word=longest.upper(),
        number=len(longest),
    )
    if stars == 3:
        return found
    needed = letters_for(stars + 1, len(round_.boards[0].cubes))
    return found + " " + tr("A word of {number} would have earned another star.", number=needed)
