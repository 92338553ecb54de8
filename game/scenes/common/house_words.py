"""A ruling that lasts beyond one round is never made by a single click."""

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.ui import Action


def ask_to_rule_for_good(app: App, word: str, allowed: bool, then: Action) -> None:
    """If the player confirms, the word joins the house words, and `then` is called."""

    def rule() -> None:
        app.profile.content.rule_word(word, allowed)
        then()

    name = word.upper()
    if allowed:
        title, yes = f"Always allow {name}?", "Yes, always"
        text = f"{name} will count in every match on this computer."
    else:
        title, yes = f"Never allow {name}?", "Yes, never"
        text = f"{name} will not count in any match on this computer."
    text += " The daily keeps to our own list. You can take this back under Look up a word."
    app.push(Dialog(app, title, text, {"Cancel": None, yes: rule}))
