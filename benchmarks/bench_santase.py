"""Santase's rules beside the `schnapsen` package, and the search's speed."""

import random
from collections.abc import Iterator

import numpy as np
from schnapsen.bots import RandBot
from schnapsen.game import SchnapsenGamePlayEngine

import parlour
from benchmarks.measuring import Figure, cpu_seconds, medians, ms
from domain.bots.santase.playout import play_out
from domain.bots.santase.sampling import sample
from domain.engine.history import History
from domain.games.santase.notation import Extra

DEALS = 500
PLAYOUTS = 12_000


def run() -> Iterator[Figure]:
    yield _random_deals()
    yield _playouts()
    yield _hard_moves()


def _match(seed: str, **options: int) -> History:
    return parlour.new_game("santase", seed, options).history


def _our_deals() -> None:
    """Nobody closes: the peer cannot, and it would shorten our deals."""
    choose, history = random.Random(0).choice, _match("bench", target=1000)
    rules, state = history.rules, history.positions[0].state
    while state.shuffles <= DEALS:
        seat = rules.standing(state).to_move
        assert seat is not None
        moves = rules.legal(rules.view(state, seat))
        move = choose([move for move in moves if move is not Extra.CLOSE])
        for event in rules.decide(state, seat, move):
            state = rules.evolve(state, event)


def _their_deals() -> None:
    chance, engine = random.Random(0), SchnapsenGamePlayEngine()
    bots = RandBot(chance), RandBot(chance)
    for _ in range(DEALS):
        engine.play_game(*bots, chance)


def _random_deals() -> Figure:
    ours, theirs = medians(
        lambda: DEALS / cpu_seconds(_our_deals),
        lambda: DEALS / cpu_seconds(_their_deals),
    )
    return Figure(
        "Santase: random deals through `decide` and `evolve`",
        f"{ours:,.0f} a second",
        f"schnapsen, with 20 cards: {theirs:,.0f}",
        "half the peer's",
        ours >= theirs / 2,
    )


def _playouts() -> Figure:
    view = _match("bench").view(0)
    deals = sample(view, PLAYOUTS, np.random.default_rng(0))
    (seconds,) = medians(
        lambda: cpu_seconds(lambda: play_out(deals.repeated(1), 3))
    )
    work = "Santase: the search's playouts of a whole deal"
    return Figure(work, f"{PLAYOUTS / seconds:,.0f} a second")


def _hard_moves() -> Figure:
    game, times = parlour.new_game("santase", "bench"), []
    while game.to_move is not None:
        times.append(cpu_seconds(lambda: game.play(game.hint("hard"))))
    return Figure(
        f"Santase: a `hard` move, over a match of {len(times)}",
        f"mean {ms(sum(times) / len(times))}, slowest {ms(max(times))}",
        target="about 1 s",
        met=max(times) <= 1,
    )
