"""The events of a game that was played elsewhere.

Its words and scores stand as they were written. Only what cannot have happened
on a board is refused.
"""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from domain.engine.setup import Value
from domain.errors import IllegalMove, quoted
from domain.games.scrabble import events as ev
from domain.games.scrabble import notation
from domain.games.scrabble.grid import Placement
from domain.games.scrabble.notation import (
    Adjustment,
    Exchange,
    HiddenExchange,
    Pass,
    Written,
    read_rack,
)
from domain.games.scrabble.scoring import STANDARD, count_standard
from domain.games.scrabble.state import State, on_board
from domain.games.scrabble.tiles import RACK_SIZE, TileSet, check_holds, worth
from domain.games.scrabble.turns import Events, draw, word_played

LINE_LIMIT = 1000


def transcribed_options(tiles: TileSet) -> dict[str, Value]:
    """A record's id covers these, so they stay as release 1.0 had them."""
    return {"tiles": tiles.name, "words": "english", "style": STANDARD}


def start(state: State) -> Events:
    racks = [read_rack(rack, state.tiles) for rack in state.racks]
    return [
        *(ev.TilesDrawn(seat, RACK_SIZE, "") for seat in range(len(racks))),
        *(ev.RackShown(seat, rack) for seat, rack in enumerate(racks) if rack),
    ]


def decide(state: State, seat: int, line: Written) -> Events:
    _check_room(state, line)
    counted = counted_line(state, seat, line)
    total = _right_total(state, counted, line)
    check = ev.Check(line.total, counted.points, total)
    event = replace(counted, points=line.points, check=check)
    held = state.racks[seat]
    if isinstance(event, ev.WordPlayed | ev.TilesExchanged):
        drawn = _drawn(state, event)
        later = _shown(seat, line.next_rack, "")
        return [*_shown(seat, line.rack, held), event, *drawn, *later]
    rack = "" if isinstance(event, ev.PlayWithdrawn) else line.rack
    later = _shown(seat, line.next_rack, line.rack or held)
    return [*_shown(seat, rack, held), event, *later]


def as_lost_turn(move: str, later: Iterable[ev.ScrabbleEvent]) -> str | None:
    """A play that was challenged off came to a pass, with the same rack."""
    turns = ev.WordPlayed | ev.TilesExchanged | ev.Passed | ev.PlayWithdrawn
    following = next((e for e in later if isinstance(e, turns)), None)
    verb, *rest = move.split()
    if verb != "play" or not isinstance(following, ev.PlayWithdrawn):
        return None
    return " ".join([str(Pass()), *rest[2:]])


def _shown(seat: int, rack: str, known: str) -> Events:
    return [] if rack in ("", known) else [ev.RackShown(seat, rack)]


def _drawn(state: State, turn: ev.WordPlayed | ev.TilesExchanged) -> Events:
    if isinstance(turn, ev.TilesExchanged):
        return [ev.TilesDrawn(turn.seat, turn.count, "")]
    return draw(state, turn.seat, len(turn.tiles))


def _check_room(state: State, line: Written) -> None:
    if len(state.sheet) >= LINE_LIMIT:
        raise IllegalMove(
            "too-many-turns", "No game has more than {n:,} turns.", n=LINE_LIMIT
        )
    if state.to_move is None and not isinstance(line.action, Adjustment):
        raise IllegalMove(
            "game-over", "The game was over, so no turn can follow."
        )


def counted_line(state: State, seat: int, line: Written) -> ev.SheetEvent:
    """The line's event, with the points that it should have had."""
    match action := line.action:
        case Placement():
            play = count_standard(action, state.grid, state.tiles)
            _check_turn(state, line.rack, play.tiles)
            return word_played(seat, play)
        case Exchange(tiles):
            _check_turn(state, line.rack, tiles)
            return ev.TilesExchanged(len(tiles), tiles, seat=seat, points=0)
        case HiddenExchange(count):
            if not 1 <= count <= RACK_SIZE:
                raise IllegalMove(
                    "exchange-size", "An exchange is of 1 to 7 tiles."
                )
            _check_turn(state, line.rack)
            return ev.TilesExchanged(count, "", seat=seat, points=0)
        case Pass():
            _check_turn(state, line.rack)
            return ev.Passed(seat=seat, points=0)
        case Adjustment(kind, tiles):
            if kind == notation.LEFT:
                check_holds(line.rack or tiles, tiles)
            return _adjusted(state, seat, action, line.points)
    assert_never(action)


def _adjusted(
    state: State, seat: int, action: Adjustment, written: int
) -> ev.SheetEvent:
    """Clubs differ on challenges and on time, so those figures are trusted."""
    if action.kind == notation.WITHDRAW:
        return _withdrawal(state, seat, written)
    if action.kind == notation.CHALLENGE:
        return ev.ChallengeFailed(seat=seat, points=written)
    if action.kind == notation.OVERTIME:
        return ev.RanOverTime(seat=seat, points=written)
    if action.kind == notation.OUT:
        return _going_out(state, seat, action.tiles, written)
    points = -worth(action.tiles, state.tiles) if action.tiles else written
    return ev.LeftWithTiles(action.tiles, seat=seat, points=points)


def _going_out(state: State, seat: int, tiles: str, written: int) -> ev.WentOut:
    """The other racks may count once or twice."""
    left, rivals = worth(tiles, state.tiles), len(state.racks) - 1
    if len(tiles) > RACK_SIZE * rivals:
        raise IllegalMove(
            "rack-size",
            "The other racks cannot hold the {n} tiles {rack}.",
            rack=quoted(tiles),
            n=len(tiles),
        )
    usual = 2 * left if rivals == 1 else left
    points = written if written in (left, 2 * left) or not tiles else usual
    return ev.WentOut(tiles, seat=seat, points=points)


def _withdrawal(state: State, seat: int, written: int) -> ev.PlayWithdrawn:
    """It takes off what the play was given, be that right or wrong."""
    earlier = state.before_play
    play = state.sheet[len(earlier.sheet)].event if earlier else None
    if not isinstance(play, ev.WordPlayed) or play.seat != seat:
        raise IllegalMove(
            "nothing-to-withdraw",
            "There is nothing to withdraw: the last turn was not a play by "
            "this player.",
        )
    is_right = play.check is not None and written == -play.check.counted_points
    points = written if is_right else -play.points
    return ev.PlayWithdrawn(play.word, seat=seat, points=points)


def _check_turn(state: State, rack: str, taken: str = "") -> None:
    if len(taken) > RACK_SIZE:
        raise IllegalMove("play-size", "A play lays 7 tiles at most.")
    check_holds(rack or taken, taken)
    check_supply(state, rack or taken)


def check_supply(state: State, rack: str) -> None:
    """Refuses a rack with a tile that the board has left none of."""
    used, tiles = on_board(state.grid) + rack, state.tiles
    for tile in rack:
        if used.count(tile) > tiles.counts[tile]:
            raise IllegalMove(
                "too-many-tiles",
                "The board and the rack would hold {n} of {tile}, and the {set}"
                " set has only {most}.",
                n=used.count(tile),
                tile=quoted(tile),
                set=tiles.title,
                most=tiles.counts[tile],
            )


def _right_total(state: State, counted: ev.SheetEvent, line: Written) -> int:
    """One slip is one miscount, whether later totals carry it or mend it."""
    before = state.scores[counted.seat]
    turns = [row.own for row in state.sheet if row.own.seat == counted.seat]
    added_up = sum(turn.points for turn in turns) + line.points
    is_fair = line.total in (before + counted.points, added_up)
    return line.total if is_fair else before + line.points
