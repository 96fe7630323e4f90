import pytest
from msgspec.structs import replace

from domain.engine.events import OPEN
from domain.engine.players import NAME_LIMIT
from domain.errors import ParlourError
from parlour.formats.gcg.reader import read
from storage.log.saved import sealed
from tests.domain.games.scrabble.scrabble_games import CLUB_NIGHT
from tests.logs import as_gcg, imported

LONG = "The Thursday Evening Word Club of Plovdiv, team"


def seats(history):
    return [entry.seat for entry in history.entries[1:]]


@pytest.mark.parametrize(
    "players",
    [
        [f"a {LONG} one", f"b {LONG} two", f"c {LONG} two"],
        ["a Ana", "A Ana", "c ANA", "d Ana 2"],
        ["a:b Ana", "a: Ivo"],
        [f"{'n' * 50} Ana", "7 Ivo"],
    ],
)
def test_names_and_nicks_are_exported_whole(players):
    head = [f"#player{n} {it}" for n, it in enumerate(players, start=1)]
    turns = [f">{it.split()[0]}: Q - +0 0 at 12:30" for it in players]
    history = read("\n".join(head + turns)).history
    assert as_gcg(history, OPEN).splitlines()[1:] == head + turns
    assert seats(history) == [*range(len(players))]
    names = {name.lower() for name in history.table.names}
    assert len(names) == len(players)
    assert max(map(len, names)) <= NAME_LIMIT


def test_turns_tell_apart_players_with_one_nick():
    alike = read(CLUB_NIGHT.replace("ivo", "ana"))
    assert seats(alike.history) == seats(read(CLUB_NIGHT).history)
    assert "#player2 ana_2 Ivo" in as_gcg(alike.history, OPEN)
    assert read(as_gcg(alike.history, OPEN)).id == alike.id


def test_a_nick_that_is_given_twice_by_a_slip_is_pointed_out():
    with pytest.raises(ParlourError, match=r"Line 3: .* Line 2 gives"):
        read("#player1 a Ana\n#player2 a Bo\n>b: OX 8G OX +18 18")


def test_one_nick_for_three_with_a_miscount_and_an_ending():
    head = "".join(f"#player{n} x X\n" for n in (1, 2, 3))
    turns = ["8G OX +18 19", "- +0 0", "- +0 0", "8F B.. +12 31"]
    turns += ["(AE) +2 33", "A (A) -1 -1", "E (E) -1 -1"]
    game = read(head + "\n".join(f">x: {turn}" for turn in turns))
    assert seats(game.history) == [0, 1, 2, 0, 0, 1, 2]
    assert len(game.warnings) == 1


@pytest.mark.parametrize(
    ("remark", "status"), [("", "unchanged"), (" HA", "replaced")]
)
def test_a_file_that_was_stored_without_its_nicks_counts_once(
    log, remark, status
):
    old = read(CLUB_NIGHT)
    old.history.setup = replace(old.history.setup, signatures=())
    stored = b"\n".join(sealed(old.id, old.history)[1])
    assert b"signatures" not in stored
    assert b"remark" not in stored
    assert [result.status for result in imported(log, stored)] == ["added"]
    text = CLUB_NIGHT.replace("+14 14", f"+14 14{remark}")
    assert [result.status for result in imported(log, text)] == [status]
    assert [result.status for result in imported(log, text)] == ["unchanged"]
    assert len(log.games()) == 1
