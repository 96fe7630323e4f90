"""The players that Parlour supplies, a folder a game."""
