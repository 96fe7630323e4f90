"""The table as plain data."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.engine.picture import Picture, Spread
from domain.engine.tricks import hand_spreads, trick_spreads
from domain.games.santase.sentences import explain
from domain.games.santase.values import GOAL
from domain.games.santase.view import View
from domain.message import Names
from domain.play.wording import counted, faces, midway


def picture(view: View, names: Names) -> Picture:
    hands = hand_spreads(view.hands, view.hand_sizes, names)
    spreads = (
        *(replace(h, note=_progress(view, n)) for n, h in enumerate(hands)),
        *[_stock(view, names)] * bool(view.stock_size),
        *trick_spreads(view.tricks, view.trick, names),
    )
    headline = f"Santase to {view.target}: {view.trump.value} are trumps"
    return Picture(headline, spreads, tuple(_notes(view, names)))


def _progress(view: View, seat: int) -> str:
    tricks = counted(view.tricks_won[seat], "trick")
    return f"{view.points[seat]} of {GOAL}, {tricks}"


def _stock(view: View, names: Names) -> Spread:
    """One back stands for all the cards that lie face down."""
    note = counted(view.stock_size, "card")
    if view.close is not None:
        note += f", closed by {midway(names[view.close.seat])}"
    down = (None,) if view.stock is None else view.stock
    return Spread("Stock", (*down, view.trump_card), note=note)


def _notes(view: View, names: Names) -> Iterator[str]:
    for marriage in view.marriages:
        worth = f"{marriage.points} in {marriage.suit.value}"
        yield f"{names[marriage.seat]} declared {worth}."
    for name, hand, shown in zip(names, view.hands, view.shown, strict=True):
        if shown and hand is None:
            yield f"{name} showed {faces(shown)}, not yet played."
    if view.result is not None:
        yield explain(view.result, names)
    elif view.strict:
        yield "Follow suit and beat the lead if you can; else trump."
