"""A bad line or a killed process loses no move that anybody saw."""

import subprocess
import sys

from parlour.net import guest, server
from tests.logs import entries_of
from tests.remote import BadLine, play_out, side_by_side

GUEST = """
import sys, time, parlour
table = parlour.join(sys.argv[1], "Ana", sys.argv[2])
for _ in range(3):
    table.wait(60)
    table.play(table.hint("easy"))
print(table.receipt, flush=True)
time.sleep(600)
"""


def started(evening, *words):
    """Another process, and the first line that has a colon."""
    process = subprocess.Popen(
        [sys.executable, *map(str, words)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
    )
    evening.enter_context(process)
    evening.callback(process.kill)
    return process, next(line for line in process.stdout if ":" in line).strip()


def test_a_game_ends_whole_over_a_line_that_cuts_delays_and_repeats(
    evening, log, monkeypatch
):
    monkeypatch.setattr("parlour.net.line.RETRY_SECONDS", 0.01)
    evening.host("santase", options={"target": 7})
    lines = [BadLine(evening.invitation, seed) for seed in (1, 2)]
    both = []
    for name, line in zip(("Ana", "Bo"), lines, strict=True):
        evening.callback(line.close)
        both.append(evening.join(name, line.invitation))
        line.is_bad = True
    side_by_side(both)
    assert lines[0].faults | lines[1].faults >= {"cut", "delay", "repeat"}
    for name in ("Ana", "Bo"):
        assert entries_of(evening.log_of(name)) == entries_of(log)


def test_a_message_that_comes_twice_counts_once(evening, log, monkeypatch):
    def twice(send):
        return lambda *args: [send(*args), send(*args)][0]

    monkeypatch.setattr(guest.Guest, "send", twice(guest.Guest.send))
    monkeypatch.setattr(server, "_send", twice(server._send))
    side_by_side(evening.pair())
    assert entries_of(evening.log_of("Ana")) == entries_of(log)


def test_a_killed_guest_comes_back_to_its_seat(evening, log):
    evening.host("santase", ["guest", "bot:easy"])
    words = "-c", GUEST, evening.invitation, evening.path("Ana")
    process, receipt = started(evening, *words)
    process.kill()
    play_out(evening.join("Ana"))
    assert evening.log_of("Ana").audit("last", receipt=receipt).ok


def test_a_killed_host_goes_on_under_the_same_invitation(evening, log):
    seats = "--player", "guest", "--player", "bot:easy", "-o", "target=1"
    words = "-m", "parlour", "host", "santase", *seats, "--port", 0, "--plain"
    process, invitation = started(evening, *words)
    table = evening.join("Ana", invitation)
    play_out(table, 3)
    receipt = table.receipt
    process.kill()
    process.wait()
    process, again = started(evening, "-m", "parlour", "resume", "--plain")
    assert again == invitation
    play_out(table)
    assert process.wait(60) == 0
    assert log.audit("last", receipt=receipt).ok
