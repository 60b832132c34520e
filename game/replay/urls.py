from django.urls import path, re_path

from game.replay import review, sharing, views

urlpatterns = [
    path("game/<str:code>/", views.watch, name="replay"),
    path("game/<str:code>/review/", review.review_page, name="review"),
    re_path(r"^game/(?P<code>[\s\S]*)\Z", views.tidy),
]

# Every game has these under its own address, as in /halloween/share/. See game/urls.py.
game_urls = [
    path("replay/", sharing.to_replay, name="replay"),
    path("share/", sharing.share, name="share"),
]
