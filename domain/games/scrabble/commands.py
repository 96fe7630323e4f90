"""Scrabble's moves, to and from their notation."""

import unicodedata

import msgspec

from domain.errors import MistypedMove, quoted
from domain.games.scrabble.grid import (
    Grid,
    Placement,
    marked_as_blanks,
    read_square,
)
from domain.games.scrabble.laying import laid_by, letter_at
from domain.games.scrabble.racks import read_tiles
from domain.games.scrabble.tiles import BLANK, TileSet

NOTATION = (
    "Type play 8D WORD (across), play D8 WORD (down), exchange ABC? or pass."
)


class Exchange(msgspec.Struct, frozen=True):
    tiles: str
    """In the set's order."""

    def __str__(self) -> str:
        return f"exchange {self.tiles}"


class Pass(msgspec.Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Command = Placement | Exchange | Pass


def read_command(text: str, grid: Grid, rack: str, tiles: TileSet) -> Command:
    """A play covers the squares that were typed, which may be too few."""
    verb, *rest = unicodedata.normalize("NFC", text).split() or [""]
    match verb.lower(), rest:
        case "pass", []:
            return Pass()
        case "exchange", [_, *_]:
            return Exchange(read_tiles("".join(rest).replace(",", ""), tiles))
        case "play", [square, word]:
            return _read_play(square, word, grid, rack, tiles)
        case _, [word] if any(map(str.isdigit, verb)):
            return _read_play(verb, word, grid, rack, tiles)
    raise MistypedMove(f"{quoted(text)} is not a move. {NOTATION}")


def _read_play(
    square: str, word: str, grid: Grid, rack: str, tiles: TileSet
) -> Placement:
    """Mixed case tells the blanks. A word of blanks alone is `?a?t`."""
    is_marked = word.islower() and word == marked_as_blanks(word[1::2])
    written = Placement(*read_square(square), word[1::2] if is_marked else word)
    laid = laid_by(written, grid, tiles)
    if not is_marked and word in (word.lower(), word.upper()):
        chosen = _real_tiles_first("".join(laid.values()).upper(), rack)
        laid = dict(zip(laid, chosen, strict=True))
    letters = (laid.get(at) or letter_at(grid, at) for at in written.fields)
    return Placement(written.x, written.y, written.across, "".join(letters))


def _real_tiles_first(letters: str, rack: str) -> str:
    """Lower case for each letter that only a blank can supply."""
    left, chosen = list(rack), ""
    for letter in letters:
        tile = BLANK if letter not in left and BLANK in left else letter
        if tile in left:
            left.remove(tile)
        chosen += letter.lower() if tile == BLANK else letter
    return chosen
