"""The tables that the page draws: one for each step, packed as JSON."""

from collections.abc import Hashable, Iterable, Iterator

import msgspec

from domain.cards.card import Card
from domain.engine.events import Beat
from domain.engine.narration import sentences
from domain.engine.updates import stages
from domain.message import Message, paragraph, verbatim
from parlour.formats.transcript import Transcript
from parlour.text import show


class _Pool:
    """Little changes from one scene to the next, so each value is written once.

    In `items`, an array lists the places of earlier items.
    """

    def __init__(self) -> None:
        self.items: list[object] = []
        self._places: dict[Hashable, int] = {}

    def add(self, value: Hashable) -> int:
        """Its place. A struct is the array of its fields, a card its face."""
        value = show(value) if isinstance(value, Message) else value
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


def packed_scenes(game: Transcript, seqs: Iterable[int]) -> str:
    """The last item is `[names, near seat, scenes]`."""
    pool, near = _Pool(), game.viewer if isinstance(game.viewer, int) else 0
    scenes = (scene for seq in seqs for scene in _scenes_of(game, seq))
    pool.add((tuple(map(verbatim, game.table.names)), near, tuple(scenes)))
    return msgspec.json.encode(pool.items).decode()


def _scenes_of(game: Transcript, seq: int) -> Iterator[Hashable]:
    """A whole move has no caption, since the page has its words."""
    entry, own = game.entry(seq), game.steps(seq)
    is_staged = len(stages(entry)) > 1
    for step in own:
        said = sentences(game.table, entry, step.events) if is_staged else []
        standing = step.standing
        is_whole = step is own[-1] and Beat.SCORE not in step.beats
        to_move = standing.to_move if is_whole else None
        seats = standing.scores, to_move, standing.winners
        deal = game.deals.number_at(seq, is_whole)
        picture = game.picture_of(step.view)
        yield seq, paragraph(*said) or None, picture, seats, deal
