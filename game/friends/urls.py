from django.urls import path

from game.friends import results

urlpatterns = [
    path("challenge/results/", results.results, name="results"),
]
