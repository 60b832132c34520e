"""Requests in, responses out. The rules and the save's shape live elsewhere."""
