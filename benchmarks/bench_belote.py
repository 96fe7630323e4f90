"""Belote: the engine's speed, the search's speed, and medium's bidding."""

import random
from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np
from belote import game as peer
from belote import scoring as peer_scoring

from benchmarks.measuring import Figure, cpu_seconds, medians, ms
from domain.bots.belote import hard
from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.search.playouts import play_out
from domain.engine.setup import Dealer
from domain.games.belote.events import DealScored, DealThrownIn
from domain.games.belote.notation import Command
from domain.games.belote.rules import BeloteRules
from domain.games.belote.scoring import ScoreSheet
from domain.games.belote.state import Match, State
from domain.games.belote.view import View
from scripts.learn_belote_playouts import bid_deals

DEALS = 300
SELF_PLAY_DEALS = 2000
RULES = BeloteRules({"target": 151}, 4)


def run() -> Iterator[Figure]:
    yield _random_deals()
    yield _playouts()
    yield _hard_moves()
    yield from _self_play()


def _deal(seed: str, choose: Callable[[View], Command]) -> ScoreSheet:
    state = State(Dealer(seed), Match(151))
    events = RULES.start(state)
    while True:
        for event in events:
            state = RULES.evolve(state, event)
            if isinstance(event, DealScored | DealThrownIn):
                return event.sheet
        seat = state.to_move or 0
        events = RULES.decide(state, seat, choose(RULES.view(state, seat)))


def _our_deals() -> None:
    choice = random.Random(1).choice
    for number in range(DEALS):
        _deal(str(number), lambda view: choice(RULES.legal(view)))


def _peers_deals() -> None:
    """Its auction is one bid, of the suit turned up."""
    chance = random.Random(1)
    for _ in range(DEALS):
        state = peer.start_round(peer.new_game(), chance)
        state = peer.place_bid(state, state.up_card.suit)
        while state.phase is peer.Phase.PLAYING:
            card = chance.choice(peer.legal_cards(state, state.turn))
            state = peer.play_card(state, card)
        peer_scoring.apply_round_score(state, peer_scoring.score_round(state))


def _random_deals() -> Figure:
    ours, theirs = medians(
        lambda: cpu_seconds(_our_deals), lambda: cpu_seconds(_peers_deals)
    )
    return Figure(
        "Belote, random deals through decide and evolve",
        f"{DEALS / ours:,.0f} a second",
        f"belote-cli: {DEALS / theirs:,.0f} a second",
        "twice the peer",
        theirs >= 2 * ours,
    )


def _playouts() -> Figure:
    deals = bid_deals(4000, np.random.default_rng(1))
    rows = np.arange(len(deals))
    (seconds,) = medians(
        lambda: cpu_seconds(lambda: play_out(deals.take(rows)))
    )
    rate = f"{len(deals) / seconds:,.0f} a second"
    return Figure("Belote, playouts of a whole deal", rate)


def _hard_moves() -> Figure:
    times: list[float] = []

    def timed(view: View) -> Command:
        if len(RULES.legal(view)) > 1:
            times.append(cpu_seconds(lambda: hard.rank(view)))
        return _by_medium(view)

    for number in range(10):
        _deal(str(number), timed)
    return Figure(
        "Belote, a hard move",
        f"{ms(sum(times) / len(times))}, at most {ms(max(times))}",
        target="at most 1 s",
        met=max(times) <= 1,
    )


def _by_medium(view: View) -> Command:
    return rank_by_heuristics(view)[0].command


def _self_play() -> Iterator[Figure]:
    seeds = (f"self-play {number}" for number in range(SELF_PLAY_DEALS))
    outcomes = Counter(_deal(seed, _by_medium).outcome for seed in seeds)
    contracts = SELF_PLAY_DEALS - outcomes["thrown-in"]
    thrown = outcomes["thrown-in"] / SELF_PLAY_DEALS
    made = outcomes["made"] / contracts
    yield Figure(
        "Belote, deals that medium throws in against itself",
        f"{thrown:.1%} of {SELF_PLAY_DEALS:,}",
        target="under 20%",
        met=thrown < 0.2,
    )
    yield Figure(
        "Belote, contracts that medium makes against itself",
        f"{made:.1%} of {contracts:,}",
        target="70% or more",
        met=made >= 0.7,
    )
