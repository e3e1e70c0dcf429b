import pytest

from colosseum import Game
from tests.engine.tables import blank, due, play, refusal, seat

MARKETS = (
    "* market 1 gladiator gladiator gladiator; * market 2 gladiator gladiator gladiator;"
    "* market 3 comedian comedian comedian; * market 4 musician musician musician;"
    "* market 5 scenery scenery scenery"
)
HAND = "gladiator gladiator gladiator horse horse horse ship lion"


@pytest.mark.parametrize(("players", "tokens"), [(3, 8), (4, 6), (5, 5)])
def test_each_player_gets_coins_an_arena_two_programs_and_tokens(players, tokens):
    position = Game.new(players, seed=1).position()
    for player in position["players"]:
        small, larger = player["programs"]
        assert 1 <= small <= 5 < larger <= 10
        assert (player["coins"], len(player["arena"])) == (30, 2)
        assert sum(player["tokens"].values()) == tokens
    assert [len(market) for market in position["markets"]] == [3] * 5
    assert position["supply"] == {"medals": 18, "tickets": 10, "programs": list(range(11, 31))}
    assert sum(position["bag"]["orange"].values()) == 112
    assert (position["phase"], position["to_move"]) == ("investing", "A")


def test_markets_are_filled_in_order_with_three_green_tokens():
    game = blank()
    assert (game.position()["phase"], game.legal_moves()) == ("setup", [])
    assert refusal(game, "A pass") == "a draw or a roll comes first"
    assert refusal(game, "* market 2 horse horse horse") == "market 1 is filled next"
    assert refusal(game, "* market 1 horse horse") == "this draw is of 3 tokens, not 2"
    assert "green ones come first" in refusal(game, "* market 1 horse horse joker")
    assert "green ones come first" in refusal(game, "* market 1 lion lion lion")


def test_seats_are_dealt_in_order_and_no_program_twice():
    game = play(blank(), MARKETS)
    assert refusal(game, f"* deal B 1 6 {HAND}") == "A is dealt to next"
    assert "one of 6 to 10" in refusal(game, f"* deal A 1 2 {HAND}")
    game.play(f"* deal A 1 6 {HAND}")
    assert refusal(game, f"* deal B 2 6 {HAND}") == "program 6 has been dealt already"


def test_stars_are_awarded_once_everybody_is_dealt_to():
    game = play(blank(), f"{MARKETS}; * deal A 1 6 {HAND}")
    assert seat(game, "A")["stars"] == []
    game.play("* deal B 2 7 horse horse horse comedian comedian musician torch priest")
    game.play("* deal C 3 8 gladiator ship lion scenery decoration decoration decoration cage")
    assert seat(game, "A")["stars"] == ["gladiator"]  # The horses are tied.
    assert due(game) == "A invest"
