"""Belote's bots, which know only what their view shows."""
