"""The context of the board partial."""

from game.domain.game import Status, Win
from game.modes import Mode
from game.presentation.scene import Scene
from game.presentation.speech import speech


def board_context(mode: Mode, scene: Scene) -> dict[str, object]:
    saved = scene.saved
    edition, game = saved.edition, saved.game
    status = game.status
    return {
        "mode": mode,
        "edition": edition,
        "game": game,
        "status": "unreadable" if scene.damage else status.value,
        "position": str(game.board),
        "size": game.rules.size,
        "score": game.score,
        "best": scene.bests.score,
        "turn": game.turn,
        "undo_steps": saved.undo_steps,
        "undos": saved.undos,
        "hints": saved.hints,
        "rival": saved.rival,
        "holds_record": scene.bests.are_held_by(game),
        "numbers": scene.numbers,
        "asks_first": game.has_score_to_lose,
        "can_hint": mode.can_hint(game) and status is Status.PLAYING,
        "is_winning_move": game.win is Win.SHOWING,
        "prize": edition.tile(game.rules.winning_tile),
        "has_smaller_prize": game.rules.winning_tile < edition.rules.winning_tile,
        "has_prize": game.has_prize,
        "top_tile": edition.tile(game.board.top_tile or game.rules.winning_tile),
        "board": game.board,
        "speech": speech(scene),
        "hint": scene.hint,
        "notices": scene.notices,
        "first_baked": scene.first_baked,
        "damage": scene.damage,
    }
