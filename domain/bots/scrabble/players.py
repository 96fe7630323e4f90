"""Scrabble's bots and coach."""

import functools
import itertools
import random
from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace

from domain.bots.chance import random_stream
from domain.bots.scrabble.advice import as_advice
from domain.bots.scrabble.candidates import (
    LISTED,
    Candidates,
    Judge,
    Move,
    Ranking,
    best_rows,
)
from domain.bots.scrabble.endgame import EXPERT_EFFORT, Endgame
from domain.bots.scrabble.equity import Equity
from domain.engine.contracts import Bot, Evaluator
from domain.engine.setup import WordList
from domain.games.scrabble.notation import Challenge, Command, Pass, Written
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.view import View

MODEST_SCORES = range(8, 22)
MODEST_CROSSWORD_SCORES = range(5, 10)
SHORT_WORD = 5
"""What `easy` keeps to, where a list does not say which words are common."""
POOR_SCORE = 10
POOR_LEAVE = -12


class ScrabbleBot(Bot[ScrabbleRules]):
    def choose(self, view: View) -> Any:
        if verdict := self._verdict(view):
            return verdict
        if self.level in ("hard", "expert"):
            coach = ScrabbleEvaluator(self.rules, self.level)
            return coach.rank(view)[0].command
        levels = {"easy": everyday_words, "medium": highest_score}
        choose = levels.get(self.level, any_move)
        return choose(Candidates(self.rules, view)).command

    def _verdict(self, view: View) -> Challenge | Pass | None:
        """The weakest levels take every play on trust."""
        checks = view.may_challenge and self.level not in ("random", "easy")
        if checks and self.rules.is_false(view.grid, view.last_play):
            return Challenge()
        return Pass() if view.awaits_verdict else None


class ScrabbleEvaluator(Evaluator[ScrabbleRules]):
    grades = (6, 15, 30)

    def rank(self, view: View) -> Ranking:
        """The best move, and at most a few dozen others."""
        if view.to_move is None:
            return []
        return self._judge(Candidates(self.rules, view)).ranking()

    def advise(self, view: View) -> Ranking:
        return as_advice(self.rank(view), Candidates(self.rules, view))

    def can_judge(self, view: View, command: Command | Written) -> bool:
        """A transcribed turn counts only where the whole rack is known."""
        if isinstance(command, Challenge) or view.awaits_verdict:
            return False
        if isinstance(command, Written) and not (
            command.rack and isinstance(command.action, Command)
        ):
            return False
        if view.to_move is None or not view.transcribed:
            return view.to_move is not None
        size = view.rack_sizes[view.own_seat]
        return len(self._as_written(view, command).rack) >= max(size, 1)

    def compare(self, view: View, command: Command | Written) -> Ranking:
        """The words of the move that was made are taken on trust."""
        turn = command.action if isinstance(command, Written) else command
        if not (isinstance(turn, Command) and self.can_judge(view, command)):
            return []
        if view.transcribed:
            view = self._as_written(view, command)
        candidates = Candidates(self.rules, view)
        if (move := candidates.move(turn)) is None:
            return []
        judge = self._judge(candidates, move)
        best = judge.ranking()[0]
        made = best if best.command == turn else judge.ranked(move)
        return [max(best, made, key=lambda ranked: ranked.value), made]

    def _as_written(self, view: View, command: Command | Written) -> View:
        """A recorded game learns of a rack only from the line that uses it."""
        view = replace(view, to_move=view.own_seat, transcribed=False)
        if isinstance(command, Written) and command.rack != view.rack:
            return view.with_rack(command.rack, self.rules.tiles)
        return view

    def _judge(self, candidates: Candidates, *made: Move) -> Judge:
        if self.level != "expert" or not candidates.adds_up:
            return (Endgame if candidates.is_open else Equity)(candidates)
        if candidates.is_open:
            return Endgame(candidates, EXPERT_EFFORT)
        from domain.bots.scrabble.simulation import Simulation  # Numba.

        return Simulation(candidates, made).settled()


def any_move(candidates: Candidates) -> Move:
    """Every play and exchange is as likely as any other."""
    exchanges, plays = candidates.exchanges(), len(candidates.plays)
    count = plays + len(exchanges)
    for n in _chance(candidates).sample(range(count), min(count, LISTED)):
        if n >= plays:
            return exchanges[n - plays]
        if move := next(candidates.decent(np.array([n])), None):
            return move
    return candidates.passing


def everyday_words(candidates: Candidates) -> Move:
    """Aims at a modest score, and uses an odd word only when it must."""
    has_premiums = candidates.rules.has_premiums
    aims = MODEST_SCORES if has_premiums else MODEST_CROSSWORD_SCORES
    aim = _chance(candidates).choice(aims)
    rows = best_rows(-abs(candidates.plays.scores - aim))
    is_known = vocabulary(candidates.rules.words)
    known = (
        move
        for move in candidates.decent(rows)
        if all(map(is_known, candidates.words(move)))
    )
    plays = itertools.chain(known, candidates.decent(rows))
    return next(plays, None) or _fresh_start(candidates)


def highest_score(candidates: Candidates) -> Move:
    best = next(candidates.decent(best_rows(candidates.plays.scores)), None)
    if best and not _is_hopeless(candidates, best):
        return best
    return _fresh_start(candidates)


def _chance(candidates: Candidates) -> random.Random:
    view = candidates.view
    return random_stream(view.grid, view.rack, view.scoreless)


def _is_hopeless(candidates: Candidates, best: Move) -> bool:
    """Even the top play scores little, and leaves a rack that is as bad."""
    if best.score >= POOR_SCORE or candidates.turns_to_stall == 1:
        return False
    worth_kept = Equity(candidates).value(best) - best.score
    return worth_kept <= POOR_LEAVE and bool(candidates.exchanges())


def _fresh_start(candidates: Candidates) -> Move:
    """The best exchange. A pass is only for when the bag allows none."""
    worth = Equity(candidates).value
    return max(candidates.exchanges(), key=worth, default=candidates.passing)


def vocabulary(words: WordList | None) -> Callable[[str], bool]:
    common = words and _read(
        words.cached("common", lambda: " ".join(words.common()).encode())
    )
    return lambda word: word in common if common else len(word) <= SHORT_WORD


@functools.lru_cache(maxsize=1)
def _read(common: bytes) -> frozenset[str]:
    return frozenset(common.decode().split())
