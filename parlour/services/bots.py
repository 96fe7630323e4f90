"""The programs that the player has added as bots. They live in the settings."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from domain.engine.players import BOT_NAME, LEVELS
from domain.errors import BadValue, ParlourError, quoted, unknown
from domain.message import label
from storage.local.settings import (
    MOST_SECONDS,
    BotCommand,
    Settings,
    load_settings,
    save_settings,
)


def own_bots() -> dict[str, BotCommand]:
    return _settings().bots


def bot_choices() -> list[str]:
    """The levels, and then the player's own."""
    return list(dict.fromkeys([*LEVELS, *load_settings()[0].bots]))


def add(name: str, words: Sequence[str], move_seconds: float | None) -> str:
    """To run in the present folder. Gives the name as it is to be typed."""
    if (name := name.strip().lower()) in LEVELS:
        raise BadValue(
            "level-name",
            "{name} is one of Parlour's levels.",
            name=quoted(name),
        )
    if not re.match(BOT_NAME, name):
        raise BadValue(
            "bad-bot-name",
            "A bot's name is 1 to 24 Latin letters, digits, - and _, and "
            "{name} is not.",
            name=quoted(name),
        )
    if not shutil.which(words[0]):
        raise BadValue(
            "no-program",
            "There is no program {name} to run. Give a script's interpreter "
            "first, as in: python bot.py",
            name=quoted(words[0]),
        )
    command = BotCommand(tuple(words), str(Path.cwd()))
    if seconds := check_seconds(move_seconds):
        command = replace(command, move_seconds=seconds)
    _store(own_bots() | {name: command})
    return name


def remove(name: str) -> None:
    if (bots := own_bots()).pop(name.strip().lower(), None) is None:
        raise unknown(label("bot of your own"), name, bots)
    _store(bots)


def check_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= MOST_SECONDS:
        raise BadValue(
            "bad-seconds",
            "A bot's time for a move is above 0 and at most {most:,} seconds, "
            "not {given:g}.",
            most=MOST_SECONDS,
            given=seconds,
        )
    return seconds


def _settings() -> Settings:
    settings, warning = load_settings()
    if warning:
        raise ParlourError(warning)
    return settings


def _store(bots: dict[str, BotCommand]) -> None:
    save_settings(replace(_settings(), bots=bots))
