import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, parse_deck_file, standard_deck
from game.storage.text import ContentError, decode

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]
DRAFT = deck_text(DeckFile("Mine", standard_deck().birds[:1], ()))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["", "qi", "café", "É", "piñata", "“cat”", "Zoë\néé\n", "..\n,;"])
def test_even_a_tiny_file_reads_as_it_was_typed(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-16-le", "utf-16-be"])
def test_one_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "newt\n" * 20_000 + "café"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data", ["newt\n".encode("utf-16")[:-1], b"\x7fELF\x02\x01", bytes(64), b"cat\0dog\n"]
)
def test_what_is_cut_short_or_is_not_text_is_refused(data):
    with pytest.raises(ContentError, match="not plain text"):
        decode(data)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("step", ['"flip red"', "“flip red”"])
@pytest.mark.parametrize(
    ("typed", "name"),
    [('"The “big” one"', "The “big” one"), ("“Owls”", "Owls"), ('"Owls”', "Owls")],
)
def test_curly_quotes_are_straightened_only_where_they_must_be(typed, name, step, encoding):
    text = DRAFT.replace('"Mine"', typed).replace("action = [", f"action = [\n{step},")
    assert parse_deck_file(decode(text.encode(encoding))).name == name


def test_a_mistake_in_a_score_that_the_editor_wrote_is_named_by_its_line():
    line = DRAFT[: DRAFT.index("points =")].count("\n") + 1
    with pytest.raises(ContentError, match=f"line {line}: .*points"):
        parse_deck_file(DRAFT.replace("points = ", "points = 99"))


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
@example("\N{CHECK MARK} yeet\n\N{BALLOT X} qi")
def test_sound_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(f"a {text}".encode()) == f"a {text}"
