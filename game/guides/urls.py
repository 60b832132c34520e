from django.urls import path

from game.guides import views

urlpatterns = [
    path(f"{name}/", views.practice_examples, name=name)
    for name in ("how-to-play", "tips", "cupcakes", "about")
]
