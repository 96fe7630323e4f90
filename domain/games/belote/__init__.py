"""Belote, as played in Bulgaria."""
