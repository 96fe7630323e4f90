"""Santase's bots, which play from a view alone."""
