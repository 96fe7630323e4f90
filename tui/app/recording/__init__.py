"""Entering a game from a real board."""
