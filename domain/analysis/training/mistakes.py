"""What a review of one player's game leaves behind: puzzles and totals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from domain.analysis.training.progress import Findings
from domain.analysis.verdicts import Verdict, cost_of, verdict_on
from domain.engine.history import History
from domain.engine.spec import Table


def own_moves(
    history: History, seqs: Sequence[int], seat: int, copied: int
) -> list[int]:
    """Not those that a bot made for the seat, or that a fork `copied`."""
    entries = history.entries
    return [
        seq
        for seq in seqs
        if seq > copied and entries[seq].seat == seat and not entries[seq].by
    ]


def sure_answers(history: History, mistake: Verdict) -> tuple[str, ...]:
    """The coach's move and its equals. Empty if a longer search disagrees."""
    table, view = history.table, history.view(mistake.seat, mistake.seq - 1)
    answers = [mistake.best, *_as_good_as_best(table, view)]
    if not table.trainer.has_exact_coach:
        deep, entry = table.with_depth(True), history.entries[mistake.seq]
        chosen, best = (
            verdict_on(deep, entry, view, table.notation.parse(move, view))
            for move in (mistake.chosen, mistake.best)
        )
        if not (chosen and chosen.mistake and best and not best.mistake):
            return ()
        answers += _as_good_as_best(deep, view)
    return () if mistake.chosen in answers else tuple(dict.fromkeys(answers))


def findings_of(history: History, verdicts: Sequence[Verdict]) -> Findings:
    table, trainer = history.table, history.table.trainer
    phases: dict[str, float] = defaultdict(float)
    errors: Counter[str] = Counter()
    staked = best_return = 0.0
    skilled = [verdict for verdict in verdicts if verdict.takes_skill]
    for verdict in skilled:
        view = history.view(verdict.seat, verdict.seq - 1)
        if verdict.cost and (phase := trainer.phase_of(view)):
            phases[phase] += verdict.cost
        if verdict.mistake and (error := _error(table, view, verdict)):
            errors[error] += 1
        if share := trainer.best_return(view):
            staked += table.evaluator.stake(view)
            best_return += table.evaluator.stake(view) * share
    cost = sum(verdict.cost for verdict in skilled)
    return Findings(len(skilled), cost, phases, errors, staked, best_return)


def _as_good_as_best(table: Table, view: Any) -> list[str]:
    ranked = table.evaluator.rank(view)
    equals = (move for move in ranked if not cost_of(ranked[0], move))
    return [table.notation.format(move.command) for move in equals]


def _error(table: Table, view: Any, mistake: Verdict) -> str | None:
    moves = mistake.chosen, mistake.best
    chosen, best = (table.notation.parse(move, view) for move in moves)
    return table.trainer.error_of(view, chosen, best)
