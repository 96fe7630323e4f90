"""Each step of a game as data for the page's script to draw.

Little changes from one step to the next, so every value is written once. The
result is a JSON array in which an array lists the places of earlier items, and
the last item is `[names, near seat, scenes]`.
"""

from collections.abc import Hashable

import msgspec

from domain.cards.card import Card
from domain.engine.moves import Step
from domain.engine.narration import sentences_of
from domain.engine.updates import all_steps
from storage.formats.telling import Telling


class Pool:
    def __init__(self) -> None:
        self.items: list[object] = []
        self._places: dict[Hashable, int] = {}

    def add(self, value: Hashable) -> int:
        """Its place. A struct is the array of its fields, a card its face."""
        place = self._places.get(value)
        if place is None:
            self.items.append(self._written(value))
            place = self._places[value] = len(self.items) - 1
        return place

    def _written(self, value: object) -> object:
        if isinstance(value, msgspec.Struct):
            value = msgspec.structs.astuple(value)
        if isinstance(value, tuple):
            return list(map(self.add, value))
        if isinstance(value, bool):
            return int(value)
        return value.short if isinstance(value, Card) else value


def scenes(game: Telling) -> str:
    history, pool = game.history, Pool()
    near = game.viewer if isinstance(game.viewer, int) else 0
    steps = tuple(_scene(game, step) for step in all_steps(history))
    pool.add((history.setup.names, near, steps))
    return msgspec.json.encode(pool.items).decode()


def _scene(game: Telling, step: Step) -> Hashable:
    history, rules = game.history, game.history.rules
    view = rules.view(step.state, game.viewer)
    picture = rules.picture(view, history.setup.names)
    if step.is_last:
        standing = history.standing(step.seq)
    else:
        standing = rules.standing(step.state)
    to_move = standing.to_move if step.is_last else None
    seats = standing.scores, to_move, standing.winners
    return step.seq, _caption(game, step), picture, seats


def _caption(game: Telling, step: Step) -> str | None:
    """None where the step is a whole move, whose words the page has."""
    if len(step.events) == len(game.history.entries[step.seq].events):
        return None
    return " ".join(sentences_of(game.history, step, game.viewer))
