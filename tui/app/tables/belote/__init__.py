"""Belote's table, its auction and its score sheet."""
