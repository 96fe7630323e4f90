"""Finds a rack's best plays by looking up anagrams.

A *span* is a run of squares that a word could fill. The tiles in it and a part
of the rack make a key, and the words with that key are tried there. Most spans
and parts are passed over, since they could not score enough.
"""

from typing import NamedTuple

from domain.bots.compiler import Record, compiled, count_bits
from domain.bots.scrabble.fast.anagrams import (
    KEYS,
    Anagrams,
    may_spell,
    rows_near,
)
from domain.bots.scrabble.fast.board import put, recheck_ends
from domain.bots.scrabble.fast.rack import whole
from domain.bots.scrabble.leaves import TENTHS
from domain.games.scrabble.grid import CENTRE, SIZE
from domain.games.scrabble.layout import (
    ANY_LETTER,
    CROSSING,
    FIRST_DOWN,
    LINE,
)
from domain.games.scrabble.tiles import RACK_SIZE

_MIDDLE = CENTRE * LINE + CENTRE
_SEARCH_COST, _WORD_COST = 8000, 14
"""Effort is counted in keys tried. Other work is priced in the same unit."""
_HOPELESS = -(10**6)


class Search(NamedTuple):
    anagrams: Anagrams
    style: Record
    board: Record
    rack: Record
    only_best: bool
    """Else each part of the rack gets its highest score."""


class Span(NamedTuple):
    start: int
    end: int
    gaps: int
    key: int
    """Of the tiles that lie in it."""
    lying: int
    """Their points."""
    across: int
    """What the tiles beside it add to the words across."""
    factor: int
    doubled: int
    """The letter premiums, each less 1, summed."""
    crossings: int
    """How often new tiles count in words across, summed."""
    narrowest: int
    """The letters that its most choosy gap allows."""


@compiled
def find(search: Search) -> None:
    """Only plays that beat `rack.equity` become `rack.choice`."""
    board = search.board
    search.rack.effort += _SEARCH_COST
    for line in range(0, 2 * FIRST_DOWN, LINE):
        last = _last_anchor(board, line)
        for start in range(line, last + 1):
            if not board.letters[start - 1]:
                _try_spans_from(search, start)


@compiled
def _last_anchor(board: Record, line: int) -> int:
    for square in range(line + SIZE - 1, line - 1, -1):
        if board.letters[square] or board.crossed[square]:
            return square
    return _MIDDLE if board.is_empty and line == CENTRE * LINE else -1


@compiled
def _try_spans_from(search: Search, start: int) -> None:
    board, rack, is_joined = search.board, search.rack, False
    span = Span(start, start, 0, 0, 0, 0, 1, 0, 0, ANY_LETTER)
    for square in range(start, start | LINE - 1):
        if board.letters[square]:
            span, is_joined = _over_tile(board, span), True
        elif span.gaps < rack.size and _may_fill(search, square):
            span = _over_gap(search, span)
            is_joined |= board.crossed[square] > 0
            is_joined |= board.is_empty and square == _MIDDLE
        else:
            return
        is_whole = span.gaps and not board.letters[span.end]
        if is_joined and is_whole and _is_promising(search, span):
            _try_parts(search, span)


@compiled
def _may_fill(search: Search, square: int) -> bool:
    if search.board.crossed[square] and not search.style.has_premiums:
        return False
    held = search.rack.letters[whole(search.rack)]
    return bool(search.board.allowed[square] & held)


@compiled
def _over_tile(board: Record, span: Span) -> Span:
    start, end, gaps, key, lying, across, factor, doubled, crossings, few = span
    key, lying = key + KEYS[board.letters[end]], lying + board.points[end]
    return Span(
        start,
        end + 1,
        gaps,
        key,
        lying,
        across,
        factor,
        doubled,
        crossings,
        few,
    )


@compiled
def _over_gap(search: Search, span: Span) -> Span:
    start, end, gaps, key, lying, across, factor, doubled, crossings, few = span
    board, style = search.board, search.style
    word, letter = style.word_factor[end], style.letter_factor[end]
    if board.crossed[end]:
        across += board.cross_points[end] * word
        crossings += letter * word
        if count_bits(board.allowed[end]) < count_bits(few):
            few = board.allowed[end]
    end, gaps = end + 1, gaps + 1
    factor, doubled = factor * word, doubled + letter - 1
    return Span(
        start, end, gaps, key, lying, across, factor, doubled, crossings, few
    )


@compiled
def _is_promising(search: Search, span: Span) -> bool:
    rack, length = search.rack, span.end - span.start
    is_opening = search.board.is_empty and not search.style.has_premiums
    if is_opening and span.start % LINE != (SIZE - length) // 2:
        return False
    top = rack.top[whole(rack)]
    most = _ceiling(search, span, rack.most_face[span.gaps], top)
    return length > 1 and most * TENTHS + rack.most_worth[span.gaps] > _bar(
        search
    )


