"""What a screen reader is told after each reply."""

from game.coach import Advice
from game.domain.game import Move, Outcome, Status, Win
from game.editions import Edition

# Of a longer batch only the latest are told, since nobody would wait for them all.
MOST_MOVES_TOLD = 8


def of_hint(hint: Advice) -> str:
    warnings = [f" {way.name.title()} could end the game." for way in hint.risky]
    return f"Hint. {hint.direction.name.title()}: {hint.reason}.{''.join(warnings)}"


def of_deal(size: int) -> str:
    return f"New game on a {size} by {size} board."


def of_outcome(edition: Edition, outcome: Outcome) -> str:
    game, sentences = outcome.game, _events(edition, outcome)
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
