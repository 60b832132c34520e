"""From pasted links to a table. Every score comes from replaying the link's moves."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.domain.opening import Opening
from game.domain.recording import Recording
from game.domain.records import Result
from game.editions import Edition, Tile
from game.friends.pasted_links import PastedLink
from game.links.code import BadLinkError
from game.links.games import games_of, recording_in, replay_address
from game.links.word import nickname_in, usual_spelling, word_in
from game.saves.saved_game import edition_of
from game.words import translated

# About a millisecond of replaying.
MOVES_BETWEEN_PAUSES = 40


class Entry(NamedTuple):
    recording: Recording
    result: Result
    nickname: str
    word: str

    @property
    def edition(self) -> Edition:
        return translated(edition_of(self.recording.opening))

    @property
    def tile(self) -> Tile:
        return self.edition.tile(self.result.top_tile)

    @property
    def link(self) -> str:
        return replay_address(self.recording, word=self.word, nickname=self.nickname)


class DamagedLink(NamedTuple):
    text: str
    nickname: str
    cause: str


class Table(NamedTuple):
    # The best first, each with its place. Equal scores share one.
    ranked: list[tuple[int, Entry]]
    other_deals: list[Entry]
    lost_moves: list[Entry]
    damaged: list[DamagedLink]

    @property
    def word(self) -> str:
        return next((entry.word for _, entry in self.ranked if entry.word), "")


def table_of(links: Iterable[PastedLink]) -> Table:
    entries, damaged = _replayed(links)
    deals = Counter(entry.recording.opening for entry in entries)
    deal: Opening | None = max(deals, key=deals.__getitem__, default=None)
    entries.sort(key=lambda entry: -entry.result.score)
    of_deal = [entry for entry in entries if entry.recording.opening == deal]
    whole = _best_of_each([entry for entry in of_deal if not entry.recording.start])
    scores = [entry.result.score for entry in whole]
    return Table(
        ranked=[(scores.index(entry.result.score) + 1, entry) for entry in whole],
        other_deals=[entry for entry in entries if entry.recording.opening != deal],
        lost_moves=[entry for entry in of_deal if entry.recording.start],
        damaged=damaged,
    )


def _replayed(links: Iterable[PastedLink]) -> tuple[list[Entry], list[DamagedLink]]:
    results: dict[Recording, Result] = {}
    entries: dict[tuple[Recording, str], Entry] = {}
    damaged: dict[tuple[str, str], DamagedLink] = {}
    for link in links:
        try:
            code, fields = link.read()
            recording = recording_in(code)
            results[recording] = results.get(recording) or _result_of(recording)
        except BadLinkError as error:
            text, nickname = link.text.partition("/")[0], nickname_in(link.fields)
            damaged[text, nickname] = DamagedLink(text, nickname, str(error))
            continue
        # An invitation to a deal has no moves, and is nobody's result.
        if recording.letters or recording.start:
            nickname, word = nickname_in(fields), word_in(fields, recording.opening)
            entry = Entry(recording, results[recording], nickname, word)
            entries.setdefault((recording, usual_spelling(nickname)), entry)
    # A link that was passed on without its nickname is still the same game.
    named = {entry.recording for entry in entries.values() if entry.nickname}
    kept = [entry for entry in entries.values() if entry.nickname or entry.recording not in named]
    return kept, list(damaged.values())


def _result_of(recording: Recording) -> Result:
    for game in games_of(recording):
        if game.moves % MOVES_BETWEEN_PAUSES == 0:
            # Hands Python's lock to any thread that is answering a move.
            time.sleep(0)
    return Result.of(game)


def _best_of_each(best_first: list[Entry]) -> list[Entry]:
    by_player: dict[object, Entry] = {}
    for entry in best_first:
        by_player.setdefault(usual_spelling(entry.nickname) or entry.recording, entry)
    return list(by_player.values())
