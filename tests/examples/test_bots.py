import json
import runpy

import numpy as np
import pytest

from colosseum import Game
from tests.cli.running import colosseum, output
from tests.envs.support import pick
from tests.tournament.support import EXAMPLES


@pytest.mark.parametrize("bot", ["showman.py:Showman", "node showman.js"])
def test_the_example_bots_beat_random(bot):
    bots = f"{bot},random,random"
    results = output("simulate", "--bots", bots, "--games=6", "--seed=1", "--json", cwd=EXAMPLES)
    example, *others = json.loads(results)["bots"]
    assert example["forfeits"] == 0
    assert example["wins"] >= 5
    assert example["mean_record"] > 2 * max(other["mean_record"] for other in others)


def test_the_ppo_example_but_for_pytorch(tmp_path):
    class Untrained:
        def predict(self, observation, action_masks, deterministic):
            assert observation in env.observation_space
            return np.array(pick(action_masks, rng)), None

    example, rng = runpy.run_path(str(EXAMPLES / "ppo.py")), np.random.default_rng(1)
    env = example["make_env"]()
    bot, game = example["Trained"](Untrained()), Game.new(seed=1, rules={"offer_limit": 1})
    while game.to_move:
        game.play(bot.choose(game))
    assert any(" offer " in move for move in game.moves)
    example["plot"]([(100 * n, n % 2, n) for n in range(300)], tmp_path / "curve.png")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_trained_bot_says_when_it_is_not_trained(tmp_path):
    bots = f"{EXAMPLES}/ppo.py:Trained,random,random"
    run = colosseum("simulate", "--bots", bots, "--games=1", cwd=tmp_path)
    assert "model.zip is missing: run examples/ppo.py" in run.stderr
