"""Which moves are allowed, and the rule that each of the others breaks."""

from domain.cards.card import Card, Cards, Rank, Suit
from domain.engine.tricks import PLAYS, Play, beats, check_held
from domain.errors import IllegalMove
from domain.games.santase.commands import Command, Extra
from domain.games.santase.values import NINES, STRENGTH
from domain.games.santase.view import View
from domain.play.wording import spoken

LEAST_STOCK = 4
"""With fewer cards in the stock, nobody may exchange or close."""

_EXTRAS = tuple(Extra)


def legal(table: View, hand: Cards) -> list[Command]:
    plays = [PLAYS[card] for card in playable(table, hand)]
    extras = [e for e in _EXTRAS if hand and not objection(table, hand, e)]
    return [*plays, *extras]


def check(table: View, hand: Cards, command: Command) -> None:
    if isinstance(command, Play):
        check_held(command.card, hand)
        if command.card not in playable(table, hand):
            raise IllegalMove(_duty(table.trick.cards[0], hand))
    elif broken := objection(table, hand, command):
        raise IllegalMove(broken.format(command))


def playable(table: View, hand: Cards) -> Cards:
    if table.trick.cards and table.strict:
        return strict_replies(hand, table.trick.cards[0], table.trump)
    return hand


def strict_replies(hand: Cards, lead: Card, trump: Suit) -> Cards:
    """A higher card of the suit; any of the suit; a trump; any card."""
    suited = [card for card in hand if card.suit is lead.suit]
    taking = [c for c in suited or hand if beats(c, lead, trump, STRENGTH)]
    return tuple(taking or suited or hand)


def objection(table: View, hand: Cards, extra: Extra) -> str | None:
    """The rule that the extra would break now; `{}` stands for its name."""
    if table.close is not None:
        return "You cannot {}: the stock is already closed."
    if not table.stock_size:
        return "You cannot {}: the stock is empty."
    if table.trick.cards:
        return "You can {} only when it is your lead."
    if not table.tricks:
        return "You cannot {} before you have taken a trick."
    if table.stock_size < LEAST_STOCK:
        return "You cannot {} with only two cards left in the stock."
    if extra is Extra.EXCHANGE and NINES[table.trump] not in hand:
        return "You need the nine of trumps to {}."
    return None


def _duty(lead: Card, hand: Cards) -> str:
    suit, rank = lead.suit.value, spoken(lead.rank)
    if all(card.suit is not lead.suit for card in hand):
        return f"You have no {suit}, so you must play a trump."
    if lead.rank is Rank.ACE:
        return f"You must follow {suit}."
    return f"You must follow {suit}, and beat the {rank} if you can."
