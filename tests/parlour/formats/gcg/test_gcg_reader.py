import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.engine import narration
from domain.engine.events import OPEN, PUBLIC
from domain.errors import IllegalMove
from parlour.formats.gcg import ImpossibleGame, read, write
from tests.domain.games.scrabble.scrabble_games import (
    CLUB_NIGHT,
    HEAD,
    best_plays,
)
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
    assert setup.names == ("Ana Petrova", "Ivo")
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
    again = type(history).begin(history.rules, history.setup)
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
    heard = [narration.seen_move(history, e, PUBLIC) for e in history.entries]
    assert heard[1] == "play 8G HALO +14 14"
    assert heard[7] == "exchange 3 +0 110"
    for entry in history.entries:
        assert "held" not in str(narration.sentences(history, entry, PUBLIC))


def test_a_withdrawn_play_leaves_no_trace_but_on_the_sheet(history):
    before, after = history.view(OPEN, 1), history.view(OPEN, 3)
    for name in ("grid", "racks", "bag_count", "unseen", "scores"):
        assert getattr(after, name) == getattr(before, name)
    assert after.to_move == 0
    assert [turn.text for turn in after.sheet[1:]] == ["J4 QUIZO", "withdrawn"]
    facts = history.rules.facts(history.standing_events())
    assert facts[1].records["Best word"].label == "QUIcH"


def test_only_a_turn_with_a_whole_rack_can_be_judged(history):
    rules, judged = history.rules, []
    for before, entry in zip(
        history.positions, history.entries[1:], strict=False
    ):
        view = rules.view(before.state, entry.seat)
        command = rules.parse(entry.move, before.state)
        if rules.can_appraise(view, command):
            judged.append(entry.seq)
        else:
            assert rules.appraise(view, command) is None
    assert judged == [1, 2, 4, 6, 7]


def test_a_transcribed_game_takes_no_ordinary_move(history):
    with pytest.raises(IllegalMove, match="played elsewhere"):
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
        ("+14 14", "+14 14 HA, LO"),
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
    assert said.startswith("Line 4: ")
    assert warning in said
    view = transcript.history.view(OPEN)
    assert view.scores == (14, score)
    assert [turn.miscounted for turn in view.sheet[:2]] == [False, True]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (">eva: S 8G ....S +8 8", 'no player "eva"'),
        (">ivo: S 8G ....T +8 8", "has no T"),
        (">ivo: S -T +0 0", "has no T"),
        (">ivo: S (T) -1 -1", "has no T"),
        (">ivo: S -8 +0 0", "1 to 7 tiles"),
        (">ivo: ABCDEFG 8J .ABCDEFG +8 8", "off the board"),
        (">ivo: S 8P S +1 1", 'no square "8P"'),
        (">ivo: AS 1A AS +6 6", "must touch"),
        (">ivo: AS G8 AS +6 6", "already holds H"),
        (">ivo: AS G7 A.. +6 6", "G9 is empty"),
        (">ivo: ABCDEFGI - +0 0", "7 tiles at most"),
        (">ivo: G7 A.AAAAAAA +6 6", "7 tiles at most"),
        (">ivo: A1 - +0 0", "among the English tiles"),
        (">ivo: HH - +0 0", 'hold 3 of "H"'),
        ("#rack2 HH", 'hold 3 of "H"'),
        ("#rack1 A%", "among the English tiles"),
        (">ivo: S -- -14 -14", "nothing to withdraw"),
        (">ivo: S 8G ....S +8", "is not an event"),
        ("ivo: S 8G ....S +8 8", "is not GCG"),
        ("#player1 eva Eva", "named before"),
        ("#player3 eva Eva", "two players"),
    ],
)
def test_an_impossible_line_is_named(line, reason):
    with pytest.raises(ImpossibleGame, match=f"^Line 4: .*{reason}"):
        read(OPENING + line)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", "Line 1: No #player1"),
        ("#player1 a A\n>a: - +0 0\n#player2 b B", "Line 2: No #player2"),
        ("#player1 a A\n#player2 a B", "Line 2: Both players"),
        ("#player1 a A\x1b[2J", "Line 1: The name"),
        (f"#player1 a {'A' * 41}", "Line 1: A name has 1 to 40"),
        (
            OPENING + ">ana: (A) +2 16\n>ivo: - +0 0",
            "Line 5: The game was over",
        ),
        (OPENING + "#note x\n>eva: - +0 0", "Line 5: There is no player"),
        (HEAD + ">ana: - +0 0\n" * 1001, "Line 1003: No game has more"),
        (
            "#tile-distribution x\n" + OPENING.replace("14", "9"),
            "Line 1: .*set",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_an_impossible_file_is_refused(text, refusal):
    with pytest.raises(ImpossibleGame, match=f"^{refusal}"):
        read(text)


def test_a_game_may_have_no_events_and_namesakes():
    history = read("#player2 b ana\n#player1 Ana\n#rack2 zebra").history
    assert history.setup.names == ("Ana", "ana 2")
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
    text = write(game.history, PUBLIC).replace("#tile-distribution german", "")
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
    with pytest.raises(ImpossibleGame, match="1 to 7 tiles"):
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
        again = read(write(first.history, OPEN))
        assert again.id == first.id
        assert again.history.entries == first.history.entries
        return
    assert re.match(r"Line \d+: ", refusal)
    assert refusal.isprintable()
