import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.engine import narration
from domain.engine.events import OPEN, PUBLIC
from domain.engine.updates import redacted
from domain.errors import IllegalMove
from domain.message import label
from parlour.formats.gcg.reader import read
from parlour.formats.gcg.record import ImpossibleGame
from tests.domain.games.scrabble.scrabble_games import (
    CLUB_NIGHT,
    HEAD,
    best_plays,
)
from tests.logs import as_gcg, refused
from tests.playing import new_game

OPENING = HEAD + ">ana: AEHLOST 8G HALO +14 14\n"


@pytest.fixture
def history():
    return read(CLUB_NIGHT).history


def test_each_kind_of_line_becomes_one_move(history):
    assert [entry.move for entry in history.entries[1:]] == [
        "play 8G HALO +14 14 rack AEHLOST next DEINRST",
        "play J4 QUIZO +25 25 rack EIQRUZ?",
        "withdraw -25 0 rack EIQRUZ? next EIQRUZ?",
        "play K5 TINDERS +91 105 rack DEINRST next BCGMNPV",
        "challenge +5 110 rack BCGMNPV next BCGMNPV",
        "play G4 QUIcH +16 16 rack EIQRUZ? next RZ",
        "exchange CGV +0 110 rack BCGMNPV",
        "exchange 2 +0 16 rack RZ",
        "pass +0 110 next ABEMNOP",
        "overtime -10 6",
    ]
    assert read(CLUB_NIGHT).warnings == ()
    assert (history.standing().scores, history.finished) == ((110, 6), False)


def test_the_setup_is_that_of_a_game_played_elsewhere(history):
    setup = history.setup
    assert (setup.transcribed, setup.word_list) == (True, None)
    assert history.table.names == ("Ana Petrova", "Ivo")
    assert setup.headers == (
        ("title", "Club night"),
        ("lexicon", "CSW21"),
        ("table", "4"),
    )
    assert re.fullmatch("[0-9a-f]{32}", read(CLUB_NIGHT).id)


def test_notes_run_on_and_belong_to_the_event_before(history):
    assert {e.seq: e.note for e in history.entries if e.note} == {
        0: "Before the first move.",
        3: "Worth a try.\n#2 was better,\n\nand shorter.",
    }


def test_notes_keep_no_control_but_line_breaks():
    text = OPENING + "#note a\x1b[2J\tb\u202e\x00\n> c\n#player1 is me"
    note = read(text).history.entries[-1].note
    assert note == "a[2J b\n> c\n#player1 is me"


def test_the_logged_moves_give_the_same_events_again(history):
    again = type(history).begin(history.table, history.setup)
    for entry in history.entries[1:]:
        again.append(again.propose(entry.move, entry.seat))
    assert [e.events for e in again.entries] == [
        e.events for e in history.entries
    ]


def test_a_rack_is_in_view_before_its_move(history):
    assert history.view(OPEN, 0).racks == ("AEHLOST", "EIQRUZ?")
    assert history.view(0, 3).racks == ("DEINRST", None)
    assert history.view(1, 7).racks == (None, "RZ")
    assert history.view(1, 7).rack_sizes == (7, 7)


def test_others_hear_nothing_of_a_rack(history):
    heard = [redacted(history, e.seq, PUBLIC) for e in history.entries]
    assert heard[1].move == "play 8G HALO +14 14"
    assert heard[7].move == "exchange 3 +0 110"
    for entry in heard:
        assert "held" not in str(narration.sentences(history.table, entry))


def test_a_withdrawn_play_leaves_no_trace_but_on_the_sheet(history):
    before, after = history.view(OPEN, 1), history.view(OPEN, 3)
    for name in ("grid", "racks", "bag_count", "unseen", "scores"):
        assert getattr(after, name) == getattr(before, name)
    assert after.to_move == 0
    assert [str(turn.text) for turn in after.sheet[1:]] == [
        "J4 QUIZO",
        "withdrawn",
    ]
    stats = history.table.presenter.stats(history.standing_events(), 1)
    assert stats.records["best-word"].detail == "QUIcH"


def test_only_a_turn_with_a_whole_rack_can_be_judged(history):
    table, judged = history.table, []
    for entry in history.entries[1:]:
        view = history.view(entry.seat, entry.seq - 1)
        command = table.notation.parse(entry.move, view)
        if table.evaluator.can_judge(view, command):
            judged.append(entry.seq)
        else:
            assert not table.evaluator.compare(view, command)
    assert judged == [1, 2, 4, 6, 7]


