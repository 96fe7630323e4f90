"""What Tab offers. Typer keeps the offers that begin with what was typed."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout

import typer

from domain.catalogue import GAMES
from domain.engine.players import BOT_PREFIX, LEVELS
from domain.engine.setup import Option
from domain.engine.spec import GameSpec
from tui.commands.chosen_log import the_log_path

ASKED = "_PARLOUR_COMPLETE"
_BASH_BREAKS = ("=", ":")
_HARMLESS = re.compile(r"[\w.-]+")
"""Names come from other people's files, and a shell must not run one."""


def game_ids(context: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    """With the kind of each game, for shells that show it."""
    from parlour.services.completion import SHORT_ID, latest_games

    binned = context.info_name == "restore"
    games = latest_games(the_log_path(), incomplete, binned)
    length = SHORT_ID if len(incomplete) <= SHORT_ID else None
    offers = [(g.id[:length], g.game) for g in games if _is_safe(g.id + g.game)]
    return offers if binned else [*offers, ("last", "")]


def players(context: typer.Context) -> list[str]:
    """Of the game named, or the last. A number stands for a hard name."""
    from parlour.services.completion import latest_games

    named = (word for word in _words(context) if word != "last")
    games = latest_games(the_log_path(), next(named, ""), binned=False)
    names = games[0].names if games else ()
    return [it if _is_safe(it) else str(n) for n, it in enumerate(names)]


def bots() -> list[str]:
    return [BOT_PREFIX + bot for bot in (*LEVELS, *own_bots())]


def own_bots() -> list[str]:
    from parlour.services.settings import load_settings

    return list(load_settings()[0].bots)


def word_lists() -> list[str]:
    from parlour.services.completion import word_list_names

    return list(filter(_is_safe, word_list_names(the_log_path())))


def game_options(context: typer.Context, incomplete: str) -> list[str]:
    """Their names, and once only one fits, its values."""
    spec = _game_named(context)
    options = [
        option
        for option in (spec.options if spec else ())
        if f"{option.name}=".startswith(incomplete[: len(option.name) + 1])
    ]
    if len(options) != 1:
        return [f"{option.name}=" for option in options]
    return [f"{options[0].name}={it}" for it in _values(options[0])]


def named_tables(context: typer.Context) -> list[str]:
    from parlour.services.named_tables import tables_of

    spec = _game_named(context)
    return list(filter(_is_safe, tables_of(spec))) if spec else []


def _game_named(context: typer.Context) -> GameSpec | None:
    specs = (GAMES.get(word.lower()) for word in _words(context))
    return next(filter(None, specs), None)


def _values(option: Option) -> Iterable[object]:
    if option.names_word_list:
        return word_lists()
    return option.choices or [option.default]


def _is_safe(text: str) -> bool:
    return bool(_HARMLESS.fullmatch(text))


def _words(context: typer.Context) -> list[str]:
    """The arguments so far. Typer leaves them unread before a bare option."""
    kinds = {p.name: p.param_type_name for p in context.command.params}
    words = list(context.args)
    for name, value in context.params.items():
        if kinds.get(name) == "argument" and value:
            words += [value] if isinstance(value, str) else value
    return words


def words_so_far() -> list[str]:
    """What a shell asks to have completed, without the program's name."""
    line = os.environ.get("COMP_WORDS") or os.environ.get(
        "_TYPER_COMPLETE_ARGS"
    )
    return (line or "").split()[1:]


@contextmanager
def whole_words() -> Iterator[None]:
    """Bash breaks a word at = and :, and replaces only its last piece."""
    if os.environ.get(ASKED) != "complete_bash":
        yield
        return
    kept, offers = _rejoin_bash_words(), io.StringIO()
    try:
        with redirect_stdout(offers):
            yield
    finally:
        for offer in offers.getvalue().splitlines():
            print(offer.removeprefix(kept))


def _rejoin_bash_words() -> str:
    """Returns the part of the last word that bash will leave in place."""
    line, count = os.environ["COMP_WORDS"], int(os.environ["COMP_CWORD"]) + 1
    if "\n" not in line:
        return ""
    pieces = [*line.split("\n"), ""][:count]
    words: list[str] = []
    before = ""
    for piece in pieces:
        if piece in _BASH_BREAKS or (piece and before in _BASH_BREAKS):
            words[-1] += piece
        else:
            words.append(piece)
        before = piece
    os.environ.update(
        COMP_WORDS="\n".join(words), COMP_CWORD=str(len(words) - 1)
    )
    return (
        words[-1] if before in _BASH_BREAKS else words[-1].removesuffix(before)
    )
