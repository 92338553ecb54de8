"""The shipped Spanish and French data, and the builder that makes it."""

import pytest

from game.rivals.duel import could_have_made, three_star_grid
from game.storage.cube_sets import standard_cubes
from game.words import CHILD, FAMILIAR, Referee, language_of, meaning, shipped_themes
from game.words.lexicon import LEVELS
from game.words.spelling import plain_spelling
from tools.measure_language import shown_words
from tools.prove_cubes import failing_seeds
from tools.words.from_recipe.recipe import FOLDER, Recipe, Sources, read_recipe
from tools.words.from_recipe.tables import tables
from tools.words.own_lists import Lists

FAMILIAR_WORDS = {"es": "gato año niñas pie jugamos fue", "fr": "chien oeuf chevaux mou irons"}
NOT_WORDS = {"es": "km etc avda madrid londres", "fr": "km dg ms etc janv lyon jusqu"}
NEVER_SHOWN = {
    "es": "ano puta mierdas jodido coger polla arrecho condones borrachos mataron",
    "fr": "con putes merdes baise nazi beurette polack enflure cadavres",
}
NOT_FAMILIAR = {"es": "anti bruce henry aveces post", "fr": "anti parce hans shirt juins"}
# Each pair is a word and the base whose meaning it must not borrow.
STRANGERS = {
    "es": "nueva-nueve suele-solar mana-mano",
    "fr": "ramasse-ramer rates-rat",
}
FOR_A_CHILD = {
    "es": ("gatos mora come chocolate", "senado crisis comiesen"),
    "fr": ("chats verte mange chocolat", "senat crise mangeassent"),
}
RHYMES = {
    "es": ("gato-pato casa-taza rey-ley cancion-leon", "gato-gata arbol-sol"),
    "fr": ("eau-dos soeur-peur nez-aimer vent-blanc", "fille-ville mer-aimer aiment-ciment"),
}
ANIMALS = {"es": ("gatas peces ladran", "mesa"), "fr": ("chevaux chats aboie", "table")}


@pytest.fixture(params=["es", "fr"])
def language(request):
    return language_of(request.param)


def test_words_count_and_names_and_abbreviations_do_not(language):
    words = FAMILIAR_WORDS[language.id].split()
    assert [word for word in words if not language.lexicon.in_vocabulary(word, FAMILIAR)] == []
    assert [word for word in NOT_WORDS[language.id].split() if word in language.lexicon] == []


def test_rude_words_count_but_are_never_offered(language):
    for word in NEVER_SHOWN[language.id].split():
        assert word in language.lexicon
        assert not language.lexicon.in_vocabulary(word, max(LEVELS)), word


def test_names_and_scraps_that_count_are_not_familiar(language):
    for word in NOT_FAMILIAR[language.id].split():
        assert word in language.lexicon
        assert not language.lexicon.is_familiar(word), word


def test_a_child_has_plain_words_of_her_own(language):
    plain, learned = FOR_A_CHILD[language.id]
    words = set(language.lexicon.vocabulary(CHILD))
    assert set(plain.split()) <= words <= set(language.lexicon.vocabulary(FAMILIAR))
    assert not words & set(learned.split())


def test_a_word_borrows_no_strangers_meaning(language):
    for word, base in (pair.split("-") for pair in STRANGERS[language.id].split()):
        assert f"{base.upper()}:" not in (meaning(word, language) or "")


@pytest.mark.parametrize("search", [could_have_made, three_star_grid])
def test_the_words_that_are_shown_have_meanings(language, search):
    words = shown_words(language, search, deals=20)
    assert len(words) >= 40
    assert [word for word in words if not meaning(word, language)] == []


def test_rhymes_go_by_sound(language):
    referee = Referee(language=language)
    for pairs, rhyme in zip(RHYMES[language.id], (True, False), strict=True):
        assert [p for p in pairs.split() if referee.rhyme(*p.split("-")) != rhyme] == []


def test_every_theme_is_full_of_words_that_count(language):
    themes = shipped_themes(language)
    assert themes.keys() == shipped_themes().keys()
    for theme in themes.values():
        assert len(theme.base_words) >= 150
        assert [word for word in theme.base_words if word not in language.lexicon] == []
    fitting, stranger = ANIMALS[language.id]
    assert set(fitting.split()) <= themes["animals"].words
    assert stranger not in themes["animals"].words


def test_each_of_our_meanings_is_shipped(language):
    glosses = read_recipe(FOLDER / language.id).lists.entries("glosses")
    assert len(glosses) >= 2000
    for word, gloss in glosses.items():
        assert meaning(language.plain_spelling(word), language) == gloss


def test_the_cubes_can_be_pinned_and_completed(language):
    cubes = standard_cubes(language)
    assert all(set(cube) & set(language.letters.awkward) for cube in cubes)
    assert failing_seeds(cubes, None, 20, language) == []


def test_each_letter_on_the_cubes_has_words_without_u(language):
    """A letter that needs a U would be dead in half the hands whose faces are fixed."""
    words = [word for word in language.lexicon.vocabulary(FAMILIAR) if "u" not in word]
    assert set("".join(standard_cubes(language))) - set("".join(words)) == {"u"}


def test_a_small_recipe_makes_every_table(tmp_path):
    (tmp_path / "short.txt").write_text("[familiar]\nsol\n[rare]\nka\n")
    (tmp_path / "glosses.txt").write_text("luna: the moon\n")
    (tmp_path / "never_play.txt").write_text("pesta\n")
    (tmp_path / "child.txt").write_text("luna pesta\n")
    relations = {"plural": "more than one {}"}
    recipe = Recipe(Lists(tmp_path), "a test", {}, {"noun": "S"}, relations, "aeiou", [])
    stems, affixes = "3\nluna/S\npesta/S\nRoma\n", "SFX S Y 1\nSFX S 0 s a\n"
    sources = Sources(["cafés", "km"], stems, affixes, {"luna": 5, "lunas": 3}, {}, {})
    built = {name: rows for name, (_, rows) in tables(recipe, sources, plain_spelling).items()}
    assert built["common"] == {"luna": "10", "lunas": "35", "sol": "35"}
    assert built["rare"] == {"cafes": "80", "ka": "80", "pesta": "70*", "pestas": "70*"}
    assert built["child"] == {"luna": "10", "lunas": "35"}
    assert built["refused"] == {"roma": "n"}
    assert built["meanings"]["lunas"] == "more than one LUNA>luna"
    assert built["rhymes"]["sol"] == "ol"


def test_a_form_borrows_a_meaning_only_in_its_usual_reading(tmp_path):
    (tmp_path / "short.txt").write_text("[familiar]\n[rare]\n")
    (tmp_path / "glosses.txt").write_text("mentir: to lie\n")
    recipe = Recipe(Lists(tmp_path), "a test", {}, {"verb": "R"}, {"verb": "of {}"}, "aeiou", [])
    stems, affixes = "2\nmentir/R\nmentira\n", "SFX R Y 2\nSFX R 0 á r\nSFX R 0 é r\n"
    sources = Sources([], stems, affixes, {"mentira": 5, "mentirá": 2}, {}, {})
    _, meanings = tables(recipe, sources, plain_spelling)["meanings"]
    assert meanings == {"mentir": "to lie", "mentire": "of MENTIR>mentir"}
