"""Searches for a board on which every seat wins as often as any other, and checks one.

    python benchmarks/balance.py search [--consuls 6 30] [--journal FILE]
    python benchmarks/balance.py check [--bots normal,hard] [--games 1500] [--standard]

The search spaces the resting squares evenly, and tries the order of the nobles on them and the
squares of the arenas. Telling two good boards apart takes thousands of games, so it does not judge
boards one by one. It fits one model of a seat's advantage to all games so far: first on a survey of
random boards, which settles the nobles, and then in a race, where the model's favourite plays next.
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from colosseum.bots.field import HELD_OUT, SPARRING
from colosseum.bots.levels import LEVELS, agent_class
from colosseum.bots.match import play_out
from colosseum.engine.bits import has, size
from colosseum.engine.components import SEAT_NAMES, SQUARES
from colosseum.engine.ranking import winners
from colosseum.engine.state import State
from colosseum.game.dealer import Dealer
from colosseum.game.formats.components import BALANCED, standard_data
from colosseum.game.formats.records import Header
from colosseum.game.rng import Rng
from colosseum.game.seeds import fit_seed
from colosseum.tournament.estimates import Mean

MAKERS = {**{level: agent_class(level) for level in LEVELS}, **SPARRING, **HELD_OUT}
COUNTS = (3, 4, 5)
CHECK_SEED = 1_000_000  # The search's seeds count its trials, from 0.
SURVEY_BOARDS, SURVEY_GAMES = 240, 40
RACE_ROUNDS, RACE_GAMES = 40, {"normal": 200, "hard": 150}

REST_EVERY = 6
RESTS = range(REST_EVERY, SQUARES, REST_EVERY)  # Besides the Emperor's, which is 0.
GAPS = {3: range(9, 16), 4: range(6, 13), 5: range(5, 11)}
"""From one arena's first square to the next one's. With 5, each can still grow to its largest."""

# All in points, that is, per cent of games won.
GAME_NOISE = 37.0
UNEXPLAINED = 1.0  # What is peculiar to one seat on one board.
SOFTNESS = 1.0  # In spectators. A near miss counts as part of a win, which is less noisy.

_CELL = "{:.1f} ({:.1f}\N{EN DASH}{:.1f})"


class Board(NamedTuple):
    consuls: tuple[int, ...]
    arenas: tuple[int, ...]
    """The first square of each. A's is the first after the Emperor, as the rules have it."""

    def nobles(self) -> dict[str, int]:
        senators = [square for square in RESTS if square not in self.consuls]
        names = ("emperor", "consul1", "consul2", "senator1", "senator2", "senator3")
        return dict(zip(names, (0, *self.consuls, *senators), strict=True))

    def header(self) -> Header:
        board, seats = standard_data()["board"], len(self.arenas)
        arenas = {**board["arenas"], str(seats): [[first, first + 1] for first in self.arenas]}
        board = {**board, "nobles": self.nobles(), "arenas": arenas}
        return Header(["bot"] * seats, None, {**standard_data(), "board": board})


class Trial(NamedTuple):
    board: Board
    level: str
    games: int
    advantages: list[float]


@cache
def layouts(seats: int) -> list[tuple[int, ...]]:
    """As on the standard board, no arena begins on a resting square."""
    free = [first for first in range(SQUARES) if first % REST_EVERY and (first + 1) % REST_EVERY]
    return [
        arenas
        for arenas in combinations(free, seats)
        if all((arenas[seat] - arenas[seat - 1]) % SQUARES in GAPS[seats] for seat in range(seats))
    ]


def ends(header: Header, bot: str, games: int, seed: int) -> Iterator[State]:
    """Each game has a deal of its own, and the same bot in every seat."""
    for number in range(games):
        rng, state = Rng(fit_seed(seed), number), header.first_state()
        play_out(state, Dealer(rng.seed()), [MAKERS[bot](rng.seed()) for _ in header.players])
        yield state


def play_trial(board: Board, level: str, games: int, seed: int) -> Trial:
    records = [
        [it.record for it in end.players] for end in ends(board.header(), level, games, seed)
    ]
    odds = np.exp(np.array(records) / SOFTNESS)
    shares = (odds / odds.sum(axis=1, keepdims=True)).mean(axis=0)
    return Trial(board, level, games, (100 * (shares - shares.mean())).tolist())


