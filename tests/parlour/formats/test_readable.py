"""Text and CSV."""

import csv
import io
import json

from domain.cards.card import Card
from domain.engine.events import OPEN, PUBLIC
from domain.engine.picture import Picture, Spread, Square, Tile
from domain.message import verbatim
from parlour.formats import csv as csv_format
from parlour.formats import text as text_format
from parlour.formats.drawing import Drawing
from parlour.formats.gcg.reader import read
from parlour.formats.transcript import Transcript
from parlour.text import sanitize
from tests.logs import imported, transcript_of
from tests.playing import new_game, play_at_random

SHEET = """#player1 a Ana
#player2 b Bo
>a: ACEHRST 8G CAT +10 10
#note =HYPERLINK("x")
a second line
>b: DEEGNOS H7 D.E +99 99
>b: DEEGNOS -- -99 0
"""


def telling(name, moves, viewer=OPEN, **asked):
    game = play_at_random(new_game(name, seed="friday", **asked), moves)
    return transcript_of(game.history, viewer)


def transcribed(viewer):
    return transcript_of(read(SHEET).history, viewer)


def as_text(*games):
    return "".join(text_format.write(games))


def as_rows(*games):
    text = "".join(csv_format.write(games))
    assert text.startswith("\ufeffid,game,seq,at,seat,player,move,event,card,")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_controls_are_spelt_out():
    assert sanitize("a\x1b[2J\u202e\r\nЖ\t♠") == "a\\x1b[2J\\u202e\\r\nЖ ♠"


def test_a_picture_in_lines():
    ace = Card.parse("AS")
    spreads = (
        Spread(verbatim("Hand"), (ace, Card.parse("10H")), numbered=True),
        Spread(verbatim("Stock"), (None, ace), note=verbatim("12 cards")),
        Spread(verbatim("Rival"), (None, None)),
        Spread(verbatim("Rack"), (Tile("Q", 10), Tile("?", 0))),
        Spread(verbatim("Trick"), ()),
    )
    board = (
        (Square("TW"), Square("")),
        (Square("TW", Tile("A", 1)), Square("", Tile("t", 0))),
    )
    assert Drawing().picture(
        Picture(verbatim("Top"), spreads, (verbatim("End."),), board)
    ) == [
        "Top",
        "     A B",
        "   +-----+",
        " 1 | = . |   = triple word",
        " 2 | A t |   A small letter is a blank.",
        "   +-----+",
        "Hand:",
        "1   | 2",
        "A♠  | 10♥",
        "Stock (12 cards): ## A♠",
        "Rival: 2 face down",
        "Rack: Q ? (worth 10 0)",
        "Trick: none",
        "End.",
    ]


def test_text_numbers_the_moves_and_gives_the_seed_only_in_the_open():
    text = as_text(telling("poker", 1))
    assert "\n   0. You sat down with 200 credits.\n   1. You bet " in text
    assert "\nSeed: friday\n" in text
    assert "friday" not in as_text(telling("poker", 1, viewer=0))


def test_text_has_the_notes_and_miscounts_of_a_transcribed_game():
    text = as_text(transcribed(OPEN))
    assert 'Note: =HYPERLINK("x")\n            a second line\n' in text
    assert "Miscount: " in text
    for viewer in (PUBLIC, 1):
        assert "HYPERLINK" not in as_text(transcribed(viewer))


def test_csv_has_a_row_for_each_event_under_one_heading():
    games = [telling("santase", 2, players=["Иво"]), telling("poker", 2)]
    rows = as_rows(*games)
    entries = [entry for game in games for entry in game.history.entries]
    assert len(rows) == sum(len(entry.events) for entry in entries)
    move = games[0].history.entries[1].move
    assert rows[1] == {
        "id": games[0].id,
        "game": "santase",
        "seq": "1",
        "at": games[0].history.entries[1].at,
        "seat": "0",
        "player": "Иво",
        "move": move,
        "event": "card-played",
        "card": Card.parse(move.split()[1]).short,
        "points": "",
        "data": "{}",
        "stands": "true",
        "marks": "chosen-seed",
        "bot": "",
        "deal": "1",
    }
    assert json.loads(rows[-3]["data"])["cards"][:2] == ["9♥", "6♠"]


def test_csv_defuses_formulas_and_leaves_numbers_alone():
    names = ["=1+1", "+x", "-5", '@a,"b"']
    rows = as_rows(telling("belote", 4, players=names))
    assert {row["player"] for row in rows} - {""} == {f"'{n}" for n in names}
    rows = as_rows(transcribed(OPEN))
    assert "-99" in [row["points"] for row in rows]
    notes = [json.loads(row["data"]).get("note") for row in rows]
    assert list(filter(None, notes)) == ['=HYPERLINK("x")\na second line']


def test_csv_marks_a_game_that_was_stored_with_a_fault(log):
    imported(log, SHEET)
    rows = as_rows(Transcript(log.store.read("last"), OPEN))
    assert all("faulty" in row["marks"].split() for row in rows)


def test_csv_says_what_stands_and_which_bot_played():
    game = new_game("santase", players=["Ana", "bot:hard"])
    play_at_random(game, 2).play("take back", seat=0)
    history = play_at_random(game, 2).history
    rows = as_rows(transcript_of(history, simulated=True))
    fallen = {row["move"] for row in rows if row["stands"] == "false"}
    standing = {int(row["seq"]) for row in rows if row["stands"] == "true"}
    assert "take back" in fallen
    assert standing == {0, 4, 5}
    assert {row["marks"] for row in rows} == {"taken-back simulated"}
    bots = {(row["seat"], row["bot"]) for row in rows if row["seat"]}
    assert bots == {("0", ""), ("1", "hard")}
