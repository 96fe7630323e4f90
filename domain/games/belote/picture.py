"""The table as plain data."""

from msgspec.structs import replace

from domain.engine.picture import Picture, Spread
from domain.engine.tricks import hand_spreads, trick_spreads
from domain.games.belote.auction import Called, contract_name
from domain.games.belote.commands import Bid
from domain.games.belote.declarations import Declaration
from domain.games.belote.scoring import ScoreSheet
from domain.games.belote.seats import SEAT_NAMES, team_name
from domain.games.belote.sheet import conclusions, sheet_rows
from domain.games.belote.view import View
from domain.message import Names
from domain.play.wording import counted, midway


def picture(view: View, names: Names) -> Picture:
    notes = (*_auction(view, names), *_announced(view, names))
    if view.sheet is not None:
        notes += tuple(_sheet(view.sheet, names))
    elif view.hanging:
        notes += (f"Hanging: {counted(view.hanging, 'point')}.",)
    spreads = (
        *_hands(view, names),
        *trick_spreads(view.tricks, view.trick, names),
    )
    return Picture(_headline(view, names), spreads, notes)


def _headline(view: View, names: Names) -> str:
    deal = f"Deal {len(view.written) + (view.sheet is None)}"
    if view.stake is None:
        return f"{deal}: {'the auction' if view.bidding else 'thrown in'}"
    contract = contract_name(view.stake.contract, view.multiplier)
    return f"{deal}: {contract}, bid by {midway(names[view.stake.declarer])}"


def _hands(view: View, names: Names) -> list[Spread]:
    """Refusals name seats by the compass, so each hand says where it sits."""
    hands = hand_spreads(view.hands, view.sizes, names)
    return [
        hand if name == point else replace(hand, note=point)
        for hand, name, point in zip(hands, names, SEAT_NAMES, strict=True)
    ]


def _auction(view: View, names: Names) -> list[str]:
    calls = ", ".join(_call(called, names) for called in view.calls)
    return [f"Auction: {calls}."] if calls else []


def _call(called: Called, names: Names) -> str:
    who, call = midway(names[called.seat]), called.call
    return f"{who} {call.contract if isinstance(call, Bid) else call}"


def _announced(view: View, names: Names) -> list[str]:
    declared = [
        f"{names[own.seat]} declared a {own}{_scored(own)}."
        for own in view.declarations
    ]
    return declared + [
        f"{names[own.seat]} called belote in {own.suit.value}."
        for own in view.belotes
    ]


def _scored(declared: Declaration) -> str:
    if declared.points is None:
        return ""
    return f", which scored {declared.points or 'nothing'}"


def _sheet(sheet: ScoreSheet, names: Names) -> list[str]:
    rows = [
        f"{row.label}: {row.figures[0]} and {row.figures[1]}."
        for row in sheet_rows(sheet)
    ]
    players = list(map(midway, names))
    teams = f"{team_name(0, players)}, then {team_name(1, players)}"
    heading = [f"Score sheet for {teams}."] if rows else []
    return [*heading, *rows, *conclusions(sheet, names)]
