"""The guides. They set no cookie and need no script."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def practice_examples(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")
