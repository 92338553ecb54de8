from tools.bench.__main__ import measure
from tools.bench.rows import Row


def part_that_reads(*readings):
    runs = iter(readings)
    return lambda: (Row("A pause", value, 100, "ms") for value in next(runs))


def test_noise_in_one_run_misses_no_budget():
    rows = measure(part_that_reads((140, 50), (90, 160)))
    assert [(row.value, row.missed) for row in rows] == [(90, False), (50, False)]


def test_a_budget_that_every_run_misses_is_missed():
    (row,) = measure(part_that_reads([140], [120], [130]))
    assert (row.value, str(row).endswith("MISSED")) == (120, True)
