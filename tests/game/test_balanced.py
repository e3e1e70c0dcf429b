"""The component set `balanced`."""

import pickle

import pytest

from colosseum import Game, InvalidRecord, bots
from colosseum.game.views.box import box


@pytest.mark.parametrize("players", [3, 4, 5])
def test_its_record_carries_only_its_name_and_replays(players):
    game, bot = Game.new(players, seed=1, components="balanced"), bots.create("random", seed=1)
    while game.to_move:
        game.play(bot.choose(game))
    assert game.record()["components"] == "balanced"
    assert Game.from_record(game.record()).position() == game.position()
    assert pickle.loads(pickle.dumps(game)).record() == game.record()


def test_only_its_board_differs_and_it_is_not_called_standard():
    balanced, standard = box(Game.new(components="balanced")), box(Game.new())
    assert {key: value for key, value in balanced.items() if value != standard[key]} == {
        "standard": False,
        "component_set": "balanced",
        "resting": [0, 6, 12, 18, 24, 30],
    }


@pytest.mark.parametrize("name", ["Balanced", "standard", "", "later"])
def test_any_other_name_is_refused(name):
    with pytest.raises(InvalidRecord, match="does not know"):
        Game.new(components=name)


def test_its_figures_never_change():
    """Records name this set, and replay on it for good."""
    positions = [Game.new(players, components="balanced").position() for players in (3, 4, 5)]
    assert [[player["arena"] for player in it["players"]] for it in positions] == [
        [[2, 3], [15, 16], [27, 28]],
        [[1, 2], [9, 10], [21, 22], [28, 29]],
        [[2, 3], [9, 10], [16, 17], [22, 23], [28, 29]],
    ]
    assert list(positions[0]["nobles"].values()) == [0, 6, 30, 12, 18, 24]
