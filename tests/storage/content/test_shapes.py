"""A list is read as its writer meant it, or refused with the cause."""

import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage import ContentError, standard_cubes
from game.storage.content.kinds import parse_content
from game.storage.text import decode
from game.words import ENGLISH_WORDS
from game.words.spelling import is_spellable

CUBES = standard_cubes()


def read(name, text, lenient=False):
    """The theme's words, then those allowed with a +, and those refused with a -."""
    content = parse_content(text, name, lenient)
    theme = [word for theme in content.themes for word in theme.base_words]
    return {*theme, *(f"+{w}" for w in content.allowed), *(f"-{w}" for w in content.refused)}


@pytest.mark.parametrize(
    ("name", "text", "meant", "remark"),
    [
        ("refuse.txt", "qi: too obscure\nza: slang", "-qi -za", '"too obscure"'),
        ("refuse.txt", "qi: obscure\nxu\nza: slang", "-qi -xu -za", '"obscure"'),
        ("refuse.txt", "qi, za - too obscure, we think", "-qi -za", '"too obscure"'),
        ("refuse.txt", "qi    too obscure\nza    slang", "-qi -za", '"too obscure"'),
        ("refuse.txt", "Short ones:\nqi\nza", "-qi -za", '"Short ones"'),
        ("refuse.txt", "# House words\naccept\nqi", "-accept -qi", ""),
        ("refuse.txt", "qi, za\nxu, jo", "-qi -za -xu -jo", ""),
        ("refuse.csv", "Word,Reason\nqi,obscure\nxu,money", "-qi -xu", '"Reason"'),
        ("refuse.csv", 'Reason,Word\n"odd, ""very""\nodd",qi\nmoney,xu', "-qi -xu", '"Reason"'),
        ("refuse.txt", "qi\n\naccept\nza", "-qi -accept -za", ""),
        ("allow.txt", "aa no qi", "+aa +no +qi", ""),
        ("don't allow.txt", "qi", "-qi", ""),
        ("house words.txt", "Allow:\nzorb\n\nDon't allow:\nqi", "+zorb -qi", ""),
        ("house words.txt", "Allow\nzorb\n\nNever accept\nqi", "+zorb -qi", ""),
        ("house words.txt", "zorb\n## Forbidden\nqi", "+zorb -qi", ""),
        ("house words.txt", "Allow: zorb rizz\nRefuse: qi za", "+zorb +rizz -qi -za", ""),
        ("house words.txt", "zorb: yes\nqi: no", "+zorb -qi", '"yes"'),
        ("house words.txt", "zorb\nqi (not allowed)", "+zorb -qi", '"not allowed"'),
        ("house words.csv", "Allow,Refuse\nzorb,qi\nrizz,za", "+zorb +rizz -qi -za", ""),
        ("house words.csv", "Allow;Refuse\nzorb;qi\n;za", "+zorb -qi -za", ""),
        ("house words.csv", "Word,Allowed\nzorb,yes\nqi,no", "+zorb -qi", ""),
        ("house words.csv", "zorb,yes\nqi,no", "+zorb -qi", "as rulings"),
        ("house words.csv", "Refuse,Allow\nqi", "-qi", ""),
        ("house words.txt", "ALLOW\nZORB\n\nREFUSE\nQI", "+zorb -qi", ""),
        ("house words.txt", "Allow - zorb, rizz\nrefuse = qi", "+zorb +rizz -qi", ""),
        ("house words.csv", "zorb,1\nqi,0", "+zorb -qi", "as rulings"),
        ("house words.csv", "zorb,in\nqi,out", "+zorb -qi", "as rulings"),
        ("house words.txt", "zorb: 1\nqi: 0", "+zorb -qi", '"1"'),
        ("house words.txt", "zorb\nqi - banned\nza - banned", "+zorb -qi -za", '"banned"'),
        ("house words.txt", "zorb\nok\n\nselfie\nrizz (Dad)", "+ok +zorb +selfie +rizz", '"Dad"'),
        ("house words.txt", "zorb (Mum)\nrizz (Dad)\nyeet (Mum)", "+zorb +rizz +yeet", '"Mum"'),
        ("allow.txt", "zorb, ok\nrizz, yeet\nfep, wug", "+zorb +ok +rizz +yeet +fep +wug", ""),
        ("refuse.txt", "accept: too dull\nqi: too odd", "-accept -qi", "too dull"),
        ("refuse.txt", "qi, za and xu", "-qi -za -xu", ""),
        ("allow.txt", "# Not in the dictionary\nzorb", "+zorb", ""),
        ("ours.txt", "ALLOWED   BANNED\nzorb      qi\n          za", "+zorb -qi -za", ""),
        ("ours.csv", "Word,Allowed?,Judge\nzorb,Y,Dad\nqi,N,Mum", "+zorb -qi", '"Judge"'),
        ("pets.txt", "- [x] cat\n- [ ] dog", "cat dog", ""),
        ("pets.txt", "Half: one of two\nThird: one of three", "half third", '"one of two"'),
        ("house words.txt", "House words - never accept any\nqi\nza", "-qi -za", ""),
        ("allow.txt", "zorb\nqi - not allowed, we voted", "+zorb -qi", '"not allowed"'),
        ("pets.txt", "cat 3\ndog 4", "cat dog", '"3"'),
        ("ours.csv", "Word,Banned?\nzorb,FALSE\nqi,TRUE", "+zorb -qi", ""),
        ("ours.csv", "Word,Status\nzorb,allow\nqi,refuse", "+zorb -qi", ""),
        ("ours.csv", "Allow,zorb,rizz\nRefuse,qi,za", "+zorb +rizz -qi -za", ""),
        ("pets.csv", "word,count\ncat,3\ndog,4", "cat dog", '"count"'),
        ("pets.csv", "pet,legs\ncat,4\nhen,2\nTotal,6", "cat hen", '"legs"'),
        ("pets.csv", "```csv\nOur pets,This year\nword,count\ncat,3\n```", "cat", "the title"),
        ("pets.csv", "#,Word\n1,cat\n2,dog", "cat dog", ""),
        ("pets.csv", "English,French\ncat,chat\nbear,ours", "cat bear", '"French"'),
        ("pets.csv", "cat,mammal\ndog,mammal", "cat dog", '"mammal"'),
        ("pets.csv", "cat,dog\nhen,ewe", "cat dog hen ewe", "both columns"),
        ("pets.txt", "cat - a small feline\nnewt - an amphibian", "cat newt", '"a small feline"'),
        ("pets.txt", "cat (soft, small), dog (loud), hen", "cat dog hen", '"soft'),
        ("pets.txt", "cat\nguinea pig\nsea horse", "cat", '"sea horse"'),
        ("pets.txt", "cat, dog, newt\nhen, ewe, owl", "cat dog newt hen ewe owl", ""),
        ("pets.txt", "cat dog newt\nhen ewe owl\nyak", "cat dog newt hen ewe owl yak", ""),
        ("pets.txt", "Furry: cat dog yak\nBirds: hen owl emu", "cat dog yak hen owl emu", "Furry"),
        ("forbidden forest.txt", "oak\naccept\nrefuse", "oak accept refuse", ""),
    ],
)
def test_it_is_read_as_it_was_meant(name, text, meant, remark):
    assert read(name, text) == set(meant.split())
    remarks = parse_content(text, name).remarks
    assert remark in "".join(remarks)
    assert remark or not remarks or "#" in text


