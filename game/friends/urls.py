from django.urls import path

from game.friends import entrance, invitation, nickname, results
from game.play.modes import CHALLENGE

urlpatterns = [
    # Stands before the challenge's own page, and hands over to it.
    path("challenge/", entrance.entrance, {"mode": CHALLENGE}),
    path("challenge/invite/", invitation.invite, name="invite"),
    path("challenge/nickname/", nickname.choose_nickname, name="nickname"),
    path("challenge/results/", results.results, name="results"),
]
