from django.urls import path

from game.views import bakery

urlpatterns = [
    path("", bakery.bakery, name="bakery"),
    path("download/", bakery.download, name="download"),
    path("restore/", bakery.restore_file, name="restore"),
    path("erase/", bakery.erase, name="erase"),
    path("remove/", bakery.remove, name="remove"),
]
