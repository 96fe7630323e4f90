"""Playing a game: its pace, its bots, its log and its hints."""
