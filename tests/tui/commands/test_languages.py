import json
import re
import subprocess
import sys

import pytest

from domain.catalogue import GAMES
from parlour.services.language import preferred_language
from parlour.text import languages
from tests.playing import play_at_random
from tui.commands.main import COMMANDS

CYRILLIC = re.compile("[а-я]{4}")
LATIN = re.compile(r"\b[a-z]{3,}\b")


def saved(log, name, moves=150):
    options = {"target": 2} if name == "santase" else {}
    game = log.new_game(name, seed="7", options=options)
    return play_at_random(game, 12 if name == "scrabble" else moves).id


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("code", languages()[1:])
def test_every_game_is_told_and_reviewed(cli, log, name, code):
    game = saved(log, name, 45)
    reviewed = ["--review"] if GAMES[name].evaluator else []
    commands = (
        ["export", game, "--format", "text", "--open", *reviewed],
        ["replay", game, "--plain"],
        ["deals", game],
        ["stats"],
        ["list"],
    )
    told = "".join(cli(*words, "--language", code).out for words in commands)
    assert "{" not in told
    if code != "de":
        told = re.sub(r"\S*[\d=]\S*|Jacks or Better", "", told)
        assert LATIN.findall(told) == []


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("bg", "Ти пасуваш. Изток "),
        ("de", "Du passt. Ost "),
        ("ru", "Вы пасуете. Восток "),
    ],
)
def test_a_move_is_typed_in_the_language_and_stored_in_english(
    cli, log, code, sentence
):
    typed = {"de": "weiter"}.get(code, "пас")
    said = cli("play", "belote", "--plain", "--language", code, typed=typed).out
    assert sentence in " ".join(said.split())
    history = log.store.read("last").history
    assert history.entries[1].move == "pass"
    assert history.table.names == ("You", "East", "North", "West")


@pytest.mark.parametrize(
    ("game", "code", "typed", "move"),
    [
        ("belote", "bg", "обяви всичко коз", "bid all-trumps"),
        ("belote", "de", "Biete Herz", "bid hearts"),
        ("belote", "ru", "bid spades", "bid spades"),
        ("belote", "ru", "сдаюсь", "resign"),
        ("poker", "de", "setze 5", "bet 5"),
        ("war", "ru", "открыть", "turn"),
    ],
)
def test_typed_moves(cli, log, game, code, typed, move):
    cli("play", game, "--plain", "--language", code, typed=typed)
    assert log.store.read("last").history.entries[1].move == move


def test_what_programs_read_stays_english(cli, log):
    for name in GAMES:
        saved(log, name, 20)
    for words in (
        "list --json",
        "stats --json",
        "audit --all --json",
        "deals last --json",
        "export --all --format csv",
        "export last --format gcg --open",
    ):
        assert (
            cli(*words.split(), "--language=ru").out == cli(*words.split()).out
        )


def test_the_flag_then_the_variable_then_the_setting_then_the_system(
    cli, monkeypatch, tmp_path
):
    def refusal(*flag):
        return cli.refusal(*flag, "show", "last")

    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "There is no" in refusal()  # In a pipe.
    cli.is_terminal = True
    assert "Партии" in refusal()
    (tmp_path / "settings.json").write_text(json.dumps({"language": "de"}))
    assert "Partie" in refusal()
    monkeypatch.setenv("PARLOUR_LANGUAGE", "bg")
    assert "Няма игра" in refusal()
    assert "There is no" in refusal("--language", "en")
    assert "en, bg, de, ru" in refusal("--language", "xx")


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such variables")
def test_the_first_of_the_systems_languages_that_is_known(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr:de:en")
    assert preferred_language("") == "en"
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert preferred_language("") == "de"


def test_numbers_and_searches_are_in_the_language(cli, log):
    game = log.new_game("poker", options={"credits": 12_345})
    game.play("bet 1")
    assert "12.344" in cli("show", "last", "--language", "de").out
    saved(log, "belote")
    found = (
        cli.json("find", word, "--language", code)
        for word, code in (("doubled", "en"), ("Контра", "ru"))
    )
    assert next(found) == next(found) != []


def test_the_page_is_in_the_language(cli, log):
    saved(log, "war", 3)
    page = cli("export", "last", "--format", "html", "--language", "bg").out
    assert '<html lang="bg">' in page
    assert 'aria-label="Напред"' in page


@pytest.mark.parametrize(
    "words", ["--help", "play --help", "show", "shov", "list --x"]
)
def test_help_and_misuse_are_in_the_language(words):
    """In a new process, since help is worded as a command is imported."""
    command = [
        sys.executable,
        "-m",
        "parlour",
        "--language",
        "ru",
        *words.split(),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    said = done.stdout + done.stderr
    assert CYRILLIC.search(said)
    assert not re.search(
        r"Usage|Options|Show |Missing|No such|Did you|\.\.\.$", said
    )
    assert words != "--help" or all(
        name.split()[0] in said for name in COMMANDS
    )
