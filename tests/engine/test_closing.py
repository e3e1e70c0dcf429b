from tests.engine.tables import due, play, refusal, seat, table

SHOW = dict(programs=[1], tokens="gladiator horse joker action")


def closed(**players):
    """The ceremony after a round in which nobody produced."""
    return play(table("roll", **players), "A pass; B pass; C pass")


def podiums(game):
    return [player["podiums"] for player in game.position()["players"]]


def test_the_highest_record_gets_the_podium_and_the_lowest_the_donation():
    game = closed(A=dict(record=5), B=dict(record=9), C=dict(record=7))
    assert (podiums(game), due(game)) == ([0, 1, 0], "A donation")


def test_ties_go_to_the_richer_for_the_podium_and_the_poorer_for_the_donation():
    game = closed(A=dict(coins=2), B=dict(coins=1), C=dict(coins=3))
    assert (podiums(game), due(game)) == ([0, 0, 1], "B donation")


def test_chance_breaks_what_coins_do_not_and_the_podium_never_takes():
    game = play(closed(), "* tiebreak B")
    assert (podiums(game), game.position()["tied"]) == ([0, 1, 0], ["A", "C"])
    assert refusal(game, "* tiebreak B") == "B is not among the tied players"
    assert due(play(game, "* tiebreak C")) == "C donation"


def test_wear_removes_a_token_that_the_show_used():
    game = play(table("show", A=SHOW, B=dict(coins=1)), "A produce 1; B pass; C pass")
    assert game.legal_moves() == ["A discard gladiator", "A discard joker", "A swap"]
    assert refusal(game, "A discard horse") == "your show used no horse token"
    assert "must discard" in refusal(game, "A pass")
    game.play("A discard joker")
    assert seat(game, "A")["tokens"] == {"gladiator": 1, "horse": 1, "action": 1}
    assert due(game) == "B donation"


def test_the_donation_is_no_joker_or_action_token():
    game = closed(A=dict(**SHOW, record=9), B=dict(record=1))
    assert game.legal_moves() == ["C pass", "C take gladiator", "C take horse"]
    assert refusal(game, "C take joker") == "joker tokens are never donated"
    assert refusal(game, "C take lion") == "A has no lion token"
    game.play("C take horse")
    assert seat(game, "C")["tokens"] == {"horse": 1}
    assert "horse" not in seat(game, "A")["tokens"]


def test_the_start_passes_clockwise_each_round():
    game = play(closed(A=dict(record=9), B=dict(record=1)), "C pass")
    assert (game.position()["round"], due(game)) == (2, "B invest")
