"""The auction: the calls so far, and which may come next."""

import msgspec

from domain.games.belote.commands import Bid, Call, Double, Pass, Redouble
from domain.games.belote.contracts import LADDER, Contract
from domain.games.belote.seats import SEAT_NAMES, team_of

DOUBLED, REDOUBLED = 2, 4
_STAKES = {DOUBLED: " doubled", REDOUBLED: " redoubled"}


class Called(msgspec.Struct, frozen=True):
    seat: int
    call: Call


class Auction(msgspec.Struct, frozen=True):
    calls: tuple[Called, ...] = ()
    contract: Contract | None = None
    """The standing bid."""
    declarer: int | None = None
    multiplier: int = 1

    def after(self, seat: int, call: Call) -> "Auction":
        calls = (*self.calls, Called(seat, call))
        if isinstance(call, Bid):
            return Auction(calls, call.contract, seat)
        raised = {Double: DOUBLED, Redouble: REDOUBLED}.get(type(call))
        multiplier = raised or self.multiplier
        return Auction(calls, self.contract, self.declarer, multiplier)

    @property
    def is_over(self) -> bool:
        """Three passes end it, once every seat has spoken."""
        return len(self.calls) >= 4 and all(
            isinstance(called.call, Pass) for called in self.calls[-3:]
        )

    def objection(self, seat: int, call: Call) -> str | None:
        """The rule that the call would break."""
        if isinstance(call, Pass):
            return None
        if self.contract is None or self.declarer is None:
            is_bid = isinstance(call, Bid)
            return None if is_bid else f"There is no bid to {call} yet."
        if isinstance(call, Bid):
            return _too_low(call.contract, self.contract, self.declarer)
        is_ours = team_of(seat) == team_of(self.declarer)
        if isinstance(call, Double):
            return _no_double(is_ours, self.multiplier)
        return _no_redouble(is_ours, self.multiplier)


def contract_name(contract: Contract, multiplier: int) -> str:
    """`hearts`, `hearts doubled`."""
    return f"{contract}{_STAKES.get(multiplier, '')}"


def _too_low(bid: Contract, standing: Contract, bidder: int) -> str | None:
    if LADDER.index(bid) > LADDER.index(standing):
        return None
    held = f"{SEAT_NAMES[bidder]}'s {standing}"
    if standing is LADDER[-1]:
        return f"You cannot bid, since nothing is higher than {held}."
    return f"You must bid higher than {held}, or pass."


def _no_double(is_ours: bool, multiplier: int) -> str | None:
    if is_ours:
        return "You cannot double your own team's bid."
    return None if multiplier == 1 else _already(multiplier)


def _no_redouble(is_ours: bool, multiplier: int) -> str | None:
    if not is_ours:
        return "Only the team that holds the bid may redouble."
    if multiplier == 1:
        return "You cannot redouble, since the bid has not been doubled."
    return None if multiplier == DOUBLED else _already(multiplier)


def _already(multiplier: int) -> str:
    return f"The bid is already{_STAKES[multiplier]}."
