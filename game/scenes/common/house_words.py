"""A ruling that lasts beyond one round is never made by a single click."""

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.speech import tr
from game.ui import Action
from game.words import Language


def ask_to_rule_for_good(
    app: App, word: str, language: Language, allowed: bool, then: Action
) -> None:
    """If the player confirms, the word joins the house words, and `then` is called."""

    def rule() -> None:
        app.profile.content.rule_word(word, allowed, language)
        then()

    name = word.upper()
    if allowed:
        title, yes = tr("Always allow {word}?", word=name), tr("Yes, always")
        text = tr("{word} will count in every match on this computer.", word=name)
    else:
        title, yes = tr("Never allow {word}?", word=name), tr("Yes, never")
        text = tr("{word} will not count in any match on this computer.", word=name)
    note = tr("The daily keeps to our own list. You can take this back under Look up a word.")
    app.push(Dialog(app, title, f"{text} {note}", {tr("Cancel"): None, yes: rule}))
