from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.errors import IllegalMove
from domain.games.scrabble.finder import CrosswordPlays, Plays, find_plays
from domain.games.scrabble.grid import (
    EMPTY,
    EMPTY_GRID,
    SIZE,
    Placement,
    letter_at,
    placement_of,
    spelt_for,
    tile_for,
    with_placement,
)
from domain.games.scrabble.layout import Layout
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.scoring import count_crossword, count_standard
from domain.games.scrabble.tiles import BLANK, tile_set, without
from tests.domain.games.scrabble.positions import Listed, board

ENGLISH, RUSSIAN = tile_set("english"), tile_set("russian")
LETTERS = "АЮЯ"
"""The first and the last of the largest alphabet, and one between."""
LINES = [*product(range(SIZE), range(SIZE), (True, False))]

word_lists = st.sets(st.text(LETTERS, min_size=2, max_size=8), max_size=8).map(
    lambda words: {"АЯ", "ЯА", *words}
)
racks = st.text(LETTERS * 3 + BLANK, max_size=7).filter(
    lambda rack: rack.count(BLANK) <= 2
)


@st.composite
def grids(draw):
    """Any letters anywhere: a transcribed board may hold false words."""
    grid = EMPTY_GRID
    for x, y, across in draw(st.lists(st.sampled_from(LINES), max_size=9)):
        word = draw(st.text(LETTERS * 2 + "ая", min_size=1, max_size=4))
        room = SIZE - (x if across else y)
        grid = with_placement(grid, Placement(x, y, across, word[:room]))
    return grid


def spellings(letters, rack):
    """Every way to make these letters from real tiles and blanks."""
    if not letters:
        yield ""
        return
    for face in (letters[0], letters[0].lower()):
        if tile_for(face) in rack:
            left = without(rack, tile_for(face))
            yield from (face + rest for rest in spellings(letters[1:], left))


def layings(grid, rack, words):
    for word, (x, y, across) in product(words, LINES):
        if (x if across else y) + len(word) > SIZE:
            continue
        fields = Placement(x, y, across, word).fields
        squares = list(zip(fields, word, strict=True))
        if any(
            letter_at(grid, f).upper() not in (EMPTY, c) for f, c in squares
        ):
            continue
        new = {f: c for f, c in squares if letter_at(grid, f) == EMPTY}
        for faces in spellings("".join(new.values()), rack) if new else ():
            yield dict(zip(new, faces, strict=True))


def brute_force(grid, rack, words, count):
    """Tries every word on every square, and lets the rules judge it."""
    found = {}
    for laid in layings(grid, rack, words):
        with suppress(IllegalMove):
            play = count(placement_of(laid, grid), grid, RUSSIAN)
            if all(word.text.upper() in words for word in play.words):
                found[spelt_for(rack, play.placement)] = play.total
    return found


@pytest.mark.parametrize(
    ("kind", "count", "examples"),
    [(Plays, count_standard, 50), (CrosswordPlays, count_crossword, 20)],
)
def test_the_finder_equals_a_brute_force_search(kind, count, examples):
    @settings(max_examples=examples)
    @given(grids(), racks, word_lists)
    def compare(grid, rack, words):
        layout = Layout(grid, lexicon_of(Listed(words), RUSSIAN), RUSSIAN)
        plays = kind(layout, RUSSIAN.sort(rack))
        found = plays.scored(np.arange(len(plays)))
        wanted = brute_force(grid, rack, words, count)
        assert {play.placement: play.score for play in found} == wanted
        assert len(found) == len(wanted)
        for row, play in enumerate(found):
            used = count(play.placement, grid, RUSSIAN).tiles
            assert sorted(plays.leave(row) + used) == sorted(rack)

    compare()


def moves(grid, rack, words):
    lexicon = lexicon_of(Listed(words.split()), ENGLISH)
    return [(p.move, p.score) for p in find_plays(grid, rack, lexicon, ENGLISH)]


def test_an_empty_board_is_played_both_ways():
    assert sorted(moves(EMPTY_GRID, "XO", "OX")) == [
        (f"play {square} OX", 18) for square in ("8G", "8H", "H7", "H8")
    ]


def test_one_tile_that_makes_two_words_is_listed_once_across():
    found = moves(board("8H AT", "H8 AT"), "O", "AT TO")
    assert found.count(("play 9H TO", 6)) == 1
    assert not [move for move, _ in found if move.startswith("play I8")]


def test_seven_tiles_earn_the_fifty_and_come_first():
    found = moves(board("8H AT"), "RETAIN?", "AT ATS RETAINS TEA")
    scores = [score for _, score in found]
    assert found[0] == ("play J2 RETAINs", 62)
    assert scores == sorted(scores, reverse=True)


def test_a_word_may_span_the_board():
    grid = board("1B XYPHEN", "1I UT", "1L ZO")
    found = moves(grid, "OBANE", "OXYPHENBUTAZONE")
    assert found == [("play 1A OXYPHENBUTAZONE", 41 * 27)]


def test_a_list_that_the_tiles_cannot_spell_has_no_plays():
    assert moves(EMPTY_GRID, "AB??", "ДА") == []
