"""Playing a game. A request goes from urls.py to views.py, which names each further step."""
