"""A game's state, how events change it, and what a viewer knows of it."""

from typing import TypeVar, assert_never

import msgspec
from msgspec.structs import replace

from domain.engine.events import OPEN, Viewer, knows
from domain.engine.setup import Dealer, Setup
from domain.games.scrabble import events as ev
from domain.games.scrabble.challenge_rules import CHALLENGE_RULE, VOID
from domain.games.scrabble.grid import (
    EMPTY,
    EMPTY_GRID,
    Field,
    Grid,
    Placement,
    new_tiles,
    read_square,
    tile_for,
    with_placement,
)
from domain.games.scrabble.tiles import TileSet, without
from domain.games.scrabble.view import Turn, View

Item = TypeVar("Item")
FIRST_MOVE = "first move"
"""A header that names who began a transcribed game, unless seat 0 did."""


class Line(msgspec.Struct, frozen=True, gc=False):
    """One line of the score sheet, as its own seat and as others know it."""

    event: ev.SheetEvent
    own: Turn
    public: Turn


class State(msgspec.Struct, frozen=True, gc=False):
    """A transcribed game knows its bag only by count, and racks in part."""

    dealer: Dealer
    tiles: TileSet
    transcribed: bool
    racks: tuple[str, ...]
    rack_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    bag_count: int
    unplayed: str
    """Sorted: every tile that is not on the board."""
    bag: str = ""
    """Top first."""
    shuffles: int = 0
    grid: Grid = EMPTY_GRID
    last_play: tuple[Field, ...] = ()
    sheet: tuple[Line, ...] = ()
    to_move: int | None = 0
    scoreless: int = 0
    before_play: "State | None" = None
    """What withdrawing the last play would restore, while that can be."""
    has_challenges: bool = False

    @property
    def may_challenge(self) -> bool:
        is_open = self.before_play is not None and self.to_move is not None
        return self.has_challenges and is_open


def initial_state(setup: Setup, tiles: TileSet) -> State:
    """A transcribed game's first racks wait here, for `start` to show."""
    seats = len(setup.players)
    known = setup.hands if setup.transcribed else ()
    names = [player.name for player in setup.players]
    first = dict(setup.headers).get(FIRST_MOVE)
    rule = setup.options.get(CHALLENGE_RULE.name, VOID)
    return State(
        Dealer.of(setup),
        tiles,
        setup.transcribed,
        racks=(*known, *[""] * seats)[:seats],
        rack_sizes=(0,) * seats,
        scores=(0,) * seats,
        bag_count=sum(tiles.counts.values()),
        unplayed="".join(tiles.bag()),
        to_move=names.index(first) if first in names else 0,
        has_challenges=rule != VOID and not setup.transcribed,
    )


def evolve(state: State, event: ev.ScrabbleEvent) -> State:
    match event:
        case ev.BagShuffled(tiles):
            shuffles = state.shuffles + 1
            return replace(state, bag=tiles, shuffles=shuffles)
        case ev.TilesDrawn(seat, count, tiles):
            bag, left = state.bag[count:], state.bag_count - count
            state = replace(state, bag=bag, bag_count=left)
            return _with_rack(state, seat, state.racks[seat] + tiles, count)
        case ev.RackShown(seat, tiles):
            return _with_rack(state, seat, tiles)
        case ev.GameStalled():
            return replace(state, to_move=None)
    return _written_down(_moved(state, event), event)


def on_board(grid: Grid) -> str:
    """The board's tiles, as they were on the racks."""
    return "".join(map(tile_for, "".join(grid).replace(EMPTY, "")))


def view_of(state: State, viewer: Viewer) -> View:
    racks = tuple(
        rack if state.to_move is None or knows(viewer, seat) else None
        for seat, rack in enumerate(state.racks)
    )
    sheet = [
        line.own if viewer in (line.own.seat, OPEN) else line.public
        for line in state.sheet
    ]
    return View(
        viewer,
        state.to_move,
        state.grid,
        racks,
        state.rack_sizes,
        state.bag_count,
        without(state.unplayed, "".join(filter(None, racks))),
        state.scores,
        state.last_play,
        tuple(sheet),
        state.scoreless,
        state.transcribed,
        state.may_challenge,
    )


