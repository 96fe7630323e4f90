"""Alembic revisions of the log."""