@compiled
def _bar(search: Search) -> int:
    return int(search.rack.equity) if search.only_best else _HOPELESS


@compiled
def _ceiling(search: Search, span: Span, face: int, top: int) -> int:
    """No tiles of this face value, the dearest worth `top`, score more."""
    bingo = search.style.bingo if span.gaps == RACK_SIZE else 0
    along = (span.lying + face + top * span.doubled) * span.factor
    return along + span.across + top * span.crossings + bingo


@compiled
def _try_parts(search: Search, span: Span) -> None:
    rack, style = search.rack, search.style
    for n in range(rack.counts[span.gaps]):
        part = rack.parts[span.gaps, n]
        most = _ceiling(search, span, rack.face[part], rack.top[part])
        hope = most * TENTHS + rack.worth[whole(rack) ^ part]
        is_beaten = hope <= _bar(search) or most <= rack.score[part]
        if is_beaten or not rack.letters[part] & span.narrowest:
            continue
        key, blanks = span.key + rack.key[part], rack.blanks[part]
        first, last = style.first_guise[blanks], style.first_guise[blanks + 1]
        rack.effort += last - first
        for guise in range(first, last):
            if may_spell(search.anagrams, key + style.guise_keys[guise]):
                _try_words(search, span, part, guise)


@compiled
def _try_words(search: Search, span: Span, part: int, guise: int) -> None:
    key = span.key + search.rack.key[part] + search.style.guise_keys[guise]
    first, last = rows_near(search.anagrams, key)
    search.rack.effort += _WORD_COST
    for row in range(first, last):
        if search.anagrams.keys[row] == key and _fits(search, span, row):
            score, blank_steps = _score(search, span, row, guise)
            if score > search.rack.score[part]:
                _note(search.rack, part, (score, span.start, row, blank_steps))


@compiled
def _fits(search: Search, span: Span, row: int) -> bool:
    for square in range(span.start, span.end):
        letter = search.anagrams.words[row, square - span.start]
        lying = search.board.letters[square]
        choice = 1 << lying if lying else search.board.allowed[square]
        if not choice >> letter & 1:
            return False
    return True


@compiled
def _score(search: Search, span: Span, row: int, guise: int) -> tuple[int, int]:
    """Also where the blanks go, as bits: where they lose the least."""
    blank_steps = 0
    for n in range(2):
        letter = search.style.guises[guise, n]
        if letter:
            blank_steps |= _cheapest(search, span, (row, letter, blank_steps))
    score = _ceiling(search, span, 0, 0)
    for step in range(span.end - span.start):
        square = span.start + step
        if not (search.board.letters[square] or blank_steps >> step & 1):
            value = search.style.values[search.anagrams.words[row, step]]
            score += value * _times(search, span, square)
    return score, blank_steps


@compiled
def _cheapest(search: Search, span: Span, wanted: tuple[int, int, int]) -> int:
    row, letter, taken = wanted
    least, found = -_HOPELESS, 0
    for step in range(span.end - span.start):
        square = span.start + step
        is_free = not (search.board.letters[square] or taken >> step & 1)
        if is_free and search.anagrams.words[row, step] == letter:
            times = _times(search, span, square)
            if times < least:
                least, found = times, step
    return 1 << found


@compiled
def _times(search: Search, span: Span, square: int) -> int:
    """How often a new tile's value counts there."""
    across = search.style.word_factor[square] * search.board.crossed[square]
    return int(search.style.letter_factor[square] * (span.factor + across))


@compiled
def _note(rack: Record, part: int, play: tuple[int, int, int, int]) -> None:
    rack.score[part], rack.start[part], rack.row[part], steps = play
    rack.blank_steps[part] = steps
    equity = rack.score[part] * TENTHS + rack.worth[whole(rack) ^ part]
    if equity > rack.equity:
        rack.choice, rack.equity = part, equity


@compiled
def lay(search: Search, part: int) -> None:
    """Puts that part's best play on the board."""
    index, board, rack = search.anagrams, search.board, search.rack
    start, step = rack.start[part], 0
    while index.words[rack.row[part], step]:
        letter = index.words[rack.row[part], step]
        if not board.letters[start + step]:
            is_real = not rack.blank_steps[part] >> step & 1
            put(
                board,
                start + step,
                letter,
                search.style.values[letter] * is_real,
            )
            recheck_ends(index, board, CROSSING[start + step])
        step += 1
    recheck_ends(index, board, start)
