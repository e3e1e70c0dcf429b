"""What a tournament's deals add up to. Its size does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from operator import attrgetter
from statistics import fmean
from typing import Any, TypeVar

from openskill.models import PlackettLuce

from colosseum.tournament.estimates import Duel, Estimate, Mean
from colosseum.tournament.schedule import Row
from colosseum.tournament.simulation import FORFEITS_TOLD, forfeit_report

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")
_HISTORY = 200


class Standings:
    """`duel` compares the first two of `names`."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.games = self.deals = 0
        self.wins = {name: Mean() for name in names}
        self.records = {name: Mean() for name in names}
        self.seat_wins: defaultdict[str, Mean] = defaultdict(Mean)
        self.program_wins: defaultdict[int, Mean] = defaultdict(Mean)
        self.crowds: dict[str, Counter[int]] = {name: Counter() for name in names}
        self.forfeits: Counter[str] = Counter()
        self.reports: list[str] = []
        self.history: list[tuple[int, dict[str, Estimate]]] = []
        """The win rates after so many games, at even intervals."""
        self._stride = 1
        self._duel = Duel()
        self._model = PlackettLuce(tau=0)  # A bot's skill does not drift.
        self._ratings = {name: self._model.rating() for name in names}

    def add(self, games: list[list[Row]]) -> None:
        """The games of the next deal."""
        rows = [row for game in games for row in game]
        self.games += len(games)
        self.deals += 1
        by_bot = _grouped(rows, attrgetter("bot"))
        for name, own in by_bot.items():
            self.records[name].add(sum(row.record for row in own), len(own))
            self.crowds[name].update(row.record for row in own)
        _add_wins(self.wins, by_bot)
        _add_wins(self.seat_wins, _grouped(rows, attrgetter("seat")))
        _add_wins(self.program_wins, _grouped(rows, attrgetter("last_program")))
        for row in rows:
            if row.forfeit:
                self.forfeits[row.bot] += 1
                if self.forfeits[row.bot] <= FORFEITS_TOLD:
                    self.reports.append(forfeit_report(row.bot, row.game, row.forfeit))
        if len(by_bot) > 1:
            self._compare(by_bot, len(games))
            for game in games:
                self._rate(game)
        self._remember()

    def _compare(self, by_bot: dict[str, list[Row]], games: int) -> None:
        first, second = (by_bot.get(name) for name in self.names[:2])
        if first and second:
            lead = fmean(row.win for row in first) - fmean(row.win for row in second)
            # A bot with two seats wins at most half of the time in each.
            self._duel.add(lead * min(len(first), len(second)) / games)

    def _rate(self, game: list[Row]) -> None:
        """A bot with several seats gets the mean of their new ratings."""
        teams = self._model.rate(
            [[self._model.rating(*self.rating(row.bot))] for row in game],
            ranks=[row.place for row in game],
        )
        rated = _grouped(zip(game, teams, strict=True), lambda pair: pair[0].bot)
        for name, pairs in rated.items():
            self._ratings[name].mu = fmean([team[0].mu for _, team in pairs])
            self._ratings[name].sigma = fmean([team[0].sigma for _, team in pairs])

    def _remember(self) -> None:
        if self.deals % self._stride == 0:
            self.history.append((self.games, {name: self._win_rate(name) for name in self.names}))
            if len(self.history) == _HISTORY:
                self.history = self.history[1::2]
                self._stride *= 2

    def _win_rate(self, name: str) -> Estimate:
        """Per seat. A bot with two seats in each game cannot win in more than half of them."""
        wins = self.wins[name]
        games = wins.groups * self.games // max(self.deals, 1)
        return wins.rate(games / wins.count if games else 1.0)

    def rating(self, name: str) -> tuple[float, float]:
        return self._ratings[name].mu, self._ratings[name].sigma

    @property
    def proved(self) -> tuple[str, str] | None:
        """The better and the worse of the first two bots, once that is proved."""
        better = self._duel.better
        return None if better is None else (self.names[better], self.names[1 - better])

    def results(self) -> dict[str, Any]:
        """As plain JSON values, with the best bot first."""
        ranked = sorted(
            self.names, key=lambda name: (-self.wins[name].value, -self.rating(name)[0])
        )
        return {
            "games": self.games,
            "deals": self.deals,
            "proved": self.proved and dict(zip(("better", "worse"), self.proved, strict=True)),
            "bots": [
                {
                    "name": name,
                    **_wins(self.wins[name], self._win_rate(name)),
                    "mean_record": self.records[name].value,
                    "mean_record_margin": self.records[name].margin(),
                    "rating": dict(zip(("mu", "sigma"), self.rating(name), strict=True)),
                    "forfeits": self.forfeits[name],
                }
                for name in ranked
            ],
            "seats": [{"seat": seat, **_wins(mean)} for seat, mean in self.seat_wins.items()],
            "last_programs": [
                {"program": number, **_wins(mean)}
                for number, mean in sorted(self.program_wins.items())
                if number
            ],
        }

    def verdict(self) -> str:
        if self.proved:
            return "{} is proved better than {}, with a 5% risk of error.".format(*self.proved)
        if len(self.names) > 1:
            return "Neither of {} and {} is proved better yet.".format(*self.names)
        return ""


def _grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _add_wins(means: dict[_Key, Mean], groups: dict[_Key, list[Row]]) -> None:
    for key, rows in groups.items():
        means[key].add(sum(row.win for row in rows), len(rows))


def _wins(mean: Mean, estimate: Estimate | None = None) -> dict[str, Any]:
    rate, low, high = estimate or mean.rate()
    return {"played": mean.count, "wins": mean.total, "win_rate": rate, "interval": [low, high]}


HEADINGS = ("Bot", "Seats", "Win rate", "95% interval", "Record", "Rating", "Forfeits")


def cells(bot: dict[str, Any]) -> tuple[str, ...]:
    """One of the results' bots as a row under HEADINGS."""
    margin = bot["mean_record_margin"]
    return (
        bot["name"],
        f"{bot['played']:,}",
        f"{bot['win_rate']:.1%}",
        "{:.1%}-{:.1%}".format(*bot["interval"]),
        f"{bot['mean_record']:.1f}" + ("" if margin is None else f" ±{margin:.1f}"),
        "{mu:.1f} ±{sigma:.1f}".format(**bot["rating"]),
        f"{bot['forfeits']:,}",
    )
