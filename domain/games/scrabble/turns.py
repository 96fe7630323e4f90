"""The events of a game that is played here, from the deal to the end."""

from collections.abc import Sequence
from functools import reduce

from domain.errors import IllegalMove
from domain.games.scrabble import events as ev
from domain.games.scrabble.scoring import Preview
from domain.games.scrabble.state import State, evolve
from domain.games.scrabble.tiles import RACK_SIZE, check_holds, worth
from domain.message import plural

SCORELESS_TURNS_EACH = 3

Events = list[ev.ScrabbleEvent]


def deal(state: State) -> Events:
    bag = "".join(state.dealer.deal(state.tiles.bag(), state.shuffles))
    draws = (
        ev.TilesDrawn(seat, RACK_SIZE, bag[seat * RACK_SIZE :][:RACK_SIZE])
        for seat in range(len(state.racks))
    )
    return [ev.BagShuffled(bag), *draws]


def word_played(seat: int, play: Preview) -> ev.WordPlayed:
    square, word = play.placement.square, play.placement.word
    return ev.WordPlayed(
        square, word, play.tiles, play.bonus, seat=seat, points=play.total
    )


def draw(state: State, seat: int, wanted: int) -> Events:
    count = min(wanted, state.bag_count)
    return [ev.TilesDrawn(seat, count, state.bag[:count])] if count else []


def play(state: State, seat: int, counted: Preview) -> Events:
    drawn = draw(state, seat, len(counted.tiles))
    events = [word_played(seat, counted), *drawn]
    goes_out = not drawn and len(counted.tiles) == len(state.racks[seat])
    waits = goes_out and state.has_challenges
    goes_on = waits or (drawn and counted.total)
    return events if goes_on else settled(state, events)


def may_exchange(bag_count: int) -> bool:
    return bag_count >= RACK_SIZE


def check_exchange(bag_count: int, rack: str, tiles: str) -> None:
    if not may_exchange(bag_count):
        raise IllegalMove(
            "bag-too-low",
            "An exchange needs 7 tiles in the bag, and it has {tiles}.",
            tiles=plural(bag_count, "{n} tile", "{n} tiles"),
        )
    if not tiles:
        raise IllegalMove(
            "no-tiles-named", "Name the tiles to exchange, as in exchange ABC?."
        )
    check_holds(rack, tiles)


def exchange(state: State, seat: int, tiles: str) -> Events:
    check_exchange(state.bag_count, state.racks[seat], tiles)
    events: Events = [
        ev.TilesExchanged(len(tiles), tiles, seat=seat, points=0),
        *draw(state, seat, len(tiles)),
        reshuffled(state, state.bag[len(tiles) :] + tiles),
    ]
    return settled(state, events)


def reshuffled(state: State, bag: str) -> ev.BagShuffled:
    tiles = state.dealer.shuffle(state.tiles.sort(bag), state.shuffles)
    return ev.BagShuffled("".join(tiles))


def pass_turn(state: State, seat: int) -> Events:
    """To let a play that went out stand is no turn."""
    is_turn = all(state.racks)
    return settled(state, [ev.Passed(seat=seat, points=0)] if is_turn else [])


def settled(state: State, events: Events) -> Events:
    """The turn's events, and the reckoning if they end the game."""
    after = reduce(evolve, events, state)
    if not all(after.racks):
        return [*events, *_going_out(after, after.racks.index(""))]
    if has_stalled(after):
        return [*events, ev.GameStalled(after.scoreless), *_penalties(after)]
    return events


def has_stalled(state: State) -> bool:
    return state.scoreless >= SCORELESS_TURNS_EACH * len(state.racks)


def _going_out(state: State, seat: int) -> Sequence[ev.ScrabbleEvent]:
    left = state.tiles.sort("".join(state.racks))
    points = worth(left, state.tiles)
    if len(state.racks) == 2:
        return [ev.WentOut(left, seat=seat, points=2 * points)]
    return [ev.WentOut(left, seat=seat, points=points), *_penalties(state)]


def _penalties(state: State) -> Events:
    return [
        ev.LeftWithTiles(rack, seat=seat, points=-worth(rack, state.tiles))
        for seat, rack in enumerate(state.racks)
        if rack
    ]
