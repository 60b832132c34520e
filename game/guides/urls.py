from django.contrib.sitemaps.views import sitemap
from django.urls import path

from game.guides import crawlers, manifest, views

urlpatterns = [
    path("how-to-play/", views.read, {"key": "how-to-play"}, name="how-to-play"),
    path("tips/", views.read, {"key": "tips"}, name="tips"),
    path("cupcakes/", views.read, {"key": "cupcakes"}, name="cupcakes"),
    path("about/", views.read, {"key": "about"}, name="about"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawlers.Pages}}, name="sitemap"),
    path("robots.txt", crawlers.robots, name="robots"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
