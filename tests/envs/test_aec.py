import warnings

import numpy as np
import pytest

from colosseum import Game, IllegalMove
from colosseum.envs import aec_env, encoding
from tests.envs.support import SETTINGS, pick

with warnings.catch_warnings(action="ignore"):
    from pettingzoo.test import api_test, seed_test


def play(env, seed):
    """The sum of each agent's rewards."""
    rng = np.random.default_rng(seed)
    env.reset(seed=seed)
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        totals[agent] += reward
        env.step(None if over else pick(seen["action_mask"], rng))
    return list(totals.values())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("players", "rules"), SETTINGS)
def test_conformance(players, rules):
    reward = "record" if rules else "win"
    api_test(aec_env(players=players, rules=rules, reward=reward), num_cycles=1000)
    seed_test(lambda: aec_env(players=players, rules=rules), num_cycles=50)


@pytest.mark.parametrize("seed", range(3))
def test_rewards_are_the_win_or_the_record_of_the_exported_game(seed):
    env = aec_env(3 + seed, {"auction": "intense"})
    wins = play(env, seed)
    game = Game.from_record(env.record())
    position = game.position()
    assert (game.to_move, position["rules"]["auction"]) == (None, "intense")
    assert position == env.game().position()
    assert sum(wins) == pytest.approx(1)
    assert ["ABCDE"[seat] for seat in np.flatnonzero(wins)] == position["winners"]
    records = play(aec_env(3 + seed, {"auction": "intense"}, reward="record"), seed)
    assert records == [player["record"] for player in position["players"]]


def test_seeds_decide_the_game_and_later_resets_go_on_from_them():
    def two_games(seed):
        env = aec_env()
        env.reset(seed=seed)
        first = env.record()
        env.reset()
        return first, env.record()

    assert two_games(1) == two_games(1) != two_games(2)
    assert two_games(1)[0] != two_games(1)[1]


def test_only_the_mover_has_a_mask_and_each_agent_sees_from_its_own_place():
    env = aec_env()
    env.reset(seed=1)
    assert not env.observe("player_1")["action_mask"].any()
    seen = encoding.unpack(env.observe("player_1")["observation"])
    assert seen["to_move"].tolist() == [0, 0, 0, 1, 0]
    mine = env.observe("player_0")
    assert all(map(np.array_equal, mine.values(), encoding.observe(env.game())))


@pytest.mark.parametrize("action", [encoding.ACTIONS.index("roll"), -1, 410, 10**30])
def test_an_action_outside_the_mask_raises_and_changes_nothing(action):
    env = aec_env()
    env.reset(seed=1)
    before = env.record()
    with pytest.raises(IllegalMove, match="action"):
        env.step(action)
    assert (env.record(), env.agent_selection) == (before, "player_0")


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="players is 2, but must be a whole number from 3 to 5"):
        aec_env(players=2)
    with pytest.raises(ValueError, match='did you mean "auction"'):
        aec_env(rules={"auctions": "intense"})
    with pytest.raises(ValueError, match='reward is "score"'):
        aec_env(reward="score")
    with pytest.raises(RuntimeError, match="reset"):
        aec_env().step(0)


def test_rendering(capsys):
    env = aec_env(render_mode="ansi")
    env.reset(seed=1)
    assert env.render().startswith("Round 1 of 5, investing: A to move")
    env = aec_env(render_mode="human")
    env.reset(seed=1)
    env.step(0)
    assert "B to move" in capsys.readouterr().out