def _moved(state: State, event: ev.SheetEvent) -> State:
    match event:
        case ev.WordPlayed():
            return _played(state, event)
        case ev.TilesExchanged():
            return _exchanged(state, event)
        case ev.Passed() | ev.TurnLost():
            return _turn_taken(state, event)
        case ev.PlayWithdrawn():
            return _withdrawn(state, event)
        case ev.ChallengeFailed() if state.has_challenges:
            return replace(state, before_play=None)
        case ev.ChallengeFailed() | ev.RanOverTime():
            return state
        case ev.WentOut() | ev.LeftWithTiles():
            return _ended(state, event)
    assert_never(event)


def _played(state: State, event: ev.WordPlayed) -> State:
    placement = Placement(*read_square(event.square), event.word)
    laid = new_tiles(placement, state.grid)
    rack = without(state.racks[event.seat], event.tiles)
    after = _with_rack(state, event.seat, rack, -len(event.tiles))
    may_come_off = state.transcribed or state.has_challenges
    earlier = replace(state, before_play=None) if may_come_off else None
    return replace(
        _turn_taken(after, event),
        grid=with_placement(state.grid, placement),
        last_play=tuple(laid),
        unplayed=without(state.unplayed, map(tile_for, laid.values())),
        before_play=earlier,
    )


def _exchanged(state: State, event: ev.TilesExchanged) -> State:
    """The old tiles wait under the bag, until the new ones are drawn."""
    kept = without(state.racks[event.seat], event.tiles) if event.tiles else ""
    return replace(
        _turn_taken(_with_rack(state, event.seat, kept, -event.count), event),
        bag="" if state.transcribed else state.bag + event.tiles,
        bag_count=state.bag_count + event.count,
    )


def _withdrawn(state: State, event: ev.PlayWithdrawn) -> State:
    if state.before_play is None:
        raise ValueError("There is no play to withdraw.")
    return replace(
        state.before_play,
        scores=state.scores,
        sheet=state.sheet,
        to_move=state.to_move,
        scoreless=state.before_play.scoreless + 1,
    )


def _ended(state: State, event: ev.WentOut | ev.LeftWithTiles) -> State:
    """A transcribed game may learn of a rack only now."""
    state = replace(state, to_move=None, before_play=None)
    if not state.transcribed or not event.tiles:
        return state
    if isinstance(event, ev.LeftWithTiles):
        return _with_rack(state, event.seat, event.tiles)
    is_one_rack = len(state.racks) == 2
    return (
        _with_rack(state, 1 - event.seat, event.tiles) if is_one_rack else state
    )


def _turn_taken(state: State, event: ev.SheetEvent) -> State:
    return replace(
        state,
        to_move=(event.seat + 1) % len(state.scores),
        scoreless=0 if event.points else state.scoreless + 1,
        before_play=None,
    )


def _written_down(state: State, event: ev.SheetEvent) -> State:
    seat, check = event.seat, event.check
    total = check.total if check else state.scores[seat] + event.points
    is_wrong = check is not None and (event.points, check.total) != (
        check.counted_points,
        check.counted_total,
    )
    kind = str(event.__struct_config__.tag)
    own = public = Turn(
        seat, kind, _detail(event), event.points, total, is_wrong
    )
    if isinstance(event, ev.TilesExchanged):
        public = replace(own, detail=str(event.count))
    return replace(
        state,
        scores=_put(state.scores, seat, total),
        sheet=(*state.sheet, Line(event, own, public)),
    )


def _detail(event: ev.SheetEvent) -> str:
    match event:
        case ev.WordPlayed(square, word):
            return f"{square} {word}"
        case ev.TilesExchanged(count, tiles):
            return tiles or str(count)
        case ev.WentOut(tiles) | ev.LeftWithTiles(tiles):
            return tiles
    return ""


def _with_rack(state: State, seat: int, rack: str, gained: int = 0) -> State:
    size = max(state.rack_sizes[seat] + gained, 0)
    return replace(
        state,
        racks=_put(state.racks, seat, state.tiles.sort(rack)),
        rack_sizes=_put(state.rack_sizes, seat, size),
    )


def _put(items: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
