"""The table as plain data."""

from domain.engine.picture import Picture, Piece, Spread
from domain.games.war.sentences import tell_ending
from domain.games.war.view import Battle, View
from domain.message import Names
from domain.play.wording import counted, possessive


def picture(view: View, names: Names) -> Picture:
    spreads = [_pile(view, seat, name) for seat, name in enumerate(names)]
    if view.last is not None:
        spreads += [_laid(view.last, n, name) for n, name in enumerate(names)]
    notes = (
        [tell_ending(view.winner, view.ending, names)] if view.ending else []
    )
    headline = f"War: {counted(view.battles, 'battle')} fought"
    return Picture(headline, tuple(spreads), tuple(notes))


def _pile(view: View, seat: int, name: str) -> Spread:
    """One back stands for a whole pile that lies face down."""
    size = view.sizes[seat]
    cards = view.piles[seat] if view.piles else (None,) * min(size, 1)
    label = f"{possessive(name)} pile"
    return Spread(label, cards, seat, counted(size, "card"))


def _laid(battle: Battle, seat: int, name: str) -> Spread:
    cards: list[Piece] = []
    for laid in (both[seat] for both in battle.rounds):
        cards += () if laid.again else (*laid.down, laid.up)
    took = f"took {counted(battle.taken, 'card')}" * (battle.taker == seat)
    return Spread(f"{name} laid", tuple(cards), note=took)
