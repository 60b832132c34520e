from django.urls import path

from game.bakery import views

urlpatterns = [
    path("bakery/", views.bakery, name="bakery"),
    path("bakery/download/", views.download, name="download"),
    path("bakery/restore/", views.restore_file, name="restore"),
    path("bakery/erase/", views.erase, name="erase"),
    path("bakery/remove/", views.remove, name="remove"),
]
