"""The cookie stays small enough for a browser to keep, whatever is played."""

import random
import string

import pytest

from game.domain.game import undo
from game.domain.recording import Checkpoint, replay
from game.editions import EDITIONS
from game.play.lesson import LINGER
from game.play.lessons import LESSONS
from game.saves.budget import ALWAYS_KEPT, SaveFullError, fit
from game.saves.save import Save
from game.saves.saved_game import LONGEST_RECORDING
from tests.support.fullest import (
    crowded_game,
    fullest_session,
    long_game,
    played_on,
    seasoned_session,
)
from tests.support.recordings import won_game
from tests.support.saves import (
    COOKIE,
    MID_GAME,
    opened,
    past_games,
    record_of,
    session_holding,
    session_with,
    signed,
)
from tests.support.visitor import Visitor


def long_keys(chance, count):
    return ["".join(chance.choices(string.ascii_lowercase, k=16)) for _ in range(count)]


def header_length(visitor):
    return len(visitor.response.cookies[COOKIE].OutputString())


def essentials(save):
    games = {key: save.game(key) for key in save.keys("game")}
    return (
        {key: saved.game for key, saved in games.items()},
        [save.record(key) for key in save.keys("record")],
        [past._replace(replay=None) for past in save.past_games],
    )


def replays_to_its_board(saved):
    *_, last = replay(saved.recording)
    return Checkpoint.of(last) == Checkpoint.of(saved.game)


def test_the_game_being_played_keeps_4000_moves_beside_every_other_game():
    session = fullest_session(random.Random(1))
    for seed, key in enumerate(("classic", "christmas", "halloween"), start=2):
        Save(session).store_game(key, long_game(key, 1500, seed))
    Save(session).store_game("2048", long_game("2048", 4000))
    before = essentials(Save(session))
    visitor = Visitor("/2048/", session).act("numbers", show="1")
    save = Save(opened(visitor.cookie))
    assert 3000 < header_length(visitor) < 3500
    assert (save.game("2048").recording.start, len(save.game("2048").recording.letters)) == (
        None,
        4000,
    )
    assert essentials(save) == before
    assert replays_to_its_board(save.game("halloween"))


@pytest.mark.parametrize("seed", range(3))
def test_twelve_editions_with_the_longest_keys_leave_room_to_begin_the_last_game(seed):
    chance = random.Random(seed)
    session = fullest_session(chance, (*EDITIONS, *long_keys(chance, 8)))
    del session["game:classic"]
    before = essentials(Save(session))
    visitor = Visitor(session=session).act("new", size=6).move()
    assert header_length(visitor) < 3500
    after = essentials(Save(opened(visitor.cookie)))
    assert (before[0].items() < after[0].items(), after[2]) == (True, before[2])


def crowded_save(playing_moves):
    save = Save(session_with())
    practice = long_game("classic", 1500, seed=2)
    opening = practice.opening._replace(position=practice.recording.first_game().board)
    save.store_game(
        "practice", practice._replace(recording=practice.recording._replace(opening=opening))
    )
    save.store_game("halloween", long_game("halloween", 1500, seed=3))
    latest = [long_game("2048", 1500, seed).as_past("2048", seed) for seed in (6, 7)]
    save.store_past_games((won_game().as_past("classic", 1), *latest))
    save.store_game("classic", long_game("classic", 8900).without_first(8900 - playing_moves))
    return save


@pytest.mark.parametrize(
    ("playing_moves", "expected"),
    [
        (500, "whole whole whole whole whole whole"),
        (2000, "none whole whole whole whole whole"),
        (5200, "none none cut whole whole whole"),
        (6600, "none none cut cut whole whole"),
        (8900, "none none cut cut cut whole"),
    ],
)
def test_the_latest_games_lose_their_moves_first_and_the_best_last(playing_moves, expected):
    def recordings(save):
        best, *latest = [past.replay and past.replay.recording for past in save.past_games]
        games = [save.game(key).recording for key in ("practice", "halloween", "classic")]
        return [*latest, *games, best]

    save = crowded_save(playing_moves)
    before = recordings(save)
    fit(save, "classic")
    fates = [
        "whole" if now == then else "cut" if now else "none"
        for now, then in zip(recordings(save), before, strict=True)
    ]
    assert (" ".join(fates), len(signed(save.parts)) <= 3300) == (expected, True)
    assert replays_to_its_board(save.game("halloween"))


