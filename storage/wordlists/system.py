"""The word lists that Debian installs, by the tiles that they suit."""

from pathlib import Path
from typing import NamedTuple


class SystemList(NamedTuple):
    path: Path
    package: str


_WORDS, _HUNSPELL = Path("/usr/share/dict"), Path("/usr/share/hunspell")
SYSTEM_LISTS = {
    "bulgarian": SystemList(_WORDS / "bulgarian", "wbulgarian"),
    "dutch": SystemList(_WORDS / "dutch", "wdutch"),
    "french": SystemList(_WORDS / "french", "wfrench"),
    "german": SystemList(_WORDS / "ngerman", "wngerman"),
    "polish": SystemList(_WORDS / "polish", "wpolish"),
    "russian": SystemList(_HUNSPELL / "ru_RU.dic", "hunspell-ru"),
}
