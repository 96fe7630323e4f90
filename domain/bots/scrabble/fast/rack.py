"""Each different part of a rack that a move may use, and its best play.

Bit `n` of a *part* is the rack's tile `n`.
"""

from domain.bots.compiler import (
    Record,
    compiled,
    count_bits,
    lowest_bit,
    struct,
)
from domain.bots.scrabble.fast.anagrams import KEYS, WILD
from domain.games.scrabble.layout import ANY_LETTER
from domain.games.scrabble.tiles import RACK_SIZE

PARTS = 1 << RACK_SIZE
NO_PLAY = -1
_MOST_OF_A_SIZE = 35
RACK = struct(
    tiles=("i8", RACK_SIZE),  # Sorted.
    size="i8",
    effort="i8",  # Spent on this record so far.
    # By part:
    key=("i8", PARTS),
    letters=("i8", PARTS),
    blanks=("i8", PARTS),
    face=("i8", PARTS),
    top=("i8", PARTS),  # The value of its dearest tile.
    worth=("i8", PARTS),  # Of keeping it, in tenths.
    shape=("i8", PARTS),
    twin=("i8", PARTS),  # The first part with the same tiles.
    score=("i8", PARTS),
    start=("i8", PARTS),
    row=("i8", PARTS),
    blank_steps=("i8", PARTS),
    # By size:
    counts=("i8", RACK_SIZE + 1),
    parts=("i8", (RACK_SIZE + 1, _MOST_OF_A_SIZE)),
    most_face=("i8", RACK_SIZE + 1),
    most_worth=("i8", RACK_SIZE + 1),  # Of what is kept.
    # The best move so far:
    choice="i8",
    equity="i8",
)


@compiled
def whole(rack: Record) -> int:
    return int((1 << rack.size) - 1)


@compiled
def add_tile(rack: Record, tile: int) -> None:
    place = rack.size
    while place and rack.tiles[place - 1] > tile:
        rack.tiles[place] = rack.tiles[place - 1]
        place -= 1
    rack.tiles[place] = tile
    rack.size += 1


@compiled
def remove_part(rack: Record, part: int) -> None:
    kept = 0
    for place in range(rack.size):
        if not part >> place & 1:
            rack.tiles[kept] = rack.tiles[place]
            kept += 1
    rack.size = kept


@compiled
def face_value(style: Record, rack: Record) -> int:
    total = 0
    for place in range(rack.size):
        total += style.values[rack.tiles[place]]
    return total


@compiled
def study(style: Record, rack: Record) -> None:
    """Fills in all that does not depend on the board."""
    for part in range(1, whole(rack) + 1):
        _describe(style, rack, part)
    _value_parts(style, rack)
    for size in range(RACK_SIZE + 1):
        rack.counts[size] = rack.most_face[size] = 0
        rack.most_worth[size] = -ANY_LETTER
    for part in range(1, whole(rack) + 1):
        if rack.twin[part] == part:
            _file_by_size(rack, part)


@compiled
def _describe(style: Record, rack: Record, part: int) -> None:
    place, rest = lowest_bit(part), part & part - 1
    tile = rack.tiles[place]
    rack.key[part] = rack.key[rest] + KEYS[tile]
    rack.letters[part] = rack.letters[rest] | (
        ANY_LETTER if tile == WILD else 1 << tile
    )
    rack.blanks[part] = rack.blanks[rest] + (tile == WILD)
    rack.face[part] = rack.face[rest] + style.values[tile]
    rack.top[part] = max(rack.top[rest], style.values[tile])
    rack.shape[part] = rack.shape[rest] + style.shape_steps[tile]
    rack.score[part], rack.twin[part] = NO_PLAY, part
    for at in range(1, rack.size):
        if part >> at - 1 & 3 == 2 and rack.tiles[at] == rack.tiles[at - 1]:
            rack.twin[part] = rack.twin[part ^ 3 << at - 1]


@compiled
def _value_parts(style: Record, rack: Record) -> None:
    """As `Leaves.of`: each group's figure, summed over the groups within."""
    for part in range(1, whole(rack) + 1):
        rack.worth[part] = _figure(style, rack, part)
    for place in range(rack.size):
        part = bit = 1 << place
        while part <= whole(rack):
            rack.worth[part] += rack.worth[part ^ bit]
            part = part + 1 | bit
    for part in range(1, whole(rack) + 1):
        rack.worth[part] += style.shapes[rack.shape[part]]
        if style.leave_share > 1:
            rack.worth[part] //= style.leave_share


@compiled
def _figure(style: Record, rack: Record, part: int) -> int:
    rest = part & part - 1
    last = rest & rest - 1
    if last & last - 1:
        return 0
    first = rack.tiles[lowest_bit(part)]
    second = rack.tiles[lowest_bit(rest)] if rest else 0
    third = rack.tiles[lowest_bit(last)] if last else 0
    return int(style.groups[first, second, third])


@compiled
def _file_by_size(rack: Record, part: int) -> None:
    size, kept = count_bits(part), rack.worth[whole(rack) ^ part]
    rack.parts[size, rack.counts[size]] = part
    rack.counts[size] += 1
    rack.most_face[size] = max(rack.most_face[size], rack.face[part])
    rack.most_worth[size] = max(rack.most_worth[size], kept)
