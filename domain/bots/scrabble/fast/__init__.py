"""Scrabble in compiled code, for playing many turns ahead."""
