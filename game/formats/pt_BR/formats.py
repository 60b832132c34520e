# Django's names the month with a capital, which Portuguese doesn't.
DATE_FORMAT = "d/m/Y"
