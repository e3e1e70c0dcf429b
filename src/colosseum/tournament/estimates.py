"""Estimates and a test that take the deal, not the game, as the unit.

The games of a deal share their luck, and the seats of a game share one win, so an interval that
counted each seat as a fresh trial would be wrong.
"""

import math
from typing import NamedTuple

ERROR_RATE = 0.05
_Z = 1.959964
_STAKES = (0.02, 0.05, 0.1, 0.2, 0.35, 0.55, 0.8)


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Mean:
    """The mean of values that come in groups, with an error estimated from the groups."""

    def __init__(self) -> None:
        self.groups = self.count = 0
        self.total = 0.0
        self._totals_squared = self._products = self._counts_squared = 0.0

    def add(self, total: float, count: int) -> None:
        """A group of `count` values that sum to `total`."""
        self.groups += 1
        self.count += count
        self.total += total
        self._totals_squared += total * total
        self._products += total * count
        self._counts_squared += count * count

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    def _variance(self) -> float:
        mean = self.value
        spread = self._totals_squared - 2 * mean * self._products + mean**2 * self._counts_squared
        return max(spread, 0.0) / self.count**2 * self.groups / (self.groups - 1)

    def rate(self, most: float = 1.0) -> Estimate:
        """For a mean from 0 to `most`: Wilson's interval, at the groups' worth in trials."""
        value = self.value
        if self.groups < 2:
            return Estimate(value, 0.0, most)
        share = min(value / most, 1.0)
        spread = share * (1 - share)
        variance = self._variance() / most**2
        trials = spread / variance if min(spread, variance) > 1e-14 else self.groups
        weight = _student(self.groups - 1) ** 2 / trials
        middle = most * (share + weight / 2) / (1 + weight)
        reach = most * math.sqrt(weight * spread + weight**2 / 4) / (1 + weight)
        low, high = max(middle - reach, 0.0), min(middle + reach, most)
        return Estimate(value, min(low, value), max(high, value))

    def margin(self) -> float | None:
        """Half the width of the mean's 95% interval, if there are groups enough to tell."""
        if self.groups < 2:
            return None
        return _student(self.groups - 1) * math.sqrt(self._variance())


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion where that is within 1%."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom ** (power + 1) for power, term in enumerate(terms))


class Duel:
    """Tests whether one of two bots is better, in a way that may be looked at after every deal.

    Gamblers back each bot, staking a fixed share of their purse on every deal. Between equal bots
    the bets are fair, and by Ville's inequality one side's mean purse then ever grows k-fold with
    a chance of at most 1/k.
    """

    def __init__(self) -> None:
        self._log_purses = [[0.0] * len(_STAKES) for _ in range(2)]
        self.better: int | None = None
        """0 or 1, once it is proved."""

    def add(self, lead: float) -> None:
        """`lead`, from -1 to 1, is how much better the first bot did in a deal."""
        if self.better is not None:
            return
        for side, gain in enumerate((lead, -lead)):
            purses = self._log_purses[side]
            for index, stake in enumerate(_STAKES):
                purses[index] += math.log1p(stake * gain)
            if sum(map(math.exp, purses)) / len(_STAKES) >= 2 / ERROR_RATE:
                self.better = side
