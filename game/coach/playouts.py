"""The careful player, who looks one move ahead with the network, and how often it lasts."""

from collections.abc import Callable
from random import Random

from game.coach.network import POINTS_PER_UNIT
from game.coach.packed import Packed, Table, mirrored_rows, row_points, row_tables, transpose
from game.coach.search import RANK_OF_FOUR, RANK_OF_TWO
from game.coach.weights import shipped_tables
from game.domain.chance import ODDS_OF_A_FOUR

# To last is to make this many more moves.
HORIZON = 40
SHIFTS = range(0, 64, 4)
TWO_ROWS = 0xFFFF_FFFF
# About 5 MB for each of the three memos.
MEMO_LIMIT = 43_000


class Memo(dict[int, int]):
    """The worth of two neighbouring rows. Unlike `functools.cache`, a hit costs no call."""

    def __init__(self, work_out: Callable[[int, int], int]) -> None:
        self.work_out = work_out

    def __missing__(self, two_rows: int) -> int:
        if len(self) >= MEMO_LIMIT:
            self.clear()
        value = self[two_rows] = self.work_out(two_rows & 0xFFFF, two_rows >> 16)
        return value


class CarefulPlayer:
    """The network, arranged for playouts.

    Every shape lies within two neighbouring rows, and playouts meet the same rows again and again.
    Remembering their worth makes six look-ups of 32.
    """

    def __init__(self) -> None:
        outer_hook, inner_hook, outer_block, inner_block = shipped_tables()
        outer, inner = _weigher(outer_hook, outer_block), _weigher(inner_hook, inner_block)
        # Each tile is met twice, in its row and in its column, so it counts half each time.
        points = row_points()
        self._top = Memo(lambda a, b: outer(a, b) + (points[a] + points[b]) // 2)
        self._middle = Memo(lambda b, c: inner(b, c) + inner(c, b))
        self._bottom = Memo(lambda c, d: outer(d, c) + (points[c] + points[d]) // 2)
        self._row_tables = row_tables()

    def worth(self, after: Packed) -> int:
        """Exactly the network's `expected_score`."""
        top, middle, bottom, turned = self._top, self._middle, self._bottom, transpose(after)
        return (
            top[after & TWO_ROWS]
            + middle[after >> 16 & TWO_ROWS]
            + bottom[after >> 32]
            + top[turned & TWO_ROWS]
            + middle[turned >> 16 & TWO_ROWS]
            + bottom[turned >> 32]
        )

    def best_slide(self, board: Packed) -> Packed:
        """0 if there is no move. Among equals, the first of up, down, left and right."""
        best, best_worth, is_turned = 0, 0, False
        # Turning a board doesn't change its worth, so only the winner is turned back.
        for view, turned in ((transpose(board), True), (board, False)):
            a, b, c, d = view & 0xFFFF, view >> 16 & 0xFFFF, view >> 32 & 0xFFFF, view >> 48
            for slid in self._row_tables:
                after = slid[a] | slid[b] << 16 | slid[c] << 32 | slid[d] << 48
                if after != view and ((worth := self.worth(after)) > best_worth or not best):
                    best, best_worth, is_turned = after, worth, turned
        return transpose(best) if is_turned else best

    def lasts(self, after: Packed, dice: Random) -> bool:
        """One playout, from a board that has just slid."""
        for _ in range(HORIZON):
            after = self.best_slide(with_new_tile(after, dice))
            if not after:
                return False
        return True


def _weigher(hooks: Table, blocks: Table) -> Callable[[int, int], int]:
    """For a hook and a block that start in one row and reach into the next, from either end."""
    mirrored = mirrored_rows()

    def weigh(row: int, beside: int) -> int:
        back, back_beside = mirrored[row], mirrored[beside]
        return POINTS_PER_UNIT * (
            hooks[row | (beside & 0xF) << 16]
            + hooks[back | (back_beside & 0xF) << 16]
            + blocks[row & 0xFFF | (beside & 0xFF) << 12]
            + blocks[back & 0xFFF | (back_beside & 0xFF) << 12]
        )

    return weigh


def with_new_tile(after: Packed, dice: Random) -> Packed:
    """Uses only `random()`, the one method whose numbers Python promises never to change."""
    free = [shift for shift in SHIFTS if not after >> shift & 0xF]
    place, luck = divmod(int(dice.random() * len(free) * ODDS_OF_A_FOUR), ODDS_OF_A_FOUR)
    return after | (RANK_OF_TWO if luck else RANK_OF_FOUR) << free[place]
