"""The moves of a leader who must take every trick that is left."""

from domain.engine.sure_tricks import winning_order
from domain.engine.tricks import Play, cards_played
from domain.games.belote.announcing import on_offer
from domain.games.belote.contracts import DECK
from domain.games.belote.notation import Command
from domain.games.belote.view import View


def sure_move(view: View) -> Command | None:
    """The next of them. It leaves no declaration or belote unsaid."""
    if view.stake is None or view.to_move is None or view.trick.cards:
        return None
    out = {*DECK} - {*view.hand, *cards_played(view.tricks, view.trick)}
    contract = view.stake.contract
    order = winning_order(view.hand, out, contract.trump, contract.strength)
    if not order:
        return None
    return [Play(order[0]), *on_offer(view, view.to_move, order[:1])][-1]
