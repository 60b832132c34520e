"""When a game is entered in the list of past games."""

from django.utils import timezone

from game.domain.past_games import PastGame, PastGames, best_game, covering, deal_of, merged, pruned
from game.saves.save import Save
from game.saves.saved_game import CHALLENGE_KEY, SavedGame


def list_ended(save: Save, key: str, saved: SavedGame) -> SavedGame:
    """At game over. Returns the game with its entry's mark."""
    entry = saved.as_past(key, _now(save.past_games))
    _enter(save, entry)
    return saved._replace(mark=entry.mark)


def put_aside(save: Save, key: str, saved: SavedGame) -> None:
    """For a game that another replaces. It is listed only if the player would miss it."""
    games = save.past_games
    entry = saved.as_past(key, _now(games))
    is_best = best_game((*games, entry)) is entry
    is_missed = entry.is_won or (entry.result.score > 0 and (is_best or bool(entry.deal)))
    if saved.game.started and is_missed and _is_news(entry, saved, games):
        _enter(save, entry)


def store_list(save: Save, games: PastGames) -> None:
    """Stores what is to be kept of these games, and totals that agree with it."""
    games = pruned(games, current_deal(save))
    if games != save.past_games:
        save.store_past_games(games)
    for key in dict.fromkeys(one.mode for one in games if not one.deal):
        record = save.record(key)
        if (raised := covering(record, games, key)) != record:
            save.store_record(key, raised)


def current_deal(save: Save) -> int:
    challenge = save.game(CHALLENGE_KEY)
    return deal_of(challenge.opening) if challenge else 0


def _is_news(entry: PastGame, saved: SavedGame, games: PastGames) -> bool:
    own = next((one for one in games if one.has_mark_of(entry)), None)
    if own:
        return entry.result.score > own.result.score
    # It was listed at game over, so long ago that it has left the list.
    return saved.mark is None or saved.game.is_under_way


def _enter(save: Save, entry: PastGame) -> None:
    save.new_marks.add(entry.mark)
    store_list(save, merged(save.past_games, (entry,)))


def _now(games: PastGames) -> int:
    now = int(timezone.now().timestamp() * 1000)
    # A file from a server whose clock is fast must not stay ahead of the games played since.
    return max(now, games[-1].ended + 1) if games else now
