"""What all games share: the contracts, the history and its audit."""