DOUBTFUL = [
    ("house words.txt", "Allow:\nzorb\n\nToo silly:\nqi", 'line 4: "Too silly" is not a clear'),
    ("house words.txt", "zorb\nrizz\n\nSilly\nqi", 'line 4: "Silly" is not a clear'),
    ("house words.txt", "Nope:\nqi", 'line 1: "Nope" is not a clear'),
    ("house words.txt", "Good: zorb, rizz\nBad: qi, za", 'line 1: "Good" is not a clear'),
    ("house words.txt", "zorb\nrefuse\nqi", 'line 2: "refuse" is not a clear'),
    ("house words.txt", "Allow: zorb; Refuse: qi, za", 'line 1: "Refuse: qi" is not a clear'),
    ("house words.txt", "zorb\n# banned since May\nqi", 'line 2: "banned since May" is not'),
    ("house words.txt", "zorb\nqi - Gran banned this", 'line 2: "Gran banned this" is not'),
    ("house words.txt", "zorb, qi (banned)", 'line 1: "banned" is not a clear'),
    ("house words.txt", "+zorb\n-qi", r'line 1: "\+zorb" is not a clear'),
    ("house words.txt", "[x] zorb\n[ ] qi", r'line 1: "\[x\] zorb" is not a clear'),
    ("house words.txt", "These don't count here\n\nqi\nza", "line 1: .* is not a clear"),
    ("house words.txt", "# good\nzorb\n\n# bad words\nqi", 'line 4: "bad words" is not'),
    ("house words.txt", "zorb\n# Mum vetoed these\nqi", 'line 2: "Mum vetoed these" is not'),
    ("house words.txt", "zorb\n# Mum won't have\nqi", "line 2: .* is not a clear"),
    ("house words.txt", "zorb\n== BLOCK ==\nqi", 'line 2: "== BLOCK ==" is not'),
    ("house words.txt", "zorb, rizz are fine\nqi, za, xu are not", "line 2: .* is not a clear"),
    ("house words.txt", "zorb - fine\nqi - cheating\nza - dull", 'line 2: "cheating" is not'),
    ("house words.txt", "zorb\nrude ones (never)\nqi", 'line 2: "rude ones" is not'),
    ("house words.txt", "zorb\n\nRude (never)\nqi", 'line 3: "Rude" is not'),
    ("allow.txt", "zorb\nqi # no, we voted", 'line 2: "no, we voted" is not'),
    ("rules.txt", "You can use:\nzorb\nYou can't use:\nqi", "line 3: .* is not a clear"),
    ("house words.csv", "Bad,Good\nqi,zorb", 'the column "Good" may rule'),
    ("house words.csv", "Word,Allowed\nzorb,yes\nqi,maybe", 'line 3: "maybe" is not a clear'),
    ("house words.csv", "Word,Rude\nzorb,no\nqi,yes", 'the column "Rude" may rule'),
    ("house words.csv", "Word,Status\nzorb,in\nqi,out", 'the column "Status" may rule'),
    ("house words.txt", "[allow]\nzorb\n[nope]\nqi", 'line 3: "nope" is not a clear'),
    ("house words.txt", "zorb\n\n== Silly ==\nqi", 'line 3: "== Silly ==" is not a clear'),
    ("house words.txt", "allow: zorb\nnope: qi", 'line 2: "nope" is not a clear'),
    ("refuse.txt", "qi too obscure\nza slang", "may be several words, or one entry"),
    ("allow and refuse.txt", "qi\nza", "should stand under a heading"),
    ("refuse.csv", "qi,obscure\nxu,money", '"obscure" may be a word, or a note'),
    ("pets.txt", "guinea pig\nsea horse", '"guinea pig" may be several words'),
    ("pets.txt", "Cat: feline\nBird: owl", 'whether "Cat" or "feline" is the word'),
    ("cards.csv", "Name,Action,Score,Corner\nRobin,flip red,pairs,3", "looks like cards.*toml"),
]