def test_a_lesson_keeps_its_task_in_a_full_save():
    assert max(lesson.moves for lesson in LESSONS.values()) + LINGER <= ALWAYS_KEPT
    save = crowded_save(8900)
    fit(save, "classic")
    lesson = LESSONS["scattered"]
    visitor = Visitor(f"/practice/?board={lesson.position}&fresh=1", save.parts)
    for _ in range(12):
        visitor.move()
    visitor.open("/").move("LURD" * 8).move("LURD" * 8).move("LURD" * 8)
    assert len(visitor.cookie) > 3150
    text = visitor.open("/practice/").text
    assert ("Moves left 28" in text, str(lesson.task) in text) == (True, True)


def test_a_recording_never_outgrows_a_link():
    saved = Save(session_holding(long_game("2048", LONGEST_RECORDING + 1, seed=5))).game("2048")
    assert (9000 < len(saved.recording.letters) <= LONGEST_RECORDING, saved.undo_steps) == (
        True,
        30,
    )


@pytest.fixture
def full():
    """As full of editions that are no longer on offer as the game itself would let it get."""
    chance, session = random.Random(4), session_with(MID_GAME)
    for key in long_keys(chance, 40):
        bigger = Save(dict(session))
        bigger.store_game(key, crowded_game(key, chance))
        bigger.store_record(key, record_of(1))
        try:
            fit(bigger, is_new_game=True)
        except SaveFullError:
            return session
        session = bigger.parts
    raise AssertionError("the save never filled")


def test_a_full_save_plays_on_but_refuses_another_game_until_room_is_made(full):
    link = "/practice/?board=" + str(crowded_game("", random.Random(9)).opening.position)
    visitor = Visitor(session=full).move("LURD" * 4)
    assert visitor.turn > 5
    before = visitor.open(link).cookie
    refusal = visitor.send("move", moves="LURD")
    assert (refusal.status_code, refusal["Cupcakes-Problem"]) == (409, "refused")
    assert "no room" in refusal.text
    assert '"/bakery/#leftovers"' in visitor.send("move", htmx=False, moves="LURD").text
    assert visitor.cookie == before
    gone = Save(full).keys("game")[-1]
    assert f"Remove “{gone}”" in visitor.open("/bakery/").text
    visitor.post("/bakery/remove/", htmx=False, key=gone)
    assert gone not in str(opened(visitor.cookie))
    assert visitor.open(link).move("LURD").turn > 0


def test_a_restore_that_would_overfill_the_cookie_changes_nothing(full):
    text = Visitor(session=fullest_session(random.Random(1))).download()
    visitor = Visitor(session=full)
    before = visitor.cookie
    response = visitor.accept(visitor.upload(text))
    assert (response.status_code, "no room" in response.text, visitor.cookie) == (400, True, before)


def test_an_edition_on_offer_cannot_be_removed():
    visitor = Visitor(session=session_with(MID_GAME))
    assert visitor.post("/bakery/remove/", htmx=False, key="classic").status_code == 400
    assert visitor.open("/").board == MID_GAME


def test_old_results_give_way_rather_than_a_move_being_refused():
    session, chance = fullest_session(random.Random(1)), random.Random(2)
    while len(signed(session)) < 3420:
        Save(session).store_record(*long_keys(chance, 1), record_of(1))
    save = Save(session)
    latest = save.past_games[-1].result
    fit(save, "classic")
    assert (len(signed(session)) <= 3300, save.past_games[-1].result) == (True, latest)


def test_a_long_lost_game_keeps_its_replay_through_new_game():
    saved = played_on(long_game("classic", 8900), 10_000, random.Random(3))
    last = saved.recording.letters[-1]
    save = Save(session_holding(saved.after(undo(saved.game))))
    fit(save, "classic")
    visitor = Visitor(session=save.parts).move(last)
    assert (visitor.status, len(visitor.cookie) > 3000) == ("over", True)
    [past] = past_games(visitor.act("new"))
    *_, last = replay(past.replay.recording)
    assert (len(past.replay.recording.letters) > 8000, last.score) == (True, past.result.score)


def test_forty_games_and_a_win_take_at_most_1800_bytes():
    assert len(signed(seasoned_session())) <= 1800
