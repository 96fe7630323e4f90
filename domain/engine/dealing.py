"""How one deal follows from the seed, for anybody to check by themselves."""

import msgspec

from domain.engine.deals import Deal, Deals
from domain.engine.history import History
from domain.engine.scorekeeper import Shuffle
from domain.engine.setup import Dealer
from domain.errors import BadValue, SecretsHidden
from domain.message import Message


class Dealing(msgspec.Struct, frozen=True):
    """Cards and tiles are spelt as in the log."""

    number: int
    title: Message
    seed: str
    shuffle: int | None
    """None for a deal that was set, which no shuffle made."""
    pack: tuple[str, ...]
    """What was shuffled, in its sorted order."""
    deck: tuple[str, ...]
    """Top first."""


def dealing_of(history: History, number: int, is_open: bool) -> Dealing:
    """It names the seed, so a game that is not over needs `is_open`."""
    deals, table = Deals(history), history.table
    deal = deals.numbered(number)
    _check_may_show(history, is_open)
    shuffle, dealer = _shuffle_behind(history, deal), Dealer.of(history.setup)
    pack = shuffle.pieces or tuple(table.spec.pack(table.options))
    is_set = not shuffle.pieces and shuffle.number < len(dealer.deals)
    return Dealing(
        number,
        deals.title(number),
        dealer.seed,
        None if is_set else shuffle.number,
        pack,
        (dealer.deal if is_set else dealer.shuffle)(pack, shuffle.number),
    )


def _shuffle_behind(history: History, deal: Deal) -> Shuffle:
    keeper = history.table.scorekeeper
    *earlier, own = (position.entry for position in history.line(deal.opened))
    events = [event for entry in earlier for event in entry.events]
    events += own.events[: (keeper.opening(own) or 0) + 1]
    return keeper.shuffle_behind(events)


def _check_may_show(history: History, is_open: bool) -> None:
    if history.setup.transcribed:
        raise BadValue(
            "no-seed", "This game was played elsewhere, so it has no seed."
        )
    if not (is_open or history.finished):
        raise SecretsHidden(
            "needs-open",
            "This game is not over, and its seed would give away its hidden "
            "cards and those to come.",
        )
