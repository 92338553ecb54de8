from collections import Counter

from game.storage.cube_sets import standard_cubes
from tools.prove_cubes import failing_seeds, main


def test_the_standard_set_has_the_letters_that_its_heading_lists():
    counts = (13, 3, 3, 6, 18, 3, 4, 3, 12, 2, 2, 5, 3, 8, 11, 3, 2, 9, 6, 9, 6, 3, 3, 2, 3, 2)
    assert tuple(n for _, n in sorted(Counter("".join(standard_cubes())).items())) == counts


def test_the_standard_set_passes_a_short_proof(capsys):
    assert main(["--deals", "100", "--themed-deals", "3"]) == 0
    assert "classic: 100 of 100" in capsys.readouterr().out


def test_a_hopeless_set_fails():
    assert failing_seeds(("jkqvxz",) * 24, None, 3) == [0, 1, 2]
