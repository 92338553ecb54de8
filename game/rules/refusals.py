"""Why a word does not count. The dictionary gives these reasons, and Duel's rules keep them."""

from enum import StrEnum

from game.speech import to_tr, tr


# English: the values are ids. Every stored format holds them, and the command line prints them.
class Refusal(StrEnum):
    UNLISTED = "not in the word list"
    NAME = "a name"
    ABBREVIATION = "an abbreviation"
    FRAGMENT = "not a word by itself"
    ROMAN_NUMERAL = "a Roman numeral"
    NOT_LETTERS = "not made of the letters A to Z"
    TOO_SHORT = "only one letter"
    TOO_LONG = "longer than 12 letters"
    HOUSE_RULE = "refused by house rule"
    STRUCK = "struck out by the table"


_MESSAGES: dict[str, str] = {
    Refusal.UNLISTED: to_tr("{word} is not in the word list."),
    Refusal.NAME: to_tr("{word} is a name."),
    Refusal.ABBREVIATION: to_tr("{word} is an abbreviation."),
    Refusal.FRAGMENT: to_tr("{word} is not a word by itself."),
    Refusal.ROMAN_NUMERAL: to_tr("{word} is a Roman numeral."),
    Refusal.NOT_LETTERS: to_tr("{word} is not made of the letters A to Z."),
    Refusal.TOO_SHORT: to_tr("{word} is only one letter."),
    Refusal.TOO_LONG: to_tr("{word} is longer than 12 letters."),
    Refusal.HOUSE_RULE: to_tr("{word} is refused by house rule."),
    Refusal.STRUCK: to_tr("{word} is struck out by the table."),
}


def refusal_message(word: str, refusal: str) -> str:
    """A sentence such as "PARIS is a name." An imported match may hold a reason that we lack."""
    return tr(_MESSAGES.get(refusal, _MESSAGES[Refusal.UNLISTED]), word=word.upper())
