"""From a view and a move to the compiled playouts, and back."""

import functools

import numpy as np

from domain.bots.compiler import Array, Record, new
from domain.bots.scrabble.candidates import Candidates, Move
from domain.bots.scrabble.fast.anagrams import Anagrams, anagrams_of
from domain.bots.scrabble.fast.board import BOARD, board_of
from domain.bots.scrabble.fast.playouts import GAME, OUTCOME, play_on
from domain.bots.scrabble.fast.plays import Search
from domain.bots.scrabble.fast.rack import RACK
from domain.bots.scrabble.fast.style import numbers_of, style_of
from domain.bots.scrabble.leaves import TENTHS
from domain.engine.setup import WordList, WordListId
from domain.games.scrabble.grid import Grid, Placement, with_placement
from domain.games.scrabble.layout import Layout
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import RACK_SIZE, TileSet, without

TO_THE_END = 100
"""Turns enough for any game."""

_style_of = functools.cache(style_of)
_latest: dict[tuple[WordListId, TileSet], Anagrams] = {}


def _index_of(words: WordList, tiles: TileSet) -> Anagrams:
    """Only one is kept, since a list may have millions of words."""
    if (index := _latest.get((words.id, tiles))) is None:
        _latest.clear()
        index = _latest[words.id, tiles] = anagrams_of(words, tiles)
    return index


def search_of(
    rules: ScrabbleRules, grid: Grid, rack: str = "", only_best: bool = True
) -> Search:
    board = board_of(Layout(grid, rules.lexicon, rules.tiles))
    assert rules.words is not None  # Or there would be no lexicon.
    held = new(RACK)
    held.size = len(rack)
    held.tiles[: len(rack)] = sorted(numbers_of(rack, rules.tiles))
    index = _index_of(rules.words, rules.tiles)
    style = _style_of(rules.tiles, rules.has_premiums)
    return Search(index, style, board, held, only_best)


class Position:
    """The game just after a move, before its player draws."""

    def __init__(self, candidates: Candidates, move: Move) -> None:
        grid, rules = candidates.view.grid, candidates.rules
        if isinstance(move.command, Placement):
            grid = with_placement(grid, move.command)
        self._search = search_of(rules, grid)
        self._work = (
            np.array([self._search.board] * 2, BOARD),
            np.array([_game_after(candidates, move)] * 2, GAME),
            np.zeros(rules.seats, RACK),
        )
        is_play = isinstance(move.command, Placement)
        returned = "" if is_play else without(candidates.rack, move.leave)
        self._returned = numbers_of(returned, rules.tiles)

    @property
    def effort(self) -> int:
        """What its playouts have cost so far."""
        return int(self._work[2]["effort"].sum())

    def outcomes(self, orders: Array) -> Array:
        """One for each order of the unseen tiles."""
        found = np.zeros(len(orders), OUTCOME)
        search, middle = self._search, orders.shape[1] - RACK_SIZE
        if self._returned:
            places = [middle] * len(self._returned)
            orders = np.insert(orders, places, self._returned, axis=1)
        play_on(search.anagrams, search.style, self._work, orders.copy(), found)
        return found


def _game_after(candidates: Candidates, move: Move) -> Record:
    view, seats, game = candidates.view, candidates.rules.seats, new(GAME)
    order = (np.arange(seats) + (view.to_move or 0)) % seats
    is_late = view.bag_count <= RACK_SIZE
    game.seats, game.turns = seats, TO_THE_END if is_late else seats
    game.stall = 2 * seats if move.score else candidates.turns_to_stall - 1
    game.scores[:seats] = np.take(view.scores, order) * TENTHS
    game.scores[0] += move.score * TENTHS
    game.sizes[:seats] = np.take(view.rack_sizes, order)
    game.sizes[0] = len(move.leave)
    game.leave[: len(move.leave)] = numbers_of(move.leave, candidates.tiles)
    return game
