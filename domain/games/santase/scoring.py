"""When a deal ends, and what it scores."""

from domain.games.santase.events import DealScored, Pair, Reason
from domain.games.santase.state import plus
from domain.games.santase.values import GOAL, HALFWAY, LAST_TRICK, TRICKS
from domain.games.santase.view import Close, View

MOST_GAME_POINTS = 3
Verdict = tuple[int | None, int, Reason]
"""The winner, the game points, and why."""


def is_over(table: View) -> bool:
    return max(table.points) >= GOAL or not any(table.hand_sizes)


def score(table: View) -> DealScored:
    totals, last_trick, married = table.points, (0, 0), (0, 0)
    if len(table.tricks) == TRICKS:
        last_trick = plus(last_trick, table.trick.leader, LAST_TRICK)
        totals = plus(totals, table.trick.leader, LAST_TRICK)
    for marriage in table.marriages:
        married = plus(married, marriage.seat, marriage.points)
    return DealScored(
        *_verdict(table, totals),
        totals=totals,
        card_points=(
            table.points[0] - married[0],
            table.points[1] - married[1],
        ),
        marriages=married,
        last_trick=last_trick,
        closer=table.closed_by,
    )


def failed_close_cost(close: Close, penalty: int) -> int:
    return penalty if close.tricks_won[1 - close.seat] else MOST_GAME_POINTS


def _verdict(table: View, totals: Pair) -> Verdict:
    if table.close is not None and totals[table.close.seat] < GOAL:
        return _failed(table.close, table.failed_close)
    if totals[0] == totals[1]:
        return None, 0, Reason.DRAW
    loser = totals.index(min(totals))
    if totals[loser] >= HALFWAY:
        return 1 - loser, 1, Reason.LOSER_REACHED_33
    if table.tricks_won[loser]:
        return 1 - loser, 2, Reason.LOSER_UNDER_33
    return 1 - loser, MOST_GAME_POINTS, Reason.LOSER_NO_TRICK


def _failed(close: Close, penalty: int) -> Verdict:
    cost = failed_close_cost(close, penalty)
    if cost > penalty:
        return 1 - close.seat, cost, Reason.FAILED_CLOSE_NO_TRICK
    return 1 - close.seat, cost, Reason.FAILED_CLOSE
