"""The Alembic revisions of the log's schema."""

REVISIONS = ("0001",)
"""Oldest first, so that a log can be placed without importing Alembic."""

HEAD = REVISIONS[-1]
