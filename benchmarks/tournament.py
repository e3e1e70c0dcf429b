"""How a tournament scales over processes and Dask workers, and its memory at ten times the games.

    python benchmarks/tournament.py

Speeds are by the wall clock and include the command's start, so run it on an idle machine.
"""

import os
import subprocess
import sys
import tempfile
import time

from colosseum.tournament.workers import cores

GAMES = 1200


def tournament(bots, games, *options):
    """Its output, its seconds, and the peak megabytes of its largest process."""
    command = [sys.executable, "-m", "colosseum", "tournament", "--bots", bots, "--seed", "1"]
    command += ["--json", "--games", str(games), *map(str, options)]
    started = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed")
    megabyte = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return output, time.monotonic() - started, usage.ru_maxrss / megabyte


def memory():
    for games in (4_000, 40_000):
        with tempfile.TemporaryDirectory() as folder:
            peak = tournament("a=random,b=random", games, "--out", folder)[2]
        print(f"{games:6,} games, with records and report: {peak:.1f} MB")


def scaling():
    from distributed import LocalCluster

    widths = sorted({cores(), *(2**power for power in range(cores().bit_length()))})
    runs = {f"--jobs {n}": tournament("normal,easy", GAMES, "--jobs", n) for n in widths}
    for width in widths:
        with LocalCluster(
            n_workers=width, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster:
            address = cluster.scheduler_address
            runs[f"Dask, {width}"] = tournament("normal,easy", GAMES, "--scheduler", address)
    results, alone, _ = runs["--jobs 1"]
    for name, (output, seconds, _) in runs.items():
        same = "the same results" if output == results else "DIFFERENT RESULTS"
        print(
            f"{name:10}{GAMES / seconds:6.0f} games a second, {alone / seconds:.2f} times, {same}"
        )


if __name__ == "__main__":
    memory()  # First, since a child's peak is at least what its parent held when it was made.
    scaling()
