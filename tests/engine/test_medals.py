import pytest

from tests.engine.tables import due, play, refusal, seat, table


@pytest.mark.parametrize("step", ["invest", "open", "offer", "roll", "show", "wear"])
def test_cashing_and_swapping_are_open_at_any_decision_and_do_not_end_it(step):
    game = play(table(step, A=dict(tokens="action")), "A swap; A cash")
    assert (seat(game, "A")["coins"], seat(game, "A")["tokens"]) == (36, {})
    assert due(game) == f"A {step}"


def test_a_medal_can_be_cashed_to_outbid_but_not_out_of_turn():
    game = table("open", B=dict(coins=5, medals=1))
    assert refusal(game, "B cash") == "it is A's turn"
    assert "B bid 11" in play(game, "A open 1 10; B cash").legal_moves()


def test_no_medal_comes_from_an_empty_supply():
    game = table("move", first_die=6, A=dict(tokens="action"), B=dict(medals=18))
    assert refusal(game, "A swap") == "the supply has no medal left"
    assert seat(play(game, "A move emperor 6"), "A")["medals"] == 0


@pytest.mark.parametrize(("spent_medals", "left"), [("supply", 18), ("box", 15)])
def test_option_spent_medals(spent_medals, left):
    player = dict(medals=3, programs=[1], tokens="gladiator")
    game = table("show", rules={"spent_medals": spent_medals}, A=player)
    play(game, "A cash; A nudge emperor +1; A produce 1 medals 1")
    assert game.position()["supply"]["medals"] == left
