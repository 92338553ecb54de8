"""However a family sorts its words into two kinds, one that it meant to refuse is not allowed."""

from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage import ContentError
from game.storage.content.kinds import parse_content

ODD_WORDS = ["zorb", "rizz", "qi", "za", "xu", "yeet", "blorp", "snarf", "wug", "fep"]
HEADINGS = [
    ("Allow", "Refuse"),
    ("Allow", "Silly ones"),
    ("accept", "Nope"),
    ("Good", "Bad"),
    ("OK", "No"),
    ("Keep", "Drop"),
    ("Proper", "Silly"),
    ("Counts", "Does not count"),
]
MARKS = [
    ("yes", "no"),
    ("in", "out"),
    ("x", ""),
    ("", "x"),
    ("+", "-"),
    ("1", ""),
    ("T", "F"),
    ("\N{CHECK MARK}", "\N{BALLOT X}"),
    ("", "banned"),
    ("proper", "silly"),
]


def table(rows, separator):
    return "\n".join(separator.join(row) for row in rows)


HEADED = {
    "colons": lambda a, yes, b, no, _: "\n".join((f"{a}:", *yes, f"{b}:", *no)),
    "apart": lambda a, yes, b, no, _: "\n".join((a, *yes, "", b, *no)),
    "labels": lambda a, yes, b, no, _: f"{a}: {', '.join(yes)}\n{b}: {', '.join(no)}",
    "columns": lambda a, yes, b, no, s: table([(a, b), *zip_longest(yes, no, fillvalue="")], s),
    "rows": lambda a, yes, b, no, s: table([(a, *yes), (b, *no)], s),
}
MARKED = {
    "no header": table,
    "header": lambda rows, s: table([("Word", "Decision"), *rows], s),
    "after notes": lambda rows, s: table(
        [("Word", "Note", "OK"), *((word, "from a game", mark) for word, mark in rows)], s
    ),
    "brackets": lambda rows, _: "\n".join(f"{w} ({mark})" if mark else w for w, mark in rows),
}
WORDS = st.lists(st.sampled_from(ODD_WORDS), min_size=4, unique=True)
SEPARATORS = st.sampled_from([",", ";", "\t", ", "])


def assert_none_allowed(text, refused):
    """A file that is refused when dropped is still used from the folder, as far as it is clear."""
    try:
        allowed = parse_content(text, "house words.csv", lenient=True).allowed
    except ContentError:
        allowed = frozenset()
    assert not allowed & {*refused}, text


@pytest.mark.parametrize("shape", HEADED)
@settings(max_examples=60)
@given(WORDS, st.sampled_from(HEADINGS), SEPARATORS, st.sampled_from([str, str.lower, str.upper]))
def test_under_any_headings(shape, words, headings, separator, case):
    yes, no = words[:2], words[2:]
    assert_none_allowed(case(HEADED[shape](headings[0], yes, headings[1], no, separator)), no)


@pytest.mark.parametrize("shape", MARKED)
@settings(max_examples=60)
@given(WORDS, st.sampled_from(MARKS), SEPARATORS)
def test_beside_any_marks(shape, words, marks, separator):
    yes, no = words[:2], words[2:]
    rows = sorted([*((word, marks[0]) for word in yes), *((word, marks[1]) for word in no)])
    assert_none_allowed(MARKED[shape](rows, separator), no)


@pytest.mark.parametrize(
    "text",
    [
        "Good\nZorb\n\nBad\nQi",
        "Allow,Silly ones\nZorb,Qi",
        "Word,Status\nzorb,x\nqi,",
        "zorb,x\nqi,",
    ],
)
def test_and_a_dropped_file_that_does_not_say_which_is_which_is_refused(text):
    with pytest.raises(ContentError, match=r"is not a clear ruling|may rule on the words"):
        parse_content(text, "house words.csv")
