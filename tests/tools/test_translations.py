"""The checks on translations can fail."""

import pytest
from babel.messages import Catalog

from game import speech
from game.speech import all_of, tr, tr_n
from tools.translations.catalogues import faults
from tools.translations.pseudo import Pseudo, untranslated
from tools.translations.unmarked import unmarked

CARDS = ("{count} card for {name}", "{count} cards for {name}")


def catalogue(messages):
    made = Catalog("es")
    for message, translation in messages.items():
        made.add(message, translation)
    return made


@pytest.mark.parametrize(
    ("translations", "found"),
    [
        ({"Hello, {name}": "Hola, {name}", CARDS: ("Una para {name}", "{count} para {name}")}, []),
        ({"Hello, {name}": "", CARDS: ("Una para {name}", "")}, ["missing", "missing"]),
        (
            {"Hello, {name}": "Hola, {nombre}", CARDS: ("Una", "{count}")},
            ["placeholders differ"] * 2,
        ),
        (
            {"Hello, {name}": "Hola, {name", "Gone": "Ido"},
            ["placeholders differ", "missing", "stale"],
        ),
    ],
)
def test_each_kind_of_fault_in_a_catalogue_is_found(translations, found):
    wanted = catalogue({"Hello, {name}": None, CARDS: None})
    assert [fault.partition(":")[0] for fault in faults(catalogue(translations), wanted)] == found


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('say("Your turn")', 1),
        ('say(f"{count} cubes")', 1),
        ('say(tr(f"Hello, {name}"))', 1),
        ('say(tr("Hello, {name}", name="The rival"))', 1),
        ('say(tr("Your turn"), key="turn", icon="arrow-right")', 0),
        ('def f():\n    """A docstring."""\n    assert x, "It holds."', 0),
        ('NAME = "Birds & Bananas"  # English: it is the name in every language.', 0),
    ],
)
def test_prose_that_is_not_marked_is_found(source, count):
    assert len(list(unmarked(source))) == count


def test_the_pseudo_language_shows_text_that_was_not_translated():
    speech.speak(Pseudo())
    text = tr("{name} made {word} with {what}.", name="Ann", word="CAT", what="eight cubes")
    assert untranslated(text, ["Ann"]) == "eight cubes"
    assert untranslated(all_of([tr_n(*CARDS, 2, name="Ann"), tr("a pawn")]), ["Ann"]) == ""


def test_a_players_text_is_never_taken_for_a_placeholder():
    assert tr("Hello, {name}", name="{name} {0}") == "Hello, {name} {0}"
