"""A player's own bot at a table that the player hosts."""

import sys

from parlour.services import bots
from parlour.session import program
from tests.remote import eventually

FIRST_LEGAL = """
import json, sys
for line in sys.stdin:
    print(json.loads(line)["legal"][0], flush=True)
"""


def test_its_program_is_stopped_when_the_game_ends(evening):
    bots.add("mine", [sys.executable, "-c", FIRST_LEGAL], None)
    others = set(program._running)
    evening.host("santase", ("bot:mine", "guest"))
    guest = evening.join("Ana")
    assert guest.wait(60)
    assert program._running - others
    guest.play("resign")
    eventually(lambda: not program._running - others)
