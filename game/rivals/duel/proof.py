"""Why a hand of fixed letters has no complete grid, where that can be proved.

A search that fails proves nothing. This goes through every word that the referee would take.
"""

from collections import Counter
from collections.abc import Sequence

from game.rivals.thinking import Thought
from game.rules.duel import Demands, Overrule, Question
from game.speech import any_of, tr, tr_in
from game.words import SHORTEST, Referee


def why_no_grid(
    letters: str, demands: Demands, referee: Referee, overrules: Sequence[Overrule] = ()
) -> Thought[str]:
    """A proof, such as "no word in these letters takes the Q", or "" if there may be a grid."""
    if referee.has_extra_dictionary:  # Its words cannot be listed.
        return ""
    hand = Counter(letters)
    ruled = {
        question: {w for rule in overrules if rule.question is question for w in rule.words}
        for question in (Question.WORD, Question.THEME)
    }
    words = {word for word in ruled[Question.WORD] if Counter(word) <= hand}
    for batch in referee.words_in(letters):
        words.update(w for w in batch if not demands.familiar_only or referee.is_familiar(w))
        yield
    words = {word for word in words if len(word) >= demands.min_length}
    kind = _kind_of_word(demands)
    if not words:
        # Translators: this clause follows a colon. Its {kind} is "word", "familiar word" and so on.
        return tr("these letters make no {kind}", kind=kind)
    if stranded := sorted(set(letters.upper()) - set("".join(words).upper())):
        # Translators: this is a letter of the alphabet, as in "the Q".
        named = [tr("the {letter}", letter=letter) for letter in stranded]
        return tr("no {kind} in these letters takes {letters}", kind=kind, letters=any_of(named))
    theme = demands.theme
    if theme and not any(
        word in ruled[Question.THEME] or referee.fits(theme, word) for word in words
    ):
        return tr("no {kind} in these letters fits the theme", kind=kind)
    return ""


def _kind_of_word(demands: Demands) -> str:
    if demands.min_length <= SHORTEST:
        return (
            tr_in("no such", "familiar word") if demands.familiar_only else tr_in("no such", "word")
        )
    if demands.familiar_only:
        return tr_in("no such", "familiar word of {letters} or more", letters=demands.min_length)
    return tr_in("no such", "word of {letters} or more", letters=demands.min_length)
