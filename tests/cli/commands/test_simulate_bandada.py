import json
import re
import sys
from argparse import Namespace
from itertools import pairwise

import pytest

from game.cli.options.bandada import seats_from
from game.paths import ASSETS
from game.rules.bandada import tally
from game.storage.decks import standard_deck

KEYS = {
    "draft": ["event", "round", "seat", "row", "bird", "before", "after", "points"],
    "pawn": ["event", "round", "seat", "colour", "before", "after"],
    "swap": ["event", "round", "seat", "out", "in"],
    "score": ["event", "round", "dice", "points"],
    "bonus": ["event", "seat", "card", "points"],
    "rival": ["event", "birds", "card", "points"],
}


@pytest.fixture
def simulate(command):
    return lambda flags, *more: command("simulate", "bandada", *flags.split(), *more)


@pytest.fixture
def games(simulate):
    return lambda flags: list(
        map(json.loads, simulate(f"--json --seed 1 {flags}").out.splitlines())
    )


def points(bird_id, dice):
    (bird,) = (bird for bird in standard_deck().birds if bird.id == bird_id)
    return tally(bird.score, (*dice["red"], *dice["blue"], *dice["green"])).points


def audit(game, scores_drafts):
    """Score a game again from its log alone."""
    totals, flocks, dice = [0, 0], [[], []], game["log"][0]["before"]
    for entry in game["log"]:
        assert list(entry) == KEYS[entry["event"]]
        assert entry.get("before", entry.get("dice", dice)) == dice
        dice = entry.get("after", dice)
        match entry["event"]:
            case "draft":
                assert entry["bird"] in entry["row"]
                assert entry["points"] == points(entry["bird"], dice) * scores_drafts
                flocks[entry["seat"]].append(entry["bird"])
            case "swap":
                flocks[entry["seat"]].remove(entry["out"])
                flocks[entry["seat"]].append(entry["in"])
            case "score":
                assert entry["points"] == [sum(points(b, dice) for b in flock) for flock in flocks]
                totals = [a + b for a, b in zip(totals, entry["points"], strict=True)]
                continue
        totals[entry.get("seat", 1)] += entry.get("points", 0)
    assert game["scores"] == totals
    assert totals[0] == totals[1] or game["winner"] == totals.index(max(totals))


@pytest.mark.parametrize(
    ("flags", "kinds", "scorings"),
    [
        ("", "draft score", 4),
        ("--beginner", "draft score", 1),
        ("--bonus --pawns", "draft score pawn swap bonus", 4),
        ("--solo --head-start 8", "draft score rival", 4),
        ("--solo --bonus --pawns --seats computer:normal", "draft score pawn swap bonus rival", 4),
    ],
)
def test_each_line_of_json_accounts_for_its_scores(games, flags, kinds, scorings):
    played = games(f"--games 8 {flags}")
    assert len(played) == 8
    assert {entry["event"] for game in played for entry in game["log"]} == set(kinds.split())
    for game in played:
        audit(game, scores_drafts="--solo" not in flags and "--beginner" not in flags)
        assert sum(entry["event"] == "score" for entry in game["log"]) == scorings


def test_a_games_own_seed_plays_it_again(games):
    third = games("--games 3")[2]
    assert games(f"--games 1 --seed {third['seed']}") == [third]


def test_the_summary_agrees_with_the_games_and_follows_players_who_change_seats(
    simulate, games, home
):
    flags = "--games 20 --bonus --alternate --seats computer:greedy,computer:easy"
    played, run = games(flags), simulate(f"{flags} --seed 1")
    assert [game["levels"][0] for game in played[:3]] == ["greedy", "easy", "greedy"]
    wins = sum(game["winner"] == game["levels"].index("greedy") for game in played)
    starter = sum(game["winner"] == game["log"][0]["seat"] for game in played)
    drafts = [entry for game in played for entry in game["log"] if "owl" in entry.get("row", ())]
    picked = sum(entry["bird"] == "owl" for entry in drafts) / len(drafts)
    for name, rate in [("1. greedy", wins / 20), ("starts", starter / 20), ("Barn Owl", picked)]:
        assert re.search(f"{name} +{rate:.1%}", run.out)
    assert all(card.name in run.out for card in standard_deck().bonuses)
    assert (run.status, run.err, home.exists()) == (0, "", False)


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *bars, wipe, _ = simulate("--games 2").err.split("\r")
    assert any("0/2" in bar for bar in bars)
    assert wipe.isspace()


