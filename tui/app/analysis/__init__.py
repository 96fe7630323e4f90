"""Scrabble's analysis board."""
