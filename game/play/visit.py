"""The steps that the views of a game share: opening the save, loading from it, storing in it."""

import secrets
from collections import ChainMap
from contextlib import suppress
from typing import NamedTuple

from django.http import HttpRequest

from game.coach import HINTS
from game.coach.training import Training
from game.domain.game import Status
from game.domain.past_games import MARKS
from game.gate import BusyError
from game.play import coaching
from game.play.forms import GameForm
from game.play.hints import advice_on
from game.play.modes import Mode, stored_game
from game.play.scene import Notice, Scene
from game.saves.budget import fit
from game.saves.listing import list_ended, put_aside
from game.saves.save import Save
from game.web import Fields, checked, is_own_visit


class Visit(NamedTuple):
    """One request to one game, with its fields checked and the save open."""

    request: HttpRequest
    mode: Mode
    # The view's fields, such as `moves`, and the mode's own, such as a daily bake's `day`.
    form: Fields
    mode_form: Fields
    save: Save
    # Whether the request came with a save.
    had_save: bool
    # False for a temporary save, which only deals a board and is never sent to the browser.
    is_kept: bool


def open_visit(
    request: HttpRequest, mode: Mode, form_class: type[GameForm], *, is_page: bool = False
) -> Visit:
    data = ChainMap(request.POST, request.GET)
    form = checked(form_class(data))
    mode_form = mode.read_fields(data, is_link=request.method != "POST")
    had_save = not request.session.is_empty()
    is_kept = had_save or _may_begin_save(request, form, is_page=is_page)
    save = Save(request.session if is_kept else {}, form["first_seed"])
    return Visit(request, mode, form, mode_form, save, had_save, is_kept)


def _may_begin_save(request: HttpRequest, form: Fields, *, is_page: bool) -> bool:
    if request.method == "POST":
        # A tab left open after Erase names the old save, and must not begin a new one.
        # A page that was dealt from a temporary save names that too, but sends its seed.
        return bool(form["first_seed"] or not form["save"])
    if is_page:
        # Another site's frame comes without the save's cookie, which a new one would replace.
        return is_own_visit(request)
    # A hint, a replay or a text to share.
    return False


def load(visit: Visit) -> Scene:
    mode, save = visit.mode, visit.save
    saved = mode.find(save, visit.mode_form)
    bests = mode.bests(save, saved)
    training = save.training if mode.offers_coach else Training()
    return Scene(mode, saved, saved, bests, numbers=save.numbers, training=training)


def load_at_turn(visit: Visit) -> Scene:
    """For a request that changes the game. It is stale unless it names this save and turn."""
    save, turn, tag = visit.save, visit.form["turn"], visit.form["save"]
    scene = load(visit)
    is_save_missing = not (save.exists or visit.form["first_seed"])
    if is_save_missing and (turn or tag or is_first_deal(visit, scene)):
        return scene._replace(notices=(Notice.NO_SAVE,))
    if turn != scene.game.turn or tag not in ("", save.tag):
        return scene._replace(notices=(Notice.STALE,))
    return count_hint(visit, scene)


def is_first_deal(visit: Visit, scene: Scene) -> bool:
    """Whether the board was dealt from this save's seed."""
    return scene.loaded.opening.seed == visit.save.seed_for(visit.mode.key, turn=0)


def is_hinted(visit: Visit, scene: Scene) -> bool:
    """Whether the request says that a hint was shown for this very board."""
    return visit.form["hinted"] == scene.game.turn and scene.game.status is Status.PLAYING


def with_hint(visit: Visit, scene: Scene) -> Scene:
    with HINTS.turn():
        if scene.coach.habit:
            # A hint must not suggest a move that the coach would then object to.
            better = scene.coach.better
            among = [better] if better else scene.training.allowed_moves(scene.game.board)
            return scene._replace(hint=advice_on(scene.game.board, scene.saved.edition, among))
        return scene._replace(hint=visit.mode.advise(scene.saved, visit.mode_form))


def keep_hint(visit: Visit, scene: Scene) -> Scene:
    """A hint stays until the next change, unless that would mean waiting for a busy coach."""
    with suppress(BusyError):
        if is_hinted(visit, scene) and scene.can_hint:
            return with_hint(visit, scene)
    return scene


def count_hint(visit: Visit, scene: Scene) -> Scene:
    """A hint's GET can't write, so the next change sends `hinted=TURN` and it is counted here."""
    if not is_hinted(visit, scene):
        return scene
    return scene._replace(saved=scene.saved._replace(hints=scene.saved.hints + 1))


def update_records(visit: Visit, scene: Scene) -> Scene:
    """After a move: the best score, the totals and, at game over, the list of past games."""
    if not (scene.bests and scene.outcome and scene.outcome.moves):
        return scene
    if scene.bests.are_announced:
        scene = scene.with_news(scene.bests)
    saved = scene.saved
    if not scene.loaded.game.started:
        saved = saved._replace(game_id=1 + secrets.randbelow(MARKS - 1))
        # A link or a new day can deal a game in place of the saved one, until the first move.
        _put_saved_game_aside(visit)
    visit.mode.store_records(visit.save, visit.mode_form, scene.loaded.game, saved)
    if saved.game.status is Status.OVER:
        saved = list_ended(visit.save, visit.mode.key, saved)
    return scene._replace(saved=saved)


def update_tally(visit: Visit, scene: Scene) -> Scene:
    """After a move: how well it kept the habit and, at a win or game over, the verdict."""
    if not (scene.outcome and scene.outcome.moves and (scene.training.habit or scene.saved.tally)):
        return scene
    before = coaching.Coach(scene.training, scene.loaded)
    training, saved = coaching.after_moves(visit.save, before, scene.saved, scene.outcome)
    return scene._replace(training=training, saved=saved)


def with_training(visit: Visit, scene: Scene) -> Scene:
    """After a change to the coach, which a temporary save doesn't keep."""
    if not visit.is_kept:
        return scene._replace(notices=(Notice.NO_SAVE,))
    return scene._replace(training=visit.save.training)


def _put_saved_game_aside(visit: Visit) -> None:
    if saved := stored_game(visit.save, visit.mode):
        put_aside(visit.save, visit.mode.key, saved)


def deal_again(visit: Visit, scene: Scene, size: int) -> Scene:
    mode, save = visit.mode, visit.save
    if scene.bests:
        _put_saved_game_aside(visit)
    saved = mode.new_game(save, visit.mode_form, scene.saved, size)
    if tally := coaching.leave(save, scene.coach):
        saved, scene = saved._replace(tally=tally), scene._replace(training=save.training)
    return scene._replace(saved=saved, bests=mode.bests(save, saved), is_new_deal=True)


def store(visit: Visit, scene: Scene) -> None:
    """Puts the game in the session if it has changed. Django then sends the cookie."""
    save, key = visit.save, visit.mode.key
    has_changed = scene.saved != scene.loaded
    is_new_game = has_changed and key not in save.keys("game")
    if has_changed:
        save.store_game(key, scene.saved)
    elif not save.exists and is_first_deal(visit, scene):
        save.begin()
    if visit.request.session.modified:
        fit(save, key, is_new_game=is_new_game)
