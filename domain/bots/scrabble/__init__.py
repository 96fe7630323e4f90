"""Scrabble's bots. Each sees one seat's view, and values moves in points."""
