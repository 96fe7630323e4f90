"""A position's best moves: at once by equity, and then ever more surely."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.bots.scrabble.candidates import Candidates, Move
from domain.bots.scrabble.endgame import EXPERT_EFFORT, Endgame
from domain.bots.scrabble.equity import Equity
from domain.games.scrabble.notation import Command
from domain.message import Letters, Message, plural

LEAST_SIMULATED = 10
"""Even for the one best move, which equity alone may rank far down."""
_WIN_DIGITS = 3


class Candidate(NamedTuple):
    move: Move
    equity: float
    """The score and the leave's worth. In an endgame, the gain by the end."""
    win: float | None = None
    """From 0 to 1. None until it has been simulated."""

    @property
    def name(self) -> str:
        return self.move.name

    @property
    def figures(self) -> tuple[str, str, str, str]:
        """Its score, leave, equity and chance, as people read them."""
        win = "…" if self.win is None else f"{self.win:.1%}"
        move = self.move
        return str(move.score), move.leave or "-", f"{self.equity:.1f}", win

    def as_data(self) -> dict[str, object]:
        return {
            "move": str(self.move.command),
            "score": self.move.score,
            "leave": self.move.leave,
            "equity": round(self.equity, 1),
            "win": self.win,
        }


class Ranking(NamedTuple):
    candidates: Sequence[Candidate]
    """Best first."""
    basis: Message
    """What it rests on."""
    line: Sequence[Move] = ()
    """In an endgame, both sides' best moves in turn."""

    @property
    def best_line(self) -> Message:
        moves = tuple(move.with_score for move in self.line)
        return Message("best-line", "Best line: {moves:, }.", moves=moves)


def rankings(
    position: Candidates, top: int, playouts: int, tried: Sequence[Command] = ()
) -> Iterator[Ranking]:
    """The `top` moves and those `tried`, until each has had its `playouts`."""
    equity = Equity(position)
    also = [move for move in map(position.move, tried) if move]
    moves = list(dict.fromkeys([*equity.best_moves(top), *also]))
    yield Ranking(
        [Candidate(move, equity.value(move)) for move in moves],
        Message("by-equity", "By score and leave alone."),
    )
    if position.is_open:
        found = iter([_searched(position, also)])
    elif position.adds_up:
        found = _simulated(position, moves, playouts)
    else:
        return
    for ranking in found:
        ranked = enumerate(ranking.candidates)
        kept = [it for n, it in ranked if n < top or it.move in also]
        yield ranking._replace(candidates=kept)


def _simulated(
    position: Candidates, moves: Sequence[Move], playouts: int
) -> Iterator[Ranking]:
    from domain.bots.scrabble.simulation import Simulation  # Numba.

    for prospects in Simulation(position, moves, LEAST_SIMULATED).rounds():
        found = [
            Candidate(it.move, it.equity, round(it.chance, _WIN_DIGITS))
            for it in prospects
        ]
        count = prospects[0].playouts
        basis = plural(
            count,
            "After {n} playout each.",
            "After {n:,} playouts each.",
            code="simulated",
        )
        yield Ranking(sorted(found, key=lambda it: -(it.win or 0)), basis)
        if count >= playouts:
            return


def _searched(position: Candidates, also: Sequence[Move]) -> Ranking:
    endgame, view = Endgame(position, EXPERT_EFFORT), position.view
    gains: dict[Move, float] = {it.move: it.value for it in endgame.estimates}
    gains |= {m: float(endgame.ranked(m).value) for m in also if m not in gains}
    own = view.scores[view.own_seat]
    lead = own - (sum(view.scores) - own)
    found = [
        Candidate(move, gain, _verdict(lead + gain))
        for move, gain in sorted(gains.items(), key=lambda pair: -pair[1])
    ]
    basis = Message(
        "searched",
        "Searched to the end, against {rack}.",
        rack=Letters(position.unseen),
    )
    return Ranking(found, basis, endgame.best_line())


def _verdict(final_lead: float) -> float:
    return float(final_lead > 0) if final_lead else 0.5
