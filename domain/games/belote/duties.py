"""The duties to follow suit, to trump and to go higher."""

from enum import Enum

from domain.cards.card import Card, Cards
from domain.engine.tricks import Trick, beats, winning_place
from domain.errors import IllegalMove
from domain.games.belote.contracts import Contract
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.seats import COMPASS, seat_after
from domain.message import Message


class Duty(Enum):
    """Each with the sentence for a player who shirks it."""

    FOLLOW = Message(
        "must-follow", "You must follow suit, since {leader} led {suit}."
    )
    RAISE = Message(
        "must-raise",
        "You must go higher in {suit}, since {winner}'s {rank} is winning.",
    )
    TRUMP = Message(
        "must-trump", "You must trump, since {winner}'s {rank} is winning."
    )
    OVERTRUMP = Message(
        "must-overtrump",
        "You must overtrump, since {winner}'s {rank} is winning.",
    )
    UNDERTRUMP = Message(
        "must-undertrump",
        "At this table you must play a trump, even under {winner}'s {rank}.",
    )


def top_place(cards: Cards, contract: Contract) -> int:
    """Which of a trick's cards, from 0, is taking it so far."""
    return winning_place(cards, contract.trump, contract.strength)


def must_undertrump(house: HouseRules) -> bool:
    """The option `undertrump`."""
    return house.undertrump == "yes"


def duty_of(
    hand: Cards, played: Cards, contract: Contract, house: HouseRules = USUAL
) -> tuple[Duty | None, Cards]:
    """What binds the next player of a trick, and the cards that satisfy it."""
    if not played:
        return None, hand
    led = played[0].suit
    following = tuple([card for card in hand if card.suit is led])
    if not following:
        return _duty_when_void(hand, played, contract, house)
    if led in contract.in_trump_order:
        best = played[top_place(played, contract)]
        if higher := _beating(following, best, contract):
            return Duty.RAISE, higher
    return Duty.FOLLOW, following


def check_duty(
    card: Card,
    hand: Cards,
    trick: Trick,
    contract: Contract,
    house: HouseRules = USUAL,
) -> None:
    duty, allowed = duty_of(hand, trick.cards, contract, house)
    if duty is None or card in allowed:
        return
    led, place = trick.cards[0].suit, top_place(trick.cards, contract)
    if duty is Duty.RAISE and card.suit is not led:
        duty = Duty.FOLLOW
    leader, rank = COMPASS[trick.leader], trick.cards[place].rank
    winner = COMPASS[seat_after(trick.leader, place)]
    raise IllegalMove(
        duty.value.using(leader=leader, suit=led, winner=winner, rank=rank)
    )


def _duty_when_void(
    hand: Cards, played: Cards, contract: Contract, house: HouseRules
) -> tuple[Duty | None, Cards]:
    place = top_place(played, contract)
    best, is_partners = played[place], place == len(played) - 2
    if is_partners:
        return None, hand
    if not (trumps := _beating(hand, best, contract)):
        return _duty_when_outtrumped(hand, contract, house)
    return Duty.OVERTRUMP if best.suit is contract.trump else Duty.TRUMP, trumps


def _duty_when_outtrumped(
    hand: Cards, contract: Contract, house: HouseRules
) -> tuple[Duty | None, Cards]:
    owed = contract.trump if must_undertrump(house) else None
    trumps = tuple([card for card in hand if card.suit is owed]) if owed else ()
    return (Duty.UNDERTRUMP, trumps) if trumps else (None, hand)


def _beating(cards: Cards, best: Card, contract: Contract) -> Cards:
    trump, strength = contract.trump, contract.strength
    return tuple([card for card in cards if beats(card, best, trump, strength)])
