"""What release 1.0 stored, printed and documented, seen from outside.

Commit d082a25 wrote the fixture, and it is never regenerated. If a test here
fails, somebody's saved games or scripts have stopped working.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import parlour

FIXTURE = Path(__file__).parent / "fixtures" / "release-1.0"
FLAGS = {
    "": "--db --version --install-completion",
    "play": "--seed --player -o --option --plain --spoken",
    "resume": "--plain --spoken",
    "replay": "--as --open --plain --spoken",
    "list": "--game --limit --bin --json",
    "show": "--move --as --open --spoken",
    "export": "--all --format --as --open --output --force",
    "import": "",
    "audit": "--all --receipt --json",
    "fork": "--move",
    "review": "--as --open --words --json",
    "stats": "--game --json",
    "simulate": "--games --player --seed -o --option --jobs --save --json",
    "odds": "--paytable --json",
    "words add": "--encoding",
    "words list": "--json",
    "words check": "--words",
    "delete": "",
    "restore": "",
    "backup": "--force",
    "rebuild": "",
}
DECK = (
    "top_card bottom_card draw_top_card draw_bottom_card shuffle sort deal size"
)
HAND = "add replace display size"
NAMES = {
    "parlour": """new_game open_log Game Log ParlourError IllegalMove
        MistypedMove GameMovedOn poker_holds poker_return scrabble_plays Card
        Rank Suit NAMES SUITS Deck WarDeck BeloteDeck SixtySixDeck Hand WarHand
        BeloteHand SixtySixHand to_name to_suit is_valid_card is_valid_hand
        compare_cards sort_hand is_flush is_straight is_straight_flush
        is_royal_flush classify_hand Board""",
    "game": "to_move legal_moves play hint scores winners view id receipt",
    "log": "new_game open fork games lines delete restore backup",
    "log.games()[0]": """id game names scores winners moves finished started
        receipt marks""",
    "parlour.poker_holds('AS KS QS JS 2D'.split())[0]": "cards value",
    "parlour.scrabble_plays(['.' * 15] * 15, 'CAT')[0]": "move score",
    "parlour.Card('king', 'clubs')": "short code parse rank suit",
    "parlour.Deck()": DECK,
    "parlour.WarDeck().deal()": f"{HAND} play_card allows_face_up",
    "parlour.SixtySixDeck().deal()": f"{HAND} has_twenty has_forty",
    "parlour.BeloteDeck().deal()": f"""{HAND} highest_of_suit has_belote
        has_tierce has_quarte has_quint has_carre_of_jacks has_carre_of_nines
        has_carre_of_aces""",
    "parlour.Board()": """get get_all_letters printable place_initial_word
        place_word_right place_word_down try_word_right try_word_down try_word
        try_letters_in_range update_points points""",
}


@pytest.fixture
def old_log(tmp_path):
    return shutil.copy(FIXTURE / "games.db", tmp_path / "games.db")


def run(*words):
    command = [sys.executable, "-m", "parlour", *map(str, words)]
    return subprocess.run(command, capture_output=True, check=True).stdout


def golden(name):
    printed = json.loads((FIXTURE / f"{name}.json").read_bytes())
    return regraded(printed) if name == "review" else printed


def regraded(reviews):
    """The changelog's one change: a hold is graded by its share of the bet."""
    (review,) = reviews
    review["moves"][1]["grade"] = "mistake"  # 0.26 credits of a bet of 1.
    return reviews


def with_keys_of(old, new):
    """`new` without the keys that it has gained, which break no script."""
    if isinstance(old, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return pytest.approx(new) if isinstance(new, float) else new


@pytest.mark.parametrize("source", ["games.db", "games.jsonl"])
@pytest.mark.parametrize("name", ["list", "audit", "stats", "review"])
def test_json_is_as_it_was(tmp_path, name, source):
    if source == "games.db":
        shutil.copy(FIXTURE / source, tmp_path)
    else:
        run("import", FIXTURE / source)
    more = {"audit": ["--all"], "review": [golden("review")[0]["id"]]}
    printed = json.loads(run(name, *more.get(name, []), "--json"))
    assert with_keys_of(golden(name), printed) == golden(name)


def test_the_export_is_the_same_bytes(old_log):
    assert run("export", "--all") == (FIXTURE / "games.jsonl").read_bytes()


def test_every_move_is_told_in_the_same_words(old_log):
    def moves(text):
        return re.findall(r"(?m)^(?: *\d+\. | {6}\S).*", text.decode())

    told = moves(run("export", "--all", "--format", "text", "--open"))
    assert told == moves((FIXTURE / "games.txt").read_bytes())
    assert len(told) > 300


def test_the_same_moves_are_stored_in_the_same_form():
    """So a field that an event gains cannot change what old moves write."""
    lines = (FIXTURE / "games.jsonl").read_bytes().splitlines()
    for entry in map(json.loads, lines):
        if entry["seq"] == 0:
            names = [player["name"] for player in entry["players"]]
            asked = entry["game"], entry["seed"], entry["options"], names
            game = parlour.new_game(*asked)
        else:
            assert game.play(entry["move"], entry["seat"]) == entry["events"]


def test_every_unfinished_game_goes_on(old_log):
    with parlour.open_log(old_log) as log:
        unfinished = log.games(finished=False)
        for summary in unfinished:
            game = log.open(summary.id)
            game.play(game.legal_moves()[0])
    assert len(unfinished) == 5
    assert all(
        game["ok"] for game in json.loads(run("audit", "--all", "--json"))
    )


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_keeps_its_flags(command):
    offered = re.findall(r"-[-\w]+", run(*command.split(), "--help").decode())
    assert {*FLAGS[command].split(), "--db"} <= set(offered)


@pytest.mark.parametrize("owner", NAMES)
def test_every_documented_name_is_there(old_log, owner):
    with parlour.open_log(old_log) as log:
        known = {"parlour": parlour, "log": log, "game": log.open("last")}
        value = eval(owner, known)
    assert [n for n in NAMES[owner].split() if not hasattr(value, n)] == []
