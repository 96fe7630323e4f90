"""The auction: the calls so far, and which may come next."""

import msgspec

from domain.errors import IllegalMove
from domain.games.belote.contracts import (
    DOUBLED,
    LADDER,
    REDOUBLED,
    Contract,
    contract_name,
)
from domain.games.belote.notation import Bid, Call, Double, Pass, Redouble
from domain.games.belote.seats import COMPASS, team_of
from domain.message import Message

_NO_BID = {
    Double: Message("no-bid", "There is no bid to double yet."),
    Redouble: Message("no-bid", "There is no bid to redouble yet."),
}
_ALREADY = {
    DOUBLED: Message("already-doubled", "The bid is already doubled."),
    REDOUBLED: Message("already-redoubled", "The bid is already redoubled."),
}
_TOO_LOW = Message(
    "too-low", "You must bid higher than {who}'s {bid}, or pass."
)
_AT_TOP = Message(
    "top-bid", "You cannot bid, since nothing is higher than {who}'s {bid}."
)
_OWN_BID = Message("own-bid", "You cannot double your own team's bid.")
_THEIR_BID = Message(
    "their-bid", "Only the team that holds the bid may redouble."
)
_NOT_DOUBLED = Message(
    "not-doubled", "You cannot redouble, since the bid has not been doubled."
)


class Called(msgspec.Struct, frozen=True, gc=False):
    seat: int
    call: Call


class Auction(msgspec.Struct, frozen=True, gc=False):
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

    def objection(self, seat: int, call: Call) -> Message | None:
        """The rule that the call would break, for `check` to fill in."""
        if isinstance(call, Pass):
            return None
        if self.contract is None or self.declarer is None:
            return _NO_BID.get(type(call))
        if isinstance(call, Bid):
            if LADDER.index(call.contract) > LADDER.index(self.contract):
                return None
            return _AT_TOP if self.contract is LADDER[-1] else _TOO_LOW
        is_ours = team_of(seat) == team_of(self.declarer)
        if isinstance(call, Double):
            return _OWN_BID if is_ours else _ALREADY.get(self.multiplier)
        if not is_ours:
            return _THEIR_BID
        if self.multiplier == REDOUBLED:
            return _ALREADY[REDOUBLED]
        return None if self.multiplier == DOUBLED else _NOT_DOUBLED

    def check(self, seat: int, call: Call) -> None:
        if rule := self.objection(seat, call):
            who = COMPASS[self.declarer or 0]
            bid = self.contract and contract_name(self.contract)
            raise IllegalMove(rule.using(who=who, bid=bid))
