"""The bots' integer forms of the rules, played in step with the real ones."""

import random
from dataclasses import asdict

import numba
import numpy as np

from domain.bots.belote.fast import deal as fast_belote
from domain.bots.belote.fast.deal import records_of
from domain.bots.belote.fast.playouts import play_out
from domain.bots.belote.masks import CARDS, NUMBER, mask_of
from domain.bots.belote.search import beliefs
from domain.bots.belote.search.tables import integers
from domain.bots.santase import bits, counting, expert
from domain.bots.santase.fast import deal as fast_santase
from domain.bots.santase.playout import solve
from domain.engine.events import OPEN, Beat
from domain.engine.tricks import Play
from domain.games.belote.contracts import LADDER
from domain.games.santase.claims import is_manual
from domain.games.santase.events import DealScored
from domain.games.santase.notation import Extra, is_claim
from tests.domain.games.belote.dealing import deck_for
from tests.domain.games.santase import santase_games
from tests.domain.helpers import legal, mover_view
from tests.playing import new_game

# Belote


def column(masks):
    return integers(list(masks))[:, np.newaxis]


def rich_hands(chance):
    """Sorted in part, so that runs, carres and capots are common."""
    deck = chance.sample(CARDS, len(CARDS))
    cuts = sorted(chance.choice([0, 8, 12, 16, 24, 32]) for _ in range(2))
    for start, end in zip([0, *cuts], [*cuts, 32], strict=True):
        key = chance.choice([NUMBER.get, lambda c: NUMBER[c] % 8, deck.index])
        deck[start:end] = sorted(deck[start:end], key=key)
    hands = [tuple(deck[start : start + 8]) for start in range(0, 32, 8)]
    return chance.sample(hands, 4)


def auctioned(seed, contract, options=None, is_rich=False):
    """A deal about to be played, opened by any seat, perhaps doubled."""
    chance, deals = random.Random(seed), []
    passes = ["pass"] * chance.randrange(16)
    doubles = ["double", "redouble"][: chance.randrange(3)]
    if is_rich:
        hands = (" ".join(c.code for c in it) for it in rich_hands(chance))
        deals = [deck_for(hands)] * 4
    game = new_game("belote", str(seed), options or {}, deals=deals)
    for move in [*passes, f"bid {contract}", *doubles, *["pass"] * 3]:
        game.play(move)
    return game


def compact_belote(game):
    """The true deal, as the search rebuilds it from the mover's view."""
    view, whole = mover_view(game), game.history.view(OPEN)
    played = [trick.by_seat(4) for trick in (*view.tricks, view.trick)]
    hands = (
        mask_of((*hand, *(trick[seat] for trick in played if seat in trick)))
        for seat, hand in enumerate(whole.hands)
    )
    return beliefs.replayed(view, view.stake, column(hands))[0]


def belote(seed, options):
    chance = random.Random(seed)
    game = auctioned(seed, chance.choice(LADDER), options, is_rich=seed % 4)
    deals = compact_belote(game)
    compiled = records_of(deals)
    while deals.played < 31:
        _belote_move(game, deals, compiled, chance)
    assert compiled.tobytes() == records_of(deals).tobytes()
    deals = compact_belote(game)  # Only now is it known what was announced.
    played_out = play_out(deals.take([0]))
    _belote_move(game, deals, compiled, chance)
    events = game.history.entries[-1].events
    (sheet,) = (event.sheet for event in events if event.beat is Beat.SCORE)
    assert deals.raw[:, 0].tolist() == [tally.raw for tally in sheet.tallies]
    assert deals.margin()[0] == sheet.written[0] - sheet.written[1]
    assert played_out[0] == deals.margin()[0]
    written = deals.stakes.written(deals.raw, deals.takers != 0b11)
    assert tuple(written[:, 0]) == sheet.written
    return sheet


def _belote_move(game, deals, compiled, chance):
    moves = legal(game)
    cards = {move.card for move in moves if isinstance(move, Play)}
    assert deals.to_move[0] == game.to_move
    assert deals.legal()[0] == mask_of(cards)
    move = chance.choice([moves[-1], chance.choice(moves)])
    game.play(str(move))
    if isinstance(move, Play):
        card = integers([NUMBER[move.card]])
        assert _belote_step(compiled, card[0]) == mask_of(cards)
        deals.watch(card)
        deals.note_discards(card)
        assert not (deals.lacks & deals.hands).any()
        deals.play(card)


