import pytest

from tests.engine.tables import due, play, refusal, seat, table


@pytest.mark.parametrize(
    ("line", "coins", "key", "value"),
    [
        ("A buy 17", 9, "programs", [17]),
        ("A expand 7", 20, "arena", [7, 8, 9]),
        ("A expand 10", 20, "arena", [8, 9, 10]),
        ("A ticket", 20, "tickets", 1),
        ("A loge", 25, "loge", True),
    ],
)
def test_one_investment_is_paid_to_the_bank(line, coins, key, value):
    game = play(table("invest"), line)
    assert (seat(game, "A")["coins"], seat(game, "A")[key]) == (coins, value)
    assert game.legal_moves() == ["A pass"]


def test_auctions_begin_when_all_have_had_their_turn():
    assert due(play(table("invest"), "A loge; A pass; B pass; C pass")) == "A open"


def test_nobody_invests_more_than_they_hold():
    assert refusal(table("invest"), "A buy 30") == "that takes 40 coins; you have 30"


def test_a_program_is_sold_once_whatever_the_arena():
    game = play(table("invest"), "A buy 23; A pass")
    assert refusal(game, "B buy 23") == "program 23 is not on sale"
    assert refusal(game, "B buy 5") == "program 5 is not on sale"


def test_a_new_program_is_above_the_last_produced():
    game = table("invest", A=dict(produced=[18, 14]))
    assert refusal(game, "A buy 13") == "program 13 is not above 14, the last that you produced"
    assert "A buy 15" in game.legal_moves()


def test_option_a_new_program_is_above_the_highest_produced():
    game = table("invest", rules={"program_order": "highest"}, A=dict(produced=[18, 14]))
    assert refusal(game, "A buy 15") == "program 15 is not above 18, the highest that you produced"
    assert "A buy 19" in game.legal_moves()


def test_an_arena_grows_at_its_ends_to_four_squares():
    assert "square 7 or 10, not 11" in refusal(table("invest"), "A expand 11")
    assert "can grow no more" in refusal(table("invest", A=dict(arena_size=4)), "A expand 7")


def test_an_expansion_may_cover_a_resting_square_and_cross_square_zero():
    game = play(table("invest", A=dict(arena_start=34), C=dict(arena_start=2)), "A expand 0")
    assert seat(game, "A")["arena"] == [34, 35, 0]


def test_an_expansion_may_not_cover_another_arena():
    game = table("invest", B=dict(arena_start=10))
    assert refusal(game, "A expand 10") == "square 10 is part of B's arena"


def test_there_are_ten_tickets_and_one_loge_to_an_arena():
    game = table("invest", A=dict(loge=True), B=dict(tickets=10))
    assert refusal(game, "A ticket") == "the season tickets are sold out"
    assert "already" in refusal(game, "A loge")


def test_option_ticket_cap():
    game = table("invest", rules={"ticket_cap": 4}, A=dict(tickets=4))
    assert refusal(game, "A ticket") == "an arena may have only 4 season tickets"


def test_medals_and_action_tokens_buy_further_investments_of_any_kind():
    game = table("invest", A=dict(medals=3, tokens="action"))
    assert "before you pay for another" in refusal(game, "A again medals")
    play(game, "A ticket; A again medals; A ticket; A again action; A ticket")
    player = seat(game, "A")
    assert (player["tickets"], player["coins"], player["medals"], player["tokens"]) == (3, 0, 1, {})
    assert refusal(game, "A again medals") == "that takes 2 medals; you have 1"
    assert refusal(game, "A again action") == "you have no action token"


def test_option_two_medals_buy_a_ticket_without_using_the_investment():
    assert "no season tickets" in refusal(table("invest", A=dict(medals=4)), "A ticket medals")
    game = table("invest", rules={"medal_tickets": True}, A=dict(medals=4))
    play(game, "A ticket medals; A loge; A ticket medals")
    player = seat(game, "A")
    assert (player["tickets"], player["coins"], player["medals"]) == (2, 25, 0)
