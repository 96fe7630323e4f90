"""Fighting one battle, with all its wars."""

from domain.cards.card import Card, Cards
from domain.cards.hands import WAR_CARDS_DOWN, allows_face_up
from domain.cards.orders import FULL_ORDER
from domain.games.war.events import BattleFought, Clash, Piles

_STRENGTH = {rank: place for place, rank in enumerate(FULL_ORDER)}


def fight(piles: Piles) -> BattleFought:
    """The battle, but for the order in which its cards are put away."""
    first = ours, theirs = piles[0][0], piles[1][0]
    left, wars = (piles[0][1:], piles[1][1:]), []
    while ours.rank is theirs.rank and any(left):
        downs, ups, left = zip(*map(_lay, left), strict=True)
        wars.append(Clash(downs, ups))
        ours, theirs = ups[0] or ours, ups[1] or theirs
    return BattleFought(_taker(ours, theirs), first, tuple(wars))


def spoils(piles: Piles, battle: BattleFought) -> Cards:
    """Seat 0's cards and then seat 1's, in the order laid."""
    return piles[0][: battle.laid_by(0)] + piles[1][: battle.laid_by(1)]


def _lay(pile: Cards) -> tuple[int, Card | None, Cards]:
    """How many cards go face down, the one that fights, and what is left."""
    if not pile:
        return 0, None, ()
    down = len(pile) - 1 if allows_face_up(pile) else WAR_CARDS_DOWN
    return down, pile[down], pile[down + 1 :]


def _taker(ours: Card, theirs: Card) -> int | None:
    if ours.rank is theirs.rank:
        return None
    return int(_STRENGTH[theirs.rank] > _STRENGTH[ours.rank])
