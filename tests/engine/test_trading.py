import pytest

from tests.engine.tables import due, play, refusal, seat, table


def traders(**rules):
    return table(
        "offer", rules=rules, A=dict(tokens="horse horse joker"), B=dict(tokens="lion action")
    )


def test_tokens_and_coins_change_hands_at_once():
    game = play(traders(), "A offer B horse joker 3 for lion action; B accept")
    assert seat(game, "A")["tokens"] == {"horse": 1, "lion": 1, "action": 1}
    assert seat(game, "B")["tokens"] == {"horse": 1, "joker": 1}
    assert (seat(game, "A")["coins"], seat(game, "B")["coins"], due(game)) == (27, 33, "A offer")


def test_a_declined_offer_changes_nothing():
    before = traders().position()["players"]
    assert play(traders(), "A offer B horse for lion; B decline").position()["players"] == before


def test_a_counter_is_answered_in_the_same_way():
    game = play(traders(), "A offer B horse for lion; B counter lion for horse horse")
    assert game.position()["offer"] == {
        "maker": "B",
        "partner": "A",
        "gives": {"tokens": {"lion": 1}, "coins": 0},
        "asks": {"tokens": {"horse": 2}, "coins": 0},
    }
    play(game, "A counter horse 2 for lion; B accept")
    assert (seat(game, "B")["coins"], due(game)) == (32, "A offer")


def test_a_gift_is_a_trade():
    game = play(traders(), "A offer C horse for nothing; C accept")
    assert seat(game, "C")["tokens"] == {"horse": 1}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("A offer B 3 for nothing", "at least one token must change hands in a trade"),
        ("A offer B ship for lion", "that takes 1 ship token; you have 0"),
        ("A offer B 31 for lion", "that takes 31 coins; you have 30"),
        ("A offer B horse for lion lion", "you ask for 2 lion tokens; B has 1"),
        ("A offer B horse for 31", "you ask for 31 coins; B has 30"),
        ("A offer A horse for joker", "you cannot trade with yourself"),
        ("A offer D horse for 1", "nobody sits at seat D"),
        ("B offer C lion for 1", "it is A's turn"),
    ],
)
def test_an_offer_names_only_what_both_sides_have(line, why):
    assert refusal(traders(), line) == why


def test_an_action_token_that_was_swapped_meanwhile_cannot_be_handed_over():
    game = play(traders(), "A offer B horse for action; B swap")
    assert refusal(game, "B accept") == "that takes 1 action token; you have 0"


def test_option_offer_limit_counts_a_turns_offers_and_counters():
    game = play(traders(offer_limit=2), "A offer B horse for lion; B counter lion for joker")
    assert "only 2 offers" in refusal(game, "A counter horse horse for lion")
    play(game, "A decline")
    assert "only 2 offers" in refusal(game, "A offer C horse for 1")
    play(game, "A pass; B offer C lion for 1")


def test_option_no_trading():
    game = traders(offer_limit=0)
    assert refusal(game, "A offer B horse for lion") == "this game is played without trading"
    assert due(play(game, "A pass; B pass; C pass")) == "A roll"
