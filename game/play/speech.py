"""What a screen reader is told after each reply."""

from game.domain.game import Move, Outcome, Status, Win
from game.editions import Edition
from game.presentation.scene import Scene

# Of a longer run of keys, nobody would wait to hear the first.
MOST_MOVES_TOLD = 8


def speech(scene: Scene) -> str:
    edition, game = scene.saved.edition, scene.saved.game
    if scene.hint:
        warnings = [f" {way.name.title()} could end the game." for way in scene.hint.risky]
        return f"Hint. {scene.hint.direction.name.title()}: {scene.hint.reason}.{''.join(warnings)}"
    if scene.is_new_deal:
        return f"New game on a {game.rules.size} by {game.rules.size} board."
    if not scene.outcome:
        return ""
    sentences = _events(edition, scene.outcome)
    if game.win is Win.SHOWING:
        sentences.append(f"You win with the {edition.tile(game.rules.winning_tile).title}!")
    if game.status is Status.OVER:
        sentences.append("Game over.")
    return " ".join(sentences)


def _events(edition: Edition, outcome: Outcome) -> list[str]:
    score = f"Score {outcome.game.score}."
    if outcome.moves:
        return [*[_move(edition, move) for move in outcome.moves[-MOST_MOVES_TOLD:]], score]
    if outcome.kept_going:
        return ["Play on.", score]
    return ["Move undone." if outcome.undone else "No tile moved.", score]


def _move(edition: Edition, move: Move) -> str:
    board = move.slide.board
    made = [edition.tile(board.cells[square]).label for square in move.slide.merges]
    merges = f" Merged into {', '.join(made)}." if made else ""
    row, column = divmod(move.new_tile.square, board.size)
    new = edition.tile(move.new_tile.value).label
    return (
        f"{move.direction.name.title()}.{merges} New {new} in row {row + 1}, column {column + 1}."
    )
