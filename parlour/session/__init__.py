"""A live game and its seats: turns and bots, written once."""
