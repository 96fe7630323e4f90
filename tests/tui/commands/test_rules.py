"""Named tables and house rules, from a shell."""

import json

import pytest

import parlour
from parlour import open_log
from parlour.services.settings import load_settings
from storage.local.paths import settings_path
from tests.domain.games.belote.dealing import MIXED, deck_for, play

FLAT = "-o", "capot=flat"


def last_options():
    with open_log() as log:
        return log.open("last").history.setup.options


def tables():
    return load_settings()[0].tables.get("belote", {})


def test_a_saved_table_starts_a_game_whose_log_has_the_options(cli):
    cli("rules", "belote", *FLAT, "--save", "Петък")
    cli("play", "belote", "--rules", "петък", "--plain")
    assert last_options() == tables()["Петък"]
    assert last_options()["capot"] == "flat"
    assert load_settings()[0].games["belote"].options == last_options()


def test_a_new_name_saves_and_a_known_one_is_only_varied(cli):
    done = cli("play", "belote", "--rules", "club", *FLAT, "--plain")
    assert '"club"' in done.err
    cli("play", "belote", "--rules", "club", "-o", "target=51", "--plain")
    assert (last_options()["capot"], last_options()["target"]) == ("flat", 51)
    assert tables()["club"]["target"] == 151


def test_simulate_takes_a_table(cli):
    cli("rules", "belote", *FLAT, "-o", "target=1", "--save", "quick")
    cli("simulate", "belote", "--games", 1, "--rules", "quick", "--save")
    assert last_options() == tables()["quick"]
    assert not load_settings()[0].games


def test_a_table_is_replaced_and_forgotten(cli):
    cli("rules", "belote", *FLAT, "--save", "club")
    cli(
        "rules", "belote", "--rules", "club", "-o", "target=9", "--save", "CLUB"
    )
    ((name, options),) = tables().items()
    assert (name, options["target"], options["capot"]) == ("CLUB", 9, "flat")
    assert '"CLUB"' in cli("rules", "belote").out
    cli("rules", "belote", "--forget", "club")
    assert tables() == {}


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("play belote --rules clbu", '"club"'),
        ("play santase --rules club", "There are none"),
        ("play belote --rules new -o capot=x", "doubled, flat"),
        ("play belote --rules new -o kapot=flat", "undertrump"),
        ("play belote --rules new -o capot=flat --player bot:x", "medium"),
        ("play belote --rules \x1b[2J -o capot=flat", "control"),
    ],
)
def test_a_refused_command_names_the_cause_and_saves_nothing(cli, words, named):
    cli("rules", "belote", *FLAT, "--save", "club")
    before = settings_path().read_bytes()
    assert named in cli.refusal(*words.split(), "--plain")
    assert settings_path().read_bytes() == before
    assert cli.json("list") == []


def test_a_table_that_was_edited_wrongly_is_named(cli):
    edited = {"tables": {"belote": {"club": {"capot": "flatt"}}}}
    settings_path().write_text(json.dumps(edited))
    said = cli.refusal("play", "belote", "--rules", "club", "--plain")
    assert '"club"' in said
    assert "doubled, flat" in said


def test_damaged_settings_never_pass_for_a_missing_table(cli):
    settings_path().write_text("{")
    said = cli.refusal("play", "belote", "--rules", "club", *FLAT, "--plain")
    assert str(settings_path()) in said
    assert settings_path().read_text() == "{"


def test_the_line_mode_tells_the_rules_and_keeps_no_count(cli):
    words = "play", "santase", "--plain", "--seed", "a"
    typed = "rules\ntable\nJH\nhand\n"
    assert "of 66" in cli(*words, typed=typed).out
    said = cli(*words, "-o", "claim=manual", typed=typed).out
    assert "of 66" not in said
    assert said.count("claim=manual") == 2
    assert "type claim" in said


def test_an_announced_card_is_spoken_as_a_card(cli):
    with open_log() as log:
        asked = {"deals": [deck_for(MIXED)], "options": {"declare": "manual"}}
        play(log.new_game("belote", **asked), "bid hearts, pass, pass, pass")
    said = cli("resume", "--spoken").out
    assert "Type declare" in said
    assert "king of hearts belote" in said.lower()


def test_python_shares_the_tables(cli):
    parlour.save_table("belote", "club", {"capot": "FLAT"})
    cli("play", "belote", "--rules", "club", "--plain")
    assert parlour.named_table("belote", "club") == last_options()
    assert last_options()["capot"] == "flat"
