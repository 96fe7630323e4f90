"""The lobby, with the library of saved games and the statistics."""
