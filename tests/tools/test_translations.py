"""The checks on translations can fail."""

import pytest
from babel.messages import Catalog

from game import speech
from game.scenes import screen_language
from game.speech import all_of, any_of, tr, tr_n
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
        ('label = "I\'m stuck"', 1),
        ('label = "thinking\N{HORIZONTAL ELLIPSIS}"', 1),
        ('read(text, "a route")', 1),
        ('raise ContentError("cut short")', 1),
        ('canvas.text("goes first" if way == "take back" else "", box)', 1),
        ('button(canvas, box, tr("Undo"), undo, key="take back")', 0),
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


@pytest.mark.parametrize(
    ("join", "text"),
    [
        *((all_of, text) for text in ("Ana e Inés", "PADRE e HIJO", "A e I", "AGUA y HIELO")),
        *((any_of, text) for text in ("7 u 8", "Ana u Óscar", "DIA u HORA", "10 u 11", "1 o 110")),
    ],
)
def test_a_spanish_list_suits_the_sound_of_its_last_item(join, text):
    screen_language.speak("es")
    assert join(text.split()[::2]) == text
