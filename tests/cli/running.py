"""Runs the command as a user does."""

import subprocess
import sys


def colosseum(*arguments, **options):
    command = [sys.executable, "-m", "colosseum", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def output(*arguments, **options):
    run = colosseum(*arguments, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def complaint(*arguments):
    """The one line with which the command refuses."""
    run = colosseum(*arguments)
    assert (run.returncode != 0, run.stdout, run.stderr.count("\n")) == (True, "", 1), run.stderr
    return run.stderr
