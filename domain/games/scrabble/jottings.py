"""A game from a real board as it is typed: Parlour does all the counting.

A jotting holds nothing that follows from the lines before it. So when one is
corrected, the later ones can be counted afresh.
"""

import re
from functools import reduce

import msgspec
from msgspec.structs import replace

from domain.engine.spec import Table
from domain.errors import IllegalMove, not_a_move
from domain.games.scrabble import events as ev
from domain.games.scrabble import transcribed
from domain.games.scrabble.grid import (
    Placement,
    dotted_word,
    laid_by,
    placement_of,
)
from domain.games.scrabble.notation import (
    CHALLENGE,
    LEFT,
    OUT,
    OVERTIME,
    WITHDRAW,
    Action,
    Adjustment,
    Command,
    HiddenExchange,
    Written,
    read_rack,
)
from domain.games.scrabble.state import State, evolve, view_of
from domain.games.scrabble.turns import has_stalled
from domain.message import label

HOW = label(
    "Type 8D WORD, exchange ABC, exchange 3 or pass, with RACK: before it if "
    "you know the rack. Type help for the rest."
)
_POINTS = re.compile("[+-]?[0-9]{1,3}")


class Jotting(msgspec.Struct, frozen=True):
    action: Action
    """In a play, the tiles that were there already are dots."""
    rack: str = ""
    seat: int | None = None
    """Only for a line that names its player."""
    points: int = 0
    """Only for a bonus or a penalty."""

    @property
    def kind(self) -> str | None:
        return self.action.kind if isinstance(self.action, Adjustment) else None


def read_jotting(text: str, state: State, table: Table) -> Jotting:
    verb, *rest = text.split() or [""]
    match verb.lower(), rest:
        case "withdraw" | "--", []:
            return Jotting(Adjustment(WITHDRAW))
        case "bonus" | "challenge", [n] if _POINTS.fullmatch(n):
            return Jotting(Adjustment(CHALLENGE), points=int(n))
        case "challenge", []:
            raise IllegalMove(
                "which-verdict",
                "Type withdraw if the play came off. If it stood, type bonus 5 "
                "for its points, or pass for the turn that was lost.",
            )
        case "overtime", [_, *_, n] if _POINTS.fullmatch(n):
            seat = table.seat_of(" ".join(rest[:-1]))
            return Jotting(Adjustment(OVERTIME), "", seat, -abs(int(n)))
        case "left", [_, *_, tiles]:
            seat = table.seat_of(" ".join(rest[:-1]))
            rack = read_rack(tiles, state.tiles)
            return Jotting(Adjustment(LEFT, rack), rack, seat)
    return _read_turn(text, state, table)


def jotted(seat: int, line: Written, before: State) -> Jotting | None:
    """What was typed for a stored line. None if Parlour added that itself."""
    action = line.action
    if isinstance(action, Placement):
        action = replace(action, word=dotted_word(action, before.grid))
    if not isinstance(action, Adjustment):
        return Jotting(action, line.rack)
    if action.kind in (OUT, LEFT) and _reckoning(before):
        return None
    is_named = action.kind in (OVERTIME, LEFT)
    return Jotting(action, line.rack, seat if is_named else None, line.points)


class Tally:
    """A score sheet as it is added up, from the start of the game."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.lines: list[tuple[int, Written]] = []
        """Each with its seat."""

    def add(self, jotting: Jotting) -> None:
        """A play that goes out may still be challenged."""
        if jotting.kind not in (WITHDRAW, CHALLENGE):
            self.close()
        self._write(jotting)

    def close(self) -> None:
        """Adds the final reckoning, once it follows from what is known."""
        while jotting := _reckoning(self.state):
            self._write(jotting)

    def _write(self, jotting: Jotting) -> None:
        state, action = self.state, jotting.action
        seat = _seat(state, jotting)
        if isinstance(action, Placement):
            laid = laid_by(action, state.grid, state.tiles)
            action = placement_of(laid, state.grid)
        line = Written(action, jotting.points, 0, jotting.rack)
        event = transcribed.counted_line(state, seat, line)
        _check_possible(state, event)
        total = state.scores[seat] + event.points
        line = replace(line, points=event.points, total=total)
        events = transcribed.decide(state, seat, line)
        self.state = reduce(evolve, events, state)
        self.lines.append((seat, line))


def _read_turn(text: str, state: State, table: Table) -> Jotting:
    held, _, move = text.rpartition(":")
    rack, move = read_rack("".join(held.split()), state.tiles), move.strip()
    if count := re.fullmatch("exchange ([0-9]{1,2})", move.lower()):
        return Jotting(HiddenExchange(int(count[1])), rack)
    view = replace(view_of(state, 0), to_move=0, transcribed=False)
    try:
        turn = table.notation.parse(move, view.with_rack(rack, state.tiles))
    except IllegalMove as error:
        raise (
            not_a_move(text, HOW) if error.code == "not-a-move" else error
        ) from None
    if isinstance(turn, Placement):
        word = dotted_word(turn, state.grid)
        return Jotting(Placement(turn.x, turn.y, turn.across, word), rack)
    if not isinstance(turn, Command):
        raise not_a_move(text, HOW)
    return Jotting(turn, rack)


def _seat(state: State, jotting: Jotting) -> int:
    if jotting.kind not in (WITHDRAW, CHALLENGE):
        return (state.to_move or 0) if jotting.seat is None else jotting.seat
    if not (state.sheet and isinstance(state.sheet[-1].event, ev.WordPlayed)):
        raise IllegalMove(
            "nothing-to-challenge", "The line before it is not a play."
        )
    return state.sheet[-1].event.seat


def _check_possible(state: State, event: ev.SheetEvent) -> None:
    held = state.rack_sizes[event.seat]
    if isinstance(event, ev.WordPlayed) and len(event.tiles) > held:
        raise IllegalMove(
            "play-size",
            "That play lays {n} tiles, and its player had only {held} left.",
            n=len(event.tiles),
            held=held,
        )
    if isinstance(event, ev.LeftWithTiles):
        transcribed.check_supply(state, event.tiles)
        if event.seat not in _unreckoned(state):
            raise IllegalMove(
                "reckoned", "That player's tiles are counted already."
            )


def _unreckoned(state: State) -> list[int]:
    """The seats whose last tiles have yet to be counted."""
    events = [line.event for line in state.sheet]
    if len(state.racks) == 2 and any(isinstance(e, ev.WentOut) for e in events):
        return []
    done = {e.seat for e in events if isinstance(e, ev.LeftWithTiles)}
    return [
        n for n, size in enumerate(state.rack_sizes) if size and n not in done
    ]


def owed_racks(state: State) -> list[int]:
    """The seats whose last tiles must be typed for the game to be whole."""
    is_over = state.to_move is None or has_stalled(state)
    return _unreckoned(state) if is_over else []


def _reckoning(state: State) -> Jotting | None:
    if state.to_move is not None and not all(state.rack_sizes):
        went_out = state.rack_sizes.index(0)
        return Jotting(Adjustment(OUT, state.unplayed), "", went_out, -1)
    owed = owed_racks(state)
    if not owed or any(len(state.racks[n]) < state.rack_sizes[n] for n in owed):
        return None
    rack = state.racks[owed[0]]
    return Jotting(Adjustment(LEFT, rack), rack, owed[0])
