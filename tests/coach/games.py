"""Games for the coach to look at."""

import functools
import random

from colosseum import Game, bots, coach
from tests.engine import wild


def follow(game):
    return coach.hint(game)["move"]


def played(seed, choose=None, until=lambda position: False, game=None, **options):
    """A game among `normal` bots. `choose` may make any of A's moves for it, or return None."""
    game, bot = game or Game.new(4, seed, **options), bots.create("normal", seed)
    while game.to_move and not until(game.position()):
        game.play((choose and game.to_move == "A" and choose(game)) or bot.choose(game))
    return game


def once(wanted, move):
    """Makes `move(position)` at the first position that is wanted. `at` then says when."""

    def choose(game):
        if choose.at is None and wanted(game.position()):
            choose.at = len(game.moves)
            return move(game.position())
        return None

    choose.at = None
    return choose


@functools.cache
def hinted():
    """Decisions of every kind under every option, from good play and wild, each with its hint."""
    found = []
    for seed in range(12):
        game, rng = wild.new_game(seed), random.Random(seed)
        wildness = (0, 0.1, 0.6)[seed // 4]
        while game.to_move:
            hint = coach.hint(game)
            found.append((game.copy(), hint))
            game.play(wild.next_move(game, rng) if rng.random() < wildness else hint["move"])
    return found


def haggled():
    """A game with more moves than a review takes."""
    game = played(1, until=lambda it: it["step"] == "offer", rules={"offer_limit": 1000})
    for seat, partner in ("AB", "BC", "CD"):
        token = next(iter(game.position()["players"]["ABC".index(seat)]["tokens"]))
        for _ in range(900):
            game.play(f"{seat} offer {partner} {token} for nothing")
            game.play(f"{partner} decline")
        game.play(f"{seat} pass")
    return game
