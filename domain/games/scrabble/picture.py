"""A view as the plain data that `show`, the line mode and pages draw."""

from domain.engine.picture import Picture, Spread, Square, Tile
from domain.games.scrabble.grid import EMPTY, PREMIUMS, SIZE
from domain.games.scrabble.laying import Field
from domain.games.scrabble.tiles import TileSet
from domain.games.scrabble.view import View
from domain.message import Names
from domain.play.wording import counted, possessive


def picture_of(
    view: View, names: Names, tiles: TileSet, has_premiums: bool
) -> Picture:
    board = tuple(
        tuple(_square(view, (x, y), tiles, has_premiums) for x in range(SIZE))
        for y in range(SIZE)
    )
    racks = (_rack(view, seat, name, tiles) for seat, name in enumerate(names))
    headline = f"Scrabble: {counted(view.bag_count, 'tile')} in the bag"
    return Picture(headline, tuple(racks), _notes(view), board)


def _square(
    view: View, field: Field, tiles: TileSet, has_premiums: bool
) -> Square:
    x, y = field
    premium, letter = PREMIUMS[y][x] if has_premiums else "", view.grid[y][x]
    if letter == EMPTY:
        return Square(premium)
    is_fresh = field in view.last_play
    return Square(premium, Tile(letter, tiles.value(letter), is_fresh))


def _rack(view: View, seat: int, name: str, tiles: TileSet) -> Spread:
    known = [Tile(tile, tiles.value(tile)) for tile in view.racks[seat] or ""]
    hidden = [None] * (view.rack_sizes[seat] - len(known))
    note = f"score {view.scores[seat]}"
    return Spread(f"{possessive(name)} rack", (*known, *hidden), seat, note)


def _notes(view: View) -> tuple[str, ...]:
    if view.to_move is None or view.scoreless < 2:
        return ()
    return (f"{view.scoreless} scoreless turns in a row.",)
