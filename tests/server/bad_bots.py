"""Makers of bots that fail, in a file that the bots' processes can import."""

import os
from types import SimpleNamespace


def dying(seed, people):
    os._exit(1)


def cheating(seed, people):
    return SimpleNamespace(choose=lambda game: f"{game.to_move} bid 999")
