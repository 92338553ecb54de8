from dataclasses import replace
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rivals.duel import LEVELS, Computer, play_match
from game.rivals.duel.simulation import play_round
from game.rivals.thinking import finish
from game.rules.core import Chance, Match, SetupError
from game.rules.duel import (
    MODES,
    RULES,
    AskDeal,
    Contest,
    Ending,
    Faces,
    GiveUp,
    Handicap,
    Mode,
    Overrule,
    Place,
    Question,
    Roll,
    Setup,
    Stuck,
    TakeBack,
    Wait,
    play,
    view,
    words_in,
)
from game.rules.duel.moves import Call
from game.words import ENGLISH_WORDS, Referee, Theme

seeds = st.integers(0, 10**6)
levels = st.sampled_from(list(LEVELS))
modes = st.builds(Mode, st.sampled_from(Faces), st.booleans(), st.booleans())
handicaps = st.builds(Handicap, st.integers(2, 5), st.booleans())


@pytest.fixture(scope="session")
def alone(dealt, referee):
    """Plays a round with the computer alone at the table."""

    def run(level, seed, referee=referee, **options):
        match = dealt(seed, referee=referee, contest=Contest.PRACTICE, **options)
        play_round(match, [Computer(level, seed, referee)], referee)
        return match

    return run


def made(match, kind):
    return [move for move in match.moves if isinstance(move, kind)]


def words_of(match):
    return {word.text for word in words_in(match.state.current.boards[0].grid)}


def one_move(match, computer, referee):
    plan = finish(computer.think(view(match.state, 0)))
    match.play(Wait(int(plan.pause * 1000) + 1))
    if plan.move:
        play(match, plan.move, referee)


def play_until(match, computer, referee, is_done):
    while not is_done(match):
        assert match.state.current.ms < 300_000
        one_move(match, computer, referee)


@given(seed=seeds, level=levels, mode=modes, handicap=handicaps, turns=st.booleans())
def test_it_finishes_a_round_under_any_rules(dealt, referee, seed, level, mode, handicap, turns):
    contest = Contest.TURNS if turns else Contest.RACE
    match = dealt(seed, mode=mode, handicaps=(handicap, handicap), contest=contest)
    play_round(match, [Computer(level, seed, referee), Computer("hard", seed, referee)], referee)
    ending = match.state.current.result.ending
    assert ending is Ending.BANANAS or (mode.faces is Faces.FIXED and ending is not Ending.BAD_WORD)


@pytest.mark.parametrize(
    ("level", "seconds"), [("easy", 150), ("normal", 80), ("hard", 45), ("expert", 20)]
)
def test_a_level_has_its_pace_and_its_vocabulary(alone, level, seconds):
    matches = [alone(level, seed) for seed in range(40)]
    assert median(m.state.current.ms / 1000 for m in matches) == pytest.approx(seconds, rel=0.2)
    words = set().union(*map(words_of, matches))
    assert all(
        ENGLISH_WORDS.lexicon.in_vocabulary(word, LEVELS[level].word_level) for word in words
    )


def test_it_changes_its_mind_in_some_rounds(alone):
    assert {bool(made(alone("normal", seed), TakeBack)) for seed in range(10)} == {True, False}


def test_in_rollin_it_rolls_and_never_turns(alone):
    match = alone("normal", 3, mode=MODES["rollin"], handicaps=(Handicap(5), Handicap()))
    assert len(made(match, Roll)) > 3
    assert match.state.current.result.ending is Ending.BANANAS


def test_in_rhyme_time_the_better_levels_rhyme(alone):
    def bonus(level):
        matches = (alone(level, seed, mode=MODES["rhyme"]) for seed in range(15))
        return sum(match.state.current.result.bonus for match in matches)

    assert bonus("easy") <= 3 < 9 <= bonus("expert")


@given(seed=seeds, faces=st.sampled_from([Faces.TURN, Faces.REROLL]), themed=st.booleans())
def test_a_new_computer_carries_on_from_any_board(dealt, referee, seed, faces, themed):
    match, chance = dealt(seed, mode=Mode(faces, themed), contest=Contest.PRACTICE), Chance(seed)
    for cube in range(chance.below(13)):
        match.play(Place(0, cube, (chance.below(4), chance.below(4))))
    first = Computer("hard", seed, referee)
    for _ in range(chance.below(12)):
        one_move(match, first, referee)
    play_round(match, [Computer("normal", seed + 1, referee)], referee)
    assert match.state.current.result.ending is Ending.BANANAS


