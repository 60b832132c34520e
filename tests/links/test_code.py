import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.links import code as codes
from game.links.code import MOST_MOVES, BadLinkError, Fault, read_code, write_code
from game.links.digits import ALPHABET, to_text
from game.links.games import last_game
from game.saves.saved_game import LONGEST_RECORDING
from tests.support.recordings import OPENING, STORED, played
from tests.support.strategies import seeded

RECORDING = played()[0]
CODE = write_code(RECORDING)


@st.composite
def recordings(draw):
    size = draw(st.integers(3, 6))

    def boards(top):
        values = st.sampled_from([0, *(2**power for power in range(1, top + 1))])
        return st.tuples(*[values] * size**2).filter(any).map(Board)

    opening = Opening(
        draw(st.text("abcxyz0189-_", max_size=16)),
        draw(st.integers(0, 2**48 - 1)),
        size,
        draw(st.none() | boards(17)),
        draw(st.none() | st.dates()),
    )
    figures = st.integers(0, 10**15)
    start = draw(st.none() | st.builds(Checkpoint, boards(40), figures, figures))
    return Recording(opening, draw(st.text("UDLR", max_size=200)), start)


def fault_of(text):
    with pytest.raises(BadLinkError) as refusal:
        read_code(text)
    return refusal.value.fault


def with_a_right_check(body):
    return "1" + to_text(len(body), 3) + body + codes._check(body)


@pytest.mark.parametrize("link", STORED, ids=lambda link: link["what"])
def test_every_stored_link_opens_whole(link):
    recording = read_code(link["code"])
    edition, seed, size, position, day = recording.opening
    game = last_game(recording)
    assert link == link | {
        "edition": edition,
        "seed": seed,
        "size": size,
        "position": position and str(position),
        "day": day and str(day),
        "first_move": recording.first_game().moves,
        "letters": recording.letters,
        "board": str(game.board),
        "score": game.score,
        "moves": game.moves,
    }


@seeded
@given(recordings())
def test_a_recording_comes_back_from_its_code(recording):
    code = write_code(recording)
    assert re.fullmatch(r"[A-Za-z0-9_-]+", code)
    assert read_code(code) == recording


@pytest.mark.parametrize("moves", [0, 1, 2, 1000, MOST_MOVES])
def test_a_game_years_long_needs_100_characters_and_one_for_three_moves(moves):
    opening = Opening("_" * 16, 2**48 - 1, 6, Board((2**17,) * 36))
    recording = Recording(opening, "R" * moves, Checkpoint(Board((2**28,) * 36), 10**10, 2 * 10**8))
    assert len(write_code(recording)) <= 100 + moves / 3
    assert read_code(write_code(recording)) == recording


def test_a_link_has_room_for_every_move_that_a_save_keeps():
    assert LONGEST_RECORDING <= MOST_MOVES


def test_a_code_cut_anywhere_is_cut_short():
    assert {fault_of(CODE[:length]) for length in range(len(CODE))} == {Fault.CUT_SHORT}


def test_any_one_wrong_character_is_a_typo():
    typos = [
        CODE[:place] + wrong + CODE[place + 1 :]
        for place in range(1, len(CODE))
        for wrong in ALPHABET
        if wrong != CODE[place]
    ]
    assert set(map(fault_of, typos)) == {Fault.MISTYPED}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("2" + CODE[1:], Fault.NEWER),
        ("l" + CODE[1:], Fault.MISTYPED),
        (CODE + "x", Fault.MISTYPED),
        (CODE[:20] + "!" + CODE[21:], Fault.MISTYPED),
        (CODE.lower(), Fault.MISTYPED),
        (CODE[:20] + "…", Fault.CUT_SHORT),
        (CODE + "A" * 5000, Fault.TOO_LONG),
    ],
    ids=range(7),
)
def test_each_fault_is_named(text, fault):
    assert fault_of(text) == fault


def test_too_many_moves_are_neither_written_nor_read(monkeypatch):
    recording = Recording(OPENING, "U" * (MOST_MOVES + 1))
    with pytest.raises(ValueError, match="at most"):
        write_code(recording)
    with monkeypatch.context() as patch:
        patch.setattr(codes, "MOST_MOVES", MOST_MOVES + 1)
        code = write_code(recording)
    assert fault_of(code) == Fault.TOO_LONG


@pytest.mark.parametrize("ending", [".", ").", "!!", ">", "_", "__", "*", "”", "\u200b", "/", "🧁"])
def test_what_a_chat_program_adds_is_forgiven(ending):
    assert read_code(CODE + ending) == RECORDING


def test_a_line_break_is_forgiven():
    assert read_code(f"{CODE[:30]}\r\n {CODE[30:]}") == RECORDING


def test_fuzzed_codes_are_refused_and_never_become_another_game():
    chance, faults = random.Random(0), set()
    for _ in range(5000):
        text = list(CODE)
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text) + 1)
            junk = chance.choices(ALPHABET + "/%. \0é٣\ud800", k=chance.randrange(4))
            text[place : place + chance.choice([0, 1, 1, 2, 99])] = junk
        try:
            assert read_code("".join(text)) == RECORDING
        except BadLinkError as error:
            faults.add(error.fault)
    assert faults == {Fault.CUT_SHORT, Fault.MISTYPED, Fault.NEWER}


def test_any_body_with_a_right_check_is_a_recording_or_a_refusal():
    chance, recordings_read = random.Random(0), 0
    for _ in range(3000):
        code = with_a_right_check("".join(chance.choices(ALPHABET, k=chance.randrange(90))))
        try:
            recording = read_code(code)
            recordings_read += 1
            assert write_code(recording) == code
            last_game(recording)
        except BadLinkError:
            pass
    assert 100 < recordings_read < 2900
