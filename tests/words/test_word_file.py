from hypothesis import given
from hypothesis import strategies as st

from game.words import ENGLISH_WORDS
from game.words.word_file import WordFile, pack

words = st.text("abc", min_size=1, max_size=6)
# Long values spread even a small table over many pages.
values = st.builds(
    lambda text, times: text * times, st.text("xé 1", max_size=3), st.integers(0, 500)
)


@given(st.dictionaries(words, values, max_size=60), st.lists(words))
def test_a_table_answers_as_the_dict_it_was_packed_from(rows, others):
    table = WordFile(pack("title", rows))
    for word in [*rows, *others]:
        assert table.get(word) == rows.get(word)


def test_text_that_spans_lines_is_not_found():
    table = WordFile(pack("title", {"ant": "1", "bee": "2"}))
    for text in ("", "ant\t1\nbee", "ant\t", "\nant", "# title", "\udcff"):
        assert table.get(text) is None


def test_words_are_listed_by_their_whole_value():
    table = WordFile(pack("title", {"ant": "1", "bee": "1*", "cat": "1", "dog": "10", "eel": "2"}))
    assert [*table.words_with(["1", "2"])] == [["ant", "cat", "eel"]]
    assert not any(table.words_with([]))


def test_the_shipped_tables_are_sorted_and_have_kept_their_line_ends():
    paths = sorted((ENGLISH_WORDS.folder / "words").glob("*.tsv"))
    assert paths
    for path in paths:
        data = path.read_bytes()
        assert b"\r" not in data
        keys = [line.split(b"\t")[0] for line in data.splitlines()[1:]]
        assert keys == sorted(set(keys))