def test_a_transcribed_game_takes_no_ordinary_move(history):
    with refused("not-a-line", IllegalMove):
        history.propose("pass")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n>", "\n\n  >"),
        (" +", "\t  +"),
        ("J4 QUIZ.", "j4 QUIZO"),
        ("J4 QUIZ.", "J4 QUIZ(O)"),
        ("AEHLOST", "tsolhea"),
        ("ana", "1"),
        (">ivo:", ">IVO:"),
        (">ana: - ", ">ana: _ -0 "),
        ("-10 6", "+-10 6"),
        ("#character-encoding UTF-8\n", "\ufeff"),
    ],
)
def test_the_same_game_saved_another_way(history, old, new):
    text = CLUB_NIGHT.replace("Petrova", "P").replace(old, new)
    transcript = read(text.replace("Ana P", "Ana Petrova"))
    assert old in CLUB_NIGHT
    assert transcript.id == read(CLUB_NIGHT).id
    assert transcript.history.entries == history.entries


@pytest.mark.parametrize(("old", "new"), [("Ivo", "Iva"), ("-CGV", "-CG")])
def test_other_players_or_moves_are_another_game(old, new):
    assert read(CLUB_NIGHT.replace(old, new)).id != read(CLUB_NIGHT).id


@pytest.mark.parametrize(
    ("ending", "scores"),
    [
        (">ana: (QI) +22 36", (36, 0)),
        (">ana: (QI) +11 25\n>ivo: IQ (IQ) -11 -11", (25, -11)),
        (">ana: (TIME) +12 26\n>ana: (time) -10 16", (16, 0)),
        (">ana: ? (?) +0 14\n>ivo: Z (Z) +-10 -10", (14, -10)),
    ],
)
def test_the_ways_to_end(ending, scores):
    transcript = read(OPENING + ending)
    assert transcript.warnings == ()
    assert transcript.history.finished
    assert transcript.history.standing().scores == scores


@pytest.mark.parametrize(
    ("lines", "warning", "score"),
    [
        (
            ">ivo: S 8G ....S +9 9",
            "score was written as 9, but it comes to 8",
            9,
        ),
        (
            ">ivo: S 8G ....S +9 8",
            "score was written as 9, but it comes to 8",
            8,
        ),
        (">ivo: S 8G ....S +8 18", "total was written as 18, but it", 18),
        (">ivo: - +0 5\n>ivo: - +0 5", "written as 5, but it comes to 0", 5),
        (">ivo: - +0 5\n>ivo: - +0 0", "written as 5, but it comes to 0", 0),
        (">ivo: (QI) +20 20", "written as 20, but it comes to 22", 20),
        (">ivo: Z (Z) -9 -9", "written as -9, but it comes to -10", -9),
    ],
)
def test_one_slip_is_kept_with_one_warning(lines, warning, score):
    transcript = read(OPENING + lines)
    (said,) = transcript.warnings
    assert said.args["line"] == 4
    assert warning in str(said)
    view = transcript.history.view(OPEN)
    assert view.scores == (14, score)
    assert [turn.miscounted for turn in view.sheet[:2]] == [False, True]


@pytest.mark.parametrize(
    ("line", "code", "args"),
    [
        (">eva: S 8G ....S +8 8", "unknown-name", {"given": '"eva"'}),
        (">ivo: S 8G ....T +8 8", "not-on-rack", {"rack": "S"}),
        (">ivo: S -T +0 0", "not-on-rack", {"rack": "S"}),
        (">ivo: S (T) -1 -1", "not-on-rack", {"rack": "S"}),
        (">ivo: S -8 +0 0", "exchange-size", {}),
        (">ivo: ABCDEFG 8J .ABCDEFG +8 8", "off-board", {}),
        (">ivo: S 8P S +1 1", "no-such-square", {"it": '"8P"'}),
        (">ivo: AS 1A AS +6 6", "not-joined", {}),
        (">ivo: AS G8 AS +6 6", "square-taken", {"old": "H"}),
        (">ivo: AS G7 A.. +6 6", "dot-on-empty", {"square": "G9"}),
        (">ivo: ABCDEFGI - +0 0", "rack-size", {"n": 8}),
        (">ivo: G7 A.AAAAAAA +6 6", "play-size", {}),
        (">ivo: A1 - +0 0", "no-such-tile", {"set": label("English")}),
        (">ivo: HH - +0 0", "too-many-tiles", {"n": 3, "tile": '"H"'}),
        ("#rack2 HH", "too-many-tiles", {"n": 3, "tile": '"H"'}),
        ("#rack1 A%", "no-such-tile", {"set": label("English")}),
        (">ivo: S -- -14 -14", "nothing-to-withdraw", {}),
        (">ivo: S 8G ....S +8", "not-an-event", {}),
        ("ivo: S 8G ....S +8 8", "not-gcg", {}),
        ("#player1 eva Eva", "named-twice", {}),
        ("#player3 eva Eva", "player-count", {}),
    ],
)
def test_an_impossible_line_is_named(line, code, args):
    with refused(code, ImpossibleGame, line=4, **args):
        read(OPENING + line)


