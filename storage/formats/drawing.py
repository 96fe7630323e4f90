"""A picture as lines of text, for `show`, the line mode and text exports."""

from collections.abc import Sequence
from string import ascii_uppercase

from domain.cards.card import Card
from domain.cards.hands import Hand
from domain.engine.picture import Picture, Piece, Spread, Square, Tile

Board = Sequence[Sequence[Square]]

PREMIUMS = {
    "TW": ("=", "triple word"),
    "DW": ("-", "double word"),
    "TL": ('"', "triple letter"),
    "DL": ("'", "double letter"),
}


class Drawing:
    """For the eye. The line mode has another for the ear."""

    def picture(self, picture: Picture) -> list[str]:
        return [
            picture.headline,
            *(self.board(picture.board) if picture.board else ()),
            *self.spreads(picture.spreads),
            *picture.notes,
        ]

    def spreads(self, spreads: Sequence[Spread]) -> list[str]:
        return [line for spread in spreads for line in self.spread(spread)]

    def spread(self, spread: Spread) -> list[str]:
        cards = [piece for piece in spread.pieces if isinstance(piece, Card)]
        label = spread.label + (f" ({spread.note})" if spread.note else "")
        if spread.numbered and cards:
            return [f"{label}:", *self.numbered(cards)]
        if not spread.pieces:
            return [f"{spread.label}: {spread.note or 'none'}"]
        return [f"{label}: {self.pieces(spread.pieces)}"]

    def pieces(self, pieces: Sequence[Piece]) -> str:
        if not any(pieces):
            return face_down(len(pieces))
        faces = " ".join(map(_face, pieces))
        values = [str(p.value) for p in pieces if isinstance(p, Tile)]
        return f"{faces} (worth {' '.join(values)})" if values else faces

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
            rows[row] += f"   {meaning}"
        return [f"     {letters}", edge, *rows, edge]


def face_down(count: int) -> str:
    """A lone back may stand for a whole pile, so it is not counted."""
    return "face down" if count == 1 else f"{count} face down"


def _face(piece: Piece) -> str:
    if piece is None:
        return "##"
    return piece.short if isinstance(piece, Card) else piece.letter


def _sign(square: Square) -> str:
    if square.tile:
        return square.tile.letter
    return PREMIUMS[square.premium][0] if square.premium else "."


def _legend(board: Board) -> list[str]:
    squares = [square for row in board for square in row]
    used = {square.premium for square in squares}
    legend = [" ".join(PREMIUMS[kind]) for kind in PREMIUMS if kind in used]
    has_blank = any(_sign(square).islower() for square in squares)
    return [*legend, "A small letter is a blank."] if has_blank else legend
