"""Everything that is kept on disk: the log, files, words and settings."""

from domain.engine.machine_code import MACHINE_CODE
from storage.local import cache

MACHINE_CODE.store = cache
