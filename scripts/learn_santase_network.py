"""Learns the network that Santase's `expert` plays deals out by.

python -m scripts.learn_santase_network [STEPS]
"""

import sys

import numpy as np

from domain.bots.compiler import Array, Record, compiled
from domain.bots.santase import fast
from domain.bots.santase.fast.deal import mover_of, play, records_of
from domain.bots.santase.fast.features import ROWS
from domain.bots.santase.fast.playouts import LINE, next_choice, solved
from scripts.learn_santase import fresh_deals
from scripts.self_play import Course, learn, write

STEPS = 24_000


def deal(chance: np.random.Generator, count: int) -> Array:
    deals = records_of(fresh_deals(chance, count), 3)
    deals["failed_close"][::4] = 2
    return deals


@compiled
def weighed_choice(deal: Record, offer: Record) -> int:
    return 1 - 2 * mover_of(deal) if next_choice(deal, offer) else 0


UNITS = 0.12, 0.04
COURSE = Course(
    fast, ROWS.count, deal, weighed_choice, play, solved, UNITS, LINE
)

if __name__ == "__main__":
    write(COURSE, learn(COURSE, int(sys.argv[1]) if sys.argv[1:] else STEPS))
