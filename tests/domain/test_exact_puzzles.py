"""Each exact puzzle's answers, found again by brute force on the real rules."""

from fractions import Fraction
from itertools import combinations

import pytest
from msgspec.structs import replace

from domain.analysis.training.exact import make_puzzle
from domain.cards.decks import Deck
from domain.catalogue import GAMES
from domain.engine.tricks import TrickTaken
from domain.games.belote.contracts import LAST_TRICK
from domain.games.poker.lines import line_of
from domain.games.scrabble.grid import Placement, new_tiles
from domain.games.scrabble.notation import Pass
from parlour import open_log


@pytest.fixture
def made():
    with open_log() as log:

        def make(game, theme, seed):
            lists = log.store.word_lists
            puzzle, history = make_puzzle(GAMES[game], theme, seed, lists)
            assert history.standing().to_move == puzzle.seat
            return puzzle, history.rules, history.positions[-1].state

        yield make


def options(rules, state):
    seat = rules.standing(state).to_move
    return rules.legal(rules.view(state, seat))


def events_of(rules, state, command):
    return rules.decide(state, rules.standing(state).to_move, command)


def after(rules, state, command):
    for event in events_of(rules, state, command):
        state = rules.evolve(state, event)
    return state


def test_no_poker_hold_pays_more_than_the_answer(made):
    puzzle, rules, state = made("poker", "hold", "a")
    hand, table = state.table.hand, rules.paytable
    rest = [card for card in Deck.SORTED if card not in hand]

    def value(swap):
        held = tuple(hand[n - 1] for n in swap.held)
        draws = combinations(rest, len(swap.positions))
        pays = [table.payout(line_of(held + it, table), 5) for it in draws]
        return Fraction(sum(pays), len(pays))

    # The odds' own tests cover the millions of draws of four and five cards.
    swaps = [it for it in options(rules, state) if len(it.positions) <= 3]
    values = {str(swap): value(swap) for swap in swaps}
    best = {move for move in values if values[move] == max(values.values())}
    assert best == set(puzzle.answers)


def wins_deal(rules, state, seat, command):
    state = after(rules, state, command)
    if any(scores := rules.standing(state).scores) or state.shuffles > 1:
        return scores[seat] > 0
    some = any if rules.standing(state).to_move == seat else all
    return some(wins_deal(rules, state, seat, c) for c in options(rules, state))


@pytest.mark.parametrize("seed", "abcdefgh")
def test_one_santase_card_alone_wins(made, seed):
    puzzle, rules, state = made("santase", "ending", seed)
    moves = options(rules, state)
    winners = [m for m in moves if wins_deal(rules, state, puzzle.seat, m)]
    assert not state.stock
    assert len(moves) > len(winners) == 1
    assert (str(winners[0]),) == puzzle.answers


def card_points(rules, state, team, command):
    events = events_of(rules, state, command)
    taken = [e for e in events if isinstance(e, TrickTaken)]
    is_last = taken and len(state.tricks) == 7
    ours = (e for e in taken if e.seat % 2 == team)
    points = sum(e.points + (LAST_TRICK if is_last else 0) for e in ours)
    if is_last:
        return points
    state = after(rules, state, command)
    prefer = max if state.to_move % 2 == team else min
    moves = options(rules, state)
    return points + prefer(card_points(rules, state, team, m) for m in moves)


def redeals(state):
    """Every deal of the other hands in which nobody has revoked."""
    first, second, third = (n for n in range(4) if n != state.to_move)
    cards = {*state.hands[first], *state.hands[second], *state.hands[third]}
    for one in combinations(cards, len(state.hands[first])):
        for two in combinations(cards - {*one}, len(state.hands[second])):
            dealt = {first: one, second: two, third: (*cards - {*one, *two},)}
            if not any(revoked(state, *pair) for pair in dealt.items()):
                hands = (dealt.get(n, state.hands[n]) for n in range(4))
                yield replace(state, hands=tuple(hands))


def revoked(state, seat, hand):
    return any(
        card.suit is trick.cards[0].suit is not played.suit
        for trick in (*state.tricks, state.trick)
        if (played := trick.by_seat(4).get(seat))
        for card in hand
    )


@pytest.mark.parametrize("seed", "abcd")
def test_one_belote_card_is_best_however_the_others_lie(made, seed):
    puzzle, rules, real = made("belote", "ending", seed)
    states, team = list(redeals(real)), puzzle.seat % 2
    assert states
    for state in states:
        moves = options(rules, state)
        taken = {str(m): card_points(rules, state, team, m) for m in moves}
        best = taken.pop(*puzzle.answers)
        assert best > max(taken.values())


@pytest.mark.parametrize("seed", "ab")
def test_every_bingo_is_an_answer(made, seed):
    puzzle, rules, state = made("scrabble", "bingo", seed)
    grid = rules.view(state, puzzle.seat).grid
    plays = [m for m in options(rules, state) if isinstance(m, Placement)]
    bingos = {str(play) for play in plays if len(new_tiles(play, grid)) == 7}
    assert bingos == set(puzzle.answers)


def wins_game(rules, state, seat, command):
    """Once both have passed, neither has anything new to try."""
    state = after(rules, state, command)
    standing = rules.standing(state)
    if standing.to_move is None:
        return standing.winners == (seat,)
    is_stalled = rules.view(state, seat).scoreless >= 3
    moves = [Pass()] if is_stalled else options(rules, state)
    some = any if standing.to_move == seat else all
    return some(wins_game(rules, state, seat, move) for move in moves)


def test_the_answers_alone_win_the_scrabble_endgame(made):
    puzzle, rules, state = made("scrabble", "endgame", "b")
    moves = options(rules, state)
    winners = {str(m) for m in moves if wins_game(rules, state, puzzle.seat, m)}
    assert winners == set(puzzle.answers)