def _traits(board: Board, seat: int, level: str) -> Iterator[tuple[tuple, float]]:
    """What may matter to a seat, and by how many points it is expected to."""
    seats, first = len(board.arenas), board.arenas[seat]
    before = (first - board.arenas[seat - 1]) % SQUARES
    after = (board.arenas[(seat + 1) % seats] - first) % SQUARES
    general = [
        (("seat", seats, seat), 5.0),
        (("past a rest", first % REST_EVERY), 5.0),
        (("room before",), 0.7 * before),
        (("room after",), 0.7 * after),
        (("gap before", before), 1.0),
        (("gap after", after), 1.0),
    ]
    for noble, square in (("emperor", 0), *(("consul", square) for square in board.consuls)):
        way = (first - square) % SQUARES
        general += [((noble, "sector", way // REST_EVERY), 3.0), ((noble, way), 1.2)]
    for trait, points in general:
        yield trait, points
        yield (*trait, "with", seats), 0.5 * points
        yield (*trait, level), 0.35 * points
    yield (board, seat), UNEXPLAINED
    yield (board, seat, level), 0.7 * UNEXPLAINED


class Model:
    """Bayesian linear regression of a seat's advantage on its traits."""

    def __init__(self, trials: list[Trial]) -> None:
        self._columns: dict[tuple, int] = {}
        for board, level, _, _ in trials:
            for seat in range(len(board.arenas)):
                for trait, _ in _traits(board, seat, level):
                    self._columns.setdefault(trait, len(self._columns))
        self._known = np.vstack([self._rows(trial.board, trial.level) for trial in trials])
        noise = [GAME_NOISE**2 / trial.games for trial in trials for _ in trial.advantages]
        self._precision = np.linalg.inv(self._known @ self._known.T + np.diag(noise))
        found = np.concatenate([trial.advantages for trial in trials])
        weights = self._known.T @ (self._precision @ found)
        self._weights = dict(zip(self._columns, weights.tolist(), strict=True))

    def _rows(self, board: Board, level: str, columns: dict | None = None) -> np.ndarray:
        """A row for each seat, less their mean, since one seat's gain is the others' loss."""
        columns = columns or self._columns
        rows = np.zeros((len(board.arenas), len(columns)))
        for seat, row in enumerate(rows):
            for trait, points in _traits(board, seat, level):
                row[columns[trait]] += points
        return rows - rows.mean(axis=0)

    def advantages(self, board: Board, level: str) -> list[float]:
        worths = [
            sum(points * self._weights.get(it, 0.0) for it, points in _traits(board, seat, level))
            for seat in range(len(board.arenas))
        ]
        return [worth - sum(worths) / len(worths) for worth in worths]

    def unfairness(self, board: Board) -> float:
        return sum(lead**2 for level in RACE_GAMES for lead in self.advantages(board, level))

    def doubt(self, board: Board) -> float:
        """What the model's errors are expected to add to `unfairness`."""
        variance = 0.0
        for level in RACE_GAMES:
            columns = dict(self._columns)
            for seat in range(len(board.arenas)):
                for trait, _ in _traits(board, seat, level):
                    columns.setdefault(trait, len(columns))
            rows = self._rows(board, level, columns)
            shared = rows[:, : len(self._columns)] @ self._known.T
            variance += (rows**2).sum() - np.trace(shared @ self._precision @ shared.T)
        return variance

    def favourite(self, boards: list[Board], caution: float) -> Board:
        """With a `caution` of 1, the best bet. With less, a little known board gets its chance."""
        likely = sorted(boards, key=self.unfairness)[:12]
        return min(likely, key=lambda board: self.unfairness(board) + caution * self.doubt(board))


class Search:
    """A trial that the journal holds is not played again, so a search can be taken up later."""

    def __init__(self, journal: Path | None) -> None:
        self._journal = journal
        lines = journal.read_text().splitlines() if journal and journal.exists() else []
        self._earlier = [
            Trial(Board(*map(tuple, board)), *rest) for board, *rest in map(json.loads, lines)
        ]
        self.trials: list[Trial] = []

    def _try(self, board: Board, level: str, games: int) -> None:
        number = len(self.trials)
        if number < len(self._earlier):
            self.trials.append(self._earlier[number])
            return
        self.trials.append(play_trial(board, level, games, seed=number))
        if self._journal:
            with self._journal.open("a") as journal:
                print(json.dumps(self.trials[-1]), file=journal)

    def survey(self, orders: list[tuple[int, ...]], boards: int, games: int) -> tuple[int, ...]:
        """Returns those of the consuls' squares that promise the fairest boards."""
        rng = random.Random(0)
        for number in range(boards):
            board = Board(rng.choice(orders), rng.choice(layouts(COUNTS[number % len(COUNTS)])))
            for level in RACE_GAMES:
                self._try(board, level, games)
        model = Model(self.trials)

        def promise(consuls: tuple[int, ...]) -> float:
            """By several boards, since the model flatters its first choice."""
            return sum(
                sum(sorted(map(model.unfairness, _boards(consuls, seats)))[:5]) for seats in COUNTS
            )

        return min(orders, key=promise)

    def race(self, consuls: tuple[int, ...]) -> list[Board]:
        """It seeks out little known boards at first, and ends on its best bets."""
        for caution in np.linspace(-1, 0.5, RACE_ROUNDS):
            model = Model(self.trials)
            for seats in COUNTS:
                board = model.favourite(_boards(consuls, seats), caution)
                for level, games in RACE_GAMES.items():
                    self._try(board, level, games)
        model = Model(self.trials)
        return [model.favourite(_boards(consuls, seats), caution=1) for seats in COUNTS]


def _boards(consuls: tuple[int, ...], seats: int) -> list[Board]:
    return [Board(consuls, arenas) for arenas in layouts(seats)]


def search(consuls: list[int] | None, journal: Path | None) -> None:
    run = Search(journal)
    orders = [tuple(sorted(consuls))] if consuls else list(combinations(RESTS, 2))
    best = run.race(run.survey(orders, SURVEY_BOARDS, SURVEY_GAMES))
    model = Model(run.trials)
    print("nobles:", best[0].nobles())
    for board in best:
        print(f"arenas for {len(board.arenas)}:", [[first, first + 1] for first in board.arenas])
        for level in RACE_GAMES:
            leads = " ".join(f"{lead:+.1f}" for lead in model.advantages(board, level))
            print(f"  expected points from par, {level}: {leads}")


def shares(components: str | None, bot: str, seats: int, games: int) -> list[Mean]:
    """Each seat's part of the wins."""
    wins = [Mean() for _ in range(seats)]
    for end in ends(Header(["bot"] * seats, None, components), bot, games, CHECK_SEED + seats):
        won = winners(end)
        for seat, mean in enumerate(wins):
            mean.add(has(won, seat) / size(won), 1)
    return wins


def check(components: str | None, bots: list[str], games: int) -> None:
    print(f"| Wins, % | Games | {' | '.join(SEAT_NAMES)} | Farthest from par |")
    print("|---" * (len(SEAT_NAMES) + 3) + "|")
    for bot in bots:
        for seats in COUNTS:
            rates = [mean.rate() for mean in shares(components, bot, seats, games)]
            cells = [_CELL.format(*(100 * it for it in rate)) for rate in rates]
            cells += [""] * (len(SEAT_NAMES) - seats)
            farthest = 100 * max(abs(rate.value - 1 / seats) for rate in rates)
            row = [f"{seats} {bot}", f"{games:,}", *cells, f"{farthest:.1f}"]
            print(f"| {' | '.join(row)} |", flush=True)


def _bots(names: str) -> list[str]:
    if unknown := set(names.split(",")) - set(MAKERS):
        raise argparse.ArgumentTypeError(f"no bot {min(unknown)}; there are {', '.join(MAKERS)}")
    return names.split(",")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(dest="command", required=True)
    searching = commands.add_parser("search", help="find a board")
    searching.add_argument("--consuls", type=int, nargs=2, choices=RESTS, help="fix their squares")
    searching.add_argument("--journal", type=Path, help="keeps the trials, to go on from")
    checking = commands.add_parser("check", help="each seat's wins on the balanced board")
    checking.add_argument("--bots", type=_bots, default="normal,hard", help="levels or styles")
    checking.add_argument("--games", type=int, default=1500, help="for each number of players")
    checking.add_argument("--standard", action="store_true", help="on the standard board instead")
    options = parser.parse_args()
    if options.command == "search":
        search(options.consuls, options.journal)
    else:
        check(None if options.standard else BALANCED, options.bots, options.games)


if __name__ == "__main__":
    main()
