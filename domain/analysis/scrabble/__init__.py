"""What was best in a Scrabble position."""
