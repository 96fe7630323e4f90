"""The player's preferences, each game's last choices, and named tables."""

import errno
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from domain.engine.players import BOT_PREFIX, BotName, check_name
from domain.engine.setup import Value
from domain.errors import BadValue, ParlourError
from domain.message import YOU, Message
from storage.local.files import decode_text, open_input, replacing
from storage.local.paths import settings_path

SIZE_LIMIT = 2**20
MOST_SECONDS = 86_400

Theme = Literal["dark", "light"]
Pace = Literal["slow", "normal", "fast"]
Keyboard = Literal["auto", "phonetic", "new-phonetic", "bds", "russian"]
Count = Annotated[int, msgspec.Meta(ge=0)]
NamedTables = dict[str, dict[str, Value]]
"""One game's saved sets of options, by their names."""


class Choices(msgspec.Struct, frozen=True):
    """What the new-game dialog was last told, for one game."""

    players: tuple[str, ...] = ()
    options: dict[str, Value] = {}
    seed: str = ""


class BotCommand(msgspec.Struct, frozen=True):
    """How somebody's own bot is started."""

    words: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    folder: str
    move_seconds: Annotated[float, msgspec.Meta(gt=0, le=MOST_SECONDS)] = 10


class Settings(msgspec.Struct, frozen=True):
    name: str = YOU
    theme: Theme = "dark"
    pace: Pace = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    ascii_suits: bool = False
    trainer: bool = False
    trainer_holds: Count = 0
    trainer_best_holds: Count = 0
    games: dict[str, Choices] = {}
    language: str = ""
    """Empty for the system's."""
    keys: dict[str, str] = {}
    """By a binding's id, the keys that take the place of its own."""
    keyboard: Keyboard = "auto"
    plays_only_card: bool = False
    deep_coach: bool = False
    tables: dict[str, NamedTables] = {}
    """By game."""
    bots: dict[BotName, BotCommand] = {}

    def __post_init__(self) -> None:
        if check_name(self.name).lower().startswith(BOT_PREFIX):
            raise BadValue("bot-prefix", "Only a bot's name begins with bot:")


def load_settings() -> tuple[Settings, Message | None]:
    """The settings, or else the defaults and a warning that says why."""
    path = settings_path()
    try:
        if len(data := _head(path)) > SIZE_LIMIT:
            raise BadValue("too-large", "the file is over 1 MiB")
        return msgspec.json.decode(decode_text(data), type=Settings), None
    except FileNotFoundError:
        return Settings(), None
    except (
        OSError,
        msgspec.MsgspecError,
        RecursionError,
        ParlourError,
    ) as error:
        return Settings(), Message(
            "bad-settings",
            "The settings in {path} could not be read ({why}), so the "
            "defaults are in use.",
            path=str(path),
            why=getattr(error, "message", str(error)),
        )


def save_settings(settings: Settings) -> None:
    """A damaged file is kept beside the new one, for whoever wrote it."""
    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            _head(path)  # A device or the log must not be moved aside.
        if load_settings()[1]:
            path.replace(path.with_suffix(".damaged"))
        with replacing(path) as draft:
            text = msgspec.json.format(msgspec.json.encode(settings))
            draft.write_bytes(text + b"\n")
    except OSError as error:
        raise ParlourError(
            "settings-unsaved",
            "The settings could not be saved to {path}: {why}.",
            path=str(path),
            why=error.strerror,
        ) from error


def _head(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    with open_input(path) as file:
        return file.read(SIZE_LIMIT + 1)
