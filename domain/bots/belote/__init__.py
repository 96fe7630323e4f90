"""Belote's bots, which know only what their view shows."""

from collections.abc import Sequence

from domain.bots.belote import easy, medium
from domain.bots.chance import at_random
from domain.engine.contracts import Ranked
from domain.engine.players import Level
from domain.games.belote.commands import Command
from domain.games.belote.view import View, legal


def rank(view: View, level: Level) -> Sequence[Ranked[Command]]:
    if level == "random":
        return at_random(legal(view), view)
    if level == "hard":
        from domain.bots.belote import hard

        return hard.rank(view)
    return easy.rank(view) if level == "easy" else medium.rank(view)
