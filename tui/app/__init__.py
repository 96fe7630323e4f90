"""The Textual app, with one table a game."""
