"""The levels below `hard`. A move's value is its score."""

import functools
from collections.abc import Callable, Iterable

import numpy as np

from domain.bots.chance import at_random, stream
from domain.bots.scrabble.equity import Equity
from domain.bots.scrabble.prospects import (
    LISTED,
    Move,
    Prospects,
    Ranking,
    best_rows,
    first_few,
)
from domain.engine.setup import WordList

MODEST_SCORES = range(8, 22)
MODEST_CROSSWORD_SCORES = range(5, 10)
SHORT_WORD = 5
"""What `easy` keeps to, where a list does not say which words are common."""
POOR_SCORE = 10
POOR_LEAVE = -12


def any_move(prospects: Prospects) -> Ranking:
    """Every play and exchange is as likely as any other."""
    chance, exchanges = stream(prospects.view), prospects.exchanges()
    plays, count = len(prospects.plays), len(prospects.plays) + len(exchanges)
    drawn = np.array(chance.sample(range(count), min(count, LISTED)), np.int64)
    moves = [*prospects.decent(drawn[drawn < plays])]
    moves += [exchanges[n] for n in drawn[drawn >= plays] - plays]
    commands = [move.command for move in moves or [prospects.passing]]
    return at_random(commands, prospects.view)


def everyday_words(prospects: Prospects) -> Ranking:
    """Aims at a modest score, and uses an odd word only when it must."""
    has_premiums = prospects.rules.has_premiums
    aims = MODEST_SCORES if has_premiums else MODEST_CROSSWORD_SCORES
    aim = stream(prospects.view).choice(aims)
    rows = best_rows(-abs(prospects.plays.scores - aim))
    is_known = _vocabulary(prospects.rules.words)
    known = first_few(
        move
        for move in prospects.decent(rows)
        if all(map(is_known, prospects.words(move)))
    )
    plays = known or first_few(prospects.decent(rows))
    return _by_score(plays or _fresh_start(prospects))


def highest_score(prospects: Prospects) -> Ranking:
    plays = first_few(prospects.decent(best_rows(prospects.plays.scores)))
    if plays and not _is_hopeless(prospects, plays[0]):
        return _by_score(plays)
    return _by_score([*_fresh_start(prospects), *plays])


def _is_hopeless(prospects: Prospects, best: Move) -> bool:
    """Even the top play scores little, and leaves a rack that is as bad."""
    if best.score >= POOR_SCORE or prospects.turns_to_stall == 1:
        return False
    worth_kept = Equity(prospects).value(best) - best.score
    return worth_kept <= POOR_LEAVE and bool(prospects.exchanges())


def _fresh_start(prospects: Prospects) -> list[Move]:
    """The best exchange. A pass is only for when the bag allows none."""
    worth = Equity(prospects).value
    return [max(prospects.exchanges(), key=worth, default=prospects.passing)]


def _by_score(moves: Iterable[Move]) -> Ranking:
    return [move.ranked(move.score) for move in moves]


def _vocabulary(words: WordList | None) -> Callable[[str], bool]:
    common = words and _read(
        words.cached("common", lambda: " ".join(words.common()).encode())
    )
    return lambda word: word in common if common else len(word) <= SHORT_WORD


@functools.lru_cache(maxsize=1)
def _read(common: bytes) -> frozenset[str]:
    return frozenset(common.decode().split())
