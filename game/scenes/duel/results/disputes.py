"""The table has the last word: the sheets on which players rule."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from game.rules.core import Seat, other
from game.rules.duel import Course, Overrule, Question, Verdict
from game.scenes.app import Screen
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.common.house_words import ask_to_rule_for_good
from game.scenes.duel.model.live_match import LiveMatch
from game.speech import tr
from game.ui import Action, Canvas, Input
from game.ui.widgets import button


def _stakes(live: LiveMatch) -> str:
    """Who rules on a dispute, and what it costs."""
    setup = live.state.setup
    if setup.by_stars:
        return tr(
            "You may disagree with the dictionary, but this grid then earns one star at most."
        )
    if live.sitting.is_challenge and not live.sitting.daily:
        return tr(
            "You may disagree with the dictionary, but then this go ranks below those that needed "
            "no help."
        )
    if setup.course is Course.DAILY:
        return tr("You may disagree with the dictionary, but then this daily gives no medal.")
    if setup.course is Course.CLIMB:
        return tr("You may disagree with the dictionary, but then this Climb sets no record.")
    if setup.rival:
        return tr("You may disagree with the dictionary, but then this match earns no star.")
    if len(live.sitting.people) < 2:
        return tr("You may disagree with the dictionary, but then this round sets no record.")
    return tr("If you all disagree with the dictionary, you decide, and the card follows.")


class PickWord(Screen):
    """A choice of words for the caller. It ignores the other player, who may be typing."""

    overlay = True
    quiet_start = 0.4

    def __init__(
        self,
        live: LiveMatch,
        title: str,
        words: Iterable[str],
        then: Callable[[str], object],
        caller: Seat,
    ) -> None:
        super().__init__(live.app)
        self._title, self._words, self._then = title, list(dict.fromkeys(words)), then
        self._is_anothers = partial(live.devices.is_anothers, caller)

    def handle(self, event: Input) -> bool:
        return self._is_anothers(event)

    def draw(self, canvas: Canvas) -> None:
        rows = max(1, math.ceil(len(self._words) / 3))
        row, room = sheet(canvas, self._title, 680, 172 + 58 * rows).cut_bottom(54, 18)
        places = room.grid(min(3, len(self._words)) or 1, rows, 8)
        for word, place in zip(self._words, places, strict=False):
            button(canvas, place, word.upper(), partial(self._pick, word), key=("pick", word))
        button(canvas, row.middle(200), tr("Cancel"), self.back, key="cancel")

    def _pick(self, word: str) -> None:
        self.app.pop()
        self._then(word)


class AskOtherPlayer(Dialog):
    """A question for the caller's rival. With only one person at the table, that person answers."""

    quiet_start = 0.4

    def __init__(
        self,
        live: LiveMatch,
        caller: Seat,
        question: str,
        yes: Action | None,
        no: Action | None = None,
    ) -> None:
        people = live.sitting.people
        if len(people) == 2:
            judge = other(caller)
            text = tr("{name} decides.", name=live.players[judge].shown_name)
        else:
            judge, text = min(people, default=caller), _stakes(live)
        super().__init__(live.app, question, text, {tr("No"): no, tr("Yes"): yes})
        self._is_anothers = partial(live.devices.is_anothers, judge)

    def handle(self, event: Input) -> bool:
        return self._is_anothers(event)


def ask_about_rhyme(live: LiveMatch, caller: Seat, words: list[str]) -> None:
    def second(first: str) -> None:
        rest = (word for word in words if word != first)
        title = tr("What rhymes with {word}?", word=first.upper())
        live.app.push(PickWord(live, title, rest, partial(ask, first), caller))

    def ask(*pair: str) -> None:
        question = tr(
            "Do {first} and {second} rhyme?", first=pair[0].upper(), second=pair[1].upper()
        )
        known = (min(pair), max(pair)) in live.round.lookup.rhymes
        overrule = partial(live.play, Overrule(Question.RHYME, pair, allowed=not known))
        yes, no = (None, overrule) if known else (overrule, None)
        live.app.push(AskOtherPlayer(live, caller, question, yes, no))

    live.app.push(PickWord(live, tr("Pick the first word of the pair"), words, second, caller))


def ask_about_word(live: LiveMatch, seat: Seat, verdict: Verdict, then: Action) -> None:
    """Find out which word of a grid is disputed. If any was refused, it is one of those."""
    refused = {bad.word.text: bad.message for bad in verdict.bad_words}
    words = list(refused) or [word.text for word in verdict.words]

    def ask(word: str) -> None:
        ask_for_ruling(live, word, refused.get(word), then)

    if len(words) == 1:
        ask(words[0])
    else:
        live.app.push(PickWord(live, tr("Which word do you dispute?"), words, ask, seat))


def ask_for_ruling(
    live: LiveMatch, word: str, refusal: str | None, then: Action | None = None
) -> None:
    """Offer to overrule the dictionary, for this round or for good.

    `refusal` is the sentence that says why the word does not count. `then` follows a ruling.
    """
    allowed = bool(refusal)

    def once() -> None:
        live.play(Overrule(Question.WORD, (word,), allowed))
        if then:
            then()

    for_good = partial(ask_to_rule_for_good, live.app, word, live.language, allowed, once)
    choices: dict[str, Action | None]
    if refusal:
        finding = refusal
        choices = {tr("Leave it"): None, tr("Accept once"): once, tr("Accept for good"): for_good}
    else:
        finding = tr("The dictionary allows {word}.", word=word.upper())
        choices = {tr("Leave it"): None, tr("Strike once"): once, tr("Strike for good"): for_good}
    if live.sitting.is_sealed:
        choices.popitem()  # The next player could read a house word in Settings.
    title = tr("Should {word} count?", word=word.upper())
    live.app.push(Dialog(live.app, title, f"{finding}\n\n{_stakes(live)}", choices))
