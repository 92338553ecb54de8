"""A code gives back its own game, or a message; never another game."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.challenges import codes
from game.challenges.catalogue import kind_of
from game.challenges.codes import Dare
from game.challenges.kind import Challenge, NoCodeError, Score
from game.rivals.bandada import play_out
from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.rules.core import MAX_SEED, Match
from game.scenes.bandada.daily import seed_on, setup_on
from game.storage import Player, Sitting, standard_cubes
from game.storage.decks import SHIPPED, shipped_deck, standard_deck
from game.storage.matches.new_duel import duel_setup
from game.storage.sitting import MIGRATION, Occasion
from game.words import shipped_themes

ANN = (Player("Ann", "human"),)
THEMES = sorted(shipped_themes())


def alone(mode=duel.MODES["classic"], only=(), **options):
    return duel_setup(mode, THEMES, only, contest=duel.Contest.PRACTICE, **options)


HANDICAPS = st.builds(
    duel.Handicap, st.integers(2, 5), st.booleans(), st.just(12), st.integers(0, 8), st.booleans()
)
DUELS = st.builds(
    alone,
    st.builds(duel.Mode, st.just(duel.Faces.REROLL), st.booleans(), st.booleans(), st.booleans()),
    st.lists(st.sampled_from(THEMES), unique=True).map(sorted),
    handicaps=st.tuples(HANDICAPS, st.just(duel.Handicap())),
    cards=st.integers(1, 99),
    course=st.sampled_from(duel.Course),
    fresh_words=st.booleans(),
)
SOLOS = st.builds(
    bandada.Setup,
    st.sampled_from(SHIPPED).map(shipped_deck),
    st.just(True),
    bonus=st.booleans(),
    pawns=st.booleans(),
    head_start=st.integers(0, 60),
)
SEEDS = st.integers(0, MAX_SEED)
DARES = st.builds(
    Dare,
    st.builds(Challenge, st.just("duel"), DUELS, SEEDS)
    | st.builds(Challenge, st.just("bandada"), SOLOS, SEEDS),
    st.builds(Score, st.integers(0, 99), st.integers(0, 700), st.booleans(), st.booleans()),
    st.integers(0, 2**16 - 1),
)
DARE = Dare(Challenge("bandada", bandada.Setup(standard_deck(), solo=True), 5), Score(70, 60), 9)


def solo(setup=DARE.challenge.setup, seed=5, **more):
    return Sitting(play_out(setup, ["greedy"], seed), ANN, **more)


def refusal(action):
    with pytest.raises(NoCodeError) as caught:
        action()
    return str(caught.value)


@given(DARES)
def test_a_code_is_short_and_gives_back_all_that_went_into_it(dare):
    code = codes.write(dare)
    assert len(code) <= 40
    assert codes.read(code) == dare


def test_the_longest_code_has_at_most_forty_characters():
    hardest = duel.Handicap(5, True, 12, 8, True, True), duel.Handicap()
    setup = alone(duel.Mode(themed=True), THEMES[:1], handicaps=hardest, fresh_words=True)
    dare = Dare(Challenge("duel", setup, MAX_SEED), Score(99, 10**6, True, True), 2**16 - 1)
    assert len(codes.write(dare)) <= 40


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " ").replace("0", "o").replace("1", "l"),
        lambda code: code.replace("-", "\N{EN DASH}"),
        lambda code: f"> Can you beat 70 to 60? A well-known-to-all trick.\r\n> {code}.\r\nBye",
    ],
)
def test_a_code_reads_as_people_really_type_and_forward_it(retyped):
    assert codes.read(retyped(codes.write(DARE))) == DARE


def test_every_slip_of_one_character_is_called_a_slip():
    code, slips = codes.write(DARE), set()
    for at in (at for at, char in enumerate(code) if char != "-"):
        slips |= {code[:at] + other + code[at + 1 :] for other in ("", "7", "K", "U", code[at] * 2)}
        slips.add(code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :])
    slips = {slip for slip in slips if slip.replace("-", "") != code.replace("-", "")}
    assert {refusal(lambda slip=slip: codes.read(slip)) for slip in slips} == {codes.MISTYPED}


def test_each_other_fault_has_a_message_of_its_own():
    messages = {
        refusal(lambda: codes.read(codes.write(DARE, codes.VERSION + 1))): "newer version",
        refusal(lambda: finish(codes.check_deal(DARE))): "another game here",
        refusal(lambda: codes.read("See you at 8 o'clock")): "no challenge code",
    }
    assert [cause in message for message, cause in messages.items()] == [True] * 3


@pytest.mark.parametrize("day", [1, 2, 3])
def test_a_dailys_code_holds_its_place_weather_and_head_start(day):
    day = date(2027, 1, day)
    sitting = solo(finish(setup_on(day)), seed_on(day))
    dare = codes.read(codes.write(finish(codes.dare_of(sitting))))
    finish(codes.check_deal(dare))
    again = Match(bandada.RULES, dare.challenge.setup, dare.challenge.seed, sitting.match.moves)
    assert again.state == sitting.match.state
    assert dare.score[:2] == sitting.match.state.table.totals


def test_a_game_with_ones_own_things_says_why_it_has_no_code():
    birds = standard_deck().birds
    deck = replace(standard_deck(), birds=(replace(birds[0], corner=1), *birds[1:]))
    cubes = ("abcdef", *standard_cubes()[1:])
    games = {
        "own deck": solo(bandada.Setup(deck, solo=True)),
        "own cubes": Sitting(Match(duel.RULES, alone(cubes=cubes), 1), ANN),
        "theme of your own": Sitting(Match(duel.RULES, alone(duel.MODES["themed"], ["x"]), 1), ANN),
    }
    for cause, sitting in games.items():
        assert cause in refusal(lambda sitting=sitting: finish(codes.dare_of(sitting)))


def test_only_a_finished_game_for_one_that_is_no_stop_can_have_a_code():
    two = Sitting(play_out(bandada.Setup(standard_deck()), ["easy"] * 2, 1), ANN * 2)
    begun = Sitting(Match(bandada.RULES, DARE.challenge.setup, 1), ANN)
    sittings = (solo(), solo(occasion=Occasion(MIGRATION)), two, begun)
    assert [codes.can_have_code(each) for each in sittings] == [True, False, False, False]


@pytest.mark.parametrize(
    ("code", "setup"),
    [
        ("HMQE-6MWQ-W548-583N-R4YN-XD6Y", "Classic, 3 hands for stars"),
        ("1K6T-59XF-AR49-BT17-DCC9-TD0Y", "Backyard and Rainforest, for the best margin"),
    ],
)
def test_a_code_of_this_version_plays_for_ever(code, setup):
    """If the dealer or its words change, this says that codes already sent will stop working."""
    dare = codes.read(code)
    finish(codes.check_deal(dare))
    assert kind_of(dare.challenge.game).describe_setup(dare.challenge.setup) == setup


@pytest.mark.parametrize("course", duel.Course)
def test_every_course_of_duel_has_a_fingerprint_that_follows_its_seed(course):
    setup = alone(course=course, cards=2)
    first, second = (finish(codes.fingerprint(Challenge("duel", setup, seed))) for seed in (1, 2))
    assert first != second


def test_a_timed_dailys_score_has_ten_seconds_off_for_a_rhyme():
    match = Match(duel.RULES, alone(duel.MODES["rhyme"], course=duel.Course.DAILY), 1)
    match.play(duel.propose_deal(match.state))
    match.play(duel.Wait(45_000))
    rhymed = replace(match.state.current, result=duel.RoundResult(duel.Ending.BANANAS, 0, bonus=1))
    ended = SimpleNamespace(state=replace(match.state, rounds=(rhymed,)), moves=match.moves)
    assert kind_of("duel").score(Sitting(ended, ANN)).against == 350
