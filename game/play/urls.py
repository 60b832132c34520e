from django.urls import path

from game.play import coach_views, views

# Every game has these under its own address, as in /halloween/move/. See game/urls.py.
game_urls = [
    path("", views.page, name="page"),
    path("move/", views.move, name="move"),
    path("undo/", views.undo, name="undo"),
    path("keep-going/", views.keep_going, name="keep-going"),
    path("new/", views.new_game, name="new"),
    path("numbers/", views.numbers, name="numbers"),
    path("hint/", views.hint, name="hint"),
    path("coach/", coach_views.choose, name="coach"),
    path("coach/start/", coach_views.start, name="coach-start"),
]
