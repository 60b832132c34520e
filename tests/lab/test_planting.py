from game.coach.review import review
from game.domain.game import Status, deal, play
from game.domain.rules import Rules
from lab import players
from lab.odds import odds_of_lasting
from lab.planting import plant


def test_a_planted_mistake_is_named_and_playouts_bear_it_out():
    game = plant(7, players.coach, players.corner_space, longest=600)
    opening = deal(Rules(), game.seed)
    assert play(opening, game.directions).game.status is Status.OVER
    assert 1 < len(game.directions) - game.step <= 41
    points = review(opening, game.directions).turning_points
    assert game.step in [point.step for point in points]
    for point in points:
        assert point.board == play(opening, game.directions[: point.step]).game.board
    (point,) = [point for point in points if point.step == game.step]
    played, better = (odds_of_lasting(point.board, move, 2000, seed=1) for move in point[3:5])
    assert better - played >= 40
