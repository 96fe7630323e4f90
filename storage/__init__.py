"""Everything that is kept on disk: the log, files, words and settings."""
from storage.local import cache

MACHINE_CODE.store = cache
