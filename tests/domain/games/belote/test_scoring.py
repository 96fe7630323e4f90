import pytest
from msgspec.structs import replace

from domain.engine.events import Beat
from domain.games.belote.contracts import Contract
from domain.games.belote.notation import Pass
from domain.games.belote.scoring import (
    Stake,
    raw_tally,
    score_deal,
    thrown_in,
)
from domain.games.belote.seats import SEAT_NAMES
from domain.games.belote.sheet import playing_on, sheet_rows, verdict
from tests.domain.games.belote.dealing import (
    ONE_SUIT_EACH,
    contract,
    finish_deal,
    table,
)
from tests.playing import new_game, play_at_random


def sheet_of(name, raw, multiplier=1, hanging=0, scores=(0, 0), capot=0):
    stake = Stake(Contract(name), 0, multiplier, hanging)
    tallies = [
        raw_tally(raw[0] - capot, 0, 0, 0, 0, capot),
        raw_tally(raw[1], 0, 0, 0, 0, 0),
    ]
    return score_deal(stake, tallies, scores, 151)


def sheets(game):
    events = game.history.standing_events()
    return [event.sheet for event in events if event.beat is Beat.SCORE]


@pytest.mark.parametrize(
    ("name", "raw", "multiplier", "written", "hanging"),
    [
        ("hearts", (106, 56), 1, (10 + 7, 6), 0),
        ("hearts", (107, 55), 1, (11 + 7, 5), 0),
        ("hearts", (80, 82), 1, (0, 16 + 7), 0),
        ("hearts", (106, 106), 1, (0, 10), 11 + 7),
        ("all-trumps", (224, 34), 1, (22 + 7, 4), 0),
        ("all-trumps", (154, 154), 1, (0, 15), 16 + 7),
        ("no-trumps", (136, 124), 1, (14 + 7, 12), 0),
        ("hearts", (82, 80), 2, (32 + 7, 0), 0),
        ("all-trumps", (100, 158), 4, (0, 104 + 7), 0),
        ("hearts", (81, 81), 2, (0, 0), 32 + 7),
    ],
)
def test_what_is_written_with_seven_hanging(
    name, raw, multiplier, written, hanging
):
    sheet = sheet_of(name, raw, multiplier, hanging=7)
    assert (sheet.written, sheet.hanging) == (written, hanging)


def test_a_capot_in_no_trumps_writes_35():
    game = contract("no-trumps", ONE_SUIT_EACH)
    finish_deal(game)
    assert game.scores == [35, 0, 35, 0]


def test_a_doubled_capot_is_doubled():
    game = table(ONE_SUIT_EACH, "bid no-trumps, double")
    finish_deal(game)
    assert game.scores[:2] == [70, 0]


def test_hanging_points_outlast_a_deal_that_is_thrown_in():
    history = table(moves="pass, pass, pass").history
    rules, state = history.rules, history.positions[-1].state
    state = replace(state, match=replace(state.match, hanging=11))
    for event in rules.decide(state, 3, Pass()):
        state = rules.evolve(state, event)
    view = rules.view(state, 0)
    assert (view.opener, view.hanging) == (1, 11)


@pytest.mark.parametrize(
    ("scores", "capot", "winner", "reason"),
    [
        ((140, 0), 0, None, None),
        ((141, 0), 0, 0, None),
        ((141, 150), 0, 1, None),
        ((141, 145), 0, None, "level"),
        ((141, 0), 90, None, "capot"),
    ],
)
def test_the_end_of_a_match(scores, capot, winner, reason):
    sheet = sheet_of("hearts", (102, 60), scores=scores, capot=capot)
    said = playing_on(sheet, SEAT_NAMES)
    assert sheet.winner == winner
    assert (said and sheet.reprieve) == reason


def test_a_team_must_write_something_to_win():
    inside = sheet_of("hearts", (60, 102), scores=(160, 0))
    assert inside.winner is None
    assert inside.reprieve == "nothing-written"
    assert playing_on(inside, SEAT_NAMES)
    assert thrown_in(0, (160, 0), 151).reprieve == "thrown-in"


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        ((102, 60), "made hearts, 102 to 60, and wrote 10 against 6."),
        (
            (60, 102),
            "went inside in hearts, 60 to 102, and wrote 0 against 16.",
        ),
        (
            (81, 81),
            "tied in hearts, 81 to 81, and wrote 0 against 8, leaving 8 "
            "points hanging.",
        ),
    ],
)
def test_the_verdict(raw, said):
    sheet = sheet_of("hearts", raw)
    assert str(verdict(sheet, SEAT_NAMES)) == f"South and North {said}"


def test_every_sheets_rows_add_up_and_the_last_ends_the_match():
    game = new_game("belote", seed="sums", options={"target": 1500})
    play_at_random(game)
    for sheet in sheets(game):
        running = [0, 0]
        for row in sheet_rows(sheet):
            if row.is_total:
                assert tuple(running) == row.figures
                running = [0, 0]
            else:
                running = list(map(sum, zip(running, row.figures, strict=True)))
    last = game.history.entries[-1].events[-1].sheet
    assert game.winners == [last.winner, last.winner + 2]
    columns = zip(*game.history.view(0).written, strict=True)
    assert list(map(sum, columns)) == game.scores[:2]
