"""Small pictures, two dots to a cell."""

from collections.abc import Mapping
from itertools import zip_longest

from textual.geometry import Region

from tui.app.drawing.canvas import Canvas, Ink, centred

Sprite = list[str]
"""Rows of dots. A full stop is clear, and any other sign names a colour."""


def _sheet(names: str, drawing: str) -> dict[str, Sprite]:
    rows = [line.split() for line in drawing.strip().splitlines()]
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


SMALL = _sheet(
    "♠♥♦♣JQK",
    """
    ...#...  .##.##.  ...#...  ..###..  .....oo  ...#...  ...o...
    ..###..  #######  ..###..  ..###..  ..###o.  #..o..#  o.ooo.o
    .#####.  #######  .#####.  ##.#.##  .#####.  o.ooo.o  oo.o.oo
    #######  .#####.  .#####.  #######  .#####.  ooooooo  ooooooo
    ##.#.##  ..###..  ..###..  ##.#.##  ooooooo  .ooooo.  ooo#ooo
    ..###..  ...#...  ...#...  ..###..  .......  .......  ooooooo
    """,
)
LARGE = _sheet(
    "♠♥♦♣",
    """
    .....#.....  .###...###.  .....#.....  ....###....
    ....###....  #####.#####  ....###....  ...#####...
    ..#######..  ###########  ...#####...  ...#####...
    .#########.  ###########  ..#######..  ....###....
    ###########  ###########  .#########.  .##..#..##.
    ###########  .#########.  .#########.  ####.#.####
    ###########  ..#######..  ..#######..  ###########
    .###.#.###.  ...#####...  ...#####...  ####.#.####
    .....#.....  ....###....  ....###....  .##..#..##.
    ...#####...  .....#.....  .....#.....  ...#####...
    """,
) | _sheet(
    "JQK",
    """
    .......oo..  .o...o...o.  .o...o...o.
    ...####o...  .oo.ooo.oo.  .oo.ooo.oo.
    ..#######..  ..ooooooo..  .ooooooooo.
    .ooooooooo.  .##fffff##.  .o#ooooo#o.
    ..#fffff#..  .#ffkfkff#.  ..fffffff..
    ..#fkfkf#..  .#fffffff#.  ..ffkfkff..
    ...fffff...  .##ff#ff##.  ..wfffffw..
    ....fff....  .###fff###.  ..wwwwwww..
    .###ooo###.  ..#.ooo.#..  .##wwwww##.
    #####o#####  .ooooooooo.  ####www####
    """,
)
LETTERS = _sheet(
    "PARLOU",
    """
    ####.  .###.  ####.  #....  .###.  #...#
    #...#  #...#  #...#  #....  #...#  #...#
    #...#  #...#  #...#  #....  #...#  #...#
    ####.  #####  ####.  #....  #...#  #...#
    #....  #...#  #..#.  #....  #...#  #...#
    #....  #...#  #...#  #####  .###.  .###.
    """,
)


def word_sprite(word: str) -> Sprite:
    letters = (LETTERS[letter] for letter in word)
    return [".".join(row) for row in zip(*letters, strict=True)]


def fits(sprite: Sprite, area: Region) -> bool:
    return len(sprite[0]) <= area.width and len(sprite) <= 2 * area.height


def draw_sprite(
    canvas: Canvas, area: Region, sprite: Sprite, colours: Mapping[str, str]
) -> None:
    """In the middle of the area. A sign without a colour is left clear."""
    place = centred(area, len(sprite[0]), (len(sprite) + 1) // 2)
    pairs = zip_longest(sprite[::2], sprite[1::2], fillvalue="." * place.width)
    for y, rows in enumerate(pairs, start=place.y):
        for x, dots in enumerate(zip(*rows, strict=True), start=place.x):
            upper, lower = map(colours.get, dots)
            if upper and upper == lower:
                canvas.write(x, y, "█", Ink(upper))
            elif upper:
                canvas.write(x, y, "▀", Ink(upper, lower))
            elif lower:
                canvas.write(x, y, "▄", Ink(lower))
