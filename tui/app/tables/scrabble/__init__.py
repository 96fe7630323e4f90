"""Scrabble's table, and the play that is being laid on it."""
