"""A deal's last tricks, solved for each way in which the unseen cards lie."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from domain.cards.card import Card, Cards, Suit
from domain.cards.orders import without
from domain.engine.tricks import Trick, cards_played
from domain.games.belote.contracts import DECK, LAST_TRICK, Contract, arranged
from domain.games.belote.duties import duty_of, top_place
from domain.games.belote.seats import SEATS, seat_after, team_of
from domain.games.belote.view import View

Layout = tuple[Cards, ...]
"""A hand for each seat."""


def unseen(view: View) -> Cards:
    seen = {*cards_played(view.tricks, view.trick), *view.hand}
    return arranged(tuple(c for c in DECK if c not in seen), view.contract)


def voids(view: View, seat: int) -> list[Suit]:
    """The suits that the seat has failed to follow."""
    failed = {
        trick.cards[0].suit
        for trick in (*view.tricks, view.trick)
        if (card := trick.by_seat(len(SEATS)).get(seat))
        if card.suit is not trick.cards[0].suit
    }
    return [suit for suit in Suit if suit in failed]


def layouts(view: View) -> Iterator[Layout]:
    """All that the voids allow. No finer inference is asked of a player."""
    lacking = [voids(view, seat) for seat in SEATS]

    def deal(hands: Layout, left: Cards) -> Iterator[Layout]:
        if (seat := len(hands)) == len(SEATS):
            yield hands
        elif seat == view.to_move:
            yield from deal((*hands, view.hand), left)
        else:
            free = [card for card in left if card.suit not in lacking[seat]]
            for hand in combinations(free, view.sizes[seat]):
                rest = tuple(card for card in left if card not in hand)
                yield from deal((*hands, hand), rest)

    return deal((), unseen(view))


class EndingSolver:
    """Counts the card points and the last ten that the mover's team takes."""

    def __init__(self, view: View, contract: Contract) -> None:
        self._view, self._contract = view, contract
        self._team = team_of(view.to_move or 0)
        self._best = cache(self._with_best_play)

    def points(self, hands: Layout, card: Card) -> int:
        """If the mover plays that card, and then everybody plays best."""
        return self._after(hands, self._view.trick, card)

    def _with_best_play(self, hands: Layout, trick: Trick) -> int:
        seat, house = _mover(trick), self._view.house
        _, cards = duty_of(hands[seat], trick.cards, self._contract, house)
        prefer = max if team_of(seat) == self._team else min
        return prefer([self._after(hands, trick, card) for card in cards])

    def _after(self, hands: Layout, trick: Trick, card: Card) -> int:
        seat, cards = _mover(trick), (*trick.cards, card)
        hands = (*hands[:seat], without(hands[seat], card), *hands[seat + 1 :])
        if len(cards) < len(SEATS):
            return self._best(hands, Trick(trick.leader, cards))
        taker = seat_after(trick.leader, top_place(cards, self._contract))
        is_ours = team_of(taker) == self._team
        taken = self._contract.points_in(cards) * is_ours
        if not hands[taker]:
            return taken + LAST_TRICK * is_ours
        return taken + self._best(hands, Trick(taker))


def _mover(trick: Trick) -> int:
    return seat_after(trick.leader, len(trick.cards))
