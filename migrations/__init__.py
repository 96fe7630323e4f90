"""The Alembic revisions of the log's schema."""

REVISIONS = ("0001", "0002", "0003", "0004")
"""Oldest first, so that a log can be placed without importing Alembic."""

HEAD = REVISIONS[-1]

READABLE = ("0001", "0002", "0003", "0004")
"""A log that cannot be written, and so not upgraded, is still read at these."""
