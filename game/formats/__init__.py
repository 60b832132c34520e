"""Where Django's formats for a language differ from CLDR's."""
