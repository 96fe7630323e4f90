"""Each level's ranking of the moves. NumPy waits until a level needs it."""

from collections.abc import Sequence

from domain.bots.chance import at_random
from domain.bots.santase import easy
from domain.bots.santase.purpose import purpose
from domain.engine.contracts import Ranked
from domain.engine.players import Level
from domain.games.santase.commands import Command
from domain.games.santase.legality import legal
from domain.games.santase.view import View


def rank(view: View, level: Level) -> list[Ranked[Command]]:
    """Only `hard` works out values. The others just put the moves in order."""
    moves = legal(view, view.hand_to_move)
    if level == "random" or not moves:
        return at_random(moves, view)
    if level == "easy":
        return _unvalued(view, easy.in_order(view, moves))
    from domain.bots.santase import hard, medium

    moves = medium.in_order(view, moves)
    if level == "medium":
        return _unvalued(view, moves)
    return hard.search(view, moves)


def _unvalued(view: View, moves: Sequence[Command]) -> list[Ranked[Command]]:
    return [Ranked(move, 0.0, why=purpose(view, move)) for move in moves]
