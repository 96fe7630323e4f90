"""Everything that is kept on disk: the log, files, words and settings."""