@pytest.mark.parametrize(
    ("text", "line", "code", "args"),
    [
        ("", 1, "no-player", {"n": 1}),
        ("#player1 a A\n>a: - +0 0\n#player2 b B", 2, "no-player", {"n": 2}),
        (HEAD + "#player5 e E", 3, "player-count", {}),
        ("#player1 a A\x1b[2J", 1, "name-has-control", {}),
        (HEAD + "#player4 d D", 3, "no-player", {"n": 3}),
        (OPENING + ">ana: (AAEEIIOO) +8 22", 4, "rack-size", {"n": 8}),
        (
            OPENING + ">ana: (A) +2 16\n>ivo: - +0 0",
            5,
            "game-over",
            {},
        ),
        (
            OPENING + "#note x\n>eva: - +0 0",
            5,
            "unknown-name",
            {"kind": label("player")},
        ),
        (HEAD + ">ana: - +0 0\n" * 1001, 1003, "too-long", {}),
        (
            "#tile-distribution x\n" + OPENING.replace("14", "9"),
            1,
            "unknown-name",
            {"kind": label("tile set")},
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_impossible_file_is_refused(text, line, code, args):
    with refused(code, ImpossibleGame, line=line, **args):
        read(text)


def test_a_game_may_have_no_events_and_namesakes():
    history = read("#player2 b ana\n#player1 Ana\n#rack2 zebra").history
    assert history.table.names == ("Ana", "ana 2")
    assert (history.last_seq, history.view(OPEN).racks) == (0, ("", "ABERZ"))


GERMAN_WITHOUT_UMLAUTS = """\
>ana: 8G WO +10 10
>ivo: 8G ..Y +15 15
>ana: 8G ...M +18 28
>ivo: 8G ....H +20 35
"""


@pytest.mark.parametrize(
    ("lines", "tiles"),
    [
        (">ana: 8G ŹLE +24 24", "polish"),
        (">ana: 8G Z\u0301LE +24 24", "polish"),
        (">ana: 8G ЩИт +22 22", "bulgarian"),
        ("#tile-distribution english\n>ana: 8G ÖL +20 20", "german"),
        ("#tile-distribution German\n>ana: 8G WO +10 10", "german"),
        ("#tile-distribution nwl\n>ana: 8G WO +10 10", "english"),
        (GERMAN_WITHOUT_UMLAUTS, "german"),
        ("#tile-distribution french\n>ana: 8G KIWI +44 44", "french"),
        ("#tile-distribution dutch\n>ana: 8G KIWI +20 20", "dutch"),
        (">ana: 8G ЁЖ +16 16", "russian"),
        (">ana: 8G УХ +14 14", "russian"),
        (">ana: 8G УХ +20 20", "bulgarian"),
    ],
)
def test_the_tile_set_is_told_from_the_file(lines, tiles):
    transcript = read(HEAD + lines)
    assert transcript.history.setup.options["tiles"] == tiles
    assert transcript.warnings == ()


def test_a_slip_does_not_hide_the_tile_set():
    game = new_game("scrabble", seed="slip", options={"tiles": "german"})
    for _ in islice(best_plays(game), 13):
        pass
    text = as_gcg(game.history, PUBLIC).replace("#tile-distribution german", "")
    assert text.isascii()
    transcript = read(re.sub(r"\+[0-9]+", "+999", text, count=1))
    assert transcript.history.setup.options["tiles"] == "german"
    assert len(transcript.warnings) == 1


@pytest.mark.parametrize("text", ["#rack1 then", "#incomplete analysis"])
def test_a_note_runs_on_over_a_pragma_that_gives_no_rack(text):
    history = read(f"{HEAD}>ana: 8G OX +18 18\n#note a\n{text}\nb").history
    assert history.entries[1].note == f"a\n{text}\nb"


def test_a_challenge_may_be_in_capitals():
    history = read(f"{HEAD}>ana: 8G OX +18 18\n>ana: (CHALLENGE) +5 23").history
    assert history.entries[2].move == "challenge +5 23"


def test_an_exchange_of_a_dozen_is_refused_for_its_size():
    with refused("exchange-size", ImpossibleGame):
        read(f"{HEAD}>ana: -12 +0 0")


WORDS = re.split(r"(\s)", CLUB_NIGHT)
ODD = [
    *"#>:()?._-+\n\r\x00ßŹ²٣",
    "--",
    "(Q)",
    "rack",
    "next",
    "#note",
    "9" * 30,
]
EDITS = st.tuples(
    st.integers(0, len(WORDS) - 1),
    st.sampled_from(WORDS + ODD) | st.text(max_size=3),
)


@settings(max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_any_text_is_refused_or_survives_a_round_trip(edits):
    words = dict(enumerate(WORDS)) | dict(edits)
    try:
        first = read("".join(words.values()))
    except ImpossibleGame as error:
        refusal = str(error)
    else:
        again = read(as_gcg(first.history, OPEN))
        assert again.id == first.id
        assert again.history.entries == first.history.entries
        return
    assert re.match(r"Line \d+: ", refusal)
    assert refusal.isprintable()
