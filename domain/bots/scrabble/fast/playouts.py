"""Plays on from a move, with everybody choosing as `hard` would at a glance."""

from domain.bots.compiler import Array, Record, compiled, kernel, struct
from domain.bots.scrabble.equity import RIVAL_TURN
from domain.bots.scrabble.fast.anagrams import Anagrams
from domain.bots.scrabble.fast.plays import Search, find, lay
from domain.bots.scrabble.fast.rack import (
    NO_PLAY,
    add_tile,
    face_value,
    remove_part,
    study,
    whole,
)
from domain.bots.scrabble.leaves import TENTHS
from domain.games.scrabble.tiles import RACK_SIZE

MOST_SEATS = 4
_LEAST = -(10**6)
GAME = struct(
    seats="i8",
    turns="i8",  # How many to play, unless the bag runs out.
    stall="i8",  # The scoreless turns that would end the game.
    scores=("i8", MOST_SEATS),  # In tenths. Seat 0 has just moved.
    kept=("i8", MOST_SEATS),  # What each seat's last leave was worth.
    sizes=("i8", MOST_SEATS),
    leave=("i8", RACK_SIZE),
    bag="i8",
    top="i8",
    bottom="i8",
    is_over="?",
)
OUTCOME = struct(lead="i8", bag="i8", is_over="?")
"""Seat 0's lead over the best of the others, in tenths, with their leaves."""


@kernel
def play_on(
    index: Anagrams,
    style: Record,
    work: tuple[Array, Array, Array],
    orders: Array,
    outcomes: Array,
) -> None:
    """Once for each order of the unseen tiles.

    `work` holds boards, games and racks. The first board and game are the
    position, and the second are scratch.
    """
    boards, games, racks = work
    for n in range(len(orders)):
        boards[1], games[1] = boards[0], games[0]
        game = games[1]
        _deal(game, racks, orders[n])
        _settle(style, game, racks, 0)
        turn = 0
        while not game.is_over and (turn < game.turns or not game.bag):
            turn += 1
            seat = turn % game.seats
            search = Search(index, style, boards[1], racks[seat], game.bag > 0)
            _take_turn(search, game, racks, seat)
            _draw(game, racks[seat], seat, orders[n])
            _settle(style, game, racks, seat)
        _sum_up(game, outcomes[n])


@compiled
def _deal(game: Record, racks: Array, order: Array) -> None:
    """Rivals draw from one end and seat 0 from the other, so that every
    candidate meets the same luck."""
    game.top, game.bottom = 0, len(order) - 1
    for seat in range(game.seats):
        racks[seat].size = 0
        for place in range(game.sizes[seat]):
            tile = order[game.top] if seat else game.leave[place]
            add_tile(racks[seat], tile)
            game.top += seat > 0
    game.bag = len(order) - game.top
    _draw(game, racks[0], 0, order)


@compiled
def _draw(game: Record, rack: Record, seat: int, order: Array) -> None:
    while game.bag and rack.size < RACK_SIZE:
        add_tile(rack, order[game.top if seat else game.bottom])
        game.top += seat > 0
        game.bottom -= seat == 0
        game.bag -= 1


@compiled
def _take_turn(search: Search, game: Record, racks: Array, seat: int) -> None:
    """An exchange is counted at its worth, but the tiles stay."""
    rack = search.rack
    study(search.style, rack)
    rack.choice, rack.equity = 0, _best_exchange(rack, game.bag)
    find(search)
    part, kept = rack.choice, rack.equity
    if not game.bag:
        part = _closing_choice(rack, _stake(search.style, game, racks, seat))
    game.stall -= 1
    if part:
        lay(search, part)
        game.scores[seat] += rack.score[part] * TENTHS
        game.stall, kept = 2 * game.seats, rack.worth[whole(rack) ^ part]
        remove_part(rack, part)
    game.kept[seat] = 0 if kept == _LEAST else kept


@compiled
def _best_exchange(rack: Record, bag: int) -> int:
    best = _LEAST
    if bag >= RACK_SIZE:
        for size in range(1, rack.size + 1):
            best = max(best, rack.most_worth[size])
    return best


@compiled
def _closing_choice(rack: Record, stake: int) -> int:
    """By the same guess as `closing_leaves`."""
    best, choice = _LEAST, 0
    for part in range(1, whole(rack) + 1):
        kept = rack.twin[whole(rack) ^ part]
        if not kept:
            worth = stake + RIVAL_TURN
        elif rack.score[kept] == NO_PLAY:
            worth = -rack.face[kept]
        else:
            worth = (3 * rack.score[kept] + stake) // 4
        if rack.score[part] != NO_PLAY and rack.score[part] + worth > best:
            best, choice = rack.score[part] + worth, part
    return choice


@compiled
def _stake(style: Record, game: Record, racks: Array, seat: int) -> int:
    left = 0
    for other in range(game.seats):
        left += face_value(style, racks[other]) * (other != seat)
    return int(left + left // (game.seats - 1))


@compiled
def _settle(style: Record, game: Record, racks: Array, mover: int) -> None:
    """The reckoning, if the game has ended. Only the leads come out right."""
    if racks[mover].size and game.stall > 0:
        return
    game.is_over = True
    for seat in range(game.seats):
        left = face_value(style, racks[seat]) * TENTHS
        game.scores[seat] -= left
        game.scores[mover] += left * (racks[mover].size == 0)
        game.kept[seat] = 0


@compiled
def _sum_up(game: Record, outcome: Record) -> None:
    best = _LEAST
    for seat in range(1, game.seats):
        best = max(best, game.scores[seat] + game.kept[seat])
    outcome.lead = game.scores[0] + game.kept[0] - best
    outcome.bag, outcome.is_over = game.bag, game.is_over


@kernel
def play_best(search: Search) -> None:
    """One turn by itself. It fills in `search.rack`, and lays its choice."""
    study(search.style, search.rack)
    search.rack.choice, search.rack.equity = 0, _LEAST
    find(search)
    if search.rack.choice:
        lay(search, search.rack.choice)
