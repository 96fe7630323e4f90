"""What the player to move knows: all that a bot's habits may use."""

from dataclasses import dataclass
from functools import cached_property

from domain.bots.santase import bits
from domain.bots.santase.bits import TRUMPS, Ints
from domain.games.santase.values import GOAL, TRICKS


@dataclass
class Sight:
    hand: Ints
    theirs: Ints
    """The cards that the opponent may hold."""
    shown: Ints
    """The cards that the opponent has been seen to hold."""
    points: Ints
    their_points: Ints
    face_up: Ints
    lead: Ints | None
    stock: int
    """How many cards can still be drawn: none after a close."""

    @property
    def is_first_trick(self) -> bool:
        return self.stock == TRICKS

    @property
    def playable(self) -> Ints:
        if self.lead is None or self.stock:
            return self.hand
        return bits.strict_replies(self.hand, self.lead)

    @cached_property
    def needed(self) -> Ints:
        return GOAL - self.points

    @cached_property
    def married(self) -> Ints:
        return self.hand & bits.spouses(self.hand)

    @cached_property
    def marriage(self) -> Ints:
        """What the best marriage in the hand is worth."""
        return bits.marriage_worth(self.married)

    @cached_property
    def tops(self) -> Ints:
        """The cards held that the opponent cannot beat in their suit."""
        return self.hand & ~bits.below(self.theirs)

    @cached_property
    def top_trump_points(self) -> Ints:
        return bits.points_of(self.tops & TRUMPS)

    @cached_property
    def top_points(self) -> Ints:
        return bits.points_of(self.tops)

    @cached_property
    def trumps(self) -> Ints:
        return bits.count(self.hand & TRUMPS)

    @cached_property
    def trumps_out(self) -> Ints:
        return bits.count(self.theirs & TRUMPS)

    @cached_property
    def singletons(self) -> Ints:
        return self.hand & ~bits.suits_of(bits.but_the_best(self.hand))
