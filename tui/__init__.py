"""The ways in from a terminal: commands, the app and the line mode."""
