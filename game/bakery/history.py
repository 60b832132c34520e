"""What My bakery shows of the past games: the best, the chart, the trend and the replays."""

from typing import NamedTuple

from game.bakery.contents import RECORD_KEYS, SaveContents
from game.domain.past_games import GAMES_KEPT, USUAL_SIZE, PastGame, PastGames, averages, best_game
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.links.games import replay_address
from game.play.modes import MODES
from game.saves.saved_game import DAILY_KEY
from game.words import translated

# In percent of the chart's height. The rest is for the cupcake and the score on top.
SHORTEST_BAR, TALLEST_BAR = 6, 68
# templates/bakery/_chart.html says this number in words.
GAMES_AVERAGED = 5


class GameCard(NamedTuple):
    """A past game, or one under way, ready for a template."""

    past: PastGame
    # Of its bar in the chart.
    height: int = 0
    is_highest: bool = False

    @property
    def name(self) -> str:
        mode = self.past.mode
        return str(MODES[mode].name) if mode in MODES else mode

    @property
    def edition(self) -> Edition:
        return _edition(self.past.edition)

    @property
    def tile(self) -> Tile:
        return self.edition.tile(max(self.past.result.top_tile, 2))

    @property
    def is_daily(self) -> bool:
        return self.past.mode == DAILY_KEY

    @property
    def link(self) -> str:
        replay = self.past.replay
        try:
            return replay_address(replay.recording, replay.rival) if replay else ""
        except ValueError:
            # An edition that is no longer on offer may have a key that no link can hold.
            return ""


def history_context(contents: SaveContents) -> dict[str, object]:
    listed, watchable = contents.past_games, _watchable(contents)
    best = best_game((*listed, *watchable))
    return {
        "best": GameCard(best) if best in watchable and best.result.score else None,
        # An earlier release kept the best score, but not its game.
        "is_best_ever": best and best.result.score >= _record_score(contents),
        "replays": [GameCard(past) for past in watchable if past != best or not past.result.score],
        "bars": _bars(listed),
        "lists_daily": any(past.mode == DAILY_KEY for past in listed),
        "lists_challenge": any(past.deal for past in listed),
        "averages": averages(listed, GAMES_AVERAGED),
        **_biggest_tile(contents),
    }


def _record_score(contents: SaveContents) -> int:
    return max(contents.record(key).best(USUAL_SIZE) for key in RECORD_KEYS)


def _bars(listed: PastGames) -> list[GameCard]:
    """The newest first. A best game from long ago must not flatten the recent ones."""
    scores = [past.result.score for past in listed]
    full_height = max([1, *scores[-GAMES_KEPT:]])
    heights = [TALLEST_BAR * min(score, full_height) // full_height for score in scores]
    return [
        GameCard(past, max(height, SHORTEST_BAR), past.result.score == max(scores))
        for past, height in reversed(list(zip(listed, heights, strict=True)))
    ]


def _watchable(contents: SaveContents) -> list[PastGame]:
    """The newest past game first, and then each game on a board that is not one of those."""
    listed = [past for past in reversed(contents.past_games) if past.replay]
    current = [saved.as_past(key, 0) for key, saved in contents.games.items() if saved.game.moves]
    unlisted = [one for one in current if not any(_is_same(one, past) for past in listed)]
    return [past for past in (*listed, *unlisted) if GameCard(past).link]


def _is_same(one: PastGame, other: PastGame) -> bool:
    return one.has_mark_of(other) and one.result == other.result


def _biggest_tile(contents: SaveContents) -> dict[str, object]:
    dealt = [past for past in contents.past_games if not past.is_from_position]
    made = [(past.result.top_tile, past.edition) for past in reversed(dealt)]
    made += [(contents.record(key).top_tile, key) for key in RECORD_KEYS]
    value, edition = max(made, key=lambda tile: tile[0])
    return {
        "biggest_tile": _edition(edition).tile(max(value, 2)),
        "reached_it": sum(past.result.top_tile == value for past in dealt),
    }


def _edition(key: str) -> Edition:
    return translated(EDITIONS.get(key, FIRST))
