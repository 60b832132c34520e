from django.urls import path, re_path

from game.replay import views

urlpatterns = [
    path("<str:code>/", views.replay, name="replay"),
    path("<str:code>/review/", views.review, name="review"),
    re_path(r"^(?P<code>[\s\S]*)\Z", views.tidy),
]
