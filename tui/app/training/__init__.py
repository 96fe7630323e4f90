"""Puzzles, on each game's own table."""
