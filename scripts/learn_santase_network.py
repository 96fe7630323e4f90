"""Learns the network that Santase's `expert` plays deals out by.

python -m scripts.learn_santase_network [STEPS]
"""

import sys

import numpy as np

from domain.bots.compiler import Array
from domain.bots.santase import fast
from domain.bots.santase.fast.deal import records_of
from domain.bots.santase.fast.features import ROWS
from domain.bots.santase.fast.playouts import LINE, play_out
from scripts.learn_santase import fresh_deals
from scripts.self_play import Course, learn, write

STEPS = 5000


def deal(chance: np.random.Generator, count: int) -> Array:
    deals = records_of(fresh_deals(chance, count), 3)
    deals["failed_close"][::4] = 2
    return deals


COURSE = Course(fast, ROWS.count, deal, play_out, (0.05, 0.012), LINE)

if __name__ == "__main__":
    write(COURSE, learn(COURSE, int(sys.argv[1]) if sys.argv[1:] else STEPS))
