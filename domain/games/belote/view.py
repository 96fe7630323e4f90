"""What one viewer has seen of a deal, and the moves that this offers."""

from collections.abc import Sequence

from domain.cards.card import Cards
from domain.engine.contracts import BaseView
from domain.engine.events import OPEN, Viewer, knows
from domain.engine.tricks import PLAYS, Trick
from domain.games.belote.announcing import on_offer
from domain.games.belote.auction import Auction, Called
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import BeloteCall, Declaration
from domain.games.belote.duties import duty_of
from domain.games.belote.house_rules import HouseRules
from domain.games.belote.notation import CALLS, Command
from domain.games.belote.scoring import ScoreSheet, Stake
from domain.games.belote.seats import SEATS, Pair
from domain.games.belote.state import State


class View(BaseView, frozen=True):
    viewer: Viewer
    to_move: int | None
    """None once the deal's last trick is taken, or it is thrown in."""
    opener: int
    target: int
    scores: Pair
    written: tuple[Pair, ...]
    """For each deal that is scored: this one too, once it has a `sheet`."""
    hanging: int
    auction: Auction
    stake: Stake | None
    """None until the auction is over."""
    hands: tuple[Cards | None, ...]
    """Sorted for the contract. None where the viewer may not look."""
    sizes: tuple[int, ...]
    trick: Trick
    """The one in play. It is empty between tricks."""
    tricks: tuple[Trick, ...]
    """This deal's finished ones, in order."""
    declarations: tuple[Declaration, ...]
    belotes: tuple[BeloteCall, ...]
    sheet: ScoreSheet | None
    """From the scoring of this deal until the next is dealt."""
    house: HouseRules

    @property
    def calls(self) -> tuple[Called, ...]:
        return self.auction.calls

    @property
    def contract(self) -> Contract | None:
        """During the auction, the standing bid."""
        return self.auction.contract

    @property
    def declarer(self) -> int | None:
        return self.auction.declarer

    @property
    def multiplier(self) -> int:
        return self.auction.multiplier

    @property
    def bidding(self) -> bool:
        return self.stake is None and self.sheet is None

    @property
    def hand(self) -> Cards:
        """That of the seat to move, if the viewer knows it."""
        return () if self.to_move is None else self.hands[self.to_move] or ()

    def held_by(self, seat: int) -> Sequence[str]:
        return [card.code for card in self.hands[seat] or ()]


def view_of(state: State, viewer: Viewer) -> View:
    match, hands = state.match, state.hands
    return View(
        viewer,
        state.to_move,
        state.opener,
        match.target,
        match.scores,
        match.written,
        match.hanging,
        state.auction,
        state.stake,
        tuple([hands[n] if viewer in (n, OPEN) else None for n in SEATS]),
        tuple(map(len, hands)),
        state.trick,
        state.tricks,
        state.declarations and _as_heard(state.declarations, viewer),
        state.belotes,
        state.sheet,
        match.house,
    )


def legal(view: View) -> list[Command]:
    seat = view.to_move
    if seat is None:
        return []
    if view.stake is None:
        return [c for c in CALLS if not view.auction.objection(seat, c)]
    played, contract = view.trick.cards, view.stake.contract
    _, cards = duty_of(view.hand, played, contract, view.house)
    return [*[PLAYS[card] for card in cards], *on_offer(view, seat, cards)]


def _as_heard(
    declarations: tuple[Declaration, ...], viewer: Viewer
) -> tuple[Declaration, ...]:
    return tuple(
        declared
        if declared.points is not None or knows(viewer, declared.seat)
        else Declaration(declared.seat, declared.kind)
        for declared in declarations
    )
