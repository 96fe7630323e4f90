"""The word board: letters on a grid, with no word list and no premiums."""

from collections.abc import Iterable
from itertools import product

from domain.engine.unicode import normalized
from domain.errors import BadValue, quoted
from domain.games.scrabble import grid
from domain.games.scrabble.grid import (
    EMPTY,
    EMPTY_GRID,
    Placement,
    is_on_board,
    letter_at,
    name_of,
    with_placement,
)
from domain.games.scrabble.scoring import (
    Letters,
    Neighbours,
    broken_by,
    broken_in_range,
    opening,
)
from domain.games.scrabble.tiles import tile_set, worth
from domain.message import Message


class Board:
    """`x` is the column and `y` the row, from 0 at the top left.

    Letters are kept in upper case. A rack is a string or a list of letters,
    and is only read.
    """

    SIZE = grid.SIZE

    def __init__(self, empty_field: str = "_", tiles: str = "english") -> None:
        self._empty_field, self._tiles = empty_field, tile_set(tiles)
        self._grid, self._points = EMPTY_GRID, 0

    @property
    def empty_field(self) -> str:
        return self._empty_field

    @property
    def points(self) -> int:
        return self._points

    def get(self) -> list[list[str]]:
        """A copy of the fields, as `rows[y][x]`."""
        return [
            [self._empty_field if field == EMPTY else field for field in row]
            for row in self._grid
        ]

    def get_all_letters(self) -> list[str]:
        """In reading order."""
        return [field for field in "".join(self._grid) if field != EMPTY]

    def printable(self) -> str:
        return "\n".join(" ".join(row) for row in self.get())

    def update_points(self, word: str) -> None:
        """Adds the word's letter values to `points`."""
        self._points += worth(_upper(word), self._tiles)

    def place_initial_word(self, word: str) -> None:
        """Across the middle of the middle row."""
        self._place(opening(_upper(word)))

    def place_word_right(self, word: str, x: int, y: int) -> None:
        """Off the board, or over another letter, is a `ValueError`."""
        self._place(Placement(x, y, True, _upper(word)))

    def place_word_down(self, word: str, x: int, y: int) -> None:
        """Off the board, or over another letter, is a `ValueError`."""
        self._place(Placement(x, y, False, _upper(word)))

    def try_word_right(
        self, word: str, x: int, y: int, rack: Iterable[str]
    ) -> bool:
        """Places the word if it fits and the five conditions hold."""
        return self._try(Placement(x, y, True, _upper(word)), _upper(rack))

    def try_word_down(
        self, word: str, x: int, y: int, rack: Iterable[str]
    ) -> bool:
        """Places the word if it fits and the five conditions hold."""
        return self._try(Placement(x, y, False, _upper(word)), _upper(rack))

    def try_word(self, word: str, rack: Iterable[str]) -> bool:
        """Tries each place in reading order, right before down."""
        word, rack = _upper(word), _upper(rack)
        places = product(range(self.SIZE), range(self.SIZE), (True, False))
        return any(
            self._try(Placement(x, y, across, word), rack)
            for y, x, across in places
        )

    def try_letters_in_range(
        self,
        rack: Iterable[str],
        indices: Iterable[int],
        letter_word: Letters,
        letter_board: Letters,
        letter_neighbours: Neighbours,
    ) -> bool:
        """Only checks the five conditions, along a row or a column.

        Each function takes an index, and gives the word's letter, the field
        under it, or the two fields beside it. Off the board counts as empty.
        """
        return not broken_in_range(
            _upper(rack),
            list(indices),
            lambda index: _upper(letter_word(index)),
            lambda index: self._field_under(letter_board, index),
            lambda index: map(self._as_field, letter_neighbours(index)),
        )

    def _field_under(self, letter_board: Letters, index: int) -> str:
        """A list answers -1 with the far edge's field, which is not meant."""
        try:
            field = self._as_field(letter_board(index))
        except LookupError:
            return EMPTY
        far_edge = self.SIZE - 1
        if index < 0 and field == self._field_under(letter_board, far_edge):
            return EMPTY
        return field

    def _as_field(self, shown: str | None) -> str:
        is_empty = not shown or shown == self._empty_field
        return EMPTY if is_empty else _upper(shown or "")

    def _try(self, placement: Placement, rack: str) -> bool:
        if self._objection(placement):
            return False
        if broken_by(placement, self._grid, rack):
            return False
        self._place(placement)
        return True

    def _place(self, placement: Placement) -> None:
        if objection := self._objection(placement):
            raise BadValue(objection)
        self._grid = with_placement(self._grid, placement)
        self.update_points(placement.word)

    def _objection(self, placement: Placement) -> Message | None:
        it = quoted(placement.word)
        if not placement.word.isalpha():
            return Message(
                "not-a-word", "{it} is not a word of letters.", it=it
            )
        if not all(map(is_on_board, placement.fields)):
            return Message("off-board", "{it} would run off the board.", it=it)
        for field, letter in zip(placement.fields, placement.word, strict=True):
            if (old := letter_at(self._grid, field)) not in (EMPTY, letter):
                form = Message(
                    "square-taken", "{it} would cover the {old} at {square}."
                )
                return form.using(it=it, old=old, square=name_of(field))
        return None


def _upper(letters: Iterable[str]) -> str:
    return normalized("NFC", "".join(letters)).upper()
