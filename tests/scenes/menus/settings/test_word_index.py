from hypothesis import given
from hypothesis import strategies as st

from game.scenes.menus.settings.word_index import WordIndex


@given(st.sets(st.text("abc", min_size=1, max_size=3)), st.slices(12))
def test_any_part_of_it_is_as_if_all_had_been_sorted(words, part):
    assert WordIndex(words)[part] == sorted(words)[part]
    assert list(WordIndex(words)) == sorted(words)
