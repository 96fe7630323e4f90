import pytest

from parlour.services.audit import audit_game
from parlour.services.statistics import collect
from tests.logs import as_an_older_version_left_it, exported, imported

SHEET = """#player1 a Ana
#player2 b Bo
>a: AEINRST 8D RETAINS +66 66
#note first
>b: OX 9F OX +36 36
"""
CORRECTIONS = [
    SHEET.replace("first", "second"),
    "#lexicon CSW21\n" + SHEET,
    SHEET.replace(">b: OX", ">b: IOQUXZ?"),
    SHEET.replace("+36 36", "+35 35"),
    SHEET.replace("1 a Ana\n#player2 b Bo", "1 b Bo\n#player2 a ANA"),
    SHEET + ">b: (time) -10 26\n",
]


def imported_one(log, content):
    (outcome,) = imported(log, content)
    return outcome


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("corrected", CORRECTIONS)
def test_a_correction_takes_the_games_place(log, other_log, corrected, is_old):
    first = imported_one(log, SHEET)
    if is_old:
        as_an_older_version_left_it(log)
    second = imported_one(log, corrected)
    assert (second.status, log.store.ids()) == ("replaced", [second.id])
    assert [summary.id for summary in log.games(binned=True)] == [first.id]
    assert imported_one(log, corrected).status == "unchanged"
    assert imported_one(other_log, exported(log)).status == "added"
    assert imported_one(other_log, corrected).status == "unchanged"
    assert log.store.ids() == other_log.store.ids()


def test_a_correction_can_be_undone(log):
    first = imported_one(log, SHEET)
    imported(log, CORRECTIONS[0])
    assert audit_game(log.store, "last").ok
    assert log.store.read("last").history.entries[1].note == "second"
    assert imported_one(log, SHEET).status == "replaced"
    assert (log.store.ids(), log.store.count(binned=True)) == ([first.id], 1)


@pytest.mark.parametrize(
    "other", [SHEET.replace("Bo", "Cy"), SHEET.replace("OX", "AX")]
)
def test_other_players_or_plays_make_another_game(log, other):
    imported(log, SHEET)
    assert imported_one(log, other).status == "added"
    assert collect(log.store).marked[0].games == 2


def test_two_records_of_one_game_count_once(log):
    first = imported_one(log, SHEET)
    imported(log, CORRECTIONS[2])
    log.restore(first.id)
    assert (log.store.count(), collect(log.store).marked[0].games) == (2, 1)