@pytest.mark.parametrize(("name", "text", "cause"), DOUBTFUL)
def test_a_doubtful_file_is_refused_unless_it_is_already_in_use(profile, name, text, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        parse_content(text, name)
    (profile.content.folder.open() / name).write_text(text)
    assert profile.content.current.unusable == {}
    assert not {"qi", "za"} & profile.content.current.allowed
    assert profile.take_notices() == [f"{name} needs mending: {refusal.value}."]


def test_what_is_not_in_doubt_is_still_used():
    text = "Allow:\nzorb\nToo silly:\nqi\nRefuse:\nza"
    assert read("house words.txt", text, lenient=True) == {"+zorb", "-za"}


def test_in_a_dictionary_refuse_is_only_a_word_unless_it_is_set_apart():
    words = [word for word in ENGLISH_WORDS.lexicon.vocabulary(10) if is_spellable(word)]
    assert "refuse" in words
    allowed = {f"+{word}" for word in words}
    assert read("allow.txt", "\n".join(words)) == allowed
    assert read("allow.txt", "\n\n".join(words)) == allowed
    assert read("allow.txt", "\n".join((*words, "", "refuse", "qi"))) == {*allowed, "-qi"}


def table(rows, separator, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
    return file.getvalue()


def in_threes(words, between):
    return "\n".join(between.join(words[at : at + 3]) for at in range(0, len(words), 3))


WORDS = st.lists(st.text("bcfgjkmpqvwxz", min_size=2, max_size=5), min_size=6, unique=True)
NOTES = st.sampled_from(
    ["a small one", "too odd, we think", 'the "best" kind', "not for us; sorry"]
)
STYLES = st.tuples(st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
SHAPES = {
    "plain": lambda words, note, style: "\n".join(words),
    "numbered": lambda words, note, style: "\n".join(f"{n}. {w}" for n, w in enumerate(words)),
    "rows": lambda words, note, style: in_threes(words, style[0] + " "),
    "block": lambda words, note, style: in_threes(words, " "),
    "colons": lambda words, note, style: "\n".join(f"{word}: {note}" for word in words),
    "dashes": lambda words, note, style: "\n".join(f"{word} - {note}" for word in words),
    "brackets": lambda words, note, style: "\n".join(f"{word} ({note})" for word in words),
    "no header": lambda words, note, style: table([(word, note) for word in words], *style),
    "header": lambda words, note, style: table(
        [("No.", "Note", "Word"), *((n, note, word) for n, word in enumerate(words))], *style
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=25)
@given(WORDS, NOTES, STYLES, st.sampled_from([("pets", ""), ("allow", "+"), ("refuse", "-")]))
def test_a_known_list_comes_back_from_every_shape(shape, words, note, style, kind):
    name, sign = kind
    text = decode(SHAPES[shape](words, note, style).encode())
    assert read(f"{name}.txt", text) == {sign + word for word in words}


@given(WORDS, STYLES)
def test_known_rulings_come_back_from_every_shape(words, style):
    yes, no = words[:3], words[3:]
    for text in (
        "\n".join(("Allow:", *yes, "", "Do not allow:", *no)),
        table([("Refuse", "Allow"), *zip(no, [*yes, *[""] * len(no)], strict=False)], *style),
        table([("Word", "Allowed"), *((w, "yes" if w in yes else "no") for w in words)], *style),
    ):
        meant = {*(f"+{word}" for word in yes), *(f"-{word}" for word in no)}
        assert read("house words.csv", decode(text.encode())) == meant


@pytest.mark.parametrize("name", ["cubes.csv", "mine.csv"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Cube;Letters;Colour", "{n};{cube};yellow"),
        ("Colour,Letters", "orange,{cube}"),
        ("Cube,Faces,Colour", '{n},"{faces}",orange'),
        ("Cube,1,2,3,4,5,6,Colour", "{n},{faces},orange"),
        ("", "{cube} - orange"),
    ],
)
def test_cubes_are_found_among_other_columns(name, header, row):
    rows = (row.format(n=n, cube=cube, faces=",".join(cube)) for n, cube in enumerate(CUBES))
    content = parse_content("\n".join((header, *rows)), name)
    assert list(content.cube_sets.values()) == [CUBES]
    assert "are left out" in content.remarks[-1]


def test_a_table_that_lacks_a_cube_does_not_blame_its_header():
    rows = (f"{n};{cube};yellow" for n, cube in enumerate(CUBES[1:]))
    with pytest.raises(ContentError, match="this has 23"):
        parse_content("\n".join(("Cube;Letters;Colour", *rows)), "cubes.csv")


def test_a_table_of_six_letter_words_is_a_theme():
    words = {"badger", "beaver", "donkey", "ferret", "gerbil", "jaguar", "lizard", "monkey"}
    words |= {"parrot", "rabbit", "spider", "turtle", "walrus", "weasel"}
    assert read("pets.csv", "\n".join(f"{word},4" for word in words)) == words


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("xl/workbook.xml", "an Excel workbook: .* CSV"),
        ("word/document.xml", "a Word document: .* plain text"),
        ("pets.txt", "a zip archive: unpack it"),
    ],
)
def test_a_zip_is_named_with_how_to_export_it(part, cause):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(part, "cat")
    with pytest.raises(ContentError, match=cause):
        decode(file.getvalue())


@pytest.mark.parametrize("text", ["Word,Count\n@@,3", "words,words\nx", "Word Allow"])
def test_a_header_over_junk_that_format_1_opened_is_remarked_on_but_stays_open(text):
    with pytest.raises(ContentError):
        parse_content(text, "pets.csv")
    assert parse_content(text, "pets.csv", lenient=True).doubts


def test_a_file_that_is_mostly_junk_does_not_open_even_from_the_folder():
    with pytest.raises(ContentError, match="not a list of words"):
        parse_content("cat\n@@\n$$\na1\nb2", "pets.txt", lenient=True)
