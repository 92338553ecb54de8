"""Duel in Spanish and French, below the screens."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from game.challenges.codes import LONGEST, Dare, read, write
from game.challenges.kind import Challenge, Score
from game.rivals.duel import play_match
from game.rules.core import Match
from game.rules.duel import MODES, RULES, Contest, Course, Handicap
from game.storage import ContentError, Profile, Sitting
from game.storage.content.kinds import parse_content
from game.storage.content.offer import read_offer
from game.storage.cube_sets import standard_cubes
from game.storage.files.codec import to_json
from game.storage.matches.games.duel import FASTEST
from game.storage.matches.match_file import Summary, replayed
from game.storage.matches.new_duel import duel_players, duel_setup
from game.words import ENGLISH_WORDS, Referee, language_of, shipped_themes, suggestions

SPANISH, FRENCH = language_of("es"), language_of("fr")
both = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=lambda each: each.id)


@pytest.fixture
def profile():
    profile = Profile.open()
    yield profile
    profile.close()


@pytest.mark.parametrize(
    ("language", "typed", "plain"),
    [
        (SPANISH, "AÑO", "año"),
        (SPANISH, "an\N{COMBINING TILDE}o", "año"),
        (SPANISH, "Pingüino", "pinguino"),
        (FRENCH, "Œuf", "oeuf"),
        (FRENCH, "garçon", "garcon"),
        (ENGLISH_WORDS, "piñata", "pinata"),
    ],
)
def test_a_word_is_spelt_in_its_languages_letters(language, typed, plain):
    assert language.plain_spelling(typed) == plain
    assert not Referee(language=language).refusal(plain)


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        (SPANISH, "cavayo", "caballo"),
        (SPANISH, "montana", "montaña"),
        (FRENCH, "oizo", "oiseau"),
        (FRENCH, "maisno", "maison"),
    ],
)
def test_did_you_mean(language, typed, meant):
    assert meant in suggestions(typed, language)


def test_an_english_dictionary_has_no_say_in_another_language():
    assert not Referee(dictionary="en_US", language=SPANISH).has_extra_dictionary


def test_a_language_that_is_not_in_use_is_not_read():
    script = """if True:
        import sys
        opened = []
        sys.addaudithook(lambda event, what: opened.append(str(what[0])) if event == "open" else 0)
        from game.cli import main
        main(["words", "--language", "fr", "--house", "chien"])
        print([path.replace("\\\\", "/") for path in opened])
    """
    opened = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "languages/fr/words" in opened
    assert "languages/es" not in opened
    assert "languages/en" not in opened


@both
@pytest.mark.parametrize("mode", MODES)
def test_computers_win_each_mode_with_the_languages_words(language, mode):
    referee = Referee(language=language)
    hands = (Handicap(), Handicap(hand=9, pins=0 if mode == "as-rolled" else 3))
    setup = duel_setup(MODES[mode], referee.themes, language=language, cards=2, handicaps=hands)
    state = play_match(setup, 5, ("hard", "hard"), referee).state
    words = state.winning_words(state.winner)
    assert words
    assert all(word in language.lexicon for word in words)


def test_the_command_line_judges_in_a_language(command):
    assert command("words", "--language", "es", "NIÑO", "dog").out.count("\tyes\t") == 1
    assert "yes" in command("rhymes", "--language", "fr", "bateau", "chaud").out
    report = command("check", "--language", "es", "--json", "-", stdin="Ñandú\n").out
    assert json.loads(report)["words"] == ["ñandu"]
    solved = json.loads(command("solve", "--language", "es", "--json", "montañasoler").out)
    assert solved["complete"]
    assert "ñ" in "".join(solved["rows"])


@pytest.mark.parametrize(
    "line", ["words a", "rhymes a b", "check -", "solve", "validate -", "duel", "simulate duel"]
)
def test_an_unknown_language_is_refused_with_ours(command, line):
    run = command(*line.split(), "--language", "de")
    assert run.status == 2
    assert "en, es, fr" in run.err


def test_cubes_with_a_letter_that_the_language_lacks_are_refused(command):
    run = command("simulate", "duel", "--cubes", SPANISH.folder / "cubes" / "standard.txt")
    assert run.status == 2
    assert "--language en" in run.err


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("gato\nperro\naraña\npájaro\nconejo", SPANISH, "araña"),
        ("chat\nchien\nlion\nbœuf\nvache", FRENCH, "boeuf"),
        ("cat\ndog\nlion\npiñata\ntable", ENGLISH_WORDS, "pinata"),
        ("English,Spanish\ncat,gato\ndog,perro\nspider,araña", ENGLISH_WORDS, "spider"),
        ("English,Spanish\ncat,gato\ndog,perro\nspider,araña\n# language: es", SPANISH, "araña"),
        ("lion\ntable\n# Language: Français", FRENCH, "lion"),
    ],
)
def test_a_list_is_read_in_the_language_that_it_is_in(text, language, word):
    [theme] = parse_content(text, "mine.csv").themes
    assert theme.language == language
    assert word in theme.base_words


@pytest.mark.parametrize("usual", [ENGLISH_WORDS, SPANISH])
@pytest.mark.parametrize(
    ("number", "language", "word"), [(1, ENGLISH_WORDS, "spider"), (2, SPANISH, "araña")]
)
def test_a_chosen_column_is_read_in_its_own_language(
    profile, tmp_path, usual, number, language, word
):
    (path := tmp_path / "pets.csv").write_text("cat,gato\ndog,perro\nspider,araña\n", "utf-8")
    assert read_offer(path, usual).content.language == usual
    profile.content.add(read_offer(path, usual).with_column(number))
    [theme] = profile.content.rescan().themes
    assert (theme.language, word in theme.base_words) == (language, True)


@pytest.mark.parametrize("language", [ENGLISH_WORDS, SPANISH, FRENCH])
def test_our_cubes_are_a_set_that_a_player_could_start_from(language):
    text = (language.folder / "cubes" / "standard.txt").read_text("utf-8")
    assert parse_content(text, "mine.txt").cube_sets == {"Mine": standard_cubes(language)}


def test_a_list_that_names_an_unknown_language_is_refused():
    with pytest.raises(ContentError, match="en, es or fr"):
        parse_content("hund\n# language: de", "mine.txt")


def test_an_own_theme_is_inflected_and_offered_only_in_its_language(profile, tmp_path):
    (tmp_path / "mascotas.txt").write_text("perro\npez\nconejo\n", "utf-8")
    profile.content.add(read_offer(tmp_path / "mascotas.txt"))
    assert profile.content.referee(SPANISH).fits("mascotas", "peces")
    assert "mascotas" not in profile.content.referee().themes


def test_house_words_are_kept_by_language(profile, tmp_path):
    (tmp_path / "permitir.txt").write_text("zorbñ\n", "utf-8")
    profile.content.add(read_offer(tmp_path / "permitir.txt", SPANISH))
    profile.content.rule_word("Lion", False, FRENCH)
    profile.content.rule_word("zorb", True)
    assert profile.content.house_lists(SPANISH) == ({"zorbñ"}, set())
    assert profile.content.house_lists(FRENCH) == (set(), {"lion"})
    assert profile.content.house_lists() == ({"zorb"}, set())


def won_alone(profile, language, daily=None):
    course = Course.DAILY if daily else Course.MATCH
    setup = duel_setup(
        MODES["classic"], (), language=language, cards=1, contest=Contest.PRACTICE, course=course
    )
    match = play_match(setup, 1, ("expert",), Referee(language=language))
    return Sitting(match, duel_players(profile.people.seated, ["mouse"]), daily)


def test_best_times_and_dailies_are_kept_by_language(profile):
    person, day = profile.people.seated[0].id, date(2027, 1, 5)
    profile.matches.keep(won_alone(profile, ENGLISH_WORDS))
    profile.matches.keep(won_alone(profile, SPANISH, str(day)))
    profile.flush()
    assert set(profile.records.totals(person, FASTEST)) == {"classic/12/0", "classic,es/12/3"}
    assert profile.records.go(person, "duel", day, "es").language == "es"
    assert not profile.records.go(person, "duel", day)


def test_a_match_in_a_language_that_we_lack_is_refused_with_the_cause(profile):
    setup = duel_setup(MODES["classic"], (), contest=Contest.PRACTICE)
    sitting = Sitting(Match(RULES, setup, 1), duel_players(profile.people.seated, ["mouse"]))
    line = to_json(type(setup), replace(setup, language="de"))
    with pytest.raises(ContentError, match="lacks the language"):
        replayed(Summary.of(sitting, None), [line])


@both
@pytest.mark.parametrize("mode", ["classic", "themed"])
def test_a_code_carries_its_language(language, mode):
    pack = shipped_themes(language)
    setup = duel_setup(MODES[mode], pack, language=language, contest=Contest.PRACTICE)
    dare = Dare(Challenge("duel", setup, 999_999_999), Score(3, 1234, False), 65_535)
    assert read(write(dare)) == dare
    assert len(write(dare)) <= LONGEST
