"""Belote's bots, which know only what their view shows."""

from collections.abc import Sequence

from domain.belote.bots import easy, medium
from domain.belote.commands import Command
from domain.belote.view import View, legal
from domain.play.players import Level
from domain.play.ranking import Ranked, at_random


def rank(view: View, level: Level) -> Sequence[Ranked[Command]]:
    if level == "random":
        return at_random(legal(view), view)
    if level == "hard":
        from domain.belote.bots import hard

        return hard.rank(view)
    return easy.rank(view) if level == "easy" else medium.rank(view)
