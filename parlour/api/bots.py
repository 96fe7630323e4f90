"""Contests between bots, and people's own bots as functions."""

import itertools
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout

import msgspec

from domain.engine.new_game import Request
from domain.engine.players import BOT_PREFIX
from domain.errors import BadValue
from parlour.api.log import Log, Result, as_result
from parlour.services.bots import bot_choices
from parlour.services.simulate import Contest, Entrants
from parlour.services.tournament import Tournament
from parlour.session.own_bots import BotFunction, Turn
from storage.wordlists.lists import ShippedLists

Players = Sequence[str | BotFunction]


def simulate(
    name: str,
    games: int,
    players: Players = (),
    seed: str | None = None,
    options: Mapping[str, object] | None = None,
    jobs: int = 1,
    log: Log | None = None,
    save: bool = False,
    move_seconds: float | None = None,
) -> Result:
    """Bots play bots. A `log` lends its word lists, and can `save` games."""
    specs, own = _entered(players, move_seconds)
    asked = Request(name, seed, options or {}, specs)
    return _played(Contest(asked, games, jobs, own), log, save)


def tournament(
    name: str,
    games: int,
    players: Players,
    seed: str | None = None,
    options: Mapping[str, object] | None = None,
    jobs: int = 1,
    log: Log | None = None,
    save: bool = False,
    move_seconds: float | None = None,
) -> Result:
    """`simulate` for each pair of the players, and their ratings."""
    specs, own = _entered(players, move_seconds)
    asked = Request(name, seed, options or {}, specs)
    return _played(Tournament(asked, games, jobs, own), log, save)


def run_bot(function: BotFunction) -> None:
    """Plays as a program. What the function prints goes to standard error."""
    for line in sys.stdin.buffer:
        with redirect_stdout(sys.stderr):
            move = function(msgspec.json.decode(line, type=Turn))
        sys.stdout.buffer.write(f"{move}\n".encode())
        sys.stdout.flush()


def _played(event: Contest | Tournament, log: Log | None, save: bool) -> Result:
    if save and log is None:
        raise BadValue(
            "no-log", "Give the log that the games are to be saved in."
        )
    lists = log.store.word_lists if log else ShippedLists()
    games = event.play(lists, log.store if log and save else None)
    return as_result(event.add_up(list(games)))


def _entered(
    players: Players, seconds: float | None
) -> tuple[list[str], Entrants]:
    """A function is known by its own name, or by one like it that is free."""
    specs: list[str] = []
    functions: dict[str, BotFunction] = {}
    for player in [players] if isinstance(players, str) else players:
        if callable(player):
            name = _free_name(player, [*bot_choices(), *functions])
            functions[name] = player
        specs.append(BOT_PREFIX + name if callable(player) else player)
    return specs, Entrants(functions, seconds)


def _free_name(function: BotFunction, taken: Sequence[str]) -> str:
    own = getattr(function, "__name__", type(function).__name__)
    plain = re.sub(r"[^a-z0-9_]", "", own.lower()).strip("_")[:20] or "own"
    numbered = (f"{plain}-{n}" for n in itertools.count(2))
    return next(n for n in itertools.chain([plain], numbered) if n not in taken)
