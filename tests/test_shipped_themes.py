import gzip
import re
from collections import Counter

import pytest

from game.paths import ENGLISH, LANGUAGES
from game.words import ENGLISH_WORDS, FAMILIAR, Theme, shipped_themes
from tools.measure_themes import CATEGORIES, accepted, read_answers, report

# For each theme: words that any opponent would allow, and one that nobody would.
EXAMPLES = {
    "animals": ("ewe cub paw mice oxen howl", "table"),
    "art": ("ink easel drew", "goat"),
    "birds": ("emu wren geese", "cow"),
    "body": ("rib toes teeth", "sock"),
    "city": ("bus mall streets", "ewe"),
    "clothes": ("hat sneakers trainers", "knee"),
    "colours": ("red gray grey", "loud"),
    "drinks": ("tea colas drank", "toe"),
    "family": ("mum mom wives", "desk"),
    "fantasy": ("orc elves wand", "tax"),
    "farm": ("hay plow plough", "opera"),
    "feelings": ("joy sad angrier secure", "spoon"),
    "food": ("pie loaves ate", "brick"),
    "fruit-and-veg": ("fig zucchini courgettes", "ham"),
    "games": ("tag dice won", "soup"),
    "garden": ("hoe roses dug", "piano"),
    "home": ("rug sofa shelves", "whale"),
    "jobs": ("vet chef firemen", "cloud"),
    "kitchen": ("pan wok knives", "tiger"),
    "money": ("yen coins paid", "frog"),
    "music": ("rap oboe sang", "mud"),
    "nature": ("oak bog leaves", "taxi"),
    "ocean": ("cod reef waves", "camel"),
    "party": ("gift cake dancing", "flu"),
    "school": ("pen math maths", "eel"),
    "sci-fi": ("ray robots warp", "jam"),
    "sports": ("ski golf ran", "sofa"),
    "time": ("era noon days", "fork"),
    "tools": ("awl wrench spanner", "pear"),
    "transport": ("van truck lorries", "egg"),
    "travel": ("map visa flew", "rib"),
    "weather": ("fog icy snowing", "pig"),
}
# Forms that fit a theme, and forms of its words that belong to some other sense.
SENSES = {
    "animals": ("barked ducks calves", "badgered ducked hinder swifter"),
    "body": ("sweating feet", "armed handed"),
    "colours": ("redder blues dyed", "stoned rusted buffer"),
    "feelings": ("happier worried finer", "fined goods"),
    "food": ("baked sweeter", "dated sager"),
    "jobs": ("doctors worked", "doctored"),
    "sports": ("swimming won", "outing"),
    "time": ("later timed", "longed marching"),
}
# Everyday words that no fair opponent would allow on any of the cards.
JUNK = {
    word
    for line in (
        "able about above across actual admit allow almost although amount and another because",
        "become belong both cause certain clause contain define depend detail differ each",
        "either else enough entire exact example exist extent fact factor happen however include",
        "indeed instead item itself least manner many matter maybe mention merely method mode",
        "namely neither normal notion obtain occur of option other output partly phrase prefer",
        "purpose quite random rather ratio reason refer remain same section seem similar",
        "simply some sort status such suppose the thing thus toward typical unless usual",
        "various version very whether which whole within",
    )
    for word in line.split()
}

every_theme = pytest.mark.parametrize("theme_id", EXAMPLES)


def test_the_pack_holds_these_themes_under_different_names():
    assert shipped_themes().keys() == EXAMPLES.keys()
    assert len({theme.name for theme in shipped_themes().values()}) == len(EXAMPLES)


@every_theme
def test_a_file_is_a_name_a_label_and_sorted_words(theme_id):
    text = (LANGUAGES / ENGLISH / "themes" / f"{theme_id}.txt").read_text(encoding="utf-8")
    title, label, *lines = text.splitlines()
    words = [line.split()[0] for line in lines]
    assert re.fullmatch(r"# [A-Z][A-Za-z -]+", title)
    assert label.startswith("# Model-labelled.")
    assert words == sorted(set(words))
    entry = re.compile("[a-z]{2,12}(  #(?= )( noun)?( verb)?( adjective)?)?")
    assert [line for line in lines if not entry.fullmatch(line)] == []
    assert [word for word in words if word not in ENGLISH_WORDS.lexicon] == []


@every_theme
def test_a_theme_has_plenty_of_words_and_of_short_familiar_ones(theme_id):
    words = shipped_themes()[theme_id].base_words
    assert len(words) >= 150
    assert (
        sum(
            len(word) <= 5 and ENGLISH_WORDS.lexicon.in_vocabulary(word, FAMILIAR) for word in words
        )
        >= 40
    )


@every_theme
def test_a_theme_takes_what_fits_and_refuses_what_does_not(theme_id):
    fitting, stranger = EXAMPLES[theme_id]
    words = shipped_themes()[theme_id].words
    assert set(fitting.split()) - words == set()
    assert stranger not in words


@pytest.mark.parametrize("theme_id", SENSES)
def test_a_word_is_inflected_only_as_it_fits_the_theme(theme_id):
    fitting, strangers = (set(forms.split()) for forms in SENSES[theme_id])
    theme = shipped_themes()[theme_id]
    assert fitting - theme.words == set()
    assert strangers & theme.words == set()
    assert strangers <= Theme("copy", "Copy", theme.base_words).words


@every_theme
def test_junk_fits_no_theme(theme_id):
    assert shipped_themes()[theme_id].words & JUNK == set()


def test_number_is_not_a_feeling():
    assert {"numb", "numbed", "number"} & shipped_themes()["feelings"].words == {"numb", "numbed"}


def test_only_shipped_themes_are_measured():
    assert CATEGORIES.keys() <= shipped_themes().keys()


def test_answers_count_by_weight_and_only_if_they_are_words(tmp_path):
    rows = ["source\tcategory\tword\tweight", "a\tpet\tCat\t3", "a\tpet\tdog\t1", "a\tpet\tdgo\t9"]
    path = tmp_path / "categories.tsv.gz"
    path.write_bytes(gzip.compress("\n".join(rows).encode()))
    assert accepted(read_answers(path)["a/pet"], {"cat"}) == 0.75


def test_the_report_gives_shares_but_no_missed_answer():
    theme = Theme("birds", "Birds", frozenset({"owl"}))
    categories = {"battig/bird": Counter(owls=3, wren=1), "things/bird": Counter(emu=1)}
    lines = report(theme, categories, Counter(["owl", "jam"]))
    assert [" ".join(line.split()) for line in lines] == [
        "birds 1 words familiar 50.00% answers 60.0%",
        "75.0% battig/bird",
        "0.0% things/bird",
    ]
