"""The word lists: the one that ships, and a player's own."""
