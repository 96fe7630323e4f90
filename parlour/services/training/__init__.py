"""Training: finding puzzles, setting them, and counting the answers."""
