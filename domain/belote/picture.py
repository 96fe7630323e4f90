"""The table as plain data."""

from domain.belote.auction import Called, contract_name
from domain.belote.commands import Bid
from domain.belote.declarations import Declaration
from domain.belote.scoring import ScoreSheet
from domain.belote.seats import team_name
from domain.belote.sheet import conclusions, sheet_rows
from domain.belote.view import View
from domain.play.picture import Picture, Spread
from domain.play.tricks import hand_spreads, trick_spread
from domain.play.wording import Names, counted


def picture(view: View, names: Names) -> Picture:
    hands = hand_spreads(view.hands, view.sizes, names)
    notes = (*_auction(view, names), *_announced(view, names))
    if view.sheet is not None:
        notes += tuple(_sheet(view.sheet, names))
    elif view.hanging:
        notes += (f"Hanging: {counted(view.hanging, 'point')}.",)
    spreads = (*hands, *_tricks(view, names))
    return Picture(_headline(view, names), spreads, notes)


def _headline(view: View, names: Names) -> str:
    deal = f"Deal {len(view.written) + (view.sheet is None)}"
    if view.stake is None:
        return f"{deal}: {'the auction' if view.bidding else 'thrown in'}"
    contract = contract_name(view.stake.contract, view.multiplier)
    return f"{deal}: {contract}, bid by {names[view.stake.declarer]}"


def _tricks(view: View, names: Names) -> list[Spread]:
    shown = (*view.tricks[-1:], view.trick)
    return [trick_spread(trick, names) for trick in shown if trick.cards]


def _auction(view: View, names: Names) -> list[str]:
    calls = ", ".join(f"{names[c.seat]} {_call(c)}" for c in view.calls)
    return [f"Auction: {calls}."] if calls else []


def _call(called: Called) -> str:
    call = called.call
    return str(call.contract if isinstance(call, Bid) else call)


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
    teams = f"{team_name(0, names)}, then {team_name(1, names)}"
    heading = [f"Score sheet for {teams}."] if rows else []
    return [*heading, *rows, *conclusions(sheet, names)]
