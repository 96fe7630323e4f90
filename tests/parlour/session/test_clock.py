import pytest
from msgspec.structs import replace

import parlour
from domain.engine.audit import faults_in
from domain.engine.clocks import CLOCK, face
from domain.engine.history import History
from tests.playing import play_at_random


def timed(maker, name="santase", clock="1+2"):
    return maker.new_game(name, "timed", {"clock": clock})


def move(game):
    return game.play(game.legal_moves()[-1])


def codes(game, **last):
    """What audit finds, once the last entry has been changed so."""
    *sound, entry = (history := game.history).entries
    entries = [*sound, replace(entry, **last)]
    forged = History(history.table, history.setup, entries)
    return [fault.message.code for fault in faults_in(forged)]


@pytest.mark.parametrize(
    ("given", "spelt"),
    [
        (25, "25"),
        ("3 + 2", "3+2"),
        ("00:30", "0:30"),
        ("5:00+0", "5"),
        ("NONE", "none"),
    ],
)
def test_a_clock_has_one_spelling(given, spelt):
    assert CLOCK.read(given) == spelt


@pytest.mark.parametrize(
    "given", ["soon", "", "0", "0+2", "-3", "1:60", "1:5", "3+", "1000", "٣"]
)
def test_a_bad_clock_is_refused(given):
    with pytest.raises(parlour.ParlourError) as caught:
        CLOCK.read(given)
    assert caught.value.code == "bad-clock"


def test_a_face_shows_nought_only_once_time_is_up():
    times = [180_000, 59_001, 1, 0, -999, -1000, -61_000]
    faces = ["3:00", "1:00", "0:01", "0:00", "0:00", "-0:01", "-1:01"]
    assert list(map(face, times)) == faces


def test_a_move_costs_its_time_and_earns_the_increment(log, fake_time):
    game = timed(log)
    first = game.to_move
    fake_time.passes(10.25)
    assert game.clocks[first] == 49_750
    move(game)
    assert (game.clocks[first], game.clocks[1 - first]) == (51_750, 60_000)
    assert [e.ms for e in log.store.read(game.id).history.entries] == [
        0,
        10_250,
    ]
    assert "10.2 s" in log.export(game.id, "text")


def test_a_game_without_a_clock_stores_no_times(log):
    game = play_at_random(log.new_game("santase"), 2)
    assert game.clocks == []
    assert b'"ms"' not in b"".join(log.lines(game.id, open=True))


def test_a_take_back_gives_no_time_back(fake_time):
    game = timed(parlour)
    first = game.to_move
    fake_time.passes(10)
    move(game)
    fake_time.passes(3)
    game.play("take back", first)
    assert (game.clocks[first], game.clocks[1 - first]) == (50_000, 57_000)


@pytest.mark.parametrize("name", ["santase", "belote"])
@pytest.mark.parametrize("late", [None, "resign", "take back", "nonsense"])
def test_at_cards_the_side_that_runs_out_loses(log, fake_time, name, late):
    game = timed(log, name)
    slow = game.to_move
    fake_time.passes(60)
    events = game.play(late or game.legal_moves()[0])
    assert events == [{"type": "timed-out", "seat": slow}]
    assert game.winners == game.history.table.rivals_of(slow)
    assert game.history.entries[-1].move == "time out"
    assert log.audit(game.id).ok


def test_nobody_can_call_time_early(fake_time):
    for game in (timed(parlour), parlour.new_game("santase")):
        fake_time.passes(59.75)
        with pytest.raises(parlour.IllegalMove) as caught:
            game.play("time out")
        assert caught.value.code == "time-left"


@pytest.mark.parametrize(
    ("seconds", "cost"), [(60, 0), (60.25, 10), (120, 10), (659.75, 100)]
)
def test_each_started_minute_over_costs_ten(
    log, other_log, tmp_path, fake_time, seconds, cost
):
    game, untimed = timed(log, "scrabble", "1"), timed(log, "scrabble", "none")
    for turn in range(6):
        fake_time.passes(seconds if turn == 5 else 0)
        game.play("pass")
        untimed.play("pass")
    assert game.scores == [untimed.scores[0], untimed.scores[1] - cost]
    assert log.audit(game.id).ok
    (file := tmp_path / "game.gcg").write_text(log.export(game.id, "gcg"))
    assert ("(time)" in file.read_text()) == bool(cost)
    other_log.import_file(file)
    assert list(other_log.games()[0].scores) == game.scores
    assert codes(game, ms=300_000) == ["differs"]


def test_ten_minutes_over_loses_scrabble(fake_time):
    game = timed(parlour, "scrabble", "1")
    fake_time.passes(660)
    game.play("pass")
    assert (game.to_move, game.winners) == (None, [1])


def test_audit_checks_a_time_out_against_the_times(fake_time):
    game = timed(parlour)
    move(game)
    assert codes(game, ms=60_000) == ["too-late"]
    assert codes(game, ms=None) == ["untimed"]
    slow = game.to_move
    fake_time.passes(60)
    move(game)
    assert codes(game) == []
    assert codes(game, ms=59_999) == ["time-left"]
    assert codes(game, seat=1 - slow) == ["differs"]


def test_a_clock_that_is_put_away_neither_runs_nor_goes_back(log, fake_time):
    game = timed(log)
    fake_time.passes(20)
    game.host.clock.put_away()
    fake_time.passes(3600)
    again = log.open(game.id)
    fake_time.passes(1)
    move(again)
    assert again.history.entries[-1].ms == 21_000


def test_a_fork_keeps_the_clocks(log, fake_time):
    game = timed(log)
    fake_time.passes(20)
    move(game)
    fork = log.fork(game.id, 1, open=True)
    assert fork.clocks == game.clocks
    assert log.audit(fork.id).ok
