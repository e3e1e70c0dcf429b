"""A short run of benchmarks/load.py, which checks that it works and not how fast."""

import asyncio
import os
from types import SimpleNamespace

from benchmarks import load
from benchmarks.archive import add_finished_games
from tests.server.support import Site, ok


def test_every_move_of_the_load_reaches_all_four_players(database):
    assert add_finished_games(database, 40) > 0
    with Site(database) as site:
        port, process = int(site.url.rpartition(":")[2]), SimpleNamespace(pid=os.getpid())
        server = SimpleNamespace(port=port, process=process)
        [row], lists = asyncio.run(
            load.run([server], None, tables=5, rates=[50], seconds=1, reads=1)
        )
        assert 0 < row["p50 ms"] <= row["p99 ms"]
        assert "lobby" in lists
        assert site.sql("SELECT count(*) FROM log WHERE author = 'person'")[0][0] > 25
        veteran = ok(site.visitor().get("/api/leaderboard"))[0]["id"]
        assert ok(site.visitor().get(f"/api/profiles/{veteran}"))["games"] == 20
