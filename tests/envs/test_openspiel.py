import math
import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts

import colosseum.envs.openspiel  # noqa: F401
from colosseum import Game, IllegalMove
from colosseum.envs import chance, encoding
from colosseum.game.dealer import Dealer
from colosseum.game.game import state_of
from tests.envs.support import SETTINGS


def load(**parameters):
    return pyspiel.load_game("colosseum", parameters)


def advance(state, rng):
    if state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def named_outcomes(state):
    return {state.action_to_string(action): p for action, p in state.chance_outcomes()}


@pytest.mark.parametrize(("players", "rules"), SETTINGS)
def test_conformance(players, rules):
    game = load(players=players, reward="record" if rules else "win", **rules or {})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiels_mcts_plays_a_game():
    game = load(players=3, offer_limit=1)
    rng = np.random.RandomState(1)
    searcher = mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    others = [pyspiel.make_uniform_random_bot(seat, seat) for seat in (1, 2)]
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [searcher, *others], rng)
    winners = Game.from_record(state.record()).position()["winners"]
    assert winners == ["ABC"[seat] for seat in np.flatnonzero(returns)]
    assert sum(returns) == pytest.approx(1)


def test_probabilities_are_exact():
    state = load().new_initial_state()
    assert named_outcomes(state)["draw gladiator"] == 10 / 40
    assert "draw joker" not in named_outcomes(state)
    state.apply_action(state.string_to_action("draw torch"))
    assert named_outcomes(state)["draw gladiator"] == 10 / 39
    assert "draw torch" not in named_outcomes(state)
    rng, seen = random.Random(1), []
    while not state.is_terminal():
        if state.is_chance_node():
            seen.append(named_outcomes(state))
            assert sum(seen[-1].values()) == pytest.approx(1)
        advance(state, rng)
    assert {f"deal {number}": 1 / 5 for number in range(1, 6)} in seen
    assert {f"die {face}": 1 / 6 for face in ("1-3", 2, 3, 4, 5, 6)} in seen
    draws = [outcomes for outcomes in seen if next(iter(outcomes)).startswith("draw")]
    assert "draw joker" not in draws[38]  # The last of the 40 green tokens.
    assert draws[39]["draw joker"] == 4 / 112


def test_a_market_is_as_likely_as_the_dealer_makes_it():
    """With one green token left, so that the draw takes from both piles."""
    game = Game.new(4, seed=3)
    for move in ("A pass", "B pass", "C pass", "D pass", "A open 1 8", "B pass", "C pass"):
        game.play(move)
    game = game.copy()
    game.play("D pass")
    state = state_of(game)
    assert state.green_left == 1

    def chain(so_far, probability):
        if (move := chance.move(state, so_far)) is not None:
            return Counter({move: probability})
        found = Counter()
        for outcome, likelihood in chance.outcomes(state, so_far):
            found.update(chain([*so_far, outcome], probability * likelihood))
        return found

    exact, draws = chain([], 1), 20_000
    dealt = Counter(Dealer(seed).draw(state) for seed in range(draws))
    assert set(dealt) <= set(exact)
    for move, probability in exact.items():
        assert abs(dealt[move] - draws * probability) < 5 * math.sqrt(draws * probability)


def test_a_state_in_the_middle_of_a_move_survives_cloning_and_pickling():
    state, rng = load(players=5, auction="intense").new_initial_state(), random.Random(2)
    while '"unfinished": ["offer' not in str(state) or "ask" not in str(state).split("unfin")[1]:
        advance(state, rng)
    before = str(state)
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (str(twin), twin.legal_actions()) == (before, state.legal_actions())
        assert twin.observation_tensor() == state.observation_tensor()
        advance(twin, rng)
        assert str(twin) != before == str(state)
    assert pickle.loads(pickle.dumps(state.get_game())).num_players() == 5


def test_the_slowest_players_stay_within_the_bound_on_length():
    """They raise by one coin, and put all that both sides have into every offer allowed."""
    game = load(players=3, offer_limit=3)
    state, rng, decisions = game.new_initial_state(), random.Random(1), 0
    order = ("open", "bid +0", "offer", "counter", "more", "give", "ask", "roll", "lay", "")
    while not state.is_terminal():
        if state.is_chance_node():
            advance(state, rng)
            continue
        legal = state.legal_actions()
        state.apply_action(next(a for word in order for a in legal if word in encoding.ACTIONS[a]))
        decisions += 1
    assert 1000 < decisions <= game.max_game_length()
    assert load(players=5, offer_limit=1000).max_move_number() > load().max_game_length()


def test_an_illegal_action_raises_and_changes_nothing():
    state, rng = load().new_initial_state(), random.Random(1)
    with pytest.raises(IllegalMove, match="chance"):
        state.apply_action(chance.NAMES.index("draw joker"))
    while state.is_chance_node():
        advance(state, rng)
    before = str(state), state.history()
    with pytest.raises(IllegalMove, match="roll"):
        state.apply_action(encoding.ACTIONS.index("roll"))
    assert (str(state), state.history()) == before
