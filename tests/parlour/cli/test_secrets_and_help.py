"""A running game keeps its seed, and help leaves a trace."""

import json

import pytest

from domain.errors import SecretsHidden
from tests.logs import save, tamper

SEED = "unguessable"


@pytest.mark.parametrize(
    "more",
    [[], ["--format", "jsonl"], ["--output", "a.jsonl"], ["--output", "a"]],
)
def test_json_lines_of_a_running_game_need_open(cli, log, tmp_path, more):
    save(log, seed=SEED)
    said = cli.refusal("export", "last", *more)
    assert "--open" in said
    assert SEED not in said
    assert not list(tmp_path.glob("a*"))
    assert SEED in cli("export", "last", "--open").out
    assert SEED in cli("export", "--all").out


def test_a_finished_game_needs_no_flag_and_a_running_one_is_left_out(cli, log):
    running, over = save(log, seed=SEED), save(log, seed="known")
    over.play("resign")
    done = cli("export", over.id, running.id, status=1)
    assert "known" in done.out
    assert SEED not in done.out
    assert running.id[:8] in done.err


def test_a_summary_that_lies_opens_no_game(cli, log):
    save(log, seed=SEED)
    lie = "replace(summary, '\"finished\":false', '\"finished\":true')"
    tamper(log, f"UPDATE games SET finished = 1, summary = {lie}")
    assert "--open" in cli.refusal("export", "last")
    with pytest.raises(SecretsHidden):
        log.lines("last")


def test_an_unknown_ending_chooses_no_format(cli, log, tmp_path):
    save(log).play("resign")
    assert ".csv" in cli.refusal("export", "last", "--output", "game.xlsx")
    assert not (tmp_path / "game.xlsx").exists()
    cli("export", "last", "--output", "game.xlsx", "--format", "csv")


def test_a_hint_is_noted_on_the_next_move_alone(cli):
    typed = "bet 5\nhint\nstand\nbet 5\nstand\ncash out\n"
    cli("play", "poker", "--plain", "--seed", "friday", typed=typed)
    entries = map(json.loads, cli("export", "last").out.splitlines())
    assert [e["seq"] for e in entries if "hint" in e] == [2]
    assert "hinted" in cli.json("audit", "last")[0]["marks"]
    assert "took a hint" in cli("replay", "--plain").out
    assert "after a hint" in cli("review", "last").out


def test_a_hinted_game_is_kept_apart(cli):
    cli("play", "poker", "--plain", typed="bet 5\nhint\nstand\ncash out\n")
    statistics = cli.json("stats")
    assert (len(statistics["games"]), len(statistics["marked"])) == (0, 1)


def test_leaving_the_table_does_not_wipe_out_a_hint(cli, log):
    cli("play", "poker", "--plain", typed="bet 5\nhint\nquit\n")
    cli("resume", "--plain", typed="stand\n")
    assert log.games()[0].marks == ("hinted",)


def test_a_hint_in_python_changes_nothing(log):
    game = log.new_game("poker")
    game.play(game.hint())
    assert log.games()[0].marks == ()


def test_a_rival_learns_of_a_hint_but_not_its_card(cli, log):
    game = log.new_game("santase", players=["Ana", "Ivo"], seed="s")
    hinted, played = game.legal_moves()[:2]
    game.note_help(hint=hinted)
    game.play(played)
    told = cli("export", "last", "--format", "text", "--as", "Ivo").out
    assert "Ana took a hint.\n" in told


@pytest.mark.parametrize("name", ["poker", "santase", "belote", "scrabble"])
def test_any_move_can_be_the_hint(log, name):
    for hint in save(log, name, 0).legal_moves()[-8:]:
        game = save(log, name, 0)
        game.note_help(hint=hint)
        game.play(hint)
        assert log.open(game.id).history.entries[1].hint == hint
