"""Every text that a player can meet is translated, in every language that the game offers."""

from pathlib import Path

import pytest

from game import speech
from game.paths import LANGUAGES
from game.scenes import screen_language
from game.self_test.tour import sights
from tools.layout import visit
from tools.translations import catalogues, unmarked
from tools.translations.pseudo import Pseudo, untranslated

SIGHTS = sights()
GAME = Path(speech.__file__).parent
NOT_FOR_PLAYERS = ("cli", "self_test")
NAMES = ("Birds & Bananas", "Birds &", "Bananagrams Duel", "Bandada")
WITH_OTHER_TEXT = {
    *(
        "menus-dropped-backup",
        "menus-dropped-file",
        "menus-dropped-table",
        "menus-settings-content",
    ),
    *("menus-look-up", "menus-credits", "menus-licences"),
    *("duel-hint", "duel-themed", "duel-crowded", "duel-stars-result", "duel-house"),
    *("duel-practice", "bandada-slip", "bandada-trial"),
    *(
        "bandada-own-deck",
        "bandada-own-deck-peek",
        "cards-gallery-own",
        "cards-look",
        "cards-action",
    ),
    *("cards-score", "cards-bonus-look", "cards-bonus-score", "cards-fact", "cards-offered"),
}
"""These show a player's own text, Duel's word data or a licence, none of which is translated.
They are checked only for whole messages of ours."""


@pytest.fixture(scope="module")
def wanted():
    return catalogues.template()


@pytest.mark.parametrize("language", catalogues.translated())
def test_a_catalogue_is_whole_current_and_compiled(language, wanted):
    catalogue = catalogues.catalogue_of(language)
    assert list(catalogues.faults(catalogue, wanted)) == []
    assert (LANGUAGES / language / "messages.mo").read_bytes() == catalogues.compiled(catalogue)


def test_all_prose_in_the_source_is_marked():
    files = [f for f in GAME.rglob("*.py") if f.relative_to(GAME).parts[0] not in NOT_FOR_PLAYERS]
    assert unmarked.in_files(files) == []


@pytest.mark.parametrize("name", SIGHTS)
def test_no_text_reaches_the_screen_untranslated(name, wanted, monkeypatch):
    monkeypatch.setattr(screen_language, "speak", lambda _: speech.speak(Pseudo()))
    with visit(SIGHTS[name], (1280, 720)) as app:
        theirs = (*NAMES, *(person.name for person in app.profile.people.all()[2:]))
        found = {untranslated(text, theirs) for text, _, _ in app.writings} - {""}
    if name in WITH_OTHER_TEXT:
        ours = {untranslated(each.id, NAMES) for each in wanted if isinstance(each.id, str)}
        found = {text for text in found & ours if " " in text}
    assert found == set()
