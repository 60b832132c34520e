import hashlib
import json

import pytest

from game.coach.weights import WEIGHTS_FILE
from game.domain.board import Direction
from game.domain.game import Status, deal, play
from game.domain.notation import parse_board
from game.domain.rules import Rules
from lab import corners, habits, players
from lab.games import Result, play_out, steps, summarise

PUBLISHED = json.loads(habits.RESULTS_FILE.read_bytes())
ROWS = {row["key"]: row for row in PUBLISHED["players"]}


def test_a_simulated_game_is_the_game_that_the_site_deals():
    moves = [step.direction for step in steps(players.greedy, seed=5)]
    game = play(deal(Rules(), seed=5), moves).game
    assert (game.status, game.moves) == (Status.OVER, len(moves))
    assert play_out(players.greedy, seed=5) == Result(game.score, game.board.top_tile)


def test_a_player_that_stalls_is_stopped():
    with pytest.raises(ValueError, match="LEFT changes nothing"):
        play_out(lambda situation: Direction.LEFT, seed=1)


def test_summary():
    results = [Result(100, 128), Result(200, 256), Result(300, 512), Result(1400, 2048)]
    assert summarise(results) == {
        "games": 4,
        "median_score": 250,
        "mean_score": 500,
        "reached": {"256": 0.75, "512": 0.5, "1024": 0.25, "2048": 0.25, "4096": 0, "8192": 0},
        "first_scores": [100, 200, 300],
    }


def test_the_published_results_are_those_of_todays_weights_and_players(tmp_path):
    """If this fails, run `make habits`."""
    output = tmp_path / "habits.json"
    habits.main(["--games", "1", "--seed", str(PUBLISHED["first_seed"]), "--output", str(output)])
    fresh = json.loads(output.read_bytes())
    weights = hashlib.sha256(WEIGHTS_FILE.read_bytes()).hexdigest()
    assert fresh["weights_sha256"] == PUBLISHED["weights_sha256"] == weights
    for new, old in zip(fresh["players"], PUBLISHED["players"], strict=True):
        assert (new["key"], *new) == (old["key"], *old)
        for now, then in ((new, old), (new.get("without", new), old.get("without", old))):
            assert now["first_scores"] == then["first_scores"][:1]


@pytest.mark.parametrize("key", [key for key in habits.PLAYERS if key != "coach"])
def test_a_habit_plays_as_published_and_its_median_parts_fresh_games(key):
    row, player = ROWS[key], habits.PLAYERS[key]
    scores = [play_out(player, PUBLISHED["first_seed"] + game).score for game in range(16)]
    assert scores[:3] == row["first_scores"]
    # If the median is right, fewer than 3 of 16 games fall on one side of it in 0.4% of samples.
    assert 3 <= sum(score > row["median_score"] for score in scores) <= 13


def test_the_published_plan_wins_a_third_of_its_games_and_needs_every_habit():
    wins = ROWS["plan"]["reached"]["2048"]
    assert (ROWS["plan"]["games"], wins >= 1 / 3) == (1000, True)
    assert all(ROWS[key]["without"]["reached"]["2048"] < wins for key in habits.STAGES)


def test_the_published_coach_meets_its_targets():
    coach = PUBLISHED["players"][-1]
    assert coach["games"] >= 500
    assert coach["reached"]["2048"] >= 0.995
    assert coach["reached"]["8192"] >= 0.5


@pytest.mark.parametrize("arguments", [["--games", "0"], ["--output", "no/such/folder.json"]])
def test_bad_arguments_are_refused_before_any_game(arguments, capsys):
    with pytest.raises(SystemExit):
        habits.main(arguments)
    assert arguments[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    ("position", "move", "narrowest"),
    [
        ("0,64,8,0/4,2,0,0/0,0,2,0/0,4,0,0", "L", "hints"),
        ("64,8,4,0/4,2,0,0/0,0,2,0/0,0,0,0", "L", "with the top tile in a corner"),
        ("64,8,4,0/4,2,0,0/0,0,0,0/0,0,0,0", "R", "that pull it out"),
        ("8,4,0,0/0,2,0,0/0,0,0,0/0,0,0,2", "R", "and is within the margin"),
    ],
)
def test_a_move_is_counted_by_what_it_does_to_the_corner(position, move, narrowest):
    assert corners.cases_of(parse_board(position), Direction(move))[-1] == narrowest


def test_no_hint_of_a_game_gives_up_the_corner_for_nothing(capsys):
    corners.main(["--games", "1"])
    hints, cornered, pulled_out, *_, for_nothing = [
        int(line.split()[0].replace(",", "")) for line in capsys.readouterr().out.splitlines()
    ]
    assert hints / 2 < cornered < hints
    assert pulled_out < cornered / 100
    assert for_nothing == 0
