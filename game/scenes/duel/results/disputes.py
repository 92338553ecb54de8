"""The table has the last word: the sheets on which players rule."""

from collections.abc import Callable, Iterable
from functools import partial

from game.rules.core import Seat, other
from game.rules.duel import Course, Overrule, Question
from game.scenes.app import Screen
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.duel.model.live_match import LiveMatch
from game.ui import Action, Canvas, Input
from game.ui.widgets import button
from game.words import explanation

_STAKES = {
    Course.MATCH: "If the table disagrees with the dictionary, the card follows the table.",
    Course.DAILY: "You may overrule the dictionary, but then this daily gives no medal.",
    Course.CLIMB: "You may overrule the dictionary, but then this Climb sets no record.",
}


class PickWord(Screen):
    """The caller picks. It may come up in the middle of the other player's typing."""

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
        rows = max(1, -(-len(self._words) // 3))
        row, room = sheet(canvas, self._title, 680, 172 + 58 * rows).cut_bottom(54, 18)
        places = room.grid(min(3, len(self._words)) or 1, rows, 8)
        for word, place in zip(self._words, places, strict=False):
            button(canvas, place, word.upper(), partial(self._pick, word), key=("pick", word))
        button(canvas, row.middle(200), "Cancel", self.back, key="cancel")

    def _pick(self, word: str) -> None:
        self.app.pop()
        self._then(word)


class AskOtherPlayer(Dialog):
    """The other player decides; alone or against the computer, the player does."""

    quiet_start = 0.4

    def __init__(
        self,
        live: LiveMatch,
        caller: Seat,
        question: str,
        yes: Action | None,
        no: Action | None = None,
    ) -> None:
        people = [seat for seat, player in enumerate(live.players) if not player.level]
        judge = other(caller) if len(people) == 2 else min(people, default=caller)
        text = f"{live.players[judge].name} decides."
        super().__init__(live.app, question, text, {"No": no, "Yes": yes})
        self._is_anothers = partial(live.devices.is_anothers, judge)

    def handle(self, event: Input) -> bool:
        return self._is_anothers(event)


def ask_about_rhyme(live: LiveMatch, caller: Seat, words: list[str]) -> None:
    def second(first: str) -> None:
        rest = (word for word in words if word != first)
        title = f"What rhymes with {first.upper()}?"
        live.app.push(PickWord(live, title, rest, partial(ask, first), caller))

    def ask(*pair: str) -> None:
        question = f"Do {pair[0].upper()} and {pair[1].upper()} rhyme?"
        known = (min(pair), max(pair)) in live.round.lookup.rhymes
        overrule = partial(live.play, Overrule(Question.RHYME, pair, allowed=not known))
        yes, no = (None, overrule) if known else (overrule, None)
        live.app.push(AskOtherPlayer(live, caller, question, yes, no))

    live.app.push(PickWord(live, "Pick the first word of the pair", words, second, caller))


def word_sheet(
    live: LiveMatch, word: str, refusal: str | None, at_stake: bool, then: Action | None = None
) -> Dialog:
    """What a word means; and, if the round hangs on it, the choice to overrule the dictionary."""

    def rule(for_good: bool) -> None:
        live.play(Overrule(Question.WORD, (word,), allowed=bool(refusal)))
        if for_good:
            live.app.profile.content.rule_word(word, bool(refusal))
        if then:
            then()

    text = f"{word.upper()} is {refusal}." if refusal else explanation(word)
    choices: dict[str, Action | None] = {"Close": None}
    if at_stake:
        verb = "Accept" if refusal else "Strike"
        text += f"\n\n{_STAKES[live.state.setup.course]}"
        choices |= {f"{verb} once": partial(rule, False), f"{verb} for good": partial(rule, True)}
    return Dialog(live.app, word.upper(), text, choices)
