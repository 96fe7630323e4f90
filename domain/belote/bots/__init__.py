"""Belote's bots, which know only what their view shows."""

from collections.abc import Sequence

from domain.belote.bots import easy
from domain.belote.commands import Command
from domain.belote.view import View, legal
from domain.play.players import Level
from domain.play.ranking import Ranked, at_random


def rank(view: View, level: Level) -> Sequence[Ranked[Command]]:
    if level == "random":
        return at_random(legal(view), view)
    return easy.rank(view)
