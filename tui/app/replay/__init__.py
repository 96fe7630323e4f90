"""Stepping through a saved game, and reviewing it."""
