"""`colosseum simulate`."""

import json
import secrets
import sys
import time
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from colosseum.bots.levels import LEVELS, agent_class
from colosseum.cli.errors import BadInput
from colosseum.cli.progress import progress
from colosseum.cli.reading import ComponentFile, RuleOptions, read_component_file, read_rules
from colosseum.engine.components import FEWEST_PLAYERS, MOST_PLAYERS
from colosseum.game.errors import quote
from colosseum.tournament import simulation
from colosseum.tournament.simulation import MOST_GAMES, WIN, Series, Tally

_MOST_JOBS = 256


def simulate(
    bots: Annotated[
        str, typer.Option(help=f"One for each seat, with commas between: {', '.join(LEVELS)}.")
    ] = "normal,normal,normal,normal",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    rule: RuleOptions = None,
    components: ComponentFile = None,
    out: Annotated[Path | None, typer.Option(help="A folder for one record a game.")] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_JOBS, help="Processes to use; by default one a core."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, rotating their seats."""
    series = Series(
        _read_bots(bots),
        secrets.randbelow(10**9) if seed is None else seed,
        read_rules(rule),
        read_component_file(components),
        out,
    )
    started = time.monotonic()
    tally = _play(series, games, jobs or simulation.cores())
    results = _results(series, tally)
    if as_json:
        print(json.dumps(results, indent=2))
    else:
        Console(markup=False).print(_table(results))
    # Not with the results, which the same seed repeats to the letter.
    speed = games / max(tally.cpu_seconds, 1e-6)
    elapsed = time.monotonic() - started
    sys.stdout.flush()
    print(f"{games:,} games in {elapsed:.1f} s; {speed:,.1f} per CPU second", file=sys.stderr)


def _read_bots(text: str) -> tuple[str, ...]:
    bots = tuple(name.strip().lower() for name in text.split(","))
    try:
        for name in bots:
            agent_class(name)
    except ValueError as error:
        raise BadInput(f"--bots: {error}") from None
    if not FEWEST_PLAYERS <= len(bots) <= MOST_PLAYERS:
        raise BadInput(
            f"--bots {quote(text)}: a game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, "
            f"not {len(bots)}"
        )
    return bots


def _play(series: Series, games: int, jobs: int) -> Tally:
    tally = Tally.empty(len(series.bots))
    try:
        if series.out:
            series.out.mkdir(parents=True, exist_ok=True)
        with progress(games) as show:
            for batch in simulation.run(series, games, jobs):
                tally.add(batch)
                show(tally.games)
    except OSError as error:
        raise BadInput(f"{error.filename or series.out}: {error.strerror}") from None
    except BrokenExecutor:
        raise BadInput(f"a worker process was killed after {tally.games:,} games") from None
    return tally


def _results(series: Series, tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "seed": series.seed,
        "rules": series.rules,
        "bots": [
            {
                "name": name,
                "wins": wins / WIN,
                "win_rate": wins / WIN / tally.games,
                "mean_record": records / tally.games,
            }
            for name, wins, records in zip(series.bots, tally.wins, tally.records, strict=True)
        ],
    }


def _table(results: dict[str, Any]) -> Table:
    table = Table(
        "Bot",
        *(Column(heading, justify="right") for heading in ("Wins", "Share", "Mean record")),
        title=f"{results['games']:,} games, seed {results['seed']}",
        box=box.SIMPLE_HEAD,
    )
    for bot in results["bots"]:
        wins = f"{bot['wins']:,.1f}".removesuffix(".0")
        table.add_row(bot["name"], wins, f"{bot['win_rate']:.1%}", f"{bot['mean_record']:.1f}")
    return table
