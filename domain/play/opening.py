"""From what somebody asked for to a checked setup and its first entry."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import msgspec

from domain.cards.shuffle import fresh_seed
from domain.errors import BadValue, quoted
from domain.play.history import History
from domain.play.options import read_options
from domain.play.players import (
    DEFAULT_BOT,
    YOU,
    Player,
    check_names,
    seat_players,
)
from domain.play.rules import AnyRules
from domain.play.setup import Deals, Setup
from domain.play.wording import counted
from domain.play.words import Shelf

SEED_LIMIT = 10_000
_NOT_UNICODE = re.compile("[\ud800-\udfff]")


class Request(msgspec.Struct, frozen=True):
    """A new game as it was asked for. What is left out gets its default."""

    game: str
    seed: str | None = None
    options: Mapping[str, object] = {}
    players: Sequence[str] = ()
    deals: Sequence[Iterable[object]] = ()


def open_game(kind: type[AnyRules], asked: Request, shelf: Shelf) -> History:
    _check_shapes(asked)
    options = read_options(kind.offered, asked.options)
    players = _players(kind, asked)
    lists = [options[o.name] for o in kind.offered if o.names_word_list]
    words = shelf.named(str(lists[0])) if lists else None
    rules = kind(options, len(players), words)
    setup = Setup(
        game=asked.game,
        rules=kind.version,
        seed=fresh_seed() if asked.seed is None else _seed(asked.seed),
        chosen_seed=asked.seed is not None,
        options=options,
        players=players,
        deals=_deals(rules, asked.deals),
        word_list=words.id if words else None,
    )
    return History.begin(rules, setup)


def rules_for(
    kind: type[AnyRules], setup: Setup, shelf: Shelf | None = None
) -> AnyRules:
    """The rules of a recorded game, once its setup is found to be possible."""
    _check_seats(kind, setup.game, len(setup.players))
    check_names(setup.names)
    wanted = setup.word_list
    words = shelf.find(wanted) if shelf and wanted else None
    options = read_options(kind.offered, setup.options)
    rules = kind(options, len(setup.players), words)
    _deals(rules, setup.deals)
    return rules


def _check_shapes(asked: Request) -> None:
    if not isinstance(asked.options, Mapping):
        raise BadValue(f"Options are a dict, not {quoted(asked.options)}.")
    for name, given in (("Players", asked.players), ("Deals", asked.deals)):
        if not isinstance(given, Iterable):
            raise BadValue(f"{name} are a list, not {quoted(given)}.")


def _players(kind: type[AnyRules], asked: Request) -> tuple[Player, ...]:
    given = asked.players
    specs = [given] if isinstance(given, str) else list(given) or [YOU]
    specs += [DEFAULT_BOT] * (kind.seat_counts[0] - len(specs))
    _check_seats(kind, asked.game, len(specs))
    return seat_players(specs, kind.bot_names)


def _check_seats(kind: type[AnyRules], game: str, seats: int) -> None:
    counts = kind.seat_counts
    if seats not in counts:
        fewest = f"{counts[0]} to " if len(counts) > 1 else ""
        takes = fewest + counted(counts[-1], "player")
        raise BadValue(f"A game of {game} takes {takes}, not {seats}.")


def _seed(given: object) -> str:
    seed = str(given)
    if len(seed) > SEED_LIMIT or _NOT_UNICODE.search(seed):
        raise BadValue(
            f"A seed is up to {SEED_LIMIT:,} characters of Unicode text, and "
            f"{quoted(seed)} is not."
        )
    return seed


def _deals(rules: AnyRules, given: Sequence[Iterable[object]]) -> Deals:
    deals = tuple(
        tuple(rules.read_piece(str(piece)) for piece in _pieces(deal))
        for deal in given
    )
    for number, deal in enumerate(deals, start=1):
        if faults := _differences(Counter(rules.pack()), Counter(deal)):
            raise BadValue(
                f"Set deal {number} is not the whole pack: {faults}."
            )
    return deals


def _pieces(deal: object) -> Iterable[object]:
    if not isinstance(deal, Iterable):
        raise BadValue(
            f"A set deal is a list of the whole pack, not {quoted(deal)}."
        )
    return deal.split() if isinstance(deal, str) and " " in deal else deal


def _differences(pack: Counter[str], deal: Counter[str]) -> str:
    extra = deal - pack
    kinds = {
        "not in this game": [quoted(p) for p in extra if p not in pack][:9],
        "too many of": [piece for piece in extra if piece in pack],
        "missing": list(pack - deal),
    }
    return "; ".join(
        f"{kind} {' '.join(pieces)}" for kind, pieces in kinds.items() if pieces
    )
