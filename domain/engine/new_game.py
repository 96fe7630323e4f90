"""From what somebody asked for to a checked setup and its first entry."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

import msgspec

from domain.cards.card import Card
from domain.cards.shuffle import fresh_seed
from domain.engine.history import History
from domain.engine.players import DEFAULT_BOT, Player, check_names, seat_players
from domain.engine.setup import (
    Deals,
    Setup,
    WordLists,
    read_options,
    stored_options,
)
from domain.engine.spec import GameSpec, Table
from domain.errors import BadValue, quoted
from domain.message import YOU, Message, label, plural

SEED_LIMIT = 10_000
_NOT_UNICODE = re.compile("[\ud800-\udfff]")


class Request(msgspec.Struct, frozen=True):
    """A new game as it was asked for. What is left out gets its default."""

    game: str
    seed: str | None = None
    options: Mapping[str, object] = {}
    players: Sequence[str] = ()
    deals: Sequence[Iterable[object]] = ()
    own_bots: Collection[str] = ()
    """The names that may follow `bot:`, beside the levels."""


def open_game(spec: GameSpec, asked: Request, lists: WordLists) -> History:
    """A new game, dealt and waiting for its first move."""
    _check_shape("options", asked.options, Mapping)
    options = read_options(spec.options, asked.options)
    players, named = _players(spec, asked), spec.word_list_option
    words = lists.named(str(options[named.name])) if named else None
    setup = Setup(
        game=spec.name,
        rules=spec.version,
        seed=fresh_seed() if asked.seed is None else _seed(asked.seed),
        chosen_seed=asked.seed is not None,
        options=options,
        players=players,
        deals=_deals(spec.pack(options), asked.deals),
        word_list=words.id if words else None,
    )
    return History.begin(Table(spec, options, players, words), setup)


def table_for(
    spec: GameSpec, setup: Setup, lists: WordLists | None = None
) -> Table:
    """The table of a recorded game, once its setup is found to be possible."""
    _check_seats(spec, len(setup.players))
    check_names([player.name for player in setup.players])
    words = lists.find(setup.word_list) if lists and setup.word_list else None
    options = stored_options(spec.options, setup.options)
    if setup.deals:
        _deals(spec.pack(options), setup.deals)
    return Table(spec, options, setup.players, words)


def _check_shape(name: str, given: object, kind: type) -> None:
    if not isinstance(given, kind):
        raise BadValue(
            "wrong-type",
            "Give {name} as a {kind}, not as {given}.",
            name=name,
            kind="dict" if kind is Mapping else "list",
            given=quoted(given),
        )


def _players(spec: GameSpec, asked: Request) -> tuple[Player, ...]:
    _check_shape("players", given := asked.players, Iterable)
    specs = [given] if isinstance(given, str) else list(given) or [YOU]
    specs += [DEFAULT_BOT] * (spec.seats[0] - len(specs))
    _check_seats(spec, len(specs))
    return seat_players(specs, spec.bot_names, asked.own_bots)


def _check_seats(spec: GameSpec, seats: int) -> None:
    if seats not in spec.seats:
        least, most = spec.seats[0], spec.seats[-1]
        takes = plural(most, "{n} player", "{n} players")
        if least < most:
            takes = label("{least} to {most}", least=least, most=takes)
        raise BadValue(
            "player-count",
            "A game of {game} takes {players}, not {given}.",
            game=spec.name,
            players=takes,
            given=seats,
        )


def _seed(given: object) -> str:
    seed = str(given)
    if len(seed) > SEED_LIMIT or _NOT_UNICODE.search(seed):
        raise BadValue(
            "bad-seed",
            "A seed is up to {most:,} characters of Unicode text, and {seed} "
            "is not.",
            most=SEED_LIMIT,
            seed=quoted(seed),
        )
    return seed


def _deals(pack: Sequence[str], given: Sequence[Iterable[object]]) -> Deals:
    _check_shape("deals", given, Iterable)
    deals = tuple(tuple(map(_spelt, _pieces(deal))) for deal in given)
    for number, deal in enumerate(deals, start=1):
        if faults := _differences(Counter(pack), Counter(deal)):
            raise BadValue(
                "not-the-pack",
                "Set deal {number} is not the whole pack: {faults:; }.",
                number=number,
                faults=faults,
            )
    return deals


def _pieces(deal: Iterable[object]) -> Iterable[object]:
    _check_shape("deals[…]", deal, Iterable)
    return deal.split() if isinstance(deal, str) and " " in deal else deal


def _spelt(piece: object) -> str:
    """A card or a tile as somebody typed it, in the spelling of a pack."""
    with suppress(BadValue):
        return Card.parse(str(piece)).code
    return str(piece).strip().upper()


def _differences(pack: Counter[str], deal: Counter[str]) -> tuple[Message, ...]:
    extra = deal - pack
    strange = tuple(quoted(piece) for piece in extra if piece not in pack)
    faults = (
        label("not in this game {these}", these=strange[:9]),
        label(
            "too many of {these}", these=tuple(p for p in extra if p in pack)
        ),
        label("missing {these}", these=tuple(pack - deal)),
    )
    return tuple(fault for fault in faults if fault.args["these"])
