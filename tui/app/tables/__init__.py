"""One table a game. Playing and replaying both use it."""
