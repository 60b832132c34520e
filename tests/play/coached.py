"""Coached games, made to order."""

from game.coach.training import Tally, Training
from game.saves.save import Save
from tests.support.saves import session_with

# In the bottom left home, Right pulls the 128 out of its corner, and Left keeps every habit.
IN_CORNER = "0,0,0,0/0,0,0,0/0,4,2,0/128,32,16,16"
# Left and Down both keep the corner, and only Left builds the row.
ROW_AT_STAKE = "0,0,0,0/4,0,0,0/4,0,0,0/128,32,32,8"
# Left ends the game, and keeps the corner.
LAST_MOVE = "0,8,16,32/64,128,256,512/8,16,32,64/1024,256,512,128"
WELL_KEPT = Tally("corner", moves=120, chances=40, kept=38)


def coached(position, habit="corner", tally=None, edition="classic", score=100, **training):
    save = Save(session_with(position, edition, score=score))
    save.store_training(Training(habit, changed=1, **training))
    save.store_game(edition, save.game(edition)._replace(tally=tally))
    return save.parts
