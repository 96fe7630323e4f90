import pytest
from msgspec.structs import replace

from domain.engine.events import OPEN, PUBLIC
from domain.errors import ParlourError
from parlour.formats.gcg.reader import read
from tests.domain.games.scrabble.scrabble_games import (
    CLUB_NIGHT,
    HEAD,
    dealt,
    played,
    played_out,
)
from tests.logs import as_gcg
from tests.playing import new_game


def lines(history, viewer=OPEN):
    """All but the encoding and the players."""
    return as_gcg(history, viewer).splitlines()[3:]


def ending(history):
    """A transcribed game also takes penalties after its end."""
    return replace(history.standing(), may_act=())


@pytest.fixture
def begun():
    game = dealt("HALOEST QXEIOU? BCDFGM", players=["Ana P", "Ivo"])
    moves = ["play 8G HALO", "exchange QX", "play 8G HALOS", "pass"]
    return played(game, *moves)


def test_a_game_played_here(begun):
    assert as_gcg(begun.history, OPEN).splitlines() == [
        "#character-encoding UTF-8",
        "#player1 Ana_P Ana P",
        "#player2 Ivo Ivo",
        ">Ana_P: AEHLOST 8G HALO +14 14",
        ">Ivo: EIOQUX? -QX +0 0",
        ">Ana_P: BCDEFST 8G ....S +8 22",
        ">Ivo: EGIMOU? - +0 0",
        f"#rack1 {begun.view(0).table.rack}",
        "#rack2 EGIMOU?",
    ]


def test_a_hidden_rack_shows_only_what_was_played(begun):
    assert lines(begun.history, PUBLIC) == [
        ">Ana_P: AHLO 8G HALO +14 14",
        ">Ivo: EE -2 +0 0 [rack _]",
        ">Ana_P: S 8G ....S +8 22",
        ">Ivo: E - +0 0 [rack _]",
    ]
    assert lines(begun.history, 1)[-2:] == [
        ">Ivo: EGIMOU? - +0 0",
        "#rack2 EGIMOU?",
    ]


def test_stand_ins_are_not_read_as_a_rack(begun):
    again = read(as_gcg(begun.history, PUBLIC)).history
    assert [(e.move, e.remark) for e in again.entries[2::2]] == [
        ("exchange 2 +0 0", None),
        ("pass +0 0", None),
    ]


def test_a_partial_rack_is_filled_to_the_size_of_an_exchange():
    history = read(f"{HEAD}>ana: Q -3 +0 0 ugh").history
    assert lines(history) == [">ana: QEE -3 +0 0 [rack Q] ugh"]
    assert read(as_gcg(history, OPEN)).history.entries == history.entries


@pytest.mark.parametrize("players", ["abc", "abcd"])
def test_a_whole_game_of_more_players_reads_back(players):
    game = played_out(new_game("scrabble", seed="more", players=[*players]))
    again = read(as_gcg(game.history, OPEN))
    assert again.warnings == ()
    assert ending(again.history) == ending(game.history)
    assert again.history.view(OPEN).racks == game.history.view(OPEN).racks


def test_only_the_moves_that_stand_are_written(begun):
    begun.play("take back", seat=0)
    begun.play("resign", seat=0)
    assert lines(begun.history, PUBLIC)[2:] == ["#note Ana P resigned."]


@pytest.mark.parametrize("viewer", [OPEN, PUBLIC, 0])
def test_a_whole_game_reads_back(viewer):
    history = played_out(new_game("scrabble", seed="whole")).history
    transcript = read(as_gcg(history, viewer))
    assert transcript.warnings == ()
    assert ending(transcript.history) == ending(history)
    assert transcript.history.view(OPEN).grid == history.view(OPEN).grid


def test_a_stalled_game_has_a_line_for_each_rack():
    history = played(dealt("AAAAAAA EEEEEEQ"), *["pass"] * 6).history
    assert lines(history, PUBLIC)[-2:] == [
        ">You: AAAAAAA (AAAAAAA) -7 -7",
        ">Boris: EEEEEEQ (EEEEEEQ) -16 -16",
    ]
    assert ending(read(as_gcg(history, OPEN)).history) == ending(history)


def test_a_transcribed_game_reads_back_whole():
    first = read(CLUB_NIGHT)
    again = read(as_gcg(first.history, OPEN))
    assert again.id == first.id
    assert again.history.setup == first.history.setup
    assert again.history.entries == first.history.entries


def test_a_transcribed_game_keeps_its_racks_from_the_public():
    events = [
        line.split()[1]
        for line in lines(read(CLUB_NIGHT).history, PUBLIC)
        if line.startswith((">", "#rack"))
    ]
    assert events == [
        *("AHLO", "IQUZ", "IQUZ", "DEINRST", "E", "IQU?"),
        *("EEE", "EE", "E", "E"),
    ]


@pytest.mark.parametrize("names", [["a b", "a_b"], ["a: b", "A B"], [":", "_"]])
def test_nicks_always_differ(names):
    history = played(dealt("", players=names), "pass", "pass").history
    again = read(as_gcg(history, OPEN)).history
    assert list(again.table.names) == names
    assert [entry.seat for entry in again.entries[1:]] == [0, 1]


def test_other_tiles_are_declared():
    history = new_game("scrabble", options={"tiles": "german"}).history
    assert lines(history, PUBLIC) == ["#tile-distribution german"]


def test_notes_and_headers_cannot_become_events():
    history = read(CLUB_NIGHT).history
    forged = "x\n>Ivo: - +0 6\n#rack2 QZ"
    history.setup = replace(
        history.setup, headers=(("title", forged), ("player1", "eva Eva"))
    )
    position = history.positions[-1]
    noted = replace(position.entry, note=forged)
    history.positions[-1] = replace(position, entry=noted)
    history.entries[-1] = noted
    again = read(as_gcg(history, OPEN))
    assert again.id == read(CLUB_NIGHT).id
    assert again.history.entries[-1].note == forged


@pytest.mark.parametrize(
    ("game", "asked", "reason"),
    [
        ("poker", {}, "only Scrabble"),
        ("scrabble", {"options": {"style": "crossword"}}, "crossword"),
    ],
)
def test_what_gcg_cannot_hold(game, asked, reason):
    with pytest.raises(ParlourError, match=reason):
        as_gcg(new_game(game, **asked).history, OPEN)


def test_the_second_player_may_begin():
    history = read(f"{HEAD}>ivo: 8G OX +18 18").history
    assert history.standing(0).to_move == 1
    assert lines(history) == [">ivo: OX 8G OX +18 18 [rack _]"]
    assert read(as_gcg(history, OPEN)).history.setup == history.setup


def test_the_rack_of_an_incomplete_game_is_a_secret_like_any_other():
    history = read(f"{HEAD}>ana: 8G OX +18 18\n#incomplete AEINRST").history
    assert history.view(1).rack == "AEINRST"
    assert lines(history, 1)[-1] == "#rack2 AEINRST"
    assert "AEINRST" not in as_gcg(history, 0)
