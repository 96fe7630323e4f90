"""This machine's own files: paths, settings and caches."""
