"""The rules of War. Nobody has a choice, so seat 0 makes every move."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from domain.cards.card import Card, Cards
from domain.cards.decks import WarDeck
from domain.cards.hands import WAR_CARDS_DOWN, allows_face_up
from domain.cards.orders import FULL_ORDER
from domain.engine.contracts import Rules, Standing, leaders
from domain.engine.events import OPEN, Viewer
from domain.engine.setup import Dealer, Setup
from domain.games.war import events as ev
from domain.games.war.notation import Turn
from domain.games.war.view import Course, View, laid_out

_STRENGTH = {rank: place for place, rank in enumerate(FULL_ORDER)}


class State(msgspec.Struct, frozen=True, gc=False):
    dealer: Dealer
    piles: ev.Piles = ((), ())
    course: Course = Course()
    battles: int = 0
    last: ev.BattleFought | None = None
    before: ev.Piles = ((), ())
    """The piles that the last battle was fought from."""
    ending: ev.Ending | None = None
    winner: int | None = None

    @property
    def sizes(self) -> tuple[int, int]:
        return len(self.piles[0]), len(self.piles[1])


class WarRules(Rules[State, View, Turn, ev.WarEvent]):
    def initial(self, setup: Setup) -> State:
        return State(Dealer.of(setup))

    def start(self, state: State) -> Sequence[ev.WarEvent]:
        cards = state.dealer.deal_cards(WarDeck.SORTED, 0)
        half = WarDeck.HAND_SIZE
        return [ev.PilesDealt((cards[:half], cards[half:]))]

    def decide(
        self, state: State, seat: int, command: Turn
    ) -> Sequence[ev.WarEvent]:
        piles, battle = state.piles, fight(state.piles)
        if battle.seat is None:
            return [battle, ev.GameEnded(None, ev.Ending.DEADLOCK)]
        cards = piles[0][: battle.laid_by(0)] + piles[1][: battle.laid_by(1)]
        number = state.battles + 1
        battle = replace(battle, won=state.dealer.shuffle(cards, number))
        return [battle, *self._ending(_piles_after(piles, battle), number)]

    def evolve(self, state: State, event: ev.WarEvent) -> State:
        match event:
            case ev.BattleFought():
                piles = _piles_after(state.piles, event)
                course, n = state.course.then(len(piles[0])), state.battles + 1
                return State(state.dealer, piles, course, n, event, state.piles)
            case ev.PilesDealt(piles):
                return State(state.dealer, piles, Course().then(len(piles[0])))
        return replace(state, ending=event.reason, winner=event.seat)

    def standing(self, state: State) -> Standing:
        winners = () if state.winner is None else (state.winner,)
        return Standing(None if state.ending else 0, state.sizes, winners)

    def view(self, state: State, viewer: Viewer) -> View:
        before = state.before if viewer == OPEN else None
        return View(
            sizes=state.sizes,
            battles=state.battles,
            limit=int(self.options["battles"]),
            last=laid_out(state.last, before) if state.last else None,
            course=state.course,
            ending=state.ending,
            winner=state.winner,
            piles=state.piles if viewer == OPEN else None,
        )

    def legal(self, view: View) -> Sequence[Turn]:
        return [] if view.ending else [Turn()]

    def redact(self, event: ev.WarEvent, viewer: Viewer) -> ev.WarEvent:
        """No player sees the order of a pile, or a card laid face down."""
        if viewer == OPEN or isinstance(event, ev.GameEnded):
            return event
        if isinstance(event, ev.BattleFought):
            return replace(event, won=())
        return ev.PilesDealt()

    def _ending(self, piles: ev.Piles, battles: int) -> list[ev.GameEnded]:
        if all(piles) and battles < int(self.options["battles"]):
            return []
        reason = ev.Ending.BATTLE_LIMIT if all(piles) else ev.Ending.ALL_CARDS
        winners = leaders([len(pile) for pile in piles])
        return [ev.GameEnded(winners[0] if winners else None, reason)]


def fight(piles: ev.Piles) -> ev.BattleFought:
    """The battle, but for the order in which its cards are put away."""
    first = ours, theirs = piles[0][0], piles[1][0]
    left, wars = (piles[0][1:], piles[1][1:]), []
    while ours.rank is theirs.rank and any(left):
        downs, ups, left = zip(*map(_lay, left), strict=True)
        wars.append(ev.Clash(downs, ups))
        ours, theirs = ups[0] or ours, ups[1] or theirs
    return ev.BattleFought(_taker(ours, theirs), first, tuple(wars))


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


def _piles_after(piles: ev.Piles, battle: ev.BattleFought) -> ev.Piles:
    if battle.seat is None:
        return piles
    left = [piles[0][battle.laid_by(0) :], piles[1][battle.laid_by(1) :]]
    left[battle.seat] += battle.won
    return left[0], left[1]
