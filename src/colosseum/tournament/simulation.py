"""Plays a series of games on all cores. Each game follows from the seed and its number alone."""

import os
import signal
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from colosseum.bots.levels import agent_class
from colosseum.bots.match import play_out
from colosseum.engine.bits import members
from colosseum.engine.closing import winners
from colosseum.engine.moves import Terms
from colosseum.game.dealer import Dealer
from colosseum.game.files import record_bytes
from colosseum.game.notation import move_of
from colosseum.game.records import Header
from colosseum.game.rng import Rng
from colosseum.game.seeds import fit_seed

MOST_GAMES = 1_000_000_000
WIN = 60  # Up to five winners share this evenly, so sums are exact in any order.
_BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Series:
    """In game n, the bots have moved n seats clockwise from their order in `bots`."""

    bots: tuple[str, ...]
    seed: int
    rules: dict[str, Any]
    components: dict[str, Any] | None = None
    out: Path | None = None


@dataclass
class Tally:
    """Sums over some games, with an entry for each bot of the series."""

    wins: list[int]
    records: list[int]
    games: int = 0
    cpu_seconds: float = 0.0

    @staticmethod
    def empty(bots: int) -> "Tally":
        return Tally([0] * bots, [0] * bots)

    def add(self, other: "Tally") -> None:
        self.wins = [sum(pair) for pair in zip(self.wins, other.wins, strict=True)]
        self.records = [sum(pair) for pair in zip(self.records, other.records, strict=True)]
        self.games += other.games
        self.cpu_seconds += other.cpu_seconds


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(series: Series, games: int, jobs: int) -> Iterator[Tally]:
    """Yields the tally of each batch of games. Few are under way at once, so memory stays flat."""
    pending: set[Future[Tally]] = set()
    begun, batch = 0, 1
    pool = ProcessPoolExecutor(
        min(jobs, games), initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        while begun < games or pending:
            while begun < games and len(pending) < 2 * jobs:
                numbers = range(begun, min(begun + batch, games))
                pending.add(pool.submit(play_games, series, numbers))
                begun = numbers.stop
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            for future in done:
                tally = future.result()
                fitting = int(tally.games * _BATCH_SECONDS / max(tally.cpu_seconds, 0.001))
                batch = max(1, min(fitting, 8 * batch))
                yield tally
    finally:
        pool.shutdown(cancel_futures=True)


def play_games(series: Series, numbers: range) -> Tally:
    started = time.process_time()
    seats = len(series.bots)
    seatings = [[(seat - turn) % seats for seat in range(seats)] for turn in range(seats)]
    headers = [
        Header([series.bots[bot] for bot in seating], series.rules, series.components)
        for seating in seatings
    ]
    classes = [agent_class(level) for level in series.bots]
    seed = fit_seed(series.seed)
    tally = Tally.empty(seats)
    for number in numbers:
        seating, header = seatings[number % seats], headers[number % seats]
        rng = Rng(seed, number)
        state = header.first_state()
        log: list[tuple[int, int, Terms]] | None = [] if series.out else None
        play_out(state, Dealer(rng.seed()), [classes[bot](rng.seed()) for bot in seating], log)
        for bot, player in zip(seating, state.players, strict=True):
            tally.records[bot] += player.record
        won = members(winners(state))
        for seat in won:
            tally.wins[seating[seat]] += WIN // len(won)
        if series.out and log:
            record = header.record(move_of(*entry) for entry in log)
            _save(series.out / f"game-{number + 1:06}.json", record_bytes(record))
    tally.games = len(numbers)
    tally.cpu_seconds = time.process_time() - started
    return tally


def _save(path: Path, content: bytes) -> None:
    """Writes the whole file or none of it, and never over another game."""
    if path.exists():
        if path.read_bytes() != content:
            raise FileExistsError(0, "holds another game; choose an empty folder", str(path))
        return
    draft = path.with_suffix(".part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
