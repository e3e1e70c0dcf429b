"""The search behind the balanced board."""

import random

import pytest

from benchmarks import balance
from colosseum.game.formats.balanced import BOARD


def test_the_model_finds_a_fair_board_among_made_up_results():
    """Seat A is 6 points ahead, and each square past a resting square costs 6."""

    def advantages(board):
        worths = [6 * (seat == 0) - 6 * (first % 6) for seat, first in enumerate(board.arenas)]
        return [worth - sum(worths) / 3 for worth in worths]

    boards = [balance.Board((12, 24), arenas) for arenas in balance.layouts(3)]
    unfair = [board for board in boards if any(advantages(board))]
    tried = random.Random(1).sample(unfair, 40)
    model = balance.Model([balance.Trial(it, "normal", 1000, advantages(it)) for it in tried])
    assert advantages(model.favourite(boards, caution=1)) == [0, 0, 0]


def test_a_search_is_taken_up_from_its_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(balance, "layouts", lambda seats, every=balance.layouts: every(seats)[:3])
    first = balance.Search(tmp_path / "journal")
    orders = [(6, 30), (12, 24)]
    consuls = first.survey(orders, boards=3, games=1)
    monkeypatch.delattr(balance, "play_trial")
    again = balance.Search(tmp_path / "journal")
    assert (again.survey(orders, boards=3, games=1), again.trials) == (consuls, first.trials)


@pytest.mark.parametrize("seats", balance.COUNTS)
def test_the_balanced_board_is_one_of_the_searchs_and_its_wins_add_up(seats):
    assert tuple(first for first, _ in BOARD["arenas"][str(seats)]) in balance.layouts(seats)
    wins = balance.shares("balanced", "random", seats, games=3)
    assert sum(seat.value for seat in wins) == pytest.approx(1)
