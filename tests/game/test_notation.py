import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colosseum import Game, IllegalMove, Move, UnreadableMove
from tests.engine import wild


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  a   BID\t9 ", "A bid 9"),
        ("* MARKET 2 Lion horse lion", "* market 2 horse lion lion"),
        ("* deal a 9 4 ship gladiator", "* deal A 4 9 gladiator ship"),
        ("* dice 1-3 6", "* dice 1-3 6"),
        ("A offer b 3 lion horse for NOTHING", "A offer B horse lion 3 for nothing"),
        ("B counter 0 for horse", "B counter nothing for horse"),
        ("A move senator3 6 emperor 2", "A move emperor 2 senator3 6"),
        ("A nudge consul2 1", "A nudge consul2 +1"),
        ("A produce 17 medals 0", "A produce 17"),
        ("A produce 17 medals 2 with joker torch", "A produce 17 medals 2 with torch joker"),
    ],
)
def test_a_line_is_written_in_one_spelling(typed, written):
    move = Move.parse(typed)
    assert (str(move), move.mover) == (written, written[0])
    assert pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "who moves"),
        ("F pass", 'found "f"'),
        ("A", "the end of the line"),
        ("A pass now", 'nothing more, but found "now"'),
        ("* pass", "market, deal, dice or tiebreak"),
        ("A bid -1", "a number of coins"),
        ("A bid ９", "a number of coins"),  # noqa: RUF001
        ("A bid " + "9" * 30, "a number of coins"),
        ("A buy 81", "a program from 1 to 30"),
        ("A expand 36", "a square from 0 to 35"),
        ("A open 0 8", "a market from 1 to 5"),
        ("A move emperor 68", "a number of squares"),
        ("A take unicorn", 'found "unicorn"'),
        ("A offer B horse", '"for"'),
        ("A offer B for horse", '"nothing"'),
        ("A offer B 1 2 for horse", "one number of coins"),
        ("A produce 1 with", "a kind of token"),
        ("* dice 1", "a face of the die"),
        ("* market 1" + " lion" * 9, "nothing more"),
        ("A offer B " + "lion " * 1000, "longer than 4000 characters"),
        (None, "a line of text, not null"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_line_that_cannot_be_read_says_where(line, cause):
    with pytest.raises(UnreadableMove) as caught:
        Game.new(seed=1).play(line)
    assert cause in str(caught.value)


LINES = wild.finished(1).record()["moves"]
WORDS = sorted({word for line in LINES for word in line.split()} | {"0", "63", "64", "E", "-"})


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.integers(0, len(LINES) - 1), st.integers(0, 5), st.sampled_from(WORDS) | st.text())
def test_a_line_with_a_word_changed_is_played_or_refused(index, place, word):
    game = Game.from_record({**wild.new_game(1).record(), "moves": LINES[:index]})
    before = game.position()
    words = LINES[index].split()
    words[place : place + 1] = [word]
    try:
        game.play(" ".join(words))
    except IllegalMove:
        assert game.position() == before
    else:
        assert Game.from_record(game.record()).position() == game.position() != before
