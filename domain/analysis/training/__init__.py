"""Puzzles, their schedule, ratings and progress, for any game."""
