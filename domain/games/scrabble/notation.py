"""Scrabble's moves, to and from their notation.

A transcribed game's moves are lines of a score sheet, as written:

    play 8D WINDY +32 32 rack DINNVWY next AEJNOSV

The points and the running total follow what was done. `rack` is what the line
says the player held, and `next` what the record shows them holding afterwards.
Either is left out where it is not known.
"""

import re
import unicodedata

import msgspec
from msgspec.structs import replace

from domain.engine.contracts import AnyRules, Notation
from domain.errors import IllegalMove, MistypedMove, not_a_move, quoted
from domain.games.scrabble.grid import (
    Grid,
    Placement,
    laid_by,
    letter_at,
    marked_as_blanks,
    placement_of,
    read_square,
    spelt_for,
)
from domain.games.scrabble.scoring import CROSSWORD
from domain.games.scrabble.tiles import (
    BLANK,
    RACK_SIZE,
    TileSet,
    read_tiles,
    tile_set,
)
from domain.games.scrabble.view import View
from domain.message import NOTHING, Message, label

WITHDRAW, CHALLENGE, OVERTIME = "withdraw", "challenge", "overtime"
OUT, LEFT = "out", "left"

_LINE = re.compile(
    r"(?P<action>.+?) (?P<points>[+-][0-9]{1,6}) (?P<total>-?[0-9]{1,6})"
    r"(?: rack (?P<rack>\S+))?(?: next (?P<next>\S+))?"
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
"""What a turn can be used for."""


class Challenge(msgspec.Struct, frozen=True):
    def __str__(self) -> str:
        return CHALLENGE


class HiddenExchange(msgspec.Struct, frozen=True):
    count: int

    def __str__(self) -> str:
        return f"exchange {self.count}"


class Adjustment(msgspec.Struct, frozen=True):
    """A line that is nobody's turn."""

    kind: str
    tiles: str = ""
    """Those unplayed, for `OUT` and `LEFT`."""

    def __str__(self) -> str:
        return f"{self.kind} {self.tiles}".strip()


Action = Placement | Exchange | HiddenExchange | Pass | Adjustment


class Written(msgspec.Struct, frozen=True):
    action: Action
    points: int
    total: int
    rack: str = ""
    next_rack: str = ""

    def __str__(self) -> str:
        figures = f"{self.points:+} {self.total}"
        return (
            f"{self.action} {figures}{spelt_racks(self.rack, self.next_rack)}"
        )


def spelt_racks(rack: str, next_rack: str) -> str:
    racks = {"rack": rack, "next": next_rack}
    return "".join(f" {name} {tiles}" for name, tiles in racks.items() if tiles)


def read_written(text: str, grid: Grid, tiles: TileSet) -> Written:
    line = _LINE.fullmatch(text)
    if line is None:
        raise not_a_line(text)
    return Written(
        _read_action(line["action"], grid, tiles),
        int(line["points"]),
        int(line["total"]),
        read_rack(line["rack"] or "", tiles),
        read_rack(line["next"] or "", tiles),
    )


def read_rack(text: str, tiles: TileSet) -> str:
    rack = read_tiles(text, tiles)
    if len(rack) > RACK_SIZE:
        raise IllegalMove(
            "rack-size",
            "A rack holds 7 tiles at most, and {rack} is {n}.",
            rack=quoted(text),
            n=len(rack),
        )
    return rack


def _read_action(text: str, grid: Grid, tiles: TileSet) -> Action:
    match text.split():
        case ["play", square, word]:
            written = Placement(*read_square(square), word)
            return placement_of(laid_by(written, grid, tiles), grid)
        case ["exchange", count] if re.fullmatch("[0-9]+", count):
            return HiddenExchange(int(count))
        case ["exchange", some]:
            return Exchange(read_rack(some, tiles))
        case ["pass"]:
            return Pass()
        case [kind] if kind in (WITHDRAW, CHALLENGE, OVERTIME, OUT, LEFT):
            return Adjustment(kind)
        case [kind, some] if kind in (OUT, LEFT):
            read = read_tiles if kind == OUT else read_rack
            return Adjustment(kind, read(some, tiles))
    raise not_a_line(text)


def not_a_line(text: str) -> MistypedMove:
    return MistypedMove(
        "not-a-line",
        "{it} is not a line of a score sheet, and this game was played "
        "elsewhere.",
        it=quoted(text),
    )


class ScrabbleNotation(Notation[AnyRules]):
    words = ("play", "exchange", "pass", "challenge")
    help = label(
        "Type play 8D WORD (across), play D8 WORD (down), "
        "exchange ABC? or pass."
    )

    def __init__(self, rules: AnyRules) -> None:
        super().__init__(rules)
        self.tiles = tile_set(str(rules.options["tiles"]))

    def parse(self, text: str, view: View) -> Command | Challenge | Written:
        if view.transcribed and _LINE.fullmatch(text):
            return read_written(text, view.grid, self.tiles)
        verb, *rest = unicodedata.normalize("NFC", text).split() or [""]
        match verb.lower(), rest:
            case "pass", []:
                return Pass()
            case "challenge", []:
                return Challenge()
            case "exchange", [_, *_]:
                some = "".join(rest).replace(",", "")
                return Exchange(read_tiles(some, self.tiles))
            case "play", [square, word]:
                return self._play(square, word, view)
            case _, [word] if any(map(str.isdigit, verb)):
                return self._play(verb, word, view)
        raise not_a_move(text, self.help)

    def reminder(self, view: View) -> Message:
        if view.awaits_verdict:
            return label("Type challenge, or pass to let the last play stand.")
        doubt = label("Type challenge if you doubt the last play.")
        return doubt if view.may_challenge else NOTHING

    def redact(self, move: str) -> str:
        if _LINE.match(move):
            move = re.sub(r" (rack|next) \S+", "", move)
        return re.sub(
            r"^exchange ([^\s0-9]+)", lambda m: f"exchange {len(m[1])}", move
        )

    def _play(self, square: str, word: str, view: View) -> Placement:
        """Mixed case tells the blanks. A word of blanks alone is `?a?t`."""
        is_marked = word.islower() and word == marked_as_blanks(word[1::2])
        typed = Placement(
            *read_square(square), word[1::2] if is_marked else word
        )
        grid, laid = view.grid, laid_by(typed, view.grid, self.tiles)
        if not is_marked and word in (word.lower(), word.upper()):
            real = _real_tiles_first("".join(laid.values()).upper(), view.rack)
            laid = dict(zip(laid, real, strict=True))
        whole = placement_of(laid, grid)
        if self.rules.options["style"] == CROSSWORD:
            # Its conditions are about the word as it was typed.
            letters = (
                laid.get(at) or letter_at(grid, at) for at in typed.fields
            )
            whole = replace(typed, word="".join(letters))
        return spelt_for(view.rack, whole)


def _real_tiles_first(letters: str, rack: str) -> str:
    """Lower case for each letter that only a blank can supply."""
    left, chosen = list(rack), ""
    for letter in letters:
        tile = BLANK if letter not in left and BLANK in left else letter
        if tile in left:
            left.remove(tile)
        chosen += letter.lower() if tile == BLANK else letter
    return chosen
