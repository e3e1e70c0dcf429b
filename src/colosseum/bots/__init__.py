"""The built-in bots: `create(level).choose(game)`."""

from colosseum.bots.levels import LEVELS, Bot, create

__all__ = ["LEVELS", "Bot", "create"]
