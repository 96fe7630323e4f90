"""The formats that games are read from and written in."""
