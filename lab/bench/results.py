"""What a class's results cost, and whether the largest paste holds up other players."""

import time
from concurrent.futures import ThreadPoolExecutor

from game.domain.opening import Opening
from game.friends.pasted_links import links_in
from game.friends.ranking import table_of
from game.friends.results import MOST_LINKS
from lab.bench.figure import Figure, cost_ratio
from lab.bench.replay import median_move
from tests.support.player import Player
from tests.support.recordings import address_of, coached_game
from tests.support.server import Server

PUPILS, MOVES = 30, 300


def figures():
    games = [coached_game(seed, MOVES).recording for seed in range(2 * PUPILS)]
    games = [game for game in games if len(game.letters) == MOVES][:PUPILS]
    start = time.process_time()
    table_of(links_in("\n".join(map(address_of, games)), MOST_LINKS))
    seconds = time.process_time() - start
    what = f"Results of {len(games)} games of {MOVES} moves"
    yield Figure(what, f"{seconds:.2f} s of CPU", "", "under 1 s", seconds < 1)

    # Each is another game to the server, which must replay all of them.
    copies = [
        address_of(game._replace(opening=Opening(f"class{number}", game.opening.seed)))
        for game in games
        for number in range(MOST_LINKS // PUPILS)
    ]
    with Server(workers=1) as server, Player(server.url) as player, Player(server.url) as teacher:
        player.open()
        teacher.open()
        idle = median_move(player, time.time() + 2)
        with ThreadPoolExecutor(1) as thread:
            pasting = thread.submit(teacher.post, "/challenge/results/", text="\n".join(copies))
            busy = median_move(player, time.time() + 1)
            assert pasting.result().status == 200
    yield cost_ratio(
        f"A move beside a paste of {len(copies)} links", busy, idle, "an idle move", 10
    )
