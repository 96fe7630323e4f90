"""The language that a person at a terminal has asked for."""

import os
import sys

from parlour.text import USUAL, language_of

VARIABLE = "PARLOUR_LANGUAGE"


def preferred_language(setting: str) -> str:
    """The setting, or else the first of the system's that Parlour speaks."""
    known = map(language_of, [setting, *_system_locales()])
    return next(filter(None, known), USUAL)


def _system_locales() -> list[str]:
    if sys.platform == "win32":
        import locale
        from ctypes import windll

        number = windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(number, "")]
    names = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    own = next(filter(None, names), "C")
    if own.split(".")[0] in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), own]
