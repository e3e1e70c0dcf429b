import pytest

from tests.engine.tables import due, play, refusal, seat, table


def test_only_a_player_with_a_show_may_roll():
    game = table("roll", A=dict(programs=[1, 11], tokens="ship ship ship"))
    assert refusal(game, "A roll") == "only a player who can put on a show may roll"
    assert due(play(game, "A pass")) == "B roll"


def test_having_rolled_a_player_must_produce():
    game = table("roll", A=dict(programs=[1], tokens="joker"))
    play(game, "A roll; * dice 2; A move emperor 2")
    assert refusal(game, "A pass") == "you have rolled, so you must put on a show"


def test_option_anybody_may_roll_and_then_pass():
    game = table("roll", rules={"roll_without_show": True})
    play(game, "A roll; * dice 6; A move emperor 6; A pass")
    assert (seat(game, "A")["medals"], due(game)) == (1, "B roll")


def test_a_show_pays_its_crowd_and_keeps_its_tokens():
    game = table("show", A=dict(programs=[1], tokens="gladiator gladiator decoration"))
    player = seat(play(game, "A produce 1"), "A")
    assert (player["coins"], player["record"], player["produced"]) == (37, 7, [1])
    assert player["tokens"] == {"gladiator": 2, "decoration": 1}


def test_a_smaller_crowd_leaves_the_record():
    game = play(table("show", A=dict(programs=[1], tokens="gladiator", record=20)), "A produce 1")
    assert (seat(game, "A")["coins"], seat(game, "A")["record"]) == (33, 20)


def test_jokers_are_laid_out_only_for_what_is_missing():
    game = table("show", A=dict(programs=[1], tokens="gladiator decoration horse joker joker"))
    show = play(game, "A produce 1").position()["last_shows"]["A"]
    assert show["tokens"] == {"gladiator": 1, "decoration": 1, "joker": 1}


def test_a_player_may_lay_out_fewer_tokens():
    game = table("show", A=dict(programs=[1], tokens="gladiator gladiator decoration joker"))
    assert seat(play(game, "A produce 1 with gladiator joker"), "A")["record"] == 5


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("A produce 23", "program 23 needs an arena of 4 squares; yours has 3"),
        ("A produce 2", "program 2 is not yours"),
        ("A produce 8", "program 8 would lack 5 tokens; it can do without 4"),
        ("A produce 1 medals 1", "that takes 1 medal; you have 0"),
        ("A produce 1 with horse", "program 1 has no place for horse tokens"),
        ("A produce 1 with joker joker", "that takes 2 joker tokens; you have 1"),
        ("A produce 1 with nothing", "program 1 would lack 3 tokens; it can do without 2"),
        (
            "A produce 1 with gladiator gladiator gladiator",
            "program 1 has room for only 2 gladiator tokens",
        ),
        (
            "A produce 1 with gladiator gladiator decoration joker",
            "program 1 has room for only 3 tokens",
        ),
    ],
)
def test_a_show_is_refused_with_its_reason(line, why):
    tokens = "gladiator gladiator gladiator horse decoration joker"
    game = table("show", A=dict(programs=[1, 8, 23], tokens=tokens, arena_size=3))
    assert refusal(game, line) == why
