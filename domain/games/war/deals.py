"""A game's battles, and what finds them."""

from collections.abc import Sequence
from typing import ClassVar

from domain.engine.contracts import AnyRules
from domain.engine.scorekeeper import Scorekeeper, Tag
from domain.games.war import events as ev
from domain.message import label

_BY_TIES = ("war", "double-war", "triple-war")


class WarScorekeeper(Scorekeeper[AnyRules]):
    openers = (ev.BattleFought,)
    tags: ClassVar = {
        "war": Tag(label("war")),
        "double-war": Tag(label("double war")),
        "triple-war": Tag(label("triple war")),
    }

    def tags_of(self, events: Sequence[ev.WarEvent]) -> Sequence[str]:
        ties = (len(e.wars) for e in events if isinstance(e, ev.BattleFought))
        return _BY_TIES[: sum(ties)]
