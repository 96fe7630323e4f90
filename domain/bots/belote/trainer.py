"""Belote's puzzles: endings in which one card is best, however others lie."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import ClassVar

from domain.bots.belote.endings import EndingSolver, layouts, unseen, voids
from domain.cards.card import Cards
from domain.engine.trainer import Solution, Trainer
from domain.engine.tricks import Play, winning_place
from domain.games.belote.contracts import Contract
from domain.games.belote.rules import BeloteRules
from domain.games.belote.seats import SEATS, TEAMS, team_of
from domain.games.belote.view import View
from domain.message import Message, Names, either, label, plural

TRICKS_LEFT = 3
MOST_LAYOUTS = 100
LEAST_GAIN = 4
"""In card points, over every other card and in every layout."""

Takings = dict[Play, int]
"""What each card takes in one layout."""


class BeloteTrainer(Trainer[BeloteRules]):
    themes: ClassVar = {
        "ending": label(
            "One card takes the most points, however the others lie. Which?"
        )
    }
    phases: ClassVar = {
        "bidding": label("bidding"),
        "leads": label("leads"),
        "following": label("following"),
        "endgame": label("the endgame"),
    }
    moves_searched = 40

    def solve(self, view: View, theme: str) -> Solution | None:
        if not (view.contract and _is_ending(view)):
            return None
        plays = [m for m in self.rules.legal(view) if isinstance(m, Play)]
        if _is_obvious(view.trick.cards, view.contract, len(plays)):
            return None
        possible = list(islice(layouts(view), MOST_LAYOUTS + 1))
        if len(possible) > MOST_LAYOUTS:
            return None
        solver = EndingSolver(view, view.contract)
        return _agreed(
            {play: solver.points(hands, play.card) for play in plays}
            for hands in possible
        )

    def clues(self, view: View, names: Names) -> Sequence[Message]:
        if not view.tricks:
            return ()
        cards = unseen(view)
        left = {card.suit for card in cards}
        lacking = (
            label("{who} has no {suits}.", who=names[seat], suits=either(suits))
            for seat in SEATS
            if seat != view.to_move
            if (suits := [s for s in voids(view, seat) if s in left])
        )
        return [label("Not yet seen: {cards}.", cards=cards), *lacking]

    def phase_of(self, view: View) -> str:
        if view.bidding:
            return "bidding"
        if len(view.hand) <= TRICKS_LEFT:
            return "endgame"
        return "following" if view.trick.cards else "leads"


def _is_ending(view: View) -> bool:
    """With no capot in the air, card points are all that is left to win."""
    takers = {team_of(trick.taker or 0) for trick in view.tricks}
    return len(view.hand) == TRICKS_LEFT and len(takers) == len(TEAMS)


def _is_obvious(trick: Cards, contract: Contract, choices: int) -> bool:
    """One card; or for the last to play, two, or the partner's trick."""
    if len(trick) < len(SEATS) - 1:
        return choices < 2
    winner = winning_place(trick, contract.trump, contract.strength)
    return choices < TRICKS_LEFT or winner == 1


def _agreed(each_layout: Iterable[Takings]) -> Solution | None:
    """It gives up at the first layout that has no clear best, or another."""
    seen: list[Takings] = []
    best = None
    for takings in each_layout:
        first, second, *_ = sorted(takings, key=lambda play: -takings[play])
        best = best or first
        if first != best or takings[first] - takings[second] < LEAST_GAIN:
            return None
        seen.append(takings)
    reasons = {play: _reason([it[play] for it in seen]) for play in seen[0]}
    return Solution([best], reasons)


def _reason(points: Sequence[int]) -> Message:
    least, most = min(points), max(points)
    if least == most:
        return plural(
            most,
            "your team takes {n} more card point",
            "your team takes {n} more card points",
        )
    return label(
        "your team takes {least} to {most} more card points",
        least=least,
        most=most,
    )
