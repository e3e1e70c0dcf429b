"""Whole games that a separate implementation of the rules has judged."""

import json
from pathlib import Path

import pytest

from colosseum import Game, IllegalMove

GAMES = sorted((Path(__file__).parents[1] / "reference").glob("*.json"))


def test_the_games_are_all_there():
    assert len(GAMES) == 19


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_reference_game_passes_all_its_checks(path):
    record = json.loads(path.read_text())
    game = Game.from_record({**record, "moves": []})
    for check in record["checks"]:
        for line in record["moves"][len(game.moves) : check["after"]]:
            game.play(line)
        position = game.position()
        assert {key: position[key] for key in check["position"]} == check["position"]
        assert sorted(game.legal_moves()) == sorted(check["legal"])
        for line in check["illegal"]:
            with pytest.raises(IllegalMove):
                game.play(line)
        assert game.position() == position
    for line in record["moves"][len(game.moves) :]:
        game.play(line)
    assert game.to_move is None
    # Some of the games name a pair of nobles out of order, which the record puts right.
    for written, line in zip(game.record()["moves"], record["moves"], strict=True):
        assert written == line or (" move " in line and sorted(written) == sorted(line))
    assert game.events()[-1][-1]["winners"] == game.position()["winners"]
