"""The SQLite file that holds the log. All SQLAlchemy is here."""
