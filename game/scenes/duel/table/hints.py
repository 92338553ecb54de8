"""A hint comes in steps: where and how long, with the meaning; the first letter; the word."""

import re
from functools import partial

from game.rivals.duel import Hint, hint
from game.rules.duel import TakeBack, TakeHint
from game.scenes.common.dialog import Dialog
from game.scenes.duel.model.builder import Builder, Remark
from game.scenes.duel.model.pencil import Pencil
from game.speech import tr
from game.ui import Scene
from game.words import Language, meaning
from game.words.meanings import added_ending

_IN_THE_WAY = "in-the-way"


def ask_for_hint(table: Scene, builder: Builder) -> None:
    live, remark = builder.live, builder.remark
    if remark and remark.topic == _IN_THE_WAY:
        builder.play(TakeBack(builder.seat, tuple(sorted(remark.cubes))))
    if live.state.setup.by_stars and not live.round.was_helped(builder.seat):
        choices = {tr("Keep trying"): None, tr("Take a hint"): partial(_give_hint, table, builder)}
        text = tr("With a hint, this grid can earn only one star.")
        live.app.push(Dialog(live.app, tr("Take a hint?"), text, choices))
    else:
        _give_hint(table, builder)


def _give_hint(table: Scene, builder: Builder) -> None:
    pencil, cubes = builder.pencil, builder.board.cubes

    def show(found: Hint) -> None:
        if not builder.dealt or builder.board.cubes != cubes:
            return  # They have moved on while it was being worked out.
        if found.word and not (found.roll and pencil.word == found.word):
            asked_again = pencil.word == found.word
            builder.guide(found.word, found.cells, len(found.word) if asked_again else 0)
        elif found.take_back:
            text = found.text + " " + tr("Another hint does it for you.")
            builder.say(Remark(text, False, frozenset(found.take_back), _IN_THE_WAY))
        else:
            builder.say(Remark(found.text, False, frozenset(found.roll)))

    if not builder.play(TakeHint(builder.seat)):
        return
    pencil.rub_out()
    if pencil.word and not pencil.gives_all_away:
        builder.guide(pencil.word, pencil.cells, len(pencil.word) if pencil.shown else 1)
    else:
        table.think(("hint", builder.seat), hint(builder.view, builder.live.coach), show)


def clue_to(word: str, language: Language, briefly: bool = False) -> str:
    """A word's meaning, without the "plural of CAT" or the example that would give it away.

    A child is told `briefly`: the everyday sense comes first, and only that one is given.
    """
    senses = (meaning(word, language) or "").rpartition(": ")[2]
    sense = senses.partition(";")[0] if briefly else senses
    clue = "".join(
        "\N{HORIZONTAL ELLIPSIS}" if language.plain_spelling(part) == word else part
        for part in re.split(r"(\w+)", sense)
    )
    # The sense is that of the stem, so the clue must say that something is added to it.
    ending = added_ending(word, language)
    return tr("{clue} (it ends in {ending})", clue=clue, ending=ending.upper()) if ending else clue


def hint_text(pencil: Pencil, language: Language, for_child: bool) -> str:
    word, (first, second, *_) = pencil.word, pencil.cells
    is_across = first[1] == second[1]
    if pencil.gives_all_away:
        return (
            tr("Try {word}, across.", word=word.upper())
            if is_across
            else tr("Try {word}, down.", word=word.upper())
        )
    letters, start = len(word), pencil.start.upper()
    if pencil.shown and is_across:
        shape = tr("{letters} letters, across, starting with {start}", letters=letters, start=start)
    elif pencil.shown:
        shape = tr("{letters} letters, down, starting with {start}", letters=letters, start=start)
    else:
        shape = (
            tr("{letters} letters, across", letters=letters)
            if is_across
            else tr("{letters} letters, down", letters=letters)
        )
    clue = clue_to(word, language, for_child)
    # Translators: the shape of a hinted word ("5 letters, down"), and then its meaning.
    return tr("{shape}: {clue}.", shape=shape, clue=clue) if clue else f"{shape}."
