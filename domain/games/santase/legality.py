"""Which moves are allowed, and the rule that each of the others breaks."""

from domain.cards.card import Card, Cards, Rank, Suit
from domain.engine.tricks import PLAYS, Play, beats, check_held
from domain.errors import IllegalMove
from domain.games.santase import claims
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.values import NINES, STRENGTH
from domain.games.santase.view import View
from domain.message import Message, label

LEAST_STOCK = 4
"""With fewer cards in the stock, nobody may exchange or close."""

_EXTRAS = {Extra.EXCHANGE: label("exchange"), Extra.CLOSE: label("close")}
_CLOSED = Message("closed", "You cannot {do}: the stock is already closed.")
_NO_STOCK = Message("no-stock", "You cannot {do}: the stock is empty.")
_NOT_LEAD = Message("not-on-lead", "You can {do} only when it is your lead.")
_NO_TRICK = Message(
    "no-trick", "You cannot {do} before you have taken a trick."
)
_LOW_STOCK = Message(
    "low-stock", "You cannot {do} with only two cards left in the stock."
)
_NO_NINE = Message("no-nine", "You need the nine of trumps to {do}.")


def legal(table: View, hand: Cards) -> list[Command]:
    plays = [PLAYS[card] for card in playable(table, hand)]
    extras = [e for e in _EXTRAS if hand and not objection(table, hand, e)]
    return [*plays, *extras, *claims.on_offer(table, hand)]


def check(table: View, hand: Cards, command: Command) -> None:
    if isinstance(command, Play):
        check_held(command.card, hand)
    if is_claim(command):
        claims.check(table, hand, command)
    elif isinstance(command, Play):
        if command.card not in playable(table, hand):
            raise IllegalMove(_duty(table.trick.cards[0], hand))
    elif broken := objection(table, hand, command):
        raise IllegalMove(broken.using(do=_EXTRAS[command]))


def playable(table: View, hand: Cards) -> Cards:
    if table.trick.cards and table.strict:
        return strict_replies(hand, table.trick.cards[0], table.trump)
    return hand


def strict_replies(hand: Cards, lead: Card, trump: Suit) -> Cards:
    """A higher card of the suit; any of the suit; a trump; any card."""
    suited = [card for card in hand if card.suit is lead.suit]
    taking = [c for c in suited or hand if beats(c, lead, trump, STRENGTH)]
    return tuple(taking or suited or hand)


def objection(table: View, hand: Cards, extra: Extra) -> Message | None:
    """The rule that the extra would break now."""
    if table.close is not None:
        return _CLOSED
    if not table.stock_size:
        return _NO_STOCK
    if table.trick.cards:
        return _NOT_LEAD
    if not table.tricks:
        return _NO_TRICK
    if table.stock_size < LEAST_STOCK:
        return _LOW_STOCK
    if extra is Extra.EXCHANGE and NINES[table.trump] not in hand:
        return _NO_NINE
    return None


def _duty(lead: Card, hand: Cards) -> Message:
    if all(card.suit is not lead.suit for card in hand):
        form = Message(
            "must-trump", "You have no {suit}, so you must play a trump."
        )
    elif lead.rank is Rank.ACE:
        form = Message("must-follow", "You must follow {suit}.")
    else:
        form = Message(
            "must-beat",
            "You must follow {suit}, and beat the {rank} if you can.",
        )
    return form.using(suit=lead.suit, rank=lead.rank)
