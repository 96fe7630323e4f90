"""Scrabble's bots. Each sees one seat's view, and values moves in points."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from domain.bots.scrabble import simple
from domain.bots.scrabble.endgame import Endgame
from domain.bots.scrabble.equity import Equity
from domain.bots.scrabble.prospects import Prospects, Ranking
from domain.engine.contracts import Ranked
from domain.engine.players import Level
from domain.games.scrabble.commands import Command
from domain.games.scrabble.view import View

if TYPE_CHECKING:
    from domain.games.scrabble.rules import Scrabble


def rank(rules: "Scrabble", view: View, level: Level) -> Ranking:
    """The bot's own choice first, and at most a few dozen others."""
    if view.to_move is None:
        return []
    return _LEVELS[level](Prospects(rules, view))


def appraise(
    rules: "Scrabble", view: View, command: Command
) -> tuple[Ranked[Command], Ranked[Command]] | None:
    """The best move and the one made, whose words are taken on trust."""
    prospects = Prospects(rules, view)
    move = prospects.move(command)
    if move is None:
        return None
    judge = _judge(prospects)
    best = judge.ranking()[0]
    made = best if best.command == command else judge.ranked(move)
    return max(best, made, key=lambda ranked: ranked.value), made


def _judge(prospects: Prospects) -> Endgame | Equity:
    return Endgame(prospects) if prospects.is_open else Equity(prospects)


_LEVELS: Mapping[Level, Callable[[Prospects], Ranking]] = {
    "random": simple.any_move,
    "easy": simple.everyday_words,
    "medium": simple.highest_score,
    "hard": lambda prospects: _judge(prospects).ranking(),
}
