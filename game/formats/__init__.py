"""Where we differ from Django's formats for a language."""
