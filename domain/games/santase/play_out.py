"""The moves of a leader who must take every trick that is left."""

from domain.cards.card import Card
from domain.engine.sure_tricks import winning_order
from domain.engine.tricks import Play, cards_played
from domain.games.santase.legality import strict_replies
from domain.games.santase.values import DECK, STRENGTH
from domain.games.santase.view import View


def sure_move(view: View) -> Play | None:
    """The next of them. Nothing is sure while cards are still drawn."""
    hand = view.hand_to_move
    if not view.strict or view.trick.cards:
        return None
    seen = {*hand, *cards_played(view.tricks, view.trick), view.trump_card}
    out = [c for c in DECK if c not in seen and _may_be_theirs(view, c)]
    order = winning_order(hand, out, view.trump, STRENGTH)
    return Play(order[0]) if order else None


def _may_be_theirs(view: View, card: Card) -> bool:
    """After a close, a reply that shirked no duty shows what the stock has."""
    since_close = (
        view.tricks[sum(view.close.tricks_won) :] if view.close else ()
    )
    led = (trick.cards for trick in since_close if trick.leader == view.to_move)
    return all(
        reply in strict_replies((reply, card), lead, view.trump)
        for lead, reply in led
    )
