"""Challenges and clocks at a remote table, checked as any guest checks."""

import pytest

from parlour.net import clocks, wire
from tests.remote import eventually, play_out, side_by_side


def proof_of(table):
    assert table.wait(60) is False
    return table._sitting.proof.code


def test_a_guest_without_the_list_accepts_both_verdicts(evening, log, tmp_path):
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    pairs = "\n".join(a + b for a in letters for b in letters)
    (file := tmp_path / "pairs.txt").write_text(pairs)
    log.add_words("pairs", file)
    options = {"challenge": "five", "words": "pairs", "clock": "25"}
    first, second = evening.pair("scrabble", options=options)
    for player, doubter, size in [(first, second, 3), (second, first, 2)]:
        player.wait(60)
        tiles = "".join(player.view().hand).replace("?", "")[:size]
        player.play(f"play 8H {tiles}")
        doubter.wait(60)
        verdict = doubter.play("challenge")[0]["type"]
        assert verdict == {3: "play-withdrawn", 2: "challenge-failed"}[size]
    first.play("resign")
    assert [proof_of(first), proof_of(second)] == ["proved"] * 2
    assert "words-unchecked" in evening.log_of("Ana").audit("last").marks


def test_a_timed_match_passes_the_check_of_the_record(evening):
    both = evening.pair("santase", options={"target": 4, "clock": "10+1"})
    side_by_side(both, play_out)
    assert list(map(proof_of, both)) == ["proved"] * 2
    entries = evening.log_of("Ana").store.read("last").history.entries
    assert None not in [entry.ms for entry in entries]


@pytest.mark.parametrize("drops", [False, True])
def test_the_host_calls_time_on_a_guest_who_stalls(evening, fake_time, drops):
    slow, other = evening.pair("santase", options={"clock": "0:01"})
    if drops:
        slow.close()
    fake_time.passes(1)
    assert proof_of(other) == "proved"
    assert other.winners == [other.seat]
    assert drops or proof_of(slow) == "proved"


def at_a_score_sheet(evening):
    """Both guests once a deal is scored. The first is to move."""
    both = evening.pair("santase", options={"target": 11, "clock": "1"})
    while not any(both[0].scores):
        mover = next(it for it in both if it.seat == both[0].to_move)
        mover.play(mover.hint("easy"))
        eventually(lambda: both[0].receipt == both[1].receipt)
    return sorted(both, key=lambda table: table.seat != table.to_move)


def test_the_clock_waits_for_a_score_sheet_to_be_left(evening, fake_time):
    mover, other = at_a_score_sheet(evening)
    fake_time.passes(20)
    other._guest.send(wire.Ready(len(other._guest.updates) - 1))
    assert mover.clocks == [60_000, 60_000]
    mover.wait(60)
    eventually(lambda: other._guest.clock._watch.is_running)
    fake_time.passes(2)
    mover.play(mover.hint("easy"))
    assert mover._guest.updates[-1].entry.ms == 2000


def test_but_not_for_ever(evening, fake_time, monkeypatch):
    monkeypatch.setattr(clocks, "READING_SECONDS", 0.25)
    mover, other = at_a_score_sheet(evening)
    mover.close()
    fake_time.passes(0.25)
    eventually(lambda: other._guest.clock._watch.is_running)
