"""The moves that stand, as GCG, with only the racks that a viewer may know."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from domain.engine.events import knows
from domain.engine.history import History, Position
from domain.engine.narration import sentences
from domain.engine.setup import Signature
from domain.engine.spec import Table
from domain.engine.updates import may_read_notes
from domain.errors import ParlourError
from domain.games.scrabble.events import (
    ChallengeFailed,
    LeftWithTiles,
    PlayWithdrawn,
    RanOverTime,
    SheetEvent,
    TilesExchanged,
    WentOut,
    WordPlayed,
)
from domain.games.scrabble.grid import (
    Grid,
    Placement,
    dotted_word,
    read_square,
)
from domain.games.scrabble.notation import (
    CHALLENGE,
    LEFT,
    OUT,
    OVERTIME,
    WITHDRAW,
    Action,
    Adjustment,
    Exchange,
    HiddenExchange,
    Pass,
    Written,
    read_written,
)
from domain.games.scrabble.rules import ENGLISH, ScrabbleRules
from domain.games.scrabble.state import FIRST_MOVE, State
from domain.message import label
from parlour.formats.gcg.players import with_own_nicks
from parlour.formats.gcg.reader import TILES_PRAGMA
from parlour.formats.gcg.record import (
    ASIDES,
    OWN_PRAGMAS,
    plain,
)
from parlour.formats.gcg.stand_ins import rack_and_mark
from parlour.formats.transcript import Transcript


def write(games: Iterable[Transcript]) -> Iterator[str]:
    chosen = list(islice(games, 2))
    if len(chosen) > 1:
        raise ParlourError(
            "one-game", "A GCG file holds one game. Export one at a time."
        )
    return map(_text, chosen)


def _text(game: Transcript) -> str:
    history, viewer = game.history, game.viewer
    _check_fits(history.table)
    signatures = _signatures(history)
    lines = [*_heading(history, signatures)]
    for position in history.line():
        entry = history.entries[position.entry.seq]
        if not may_read_notes(history, entry, viewer):
            entry = replace(entry, note=None, remark=None)
        for seat, line in _written(position):
            shown = line if knows(viewer, seat) else _public(line, position)
            said = f"{_event(shown, position)} {plain(entry.remark or '')}"
            lines.append(f">{signatures[seat].nick}: {said.rstrip()}")
        lines += _note(history, position, game.annotated(entry).note or "")
        if fault := game.fault_in(entry.seq):
            lines.append(f"#note {plain(str(fault))}")
    for seat, rack in enumerate(_last_racks(history)):
        if rack and knows(viewer, seat):
            lines.append(f"#rack{seat + 1} {rack}")
    return "\n".join(lines) + "\n"


def _check_fits(table: Table) -> None:
    if not isinstance(table.rules, ScrabbleRules):
        why = label(
            "GCG holds only Scrabble, and this is {game}.", game=table.spec.name
        )
    elif not table.rules.has_premiums:
        why = label(
            "GCG cannot hold the crossword style, which is scored otherwise."
        )
    else:
        return
    raise ParlourError(
        "not-for-gcg", "{why} Export it as jsonl, text, csv or html.", why=why
    )


def _signatures(history: History) -> Sequence[Signature]:
    """Without those of a file, the nicks are made from the names."""
    given, names = history.setup.signatures, history.table.names
    if len(given) != len(names):
        given = tuple(Signature(re.sub(r"[\s:]+", "_", n), n) for n in names)
    return with_own_nicks(Signature(plain(s.nick), s.name) for s in given)


def _heading(
    history: History, signatures: Sequence[Signature]
) -> Iterator[str]:
    yield "#character-encoding UTF-8"
    for number, player in enumerate(signatures, start=1):
        name = " ".join(plain(player.name).split())
        yield f"#player{number} {player.nick} {name}"
    for key, text in _headers(history):
        pragma = plain(f"#{key} {text}")
        if not OWN_PRAGMAS.fullmatch(pragma.split()[0][1:].lower()):
            yield pragma


def _headers(history: History) -> Iterator[tuple[str, str]]:
    """Other programs assume English tiles, and know no list of that name."""
    setup = history.setup
    yield from (header for header in setup.headers if header[0] != FIRST_MOVE)
    if setup.word_list and setup.word_list.name != ENGLISH:
        yield "lexicon", setup.word_list.name
    is_said = any(name.lower() == TILES_PRAGMA for name, _ in setup.headers)
    if setup.options["tiles"] != ENGLISH and not is_said:
        yield TILES_PRAGMA, str(setup.options["tiles"])


def _written(position: Position) -> Iterator[tuple[int, Written]]:
    """The lines of the score sheet that a move added, each with its seat."""
    if position.before is None:
        return
    before: State = position.before.state
    for row in position.state.sheet[len(before.sheet) :]:
        event = row.event
        if before.transcribed:
            move = position.entry.move or ""
            yield event.seat, read_written(move, before.grid, before.tiles)
        else:
            rack = _rack(event, before, position.state)
            line = Written(_action(event), event.points, row.own.total, rack)
            yield event.seat, line


def _action(event: SheetEvent) -> Action:
    match event:
        case WordPlayed(square=square, word=word):
            return Placement(*read_square(square), word)
        case TilesExchanged(tiles=tiles):
            return Exchange(tiles)
        case WentOut(tiles=tiles):
            return Adjustment(OUT, tiles)
        case LeftWithTiles(tiles=tiles):
            return Adjustment(LEFT, tiles)
        case PlayWithdrawn():
            return Adjustment(WITHDRAW)
        case ChallengeFailed():
            return Adjustment(CHALLENGE)
        case RanOverTime():
            return Adjustment(OVERTIME)
    return Pass()


def _rack(event: SheetEvent, before: State, after: State) -> str:
    if isinstance(event, LeftWithTiles | PlayWithdrawn | RanOverTime):
        return after.racks[event.seat]
    return "" if isinstance(event, WentOut) else before.racks[event.seat]


def _public(line: Written, position: Position) -> Written:
    """Of a hidden rack, only the tiles that everybody saw."""
    action, state = line.action, position.state
    if isinstance(action, Exchange):
        return replace(line, action=HiddenExchange(len(action.tiles)), rack="")
    if isinstance(action, Adjustment) and action.kind == LEFT:
        return replace(line, rack=action.tiles)
    if not isinstance(action, Placement) and action != Adjustment(WITHDRAW):
        return replace(line, rack="")
    events = (row.event for row in reversed(state.sheet))
    play = next(event for event in events if isinstance(event, WordPlayed))
    return replace(line, rack=line.rack and state.tiles.sort(play.tiles))


def _event(line: Written, position: Position) -> str:
    """Readers tell a loss from a gain by its sign, even a loss of nothing."""
    action = line.action
    kind = action.kind if isinstance(action, Adjustment) else None
    is_loss = kind in (LEFT, WITHDRAW) and not line.points
    points = "-0" if is_loss else f"{line.points:+}"
    before = (position.before or position).state
    rack, mark = rack_and_mark(line, before)
    said = f"{_spelt(action, before.grid)} {points} {line.total} {mark}"
    return f"{rack} {said.rstrip()}"


def _spelt(action: Action, grid: Grid) -> str:
    match action:
        case Placement():
            return f"{action.square} {dotted_word(action, grid)}"
        case Exchange(tiles):
            return f"-{tiles}"
        case HiddenExchange(count):
            return f"-{count}"
        case Adjustment(kind, tiles):
            return "--" if kind == WITHDRAW else f"({ASIDES.get(kind, tiles)})"
    return "-"


def _note(history: History, position: Position, note: str) -> Iterator[str]:
    """A line that could pass for a pragma or an event starts a new `#note`.

    So does every line before the first event, where Macondo lets none run on.
    """
    if not position.is_played:
        note = f"{sentences(history.table, position.entry)[0]}\n{note}"
    for number, line in enumerate(map(plain, note.splitlines())):
        runs_on = number and position.before and not line.startswith(("#", ">"))
        yield line if runs_on else f"#note {line}"


def _last_racks(history: History) -> list[str]:
    """A transcribed game gives back only those that its file gave."""
    state: State = history.positions[-1].state
    if not state.transcribed:
        return [] if state.to_move is None else list(state.racks)
    racks = list(history.setup.hands or [""] * history.table.seats)
    for position in history.line():
        for seat, line in _written(position):
            racks[seat] = line.next_rack
    return racks
