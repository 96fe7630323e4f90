"""How the line mode puts things: for the eye, or spoken for the ear."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_uppercase

from domain.cards.card import NAMES, SUITS, Card, Suit
from domain.engine.contracts import AnyRules
from domain.engine.picture import Piece, Square, Tile
from domain.message import listed
from storage.formats.drawing import PREMIUMS, Board, Drawing, face_down
from tui.commands.output import say

_NARROWEST = 40
_CARD = f"(?:{'|'.join(NAMES)})[{SUITS}]"
_CARDS = re.compile(rf"\b{_CARD}(?: {_CARD})*")
_SUIT = re.compile(f"[{SUITS}]")


class Voice(Drawing):
    shows_board_each_turn = True

    def say(self, *lines: str) -> None:
        """A terminal would break a long line in the middle of a word."""
        say(*map(_wrapped, lines) if sys.stdout.isatty() else lines)

    def move(self, text: str, rules: AnyRules) -> str:
        """Text that spells moves as they are typed."""
        return text


class SpokenVoice(Voice):
    """Cards are named in words, and nothing depends on lining up."""

    shows_board_each_turn = False

    def say(self, *lines: str) -> None:
        say(*map(in_words, lines))

    def move(self, text: str, rules: AnyRules) -> str:
        codes = (piece for piece in rules.pack() if len(piece) > 1)
        names = {code: str(Card.parse(code)) for code in codes}
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

    def numbered(self, cards: Sequence[Card]) -> list[str]:
        return [f"{place}: {card}." for place, card in enumerate(cards, 1)]

    def pieces(self, pieces: Sequence[Piece]) -> str:
        return ", ".join(
            ", ".join(map(_named, run)) if is_up else face_down(len([*run]))
            for is_up, run in groupby(pieces, key=bool)
        )

    def board(self, board: Board) -> list[str]:
        words = [*_words(board, "across"), *_words(board, "down")]
        return [*(words or ["The board is empty."]), *_free_premiums(board)]


def voice_for(spoken: bool) -> Voice:
    return SpokenVoice() if spoken else Voice()


def in_words(line: str) -> str:
    named = _CARDS.sub(
        lambda run: listed(str(Card.parse(face)) for face in run[0].split()),
        line,
    )
    return _SUIT.sub(lambda sign: Suit(sign[0]).value, named)


def _wrapped(line: str) -> str:
    width = max(shutil.get_terminal_size().columns, _NARROWEST)
    indent = " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(
        line, width, subsequent_indent=indent, break_on_hyphens=False
    )


def _named(piece: Piece) -> str:
    if not isinstance(piece, Tile):
        return str(piece)
    is_blank = piece.letter == "?"
    return "a blank" if is_blank else f"{piece.letter} for {piece.value}"


def _words(board: Board, way: str) -> Iterator[str]:
    """Each word, from the square that a move would name."""
    lines = board if way == "across" else list(zip(*board, strict=True))
    for index, line in enumerate(lines):
        for word in re.finditer(r"\S{2,}", "".join(map(_letter, line))):
            start = word.start()
            where = (
                f"{index + 1}{ascii_uppercase[start]}"
                if way == "across"
                else f"{ascii_uppercase[index]}{start + 1}"
            )
            yield f"{where} {way}: {_spelt(word[0])}."


def _letter(square: Square) -> str:
    return square.tile.letter if square.tile else " "


def _spelt(word: str) -> str:
    blanks = [letter.upper() for letter in word if letter.islower()]
    return word.upper() + f", with a blank for {listed(blanks)}" * bool(blanks)


def _free_premiums(board: Board) -> Iterator[str]:
    for kind, (_, name) in PREMIUMS.items():
        free = [
            f"{column}{number}"
            for number, row in enumerate(board, start=1)
            for column, square in zip(ascii_uppercase, row, strict=False)
            if square.premium == kind and not square.tile
        ]
        if free:
            yield f"Free {name} squares: {', '.join(free)}."
