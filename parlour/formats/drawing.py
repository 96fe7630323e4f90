"""A picture as lines of text, for `show`, the line mode and text exports."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_uppercase

from domain.cards.card import Card
from domain.cards.hands import Hand
from domain.engine.moves import shown
from domain.engine.picture import Picture, Piece, Spread, Square, Tile
from domain.message import Message, Typed, label, plural, verbatim
from parlour.text import show
from parlour.text.spoken import spelt_out, spoken

Board = Sequence[Sequence[Square]]

PREMIUMS = {
    "TW": ("=", label("triple word")),
    "DW": ("-", label("double word")),
    "TL": ('"', label("triple letter")),
    "DL": ("'", label("double letter")),
}


class Drawing:
    """For the eye."""

    show = staticmethod(show)

    def move(self, move: str) -> str:
        """As it would be typed."""
        return show(Typed(move))

    def picture(self, picture: Picture) -> list[str]:
        return [
            self.show(picture.headline),
            *(self.board(picture.board) if picture.board else ()),
            *self.spreads(picture.spreads),
            *map(self.show, picture.notes),
        ]

    def spreads(self, spreads: Sequence[Spread]) -> list[str]:
        return [line for spread in spreads for line in self.spread(spread)]

    def spread(self, spread: Spread) -> list[str]:
        cards = [piece for piece in spread.pieces if isinstance(piece, Card)]
        name = self.show(spread.heading)
        if not spread.pieces:
            return [f"{name}: {self.show(label('none'))}"]
        if spread.numbered and cards:
            return [f"{name}:", *self.numbered(cards)]
        return [f"{name}: {self.show(self.pieces(spread.pieces))}"]

    def pieces(self, pieces: Sequence[Piece]) -> Message:
        if not any(pieces):
            return _face_down(len(pieces))
        faces = tuple(
            p.letter if isinstance(p, Tile) else p or "##" for p in pieces
        )
        values = tuple(p.value for p in pieces if isinstance(p, Tile))
        if not values:
            return verbatim(faces)
        return label("{faces} (worth {values})", faces=faces, values=values)

    def numbered(self, cards: Sequence[Card]) -> list[str]:
        return Hand(cards).display(start=1).splitlines()

    def board(self, board: Board) -> list[str]:
        letters = " ".join(ascii_uppercase[: len(board[0])])
        edge = f"   +{'-' * (len(letters) + 2)}+"
        rows = [
            f"{number:2} | {' '.join(map(_sign, row))} |"
            for number, row in enumerate(board, start=1)
        ]
        for row, meaning in enumerate(_legend(board)):
            rows[row] += f"   {self.show(meaning)}"
        return [f"     {letters}", edge, *rows, edge]


class SpokenDrawing(Drawing):
    """For the ear: cards are named in words, and nothing needs to line up."""

    show = staticmethod(spoken)

    def move(self, move: str) -> str:
        return self.show(shown(move))

    def numbered(self, cards: Sequence[Card]) -> list[str]:
        return [
            f"{place}: {self.show(verbatim(card))}."
            for place, card in enumerate(cards, 1)
        ]

    def pieces(self, pieces: Sequence[Piece]) -> Message:
        said: list[Message] = []
        for is_up, group in groupby(pieces, key=bool):
            run = list(group)
            said += map(_named, run) if is_up else [_face_down(len(run))]
        return label("{all:, }", all=tuple(said))

    def board(self, board: Board) -> list[str]:
        words = list(_words(board)) or [label("The board is empty.")]
        return list(map(self.show, [*words, *_free_premiums(board)]))


def _face_down(count: int) -> Message:
    """A lone back may stand for a whole pile, so it is not counted."""
    return plural(count, "face down", "{n} face down")


def _sign(square: Square) -> str:
    if square.tile:
        return square.tile.letter
    return PREMIUMS[square.premium][0] if square.premium else "."


def _legend(board: Board) -> Iterator[Message]:
    squares = [square for row in board for square in row]
    for kind, meaning in PREMIUMS.items():
        if any(square.premium == kind for square in squares):
            yield verbatim(meaning)
    if any(_sign(square).islower() for square in squares):
        yield label("A small letter is a blank.")


def _named(piece: Piece) -> Message:
    if not isinstance(piece, Tile):
        return verbatim(piece)
    if piece.letter == "?":
        return label("a blank")
    return label("{letter} for {value}", letter=piece.letter, value=piece.value)


def _words(board: Board) -> Iterator[Message]:
    """Each word, from the square that a move would name."""
    for y, x, word in _runs(board):
        yield label(
            "{at} across: {word}.", at=f"{y + 1}{ascii_uppercase[x]}", word=word
        )
    for x, y, word in _runs(list(zip(*board, strict=True))):
        yield label(
            "{at} down: {word}.", at=f"{ascii_uppercase[x]}{y + 1}", word=word
        )


def _runs(lines: Board) -> Iterator[tuple[int, int, Message]]:
    for index, line in enumerate(lines):
        letters = "".join(s.tile.letter if s.tile else " " for s in line)
        for run in re.finditer(r"\S{2,}", letters):
            yield index, run.start(), spelt_out(run[0])


def _free_premiums(board: Board) -> Iterator[Message]:
    for kind, (_, name) in PREMIUMS.items():
        free = tuple(
            f"{column}{number}"
            for number, row in enumerate(board, start=1)
            for column, square in zip(ascii_uppercase, row, strict=False)
            if square.premium == kind and not square.tile
        )
        if free:
            yield label("Free {kind} squares: {free:, }.", kind=name, free=free)
