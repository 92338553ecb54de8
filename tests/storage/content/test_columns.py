"""A theme's table is read by the column that has playable words, however it was saved."""

import csv
import io

import pytest

from game.storage.content.kinds import parse_content
from game.storage.content.offer import read_offer
from game.storage.content.theme_tables import ALL_COLUMNS
from game.storage.text import decode

ANKI = "#separator:tab\n#notetype column:1\n#deck column:2\n"
WITH_IDS = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
LISTS = [
    ("batch,en,de\nbatch1,cat,Katze\nbatch1,dog,Hund\nbatch1,door,Tür", "cat dog door"),
    ("Deutsch;Englisch\nKatze;cat\nHund;dog\nVogel;bird", "cat dog bird"),
    ('Pet list, group 2\n\nWord;Sentence\ncat;"Our cat, purring"\ndog;"A wet dog"', "cat dog"),
    ("Lesson 7\ncat\nbat\nLesson 8\nbed\npen", "cat bat bed pen"),
    (f"{ANKI}Basic\tPets\tcat\ta small pet\nBasic\tPets\tdog\tit barks", "cat dog"),
    (f"{WITH_IDS}k3$x9\tBasic\tPets\tcat\ta pet\nb#7,q|\tBasic\tPets\tdog\tit barks", "cat dog"),
    (f"{WITH_IDS}k3$x9\tBasic\tPets\t<b>cat</b>&nbsp;[sound:cat.mp3]\ta small pet", "cat"),
    ("deutsch;englisch\nkatze;cat\nhund;dog", "cat dog"),
    ("Deutsch;Englisch\nKatze;cat\nHund;dog\nParis;Paris", "cat dog paris"),
    ("Katze;cat\nlaufen;to run\nHund;dog\nEis;ice cream", "cat dog"),
    ("die Katze (f);cat\nder Hund (m);dog", "cat dog"),
    ("chat,cat\nchien,dog\nours,bear", "cat dog bear"),
    ("French,English\nchat,cat\nours,bear", "cat bear"),
    ("Pets, week 2\nKatze;cat\nHund;dog\nFarm\nKuh;cow", "cat dog cow"),
    ("Unit 1: Pets\ncat;Katze\ndog;Hund\nUnit 2: Farm\ncow;Kuh\nhen", "cat dog cow hen"),
    ("week 1\ncat\nweek 2\ndog", "cat dog"),
    ("Week 1: cat, dog\nWeek 2: cow, hen", "cat dog cow hen"),
    ("1;cat;dog\n2;cow;hen", "cat dog cow hen"),
    ("pie, ice cream, bun\ntart, hot dog, zorb", "pie bun tart zorb"),
    ("Hermione;a clever witch\nLuna;dreamy", "hermione luna"),
    ("Class 3B, spring\n\ncat;Katze\ndog;Hund", "cat dog"),
    ("Spellings - autumn term\n\ncat (a pet)\ndog (it barks)", "cat dog"),
    ("Week 1,Week 2,Week 3\ncat,dog,hen\ncow,pig,owl", "cat dog hen cow pig owl"),
    ("| # | German | English |\n|-|-|-|\n| 1 | Katze | cat |\n| 2 | Hund | dog |", "cat dog"),
    ("Harry,Hermione\nDobby,Hagrid", "harry hermione dobby hagrid"),
]


def words(text):
    (theme,) = parse_content(text, "pets.csv").themes
    return theme.base_words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("text", "meant"), LISTS)
def test_a_teachers_list_is_read_as_it_was_meant(text, meant, encoding):
    assert words(decode(text.replace("\n", "\r\n").encode(encoding))) == set(meant.split())


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(("sample", "own"), list(enumerate(",;;,\t\t")))
def test_and_as_a_spreadsheet_saves_it_again(sample, own, separator, quoting):
    text, meant = LISTS[sample]
    rows, file = list(csv.reader(text.split("\n"), delimiter=own)), io.StringIO()
    padded = [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(padded)
    assert words(decode(file.getvalue().encode())) == set(meant.split())


def test_a_chosen_column_is_still_the_one_after_a_restart(launch, profile, tmp_path):
    (path := tmp_path / "pets.csv").write_text("Pet;Young\ncat;kitten\ndog;puppy\n", "utf-16")
    offer = read_offer(path)
    assert [(c.name, c.chosen) for c in offer.content.columns] == [("Pet", True), ("Young", False)]
    assert offer.with_column(ALL_COLUMNS).content.theme_words == ["cat", "dog", "kitten", "puppy"]
    profile.content.add(offer.with_column(1).with_column(2))
    assert launch().content.current.theme_words == ["kitten", "puppy"]


def test_house_words_have_no_column_to_choose():
    content = parse_content("Word,Note\nzorb,cat\nrizz,dog\n# column: 2", "allow.csv")
    assert (content.allowed, content.columns) == ({"zorb", "rizz"}, ())
