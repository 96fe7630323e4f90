"""Who sits in each seat."""

import itertools
import unicodedata
from collections.abc import Collection, Sequence
from typing import Annotated, Literal, get_args

import msgspec

from domain.engine.unicode import normalized
from domain.errors import BadValue, quoted, unknown
from domain.message import Message, Name, label, verbatim

Level = Literal["random", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
LEVEL_NAMES = {
    "random": label("random"),
    "easy": label("easy"),
    "medium": label("medium"),
    "hard": label("hard"),
    "expert": label("expert"),
}
BOT_PREFIX = "bot:"
DEFAULT_BOT = "bot:medium"
STAND_IN: Level = "medium"
"""It plays for a guest who is away, or for a bot that has failed."""
NAME_LIMIT = 40
BOT_NAME = r"^[a-z0-9][a-z0-9_-]{0,23}\Z"
BotName = Annotated[str, msgspec.Meta(pattern=BOT_NAME)]
"""A level, or the name of somebody's own bot. It is never a command."""

_DIRECTION_OVERRIDES = frozenset(
    map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
)
_UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})


class Player(msgspec.Struct, frozen=True):
    name: str
    bot: BotName | None

    @property
    def spec(self) -> str:
        """The text that seats this player again."""
        return BOT_PREFIX + self.bot if self.bot else self.name


def names_of(players: Sequence[Player]) -> tuple[Name, ...]:
    return tuple(Name(player.name) for player in players)


def read_level(text: str) -> Level:
    for level in LEVELS:
        if level == str(text).strip().lower():
            return level
    raise unknown(label("bot level"), text, LEVELS)


def bot_title(bot: str) -> Message:
    """Such as `Hard bot`."""
    return label("{level:capital} bot", level=bot_word(bot))


def bot_word(bot: str) -> Message:
    return LEVEL_NAMES.get(bot) or verbatim(bot)


def check_bot(bot: str, own_bots: Collection[str]) -> str:
    if bot not in LEVELS and bot not in own_bots:
        raise unknown(label("bot"), bot, [*LEVELS, *own_bots])
    return bot


def is_control(char: str) -> bool:
    """Could this character steer a terminal, or turn text round?"""
    return (
        char in _DIRECTION_OVERRIDES
        or unicodedata.category(char) in _UNPRINTABLE_CATEGORIES
    )


def folded(name: str) -> str:
    """What is left of a name without its case and Unicode form."""
    plain = normalized("NFKC", name.strip()).casefold()
    return normalized("NFKC", plain)


def check_name(name: str) -> str:
    if not name.strip() or len(name) > NAME_LIMIT:
        raise BadValue(
            "name-length",
            "A name has 1 to {most} characters, and {name} has {length}.",
            most=NAME_LIMIT,
            name=quoted(name),
            length=len(name) if name.strip() else 0,
        )
    if any(map(is_control, name)):
        raise BadValue(
            "name-has-control",
            "The name {name} holds a control character or a direction "
            "override. Type it in plain letters.",
            name=quoted(name),
        )
    return name


def check_names(names: Sequence[str]) -> None:
    taken: set[str] = set()
    for name in map(check_name, names):
        if folded(name) in taken:
            raise BadValue(
                "same-names",
                "Two players are called {name}. Names at one table must "
                "differ by more than letter case.",
                name=quoted(name),
            )
        taken.add(folded(name))


def seat_players(
    specs: Sequence[str], bot_names: Sequence[str], own_bots: Collection[str]
) -> tuple[Player, ...]:
    """A player for each name or `bot:LEVEL`. Bots get names that are free."""
    levels = [bot_in(spec) for spec in specs]
    for bot in filter(None, levels):
        check_bot(bot, own_bots)
    people = [s for s, level in zip(specs, levels, strict=True) if not level]
    check_names(people)
    taken = set(map(folded, people))
    names = (
        _free_name(bot_names[seat], taken) if level else specs[seat]
        for seat, level in enumerate(levels)
    )
    return tuple(map(Player, map(str.__str__, names), levels))


def bot_in(spec: str) -> str | None:
    """None for a person's name."""
    if not isinstance(spec, str):
        raise BadValue(
            "not-a-player",
            "A player is a name or bot:LEVEL, not {given}.",
            given=quoted(spec),
        )
    if spec.lower().startswith(BOT_PREFIX):
        return spec[len(BOT_PREFIX) :].strip().lower() or check_bot("", ())
    return None


def _free_name(wanted: str, taken: set[str]) -> str:
    numbered = (f"{wanted} {number}" for number in itertools.count(2))
    names = itertools.chain([wanted], numbered)
    return next(name for name in names if folded(name) not in taken)
