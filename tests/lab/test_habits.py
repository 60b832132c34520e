import json

import pytest

from game.domain.board import Direction
from game.domain.game import Status, deal, play
from game.domain.rules import Rules
from lab import corners, habits, players
from lab.games import Result, play_out, steps, summarise


def test_a_simulated_game_is_the_game_that_the_site_deals():
    moves = [step.direction for step in steps(players.greedy, seed=5)]
    game = play(deal(Rules(), seed=5), moves).game
    assert (game.status, game.moves) == (Status.OVER, len(moves))
    assert play_out(players.greedy, seed=5) == Result(game.score, game.board.top_tile)


def test_a_player_that_stalls_is_stopped():
    with pytest.raises(ValueError, match="LEFT changes nothing"):
        play_out(lambda turn: Direction.LEFT, seed=1)


def test_summary():
    results = [Result(100, 128), Result(200, 256), Result(300, 512), Result(1400, 2048)]
    assert summarise(results) == {
        "games": 4,
        "median_score": 250,
        "mean_score": 500,
        "reached": {"256": 0.75, "512": 0.5, "1024": 0.25, "2048": 0.25, "4096": 0, "8192": 0},
    }


def test_the_command_writes_the_same_players_as_are_published(tmp_path):
    output = tmp_path / "habits.json"
    habits.main(["--games", "1", "--output", str(output)])
    fresh, published = (
        [(row["key"], row["label"], *row) for row in json.loads(path.read_bytes())["players"]]
        for path in (output, habits.RESULTS_FILE)
    )
    assert fresh == published


def test_the_published_coach_meets_its_targets():
    coach = json.loads(habits.RESULTS_FILE.read_bytes())["players"][-1]
    assert coach["games"] >= 500
    assert coach["reached"]["2048"] >= 0.995
    assert coach["reached"]["8192"] >= 0.5


@pytest.mark.parametrize("arguments", [["--games", "0"], ["--output", "no/such/folder.json"]])
def test_bad_arguments_are_refused_before_any_game(arguments, capsys):
    with pytest.raises(SystemExit):
        habits.main(arguments)
    assert arguments[0] in capsys.readouterr().err.splitlines()[-1]


def test_no_hint_of_a_game_gives_up_the_corner_for_nothing(capsys):
    corners.main(["--games", "1"])
    counts = [
        int(line.split()[0].replace(",", "")) for line in capsys.readouterr().out.splitlines()
    ]
    assert counts == sorted(counts, reverse=True)
    assert counts[1] > counts[0] / 2
    assert counts[-1] == 0
