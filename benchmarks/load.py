"""How fast moves reach the players of many live tables, on loopback with real WebSockets.

    python -m benchmarks.load sqlite --rates 300 500 700
    python -m benchmarks.load postgresql --finished 100000

Each table has four profiles, each with a socket of its own, and starts at a random point of a game
between bots. Moves are random legal ones, and fall due at random moments whether or not the server
keeps up. A move's latency runs from that moment until the last of its four sockets has it. This
program shares the machine with the server and the database. It needs Linux.
"""

import argparse
import asyncio
import gc
import os
import random
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.archive import add_finished_games, bots_game
from benchmarks.crowd import Link, LiveTable
from benchmarks.rig import Postgres, ServerProcess


def family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def cpu_seconds(*pids):
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(*pids):
    """The proportional set size, which counts shared memory once."""
    rollups = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids]
    return sum(int(text.split("\nPss:")[1].split()[0]) for text in rollups) / 1024


def busy_seconds():
    """Of the whole machine, with the time that a hypervisor took away."""
    user, nice, system, _, _, irq, softirq, steal = Path("/proc/stat").read_text().split()[1:9]
    return sum(map(int, (user, nice, system, irq, softirq, steal))) / os.sysconf("SC_CLK_TCK")


class Load:
    def __init__(self, servers, database_pid, reads):
        self._servers = servers
        self._database_pid = database_pid
        self._reads = reads
        self._random = random.Random(1)
        self._records = [bots_game(seed).record() for seed in range(20)]
        self._tables = []
        self._idle = asyncio.Queue()

    async def seat(self, count):
        async def some(numbers):
            for number in numbers:
                ports = [server.port for server in self._servers]
                table = LiveTable(ports[number % len(ports) :] + ports[: number % len(ports)])
                await table.make_profiles()
                await self._begin(table)
                self._tables.append(table)
                self._idle.put_nowait(table)

        await asyncio.gather(*(some(range(first, count, 8)) for first in range(8)))

    async def _begin(self, table):
        record = self._random.choice(self._records)
        cut = self._random.randrange(len(record["moves"]) - 20)
        await table.begin(record | {"moves": record["moves"][:cut]})

    async def _move(self, due, latencies):
        table = await self._idle.get()
        latencies.append(await table.move(self._random.choice(table.legal)) - due)
        for seat in range(4):
            if self._random.random() < self._reads / 4:
                await table.study(seat)
        if not table.legal:
            await self._begin(table)
        self._idle.put_nowait(table)

    def _processes(self):
        servers = [pid for server in self._servers for pid in family(server.process.pid)]
        database = family(self._database_pid) if self._database_pid else []
        return servers, database, [os.getpid()]

    async def measure(self, rate, seconds):
        """Returns the figures of one run. Those of CPU are in cores."""
        latencies = []
        before = [*(cpu_seconds(*pids) for pids in self._processes()), busy_seconds()]
        began = due = time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            while (due := due + self._random.expovariate(rate)) < began + seconds:
                await asyncio.sleep(max(0, due - time.perf_counter()))
                moves.create_task(self._move(min(due, time.perf_counter()), latencies))
        took = time.perf_counter() - began
        after = [*(cpu_seconds(*pids) for pids in self._processes()), busy_seconds()]
        server, database, driver, machine = (
            (b - a) / took for a, b in zip(before, after, strict=True)
        )
        latencies.sort()
        servers, databases, _ = self._processes()
        return {
            "asked/s": rate,
            "moves/s": round(len(latencies) / took),
            "p50 ms": round(1000 * latencies[len(latencies) // 2], 1),
            "p99 ms": round(1000 * latencies[len(latencies) * 99 // 100], 1),
            "max ms": round(1000 * latencies[-1]),
            "server MB": round(megabytes(*servers)),
            "db MB": round(megabytes(*databases)),
            "server CPU": round(server, 2),
            "db CPU": round(database, 2),
            "driver CPU": round(driver, 2),
            "other CPU": round(max(0, machine - server - database - driver), 2),
        }

    async def time_lists(self):
        """The median milliseconds of what a player's first screen asks for."""
        link, key, found = Link(self._servers[0].port), self._tables[0].keys[0], {}
        for path in ("lobby", "leaderboard", "profile", "profile/tables", "profile/history"):
            times = []
            for _ in range(51):
                began = time.perf_counter()
                await link.ask("GET", f"/api/{path}", key)
                times.append(time.perf_counter() - began)
            found[path] = round(1000 * sorted(times)[25], 1)
        link.close()
        return found

    async def close(self):
        await asyncio.gather(*(table.close() for table in self._tables))


async def run(servers, database_pid, tables, rates, seconds, reads):
    load = Load(servers, database_pid, reads)
    await load.seat(tables)
    gc.disable()  # Its pauses here would be counted against the server.
    try:
        await load.measure(rates[0], seconds / 10)
        rows = [await load.measure(rate, seconds) for rate in rates]
        return rows, await load.time_lists()
    finally:
        gc.enable()
        await load.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("database", help="sqlite, postgresql, or the URL of a database to spare")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rates", type=int, nargs="+", default=[300], help="moves a second")
    parser.add_argument("--seconds", type=float, default=60, help="for each rate")
    parser.add_argument("--reads", type=float, default=0, help="requests for prospects, per move")
    parser.add_argument("--servers", type=int, default=1, help="with PostgreSQL")
    parser.add_argument("--finished", type=int, default=0, help="games to store beforehand")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    with ExitStack() as stack:
        database, database_pid = options.database, None
        if database == "sqlite":
            database = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/load.sqlite"
        elif database == "postgresql":
            postgres = stack.enter_context(Postgres())
            database, database_pid = postgres.new_database(), postgres.pid()
        if options.finished:
            size = add_finished_games(database, options.finished)
            print(f"{options.finished:,} finished games take {size / 1e6:,.0f} MB")
        servers = [stack.enter_context(ServerProcess(database)) for _ in range(options.servers)]
        rows, lists = uvloop.run(
            run(
                servers, database_pid, options.tables, options.rates, options.seconds, options.reads
            )
        )
    print(*rows[0], sep="  ")
    for row in rows:
        print(*(str(value).rjust(len(name)) for name, value in row.items()), sep="  ")
    print("median ms:", ", ".join(f"{path} {ms}" for path, ms in lists.items()))


if __name__ == "__main__":
    main()