@pytest.mark.parametrize(("deck", "birds"), [("shore", 12), ("savanna", 12), ("all", 36)])
def test_a_shipped_deck_is_played_by_its_id(games, deck, birds):
    rows = [e["row"] for g in games(f"--games 20 --deck {deck}") for e in g["log"] if "row" in e]
    assert len(set().union(*rows)) == birds


def test_a_journey_is_a_line_for_each_stop_and_gathers_a_gift_at_each(games, simulate):
    flags = "--route shore --seats computer:greedy --games 4"
    played = games(flags)
    assert [(game["route"], game["stop"]) for game in played] == [
        ("shore", stop) for stop in range(1, 7)
    ] * 4
    assert {game["stars"] > 0 for game in played} == {True, False}
    for last, game in pairwise(played):
        assert bool(game["stars"]) == (game["winner"] == 0)
        assert [e["round"] for e in game["log"] if e["event"] == "weather"] in ([], [1, 2, 3, 4])
        joined = [gift["bird"] for gift in game["gifts"] if gift["kind"] == "companion"]
        assert game["companion"] == (joined[-1] if joined else None)
        assert len(game["gifts"]) == game["stop"] - 1
        if game["gifts"]:
            assert game["gifts"][:-1] == last["gifts"]
        if game["companion"] not in (None, last["companion"]):
            assert game["companion"] in [e["bird"] for e in last["log"] if e["event"] == "draft"]
    wins = sum(game["stars"] > 0 for game in played[::6]) / 4
    assert re.search(f"Harbour Light +{wins:.1%}", simulate(f"{flags} --seed 1").out)


def test_any_deck_flies_any_route_with_the_twelve_birds_that_it_set_out_with(games):
    played = games("--route savanna --deck all --season 2 --games 1")
    log = [entry for game in played for entry in game["log"]]
    assert 8 < len({bird for entry in log for bird in entry.get("row", ())}) <= 12
    for game in played:
        own = (e["points"][0] if e["event"] == "score" else e.get("points", 0) for e in game["log"])
        assert sum(own) == sum(game["scores"])
    assert any(entry["event"] == "knack" for entry in log)


def test_validate_reads_a_route(command):
    run = command("validate", ASSETS / "routes" / "shore.toml")
    assert (run.status, run.out.count(": scores ")) == (0, 6)


def test_a_deck_of_ones_own_is_played_and_a_broken_one_is_named(simulate, tmp_path):
    path = tmp_path / "my deck.toml"
    text = (ASSETS / "decks" / "standard.toml").read_text()
    path.write_text(text.replace("Barn Owl", "Dodo"))
    assert re.search("(?s)1 game: My deck.*Dodo", simulate("--games 1 --deck", path).out)
    path.write_text(text.replace("format = 1", "format = 9"))
    assert re.search(r"my deck.toml: line \d+: .*format", simulate("--deck", path).err)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--beginner --pawns", "does not combine with pawns"),
        ("--head-start 8", "needs the solo variant"),
        ("--seats human,computer:easy", "no human seat"),
        ("--seats computer:easy,computer:genius", "'computer:genius' is not one of"),
        ("--seats computer:easy", "two seats"),
        ("--solo --seats computer:easy,computer:easy", "solo has one seat"),
        ("--solo --alternate", "needs two seats"),
        ("--games 0", "not a whole number from 1"),
        ("--deck missing.toml", "missing.toml: cannot be read"),
        ("--route moon", "not one of standard, shore, savanna"),
        ("--route shore --pawns", "takes no --pawns"),
        ("--route shore --seats computer:easy,computer:easy", "solo has one seat"),
        ("--season 2", "needs --route"),
        ("--deck shoer", "nor one of standard, shore, savanna, all"),
        ("--solo --head-start 61", "from 0 to 60"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(simulate, flags, cause):
    run = simulate(flags)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_seats_are_people_unless_the_flag_says_otherwise():
    assert seats_from(Namespace(solo=False, seats=None)) == ("human", "human")
    assert seats_from(Namespace(solo=True, seats=None)) == ("human",)
    mixed = Namespace(solo=False, seats="Human, computer:Expert")
    assert seats_from(mixed) == ("human", "computer:expert")
