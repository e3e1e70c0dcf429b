import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from colosseum.engine import referee
from tests.engine import wild

SOURCE = Path(__file__).parents[2] / "src"


def test_compiled_and_uncompiled_play_the_same_games():
    if referee.__file__.endswith(".py"):
        assert not os.environ.get("CI"), "the installed engine is not compiled"
        pytest.skip("the engine under test is not compiled")
    run = subprocess.run(
        [sys.executable, wild.__file__],
        env={**os.environ, "PYTHONPATH": str(SOURCE)},
        capture_output=True,
        check=True,
    )
    uncompiled = json.loads(run.stdout)
    assert uncompiled["engine"].endswith(".py")
    assert uncompiled["digests"] == wild.digests()
