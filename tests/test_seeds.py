"""A seed deals for ever what it dealt in the first release."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"
RUNS = json.loads((FIXTURES / "seeds-1.json").read_text())
"""What commit 22136d9 printed for each command line."""


def within(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict):
        return {key: within(old[key], new[key]) for key in old}
    if isinstance(old, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("line", RUNS)
def test_a_seed_deals_as_it_did(command, line):
    lines = [json.loads(text) for text in command(*line.split()).out.splitlines()]
    for old, new in zip(RUNS[line], lines, strict=True):
        if (
            "duel" in line
        ):  # The computer's words follow the word list, but the first deal does not.
            assert old.keys() <= new.keys()
            assert old["rounds"][0].keys() <= new["rounds"][0].keys()
            old, new = (
                {key: run["rounds"][0][key] for key in ("cubes", "rolled", "theme")}
                for run in (old, new)
            )
        assert within(old, new) == old
