"""Entries and their hash chain, apart from any database."""