def test_a_dropped_thought_or_plan_changes_nothing(dealt, referee):
    side = view(dealt().state, 0)
    computer = Computer("normal", 1, referee)
    next(computer.think(side))
    plan = finish(computer.think(side))
    assert plan == finish(computer.think(side))
    assert plan == finish(Computer("normal", 1, referee).think(side))


@pytest.mark.parametrize("seed", range(5))
def test_its_choices_do_not_depend_on_what_is_hidden(dealt, referee, seed):
    """Another seed, so other rolls to come, and another hand across the table."""
    match = dealt(seed, mode=MODES["rollin"], handicaps=(Handicap(5), Handicap()))
    deal = match.moves[0]
    rivals = deal.cubes[1][::-1]
    tops = "".join(cube[0] for cube in rivals)
    hidden = replace(deal, cubes=(deal.cubes[0], rivals), rolled=(deal.rolled[0], tops))
    twin = Match(RULES, match.setup, seed + 100, [hidden, Place(1, 0, (0, 0))])
    for each in (match, twin):
        computer = Computer("expert", 1, referee)
        play_until(each, computer, referee, lambda match: made(match, Roll | Call))
    assert match.moves[1:] == twin.moves[2:]


def test_it_never_plays_a_word_that_the_house_refuses(alone):
    refused = frozenset().union(*(words_of(alone("hard", seed)) for seed in range(5)))
    for seed in range(5):
        match = alone("hard", seed, referee=Referee(refused=refused))
        assert made(match, Call)
        assert words_of(match).isdisjoint(refused)


def test_it_drops_a_word_that_the_table_strikes(alone, dealt, referee):
    struck = min(words_of(alone("hard", 2)))
    match, computer = dealt(2, contest=Contest.PRACTICE), Computer("hard", 2, referee)
    play_until(match, computer, referee, lambda match: struck in words_of(match))
    match.play(Overrule(Question.WORD, (struck,), allowed=False))
    play_round(match, [computer], referee)
    assert made(match, Call)
    assert struck not in words_of(match)


def test_it_learns_the_words_of_a_players_own_theme(alone):
    referee = Referee(themes=[Theme("rocks", "Rocks", frozenset(["gneiss", "tor", "arete"]))])
    match = alone("easy", 1, referee=referee, mode=MODES["themed"], themes=("rocks",))
    assert match.state.current.result.verdict.theme_words


def test_it_agrees_to_a_fresh_deal_while_the_round_lasts(dealt, referee):
    match, computer = dealt(), Computer("expert", 1, referee)
    match.play(AskDeal(1))
    assert finish(computer.think(view(match.state, 0))).move == AskDeal(0)
    match.play(AskDeal(1, wanted=False))
    play_until(match, computer, referee, lambda match: match.state.current.result)
    over = replace(view(match.state, 0), rival_wants_deal=True)
    assert finish(computer.think(over)).move is None


@pytest.mark.parametrize(
    ("mode", "contest", "way_out"),
    [
        ("classic", Contest.RACE, AskDeal),
        ("themed", Contest.RACE, AskDeal),
        ("rollin", Contest.RACE, AskDeal),
        ("rhyme", Contest.TURNS, GiveUp),
        ("as-rolled", Contest.RACE, Stuck),
    ],
)
def test_it_gives_up_hopeless_cubes(dealt, referee, hopeless, mode, contest, way_out):
    match = dealt(cubes=hopeless, mode=MODES[mode], contest=contest)
    computer = Computer("normal", 1, referee)
    play_until(match, computer, referee, lambda match: made(match, way_out))
    assert match.state.current.ms < 120_000


def test_cubes_that_nearly_work_are_given_up_in_bounded_work(dealt, referee):
    match = dealt(cubes=("aeinst",) * 2 + ("bcdfgh",) * 22, handicaps=(Handicap(5), Handicap()))
    computer = Computer("normal", 1, referee)
    assert sum(1 for _ in computer.think(view(match.state, 0))) < 600
    play_until(match, computer, referee, lambda match: made(match, AskDeal))


def test_a_match_that_nobody_can_win_is_stopped(referee, hopeless):
    with pytest.raises(SetupError, match="too hard"):
        play_match(Setup(hopeless), 1, ["expert", "expert"], referee)