@numba.njit
def _belote_step(deals, card):
    offered = fast_belote.legal(deals[0])
    fast_belote.play(deals[0], card)
    return offered


# Santase


def santase(seed, options):
    deals = compiled = None
    for game, move in santase_games.first_deal(seed, **options):
        rebuilt = santase_games.compact(game)
        deals, view = deals or rebuilt, mover_view(game)
        assert _as_lists(deals) == _as_lists(rebuilt)
        _check_santase_position(game, deals)
        if compiled is None:
            compiled = fast_santase.records_of(deals, view.failed_close)[0]
        _check_compiled_santase(compiled, deals)
        command = game.history.table.notation.parse(move, view)
        _santase_move(deals, command, view)
        _compiled_santase_move(compiled, command, view)
    assert deals.are_over[0]
    assert _santase_facts(compiled)[2:] == (True, deals.game_points()[0])
    assert deals.game_points()[0] == game.scores[0] - game.scores[1]


def _check_santase_position(game, deals):
    view, offered = mover_view(game), legal(game)
    cards = {move.card for move in offered if isinstance(move, Play)}
    assert deals.sight().playable[0] == bits.bits_of(cards, view.trump)
    assert deals.allows_extras == (Extra.CLOSE in offered)
    may_claim = Extra.CLAIM in offered and counting.is_true(view, Extra.CLAIM)
    assert deals.are_over[0] == may_claim
    if view.strict and max(view.hand_sizes) <= 4:
        state = santase_games.state_of(game)
        assert solve(deals) == [_minimax(game.history.rules, state)]
    if not view.stock_size:
        assert expert.play_out(deals, view.failed_close) == solve(deals)


def _check_compiled_santase(compiled, deals):
    """Seat 0 leads to the first deal, so the players' numbers are seats."""
    order = [deals.leader[0], 1 - deals.leader[0]]
    for name in ("hands", "possible", "shown", "points", "tricks", "at_stake"):
        assert [*compiled[name][order]] == [*getattr(deals, name)[:, 0]]
    wanted = deals.sight().playable[0], deals.allows_extras, deals.are_over[0]
    assert _santase_facts(compiled)[:3] == wanted


@numba.njit
def _santase_facts(deal):
    return (
        fast_santase.playable(deal),
        fast_santase.allows_extras(deal),
        fast_santase.is_over(deal),
        fast_santase.game_points(deal),
    )


@numba.njit
def _santase_step(deal, move):
    if move:
        fast_santase.play(deal, move)
    else:
        fast_santase.exchange(deal)


def _compiled_santase_move(deal, move, view):
    extras = {Extra.CLOSE: fast_santase.CLOSE, Extra.EXCHANGE: 0}
    if isinstance(move, Play):
        _santase_step(deal, bits.bits_of([move.card], view.trump))
        is_silent = is_manual(view) and not is_claim(move)
        deal["is_unclaimed"] = is_silent and not view.trick.cards
    elif move in extras:
        _santase_step(deal, extras[move])


def _santase_move(deals, move, view):
    if move is Extra.CLOSE:
        deals.close(view.failed_close)
    elif move is Extra.EXCHANGE:
        deals.exchange()
    elif move is not Extra.CLAIM:
        card = np.array([bits.bits_of([move.card], view.trump)], np.int32)
        deals.play(card, is_claim(move) or not is_manual(view))


def _as_lists(deals):
    return {name: np.array(it).tolist() for name, it in asdict(deals).items()}


def _minimax(rules, state):
    """Seat 0's gain, among players who never claim falsely."""
    view, values = rules.view(state, seat := state.table.to_move), []
    for move in rules.legal(view):
        if is_claim(move) and not counting.is_true(view, move):
            continue
        after, events = state, rules.decide(state, seat, move)
        for event in events:
            after = rules.evolve(after, event)
        value = _gain(events)
        values.append(_minimax(rules, after) if value is None else value)
    return min(values) if seat else max(values)


def _gain(events):
    """Seat 0's, or None if the deal goes on."""
    for event in events:
        if isinstance(event, DealScored):
            return -event.points if event.seat else event.points
    return None


FAST_FORMS = {"belote": belote, "santase": santase}
"""Each plays one deal from a seed, under those options."""
