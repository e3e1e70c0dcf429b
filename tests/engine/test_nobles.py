from tests.engine.tables import play, refusal, seat, table


def rolled(dice, medals=0, **given):
    player = dict(programs=[1], tokens="gladiator", loge=" " in dice, medals=medals)
    return play(table("roll", A=player, **given), f"A roll; * dice {dice}")


def test_one_die_moves_one_noble_clockwise():
    game = rolled("4")
    assert len(game.legal_moves()) == 6
    assert refusal(game, "A move emperor 3") == "your roll moves one noble 4 squares, not 3"
    assert refusal(game, "A move emperor 2 consul1 2") == "one die moves one noble"
    assert "move nobles" in refusal(game, "A produce 1")
    assert play(game, "A move consul1 4").position()["nobles"]["consul1"] == 16


def test_the_face_one_to_three_leaves_the_choice():
    game = rolled("1-3")
    assert len(game.legal_moves()) == 18
    assert "1 to 3 squares" in refusal(game, "A move emperor 4")


def test_a_loge_always_rolls_two_dice():
    game = play(table("roll", A=dict(programs=[1], tokens="gladiator", loge=True)), "A roll")
    assert refusal(game, "* dice 4") == "this player rolls 2 of the dice, not 1"


def test_two_dice_move_two_nobles_or_one_by_their_sum():
    game = rolled("2 5")
    assert len(game.legal_moves()) == 6 + 30
    assert "7 squares, not 5" in refusal(game, "A move emperor 5")
    assert "two different nobles" in refusal(game, "A move emperor 2 emperor 5")
    assert "by 2 and another by 5" in refusal(game, "A move emperor 3 consul1 4")
    assert game.play("A move senator3 2 emperor 5") == "A move emperor 5 senator3 2"


def test_a_move_that_two_readings_of_the_dice_allow_is_listed_once():
    legal = rolled("1-3 2").legal_moves()
    assert len(legal) == len(set(legal)) == 3 * 6 + 5 * 15


def test_each_noble_that_ends_on_a_resting_square_earns_a_medal():
    game = play(rolled("6 6"), "A move emperor 6 senator3 6")
    assert seat(game, "A")["medals"] == 2
    assert game.position()["nobles"]["senator3"] == 0


def test_passing_over_a_resting_square_earns_nothing():
    assert seat(play(rolled("6"), "A move consul2 6"), "A")["medals"] == 0
    assert seat(play(rolled("6 2"), "A move emperor 8"), "A")["medals"] == 0


def test_a_medal_moves_a_noble_either_way_and_earns_no_medal():
    game = rolled("2", medals=2)
    assert "move nobles" in refusal(game, "A nudge emperor +1")
    game.play("A move emperor 2")
    assert "1 to 3 squares" in refusal(game, "A nudge emperor +4")
    play(game, "A nudge emperor -3; A nudge emperor +1")
    assert (game.position()["nobles"]["emperor"], seat(game, "A")["medals"]) == (0, 0)
    assert refusal(game, "A nudge emperor +1") == "that takes 1 medal; you have 0"
