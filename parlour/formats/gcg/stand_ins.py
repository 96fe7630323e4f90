"""Tiles for a line whose rack is hidden or was never recorded.

Macondo takes only a rack of real tiles that covers the move, and Quackle ends
the game at a line with none. Both skip what follows the total, so a mark there
says what is truly known: `>ivo: EEE -3 +0 0 [rack _]`.
"""

import re
from collections import Counter

from domain.games.scrabble.grid import Placement, new_tiles, tile_for
from domain.games.scrabble.notation import (
    LEFT,
    OUT,
    Adjustment,
    Exchange,
    HiddenExchange,
    Written,
)
from domain.games.scrabble.state import State
from domain.games.scrabble.tiles import without
from parlour.formats.gcg.record import NO_RACK

_MARK = re.compile(r"\[rack (\S+)\] ?(.*)")


def rack_and_mark(line: Written, before: State) -> tuple[str, str]:
    """The mark is empty where the rack is the line's own."""
    rack = _covering(line, before)
    mark = "" if rack == line.rack else f"[rack {line.rack or NO_RACK}]"
    return rack, mark


def known_rack(written: str, trailing: str) -> tuple[str, str]:
    """The rack without any stand-in, and the text without the mark."""
    marked = _MARK.fullmatch(trailing)
    return (marked[1], marked[2]) if marked else (written, trailing)


def _covering(line: Written, before: State) -> str:
    match line.action:
        case Adjustment(kind) if kind in (OUT, LEFT):
            return line.rack
        case Placement() as play:
            laid = new_tiles(play, before.grid).values()
            return line.rack or before.tiles.sort(map(tile_for, laid))
        case Exchange(tiles):
            return line.rack or tiles
        case HiddenExchange(count):
            return _filled(line.rack, count, before)
    return _filled(line.rack, 1, before)


def _filled(rack: str, size: int, before: State) -> str:
    """With the commonest tiles off the board, which tell nobody anything."""
    counts = Counter(without(before.unplayed, rack)).most_common()
    spare = "".join(tile * count for tile, count in counts)
    return (rack + spare)[: max(size, len(rack))] or NO_RACK
