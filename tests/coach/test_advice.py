import pytest

from game.coach import Verdict, advise, suggest
from game.coach.packed import pack
from game.coach.search import rate_moves
from game.domain.board import Board, Direction, legal_directions
from game.domain.notation import parse_board
from tests.coach.boards import careless_positions
from tests.coach.truth import can_end

FALLING = [Verdict.BEST, Verdict.GOOD, Verdict.OKAY, Verdict.WEAK]


def test_no_advice_without_a_hint():
    assert advise(Board.empty(4)) is advise(Board.empty(5).with_tile(0, 2)) is None


def test_the_comparison_agrees_with_the_hint_the_rules_and_the_ratings():
    crowded = [board for board in careless_positions() if len(board.empty_squares) < 2]
    heard = set()
    for board in careless_positions()[::80] + crowded[::6]:
        advice, ratings, legal = advise(board), rate_moves(pack(board)), legal_directions(board)
        assert (advice.direction, advice.reason) == suggest(board)
        assert [option.direction for option in advice.options] == list(Direction)
        assert advice.risky == [move for move in legal if can_end(board, move)]
        for direction, verdict, share, _ in advice.options:
            assert (verdict is Verdict.BEST) == (share == 100) == (direction is advice.direction)
            assert (verdict is Verdict.IMPOSSIBLE) == (share == 0) == (direction not in legal)
            assert (verdict is Verdict.RISKY) == (direction in {*advice.risky} - {advice.direction})
            heard.add(verdict)
        others = [option for option in advice.options if 0 < option.share < 100]
        others.sort(key=lambda option: -ratings[option.direction])
        shares = [option.share for option in others]
        assert shares == sorted(shares, reverse=True)
        verdicts = [option.verdict for option in others if not option.risk]
        assert verdicts == sorted(verdicts, key=FALLING.index)
    assert heard == set(Verdict)


@pytest.mark.parametrize(
    ("last_rows", "risk"),
    [
        ("8,16,32,64/32,64,128,0", 100),
        ("2,16,32,64/32,64,128,0", 10),
        ("4,16,32,64/32,64,128,0", 90),
    ],
)
def test_risk_is_the_chance_of_a_tile_that_fits_nowhere(last_rows, risk):
    advice = advise(parse_board(f"8,16,32,64/16,32,64,8/{last_rows}"))
    assert advice.options[list(Direction).index(Direction.RIGHT)].risk == risk


def test_a_hopeless_move_has_a_short_bar_and_a_nearly_equal_one_a_long_bar():
    def shares(position):
        return sorted(option.share for option in advise(parse_board(position)).options)

    assert shares("4,32,8,2/2,8,16,4/32,128,8,8/2,8,4,2")[2] < 20
    assert shares("0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0")[0] > 80


def test_a_lesson_may_narrow_the_choice():
    board = parse_board("64,2,2,0/4,4,8,8/0,0,0,0/0,0,0,0")
    advice = advise(board, among=[Direction.DOWN])
    assert advice.direction is Direction.DOWN is not advise(board).direction
    assert [option.verdict.name for option in advice.options] == ["WEAK", "BEST", "WEAK", "WEAK"]
