"""Practise these words: a game for one, in which each word of a list has to be made in turn."""

import textwrap
from collections.abc import Sequence
from functools import partial

from game.rivals.duel.word_cards import obstacle
from game.rules.core import Chance, Match
from game.rules.duel import HAND, MODES, RULES, Contest, Handicap
from game.rules.duel.setup import HANDS, MAX_CARDS
from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.speech import tr, tr_n
from game.storage import Sitting, standard_cubes
from game.storage.matches.new_duel import duel_players, duel_setup
from game.storage.sitting import ANY_DEVICE, new_seed
from game.ui import Action
from game.words import Language
from game.words.themes import word_card

_SPARE_CUBES = 2
_MOST_LOOKED_AT = 1_000
_MOST_EXPLAINED = 4


def practise(app: App, words: Sequence[str], language: Language) -> None:
    """Say what can be practised and what cannot, and then start."""
    seed, referee = new_seed(), app.profile.content.referee(language)
    some = words
    if len(words) > _MOST_LOOKED_AT:  # A list may be a whole dictionary.
        chance = Chance.of(seed, "practise")
        some = list({chance.pick(words): None for _ in range(_MOST_LOOKED_AT)})
    obstacles = {word: obstacle(word, standard_cubes(language), referee) for word in some}
    reasons, fit = [*filter(None, obstacles.values())], [w for w in some if not obstacles[w]]
    chosen = Chance.of(seed, "words").shuffled(fit)[:MAX_CARDS]
    lines = [_about(len(chosen), is_all=len(chosen) + len(reasons) == len(words))]
    if reasons:
        lines += ["", tr("These cannot be practised:"), *reasons[:_MOST_EXPLAINED]]
    if rest := [word.upper() for word in some if obstacles[word]][_MOST_EXPLAINED:]:
        named = textwrap.shorten(", ".join(rest), 90, placeholder="\N{HORIZONTAL ELLIPSIS}")
        lines.append(tr("Nor can these: {words}", words=named))
    if any(referee.refusal(word) for word in some):
        lines.append(tr("To make a word count, allow it in Settings, House words."))
    choices: dict[str, Action | None] = {tr("Back"): None}
    if chosen:
        choices = {tr("Start"): partial(_start, app, chosen, language, seed), **choices}
    app.push(Dialog(app, tr("Practise these words"), "\n".join(lines), choices))


def _about(count: int, is_all: bool) -> str:
    if not count:
        return tr("No word of this list can be made with the cubes.")
    if not is_all:
        return tr("This time, {number} of its words come up in turn.", number=count)
    return tr_n(
        "Make a grid of all your cubes, with the word that the table shows. There is {count} word.",
        "Make a grid of all your cubes, with the word that the table shows. {count} words come up "
        "in turn.",
        count,
    )


def _start(app: App, words: Sequence[str], language: Language, seed: int) -> None:
    """The hand is only a little longer than the longest word, so that the word is the task."""
    hand = min(HAND, max(HANDS[0], max(map(len, words)) + _SPARE_CUBES))
    setup = duel_setup(
        MODES["themed"],
        map(word_card, words),
        language=language,
        handicaps=(Handicap(hand=hand, forgiven=True), Handicap()),
        cards=len(words),
        contest=Contest.PRACTICE,
    )
    app.play(Sitting(Match(RULES, setup, seed), duel_players(app.seated, [ANY_DEVICE])))
