"""Small word lists, and positions set up by hand."""

from functools import reduce

from domain.engine.setup import WordListId
from domain.games.scrabble.grid import (
    EMPTY_GRID,
    Placement,
    read_square,
    with_placement,
)
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.state import on_board
from domain.games.scrabble.tiles import without
from domain.games.scrabble.view import View
from storage.wordlists.lists import CachedList, EnglishList, fingerprint


class Listed(CachedList):
    def __init__(self, words):
        self.words = sorted(set(words))
        known_as = WordListId("test", fingerprint(self.words))
        super().__init__(known_as, len(self.words))

    def all(self):
        return self.words

    def cached(self, kind, build):
        return build()


def rules_with(words=None, seats=2, **options):
    listed = Listed(words.split()) if words else EnglishList()
    chosen = {"tiles": "english", "words": listed.id.name, "style": "standard"}
    return ScrabbleRules(chosen | options, seats, listed)


def placed(play):
    square, word = play.split()
    return Placement(*read_square(square), word)


def board(*plays):
    return reduce(with_placement, map(placed, plays), EMPTY_GRID)


def position(rules, rack, grid=EMPTY_GRID, *, rival=None, **more):
    """Seat 0's view. Naming the other players' tiles empties the bag."""
    tiles, others = rules.tiles, rules.seats - 1
    rest = without("".join(tiles.bag()), rack + on_board(grid))
    return View(
        **{
            "viewer": 0,
            "to_move": 0,
            "grid": grid,
            "racks": (tiles.sort(rack), *[None] * others),
            "rack_sizes": (len(rack), *[len(rival or "7" * 7)] * others),
            "bag_count": 0 if rival else len(rest) - 7 * others,
            "unseen": tiles.sort(rival or rest),
            "scores": (0,) * rules.seats,
        }
        | more
    )
