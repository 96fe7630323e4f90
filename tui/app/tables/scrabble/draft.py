"""The play that is being laid: tiles on the board, and the rack they left."""

import random
from collections import Counter
from contextlib import suppress

from domain.errors import IllegalMove
from domain.games.scrabble.grid import (
    EMPTY,
    EMPTY_GRID,
    SIZE,
    Field,
    Grid,
    Laid,
    letter_at,
    tile_for,
)
from domain.games.scrabble.tiles import BLANK
from domain.message import label

_MIDDLE = (SIZE // 2, SIZE // 2)


class Draft:
    def __init__(self) -> None:
        self.grid: Grid = EMPTY_GRID
        self.rack: list[str] = []
        """In the player's own order, without the tiles that are laid."""
        self.laid: dict[Field, str] = {}
        """In the order laid. A blank is its letter in lower case."""
        self.cursor, self.across = _MIDDLE, True
        self._is_arranged = False

    def renew(self, grid: Grid, rack: str) -> None:
        """Tiles that are still held keep any order that they were put in."""
        left, kept = Counter(rack), []
        before = self.rack + list(map(tile_for, self.laid.values()))
        for tile in before if self._is_arranged else ():
            if left[tile]:
                left[tile] -= 1
                kept.append(tile)
        self.grid, self.rack, self.laid = grid, [*kept, *left.elements()], {}

    def move(self, right: int, down: int) -> None:
        x, y = self.cursor[0] + right, self.cursor[1] + down
        self.cursor = max(0, min(x, SIZE - 1)), max(0, min(y, SIZE - 1))

    def type(self, letter: str, as_blank: bool = False) -> None:
        """A letter that is on the board may be typed through, or left out."""
        if not as_blank and letter_at(self.grid, self.cursor).upper() == letter:
            self._advance()
            return
        field = self._next_free()
        old = self.laid.get(field)
        rack = [*self.rack, *([tile_for(old)] if old else [])]
        tile = letter if letter in rack and not as_blank else BLANK
        if tile not in rack:
            missing = label("blank") if as_blank else letter
            raise IllegalMove(
                "no-tile", "You have no {it} left on your rack.", it=missing
            )
        rack.remove(tile)
        self.laid.pop(field, None)
        self.laid[field] = letter.lower() if tile == BLANK else letter
        self.rack, self.cursor = rack, field
        self._advance()

    def lay(self, tiles: Laid) -> None:
        self.across = len({y for _, y in tiles}) == 1
        for field, letter in tiles.items():
            self.cursor = field
            self.type(letter.upper(), as_blank=letter.islower())

    def skip_board_tiles(self) -> None:
        with suppress(IllegalMove):
            self.cursor = self._next_free()

    def lift(self, field: Field) -> None:
        self.rack.append(tile_for(self.laid.pop(field)))
        self.cursor = field

    def undo(self) -> None:
        if self.laid:
            self.lift(next(reversed(self.laid)))

    def recall(self) -> None:
        while self.laid:
            self.undo()

    def shuffle(self) -> None:
        random.shuffle(self.rack)
        self._is_arranged = True

    def reorder(self, start: int, end: int) -> None:
        self.rack.insert(end, self.rack.pop(start))
        self._is_arranged = True

    def _advance(self) -> None:
        self.move(*((1, 0) if self.across else (0, 1)))

    def _next_free(self) -> Field:
        x, y = self.cursor
        line = [(n, y) for n in range(x, SIZE)]
        line = line if self.across else [(x, n) for n in range(y, SIZE)]
        for field in line:
            if letter_at(self.grid, field) == EMPTY:
                return field
        raise IllegalMove(
            "no-square", "There is no empty square left in that direction."
        )
