import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.domain.board import Direction
from game.domain.game import Status, deal, keep_going, play
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import (
    Checkpoint,
    IllegalMoveError,
    Recording,
    pack_moves,
    recording_of,
    replay,
    undo_history,
    unpack_moves,
)
from game.domain.rules import Rules
from tests.support.recordings import played
from tests.support.saves import ABOUT_TO_WIN
from tests.support.strategies import games, seeded

NEAR_THE_WIN = Opening("classic", 1, position=parse_board(ABOUT_TO_WIN))


def test_an_opening_deals_what_its_seed_always_dealt():
    assert Opening("classic", 9, 5).deal(Rules(), turn=3) == deal(Rules(5), 9, turn=3)


@seeded
@given(games())
def test_a_games_recording_replays_to_that_game(game):
    recording = recording_of(Opening("", game.seed, game.rules.size), game)
    *earlier, last = replay(recording, game.rules)
    assert Checkpoint.of(last) == Checkpoint.of(game)
    assert [(one.board, one.score) for one in earlier] == list(game.history)
    assert (recording.start is None) == (game.moves == len(game.history))


def test_a_replay_shows_the_win_and_goes_on_through_it():
    seen = list(replay(Recording(NEAR_THE_WIN, "LRD")))
    assert [game.status for game in seen] == ["playing", "won", "playing", "playing"]
    played = play(keep_going(seen[1]).game, [Direction.RIGHT, Direction.DOWN]).game
    assert seen[-1].board == played.board


def test_a_recording_that_starts_after_the_win_has_no_second_one():
    start = Checkpoint(parse_board("1024,1024,0,0/2048,0,0,0/0,0,0,0/0,0,0,0"), 30_000, 1500)
    *_, last = replay(Recording(Opening("classic", 1), "L", start))
    assert (last.status, last.score, last.moves) == (Status.PLAYING, 32_048, 1501)


def test_a_move_that_changes_nothing_is_named():
    stuck_left = Opening("", 1, 3, parse_board("2,0,0/0,0,0/0,0,0"))
    with pytest.raises(IllegalMoveError, match="move 1 "):
        list(replay(Recording(stuck_left, "L")))


def test_moves_take_two_bits_each():
    assert pack_moves("UDLRR") == bytes([0b00_01_10_11, 0b11_00_00_00])


@seeded
@given(st.text("UDLR"))
def test_packed_moves_round_trip(letters):
    assert unpack_moves(pack_moves(letters), len(letters)) == letters


@pytest.mark.parametrize(("packed", "count"), [(b"", 1), (b"\0\0", 4), (b"\x01", 3)])
def test_bytes_that_are_not_that_many_moves_are_refused(packed, count):
    with pytest.raises(ValueError, match="not"):
        unpack_moves(packed, count)


def test_a_recording_can_start_later_and_gives_the_undo_history_from_there():
    whole, games = played(moves=20)
    later = whole.without_first(15)
    assert (later.start, later.letters) == (Checkpoint.of(games[15]), whole.letters[15:])
    history = undo_history(later.start, later.letters, whole.opening.seed)
    assert history == tuple((game.board, game.score) for game in games[15:20])
