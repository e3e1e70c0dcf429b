import random

import pytest
from scipy import stats

from colosseum.tournament.estimates import Duel, Mean


def mean_of(groups):
    mean = Mean()
    for group in groups:
        mean.add(sum(group), len(group))
    return mean


def test_single_trials_get_wilsons_interval():
    wilson = stats.binomtest(300, 1000).proportion_ci(method="wilson")
    assert mean_of([[1]] * 300 + [[0]] * 700).rate() == pytest.approx((0.3, *wilson), abs=1e-4)


@pytest.mark.parametrize("count", [2, 3, 4, 10, 100])
def test_a_margin_is_students(count):
    values = [value**2 for value in range(count)]
    margin = stats.t.ppf(0.975, count - 1) * stats.sem(values)
    assert mean_of([value] for value in values).margin() == pytest.approx(margin, rel=0.01)


def test_intervals_cover_the_truth_though_the_games_of_a_deal_go_together():
    rng, covered = random.Random(1), 0
    for _ in range(500):
        lucks = [rng.choice((0.0, 0.0, 0.0, 0.2, 1.0)) for _ in range(60)]
        _, low, high = mean_of([rng.random() < luck for _ in range(4)] for luck in lucks).rate()
        covered += low <= 0.24 <= high
    assert 0.93 < covered / 500 < 0.98


def test_a_clean_sweep_leaves_room_for_doubt():
    value, low, high = mean_of([[1, 0]] * 20).rate(most=0.5)
    assert (value, high) == (0.5, 0.5)
    assert 0.38 < low < 0.45
    assert mean_of([[0]]).rate() == (0, 0, 1)


def duels(chance, count, deals):
    rng = random.Random(1)
    for _ in range(count):
        duel = Duel()
        for _ in range(deals):
            duel.add(1 if rng.random() < chance else -1)
        yield duel.better


def test_equal_bots_are_seldom_told_apart_however_often_one_looks():
    assert 0 < sum(better is not None for better in duels(0.5, 300, 300)) <= 0.05 * 300


def test_the_better_bot_is_found():
    assert set(duels(0.65, 20, 500)) == {0}
    assert set(duels(0.35, 20, 500)) == {1}
