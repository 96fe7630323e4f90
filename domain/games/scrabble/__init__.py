"""Scrabble: its rules, the word board, the move finder and the bots."""
