from django.contrib.sitemaps.views import sitemap
from django.urls import path

from game.guides import crawlers, views

urlpatterns = [
    *(path(f"{guide.key}/", views.read, {"guide": guide}, guide.key) for guide in views.GUIDES),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawlers.Pages}}, name="sitemap"),
    path("robots.txt", crawlers.robots, name="robots"),
]
