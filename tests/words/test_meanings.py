import re

import pytest

from game.words import ENGLISH_WORDS, FAMILIAR, explanation, meaning
from game.words.meanings import SEE
from tools.words import own_lists
from tools.words.glosses import is_ours_to_explain
from tools.words.senses import is_unfit, shortened


def test_every_familiar_and_two_letter_word_has_a_short_clean_meaning():
    never = own_lists.words("never_play")
    for word in {
        *ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR),
        *own_lists.words("two_letter"),
    } - never:
        gloss = meaning(word)
        assert gloss, word
        assert len(gloss) < 180, word
        assert not re.search(r"None$|>|: $", gloss), word
        assert never.isdisjoint(re.findall("[a-z]+", gloss.lower())), word


def test_an_inflection_leads_to_its_stem():
    assert meaning("otters") == f"plural of OTTER: {meaning('otter')}"
    assert meaning("mice").startswith("plural of MOUSE: ")
    assert meaning("ran").startswith("past form of RUN: ")
    assert meaning("happier").startswith("more HAPPY: ")


def test_an_inflection_takes_only_the_senses_that_it_shares():
    assert meaning("ducked") == "past form of DUCK: to lower the head quickly"
    assert meaning("sterner") == "more STERN: strict and serious"
    assert "RISE" in meaning("rose")
    assert "RISE" not in meaning("roses")


def test_everyday_words_have_our_own_meaning_or_their_stems():
    own = own_lists.entries("glosses")
    for word in ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR):
        if is_ours_to_explain(word, ENGLISH_WORDS.lexicon.level(word)) and word not in own:
            stem = re.match(r"[a-z ]+ ([A-Z]+): ", meaning(word))
            assert stem, word
            assert stem[1].lower() in own or not is_ours_to_explain(
                stem[1], ENGLISH_WORDS.lexicon.level(stem[1].lower())
            ), word


def test_our_own_glosses_fit_a_line_and_never_lean_on_the_word_itself():
    for word, gloss in own_lists.entries("glosses").items():
        unquoted = re.sub('"[^"]*"', "", gloss)
        assert len(gloss) <= 100, word
        assert word not in re.findall("[a-z]+", unquoted), word


def test_no_meaning_is_cut_off_and_none_of_wordnets_demeans():
    ours = set(own_lists.entries("glosses").values())
    ours |= {clause for gloss in ours for clause in gloss.split("; ")}
    for line in (
        (ENGLISH_WORDS.folder / "words" / "meanings.tsv")
        .read_text(encoding="utf-8")
        .splitlines()[1:]
    ):
        entry = line.split("\t")[1]
        assert not entry.endswith("..."), line
        if SEE not in entry:
            clauses = re.sub(r"^[a-z ]+ [A-Z]+: ", "", entry).split("; ")
            assert not any(is_unfit(clause) for clause in clauses if clause not in ours), line


@pytest.mark.parametrize(
    "definition",
    ["a member of an uncivilized people", "an ugly evil old woman", "a mentally deficient person"],
)
def test_polite_words_can_demean(definition):
    assert is_unfit(definition)


def test_a_long_definition_ends_where_a_clause_does_or_not_at_all():
    head = "a tall wading bird of marshes and lakes"
    assert shortened(f"{head} that {'stands and waits ' * 6}") == head
    assert shortened(f"{head} {'and ponds ' * 9}") is None


def test_a_withheld_meaning_is_told_from_a_missing_one():
    assert explanation("owl") == "A night bird with big eyes."
    for word in ("bitch", "panties", "fornicated"):
        assert "leaves its meaning out" in explanation(word)
    assert explanation("qintars") == "Our short dictionary has no meaning for this word."


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("heart", "blood"),
        ("queen", "rules"),
        ("litter", "rubbish"),
        ("bat", "ball"),
        ("heron", "bird"),
        ("walrus", "mammal"),
    ],
)
def test_the_everyday_sense_is_chosen(word, clue):
    assert clue in meaning(word)


def test_our_own_glosses_are_the_ones_shipped():
    for word, gloss in own_lists.entries("glosses").items():
        assert meaning(word).startswith(gloss.split(">")[0]), word


def test_rude_words_and_non_words_have_no_meaning():
    assert [word for word in {*own_lists.words("never_play"), "qzx", ""} if meaning(word)] == []


def test_a_verb_sense_stands_alone_as_its_tenses_borrow_no_other():
    leaning = re.compile(r"; to [^;]*\b(one|it|them|these|so|this way|such a \w+)(;|$)")
    glosses = own_lists.entries("glosses")
    assert [word for word, gloss in glosses.items() if leaning.search(gloss)] == []
