"""Tab, as bash and zsh ask for it."""

import re
from pathlib import Path

import pytest

from parlour import open_log


@pytest.fixture
def tab(cli, monkeypatch):
    def offers(line):
        """Bash breaks the line at = and : as well as at spaces."""
        words = re.findall(r"[=:]|[^\s=:]+|(?<= )$", f"parlour {line}")
        monkeypatch.setenv("_PARLOUR_COMPLETE", "complete_bash")
        monkeypatch.setenv("COMP_WORDS", "\n".join(words))
        monkeypatch.setenv("COMP_CWORD", str(len(words) - 1))
        said = cli().out.split()
        monkeypatch.delenv("_PARLOUR_COMPLETE")
        return said

    return offers


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("play santase -o ", "target= failed-close= claim= clock="),
        ("play Santase --option f", "failed-close=3 failed-close=2"),
        ("simulate scrabble -o style=", "standard crossword"),
        ("play scrabble -o style=standard -o tiles=ge", "german"),
        ("play scrabble -o words=", "english"),
        ("play -o ", ""),
        ("play belote --player bot:h", "hard"),
        (
            "simulate war --player b",
            "bot:random bot:easy bot:medium bot:hard bot:expert",
        ),
        ("export last --format=h", "html"),
        ("words check --words ", "english"),
        ("words ", "add list check find"),
    ],
)
def test_values_are_offered(tab, line, offered):
    assert tab(line) == offered.split()


def test_zsh_gets_whole_words(cli, monkeypatch):
    monkeypatch.setenv("_PARLOUR_COMPLETE", "complete_zsh")
    monkeypatch.setenv(
        "_TYPER_COMPLETE_ARGS", "parlour play scrabble -o style=c"
    )
    assert '"style=crossword"' in cli().out


def test_a_log_is_only_read(cli, tab):
    with open_log("other.db") as log:
        old = log.new_game("santase", players=["Ana", "$(x) y"]).id[:8]
        binned = log.new_game("war").id[:8]
        new = log.new_game("poker", players=["Ivo"]).id[:8]
        assert tab(f"--db other.db resume {new[:7]}") == [new]
    Path("club.txt").write_text("CAT\nDOG\n")
    cli("--db", "other.db", "words", "add", "club", "club.txt")
    cli("--db", "other.db", "delete", binned)
    before = {file: file.read_bytes() for file in Path().glob("*.db*")}
    for command in ("resume", "show", "audit", "delete", "export", "review"):
        assert tab(f"{command} --db=other.db ") == [new, old, "last"]
    assert tab("--db other.db restore ") == [binned]
    assert tab(f"show --db other.db {old} --as ") == ["Ana", "1"]
    assert tab("--db other.db show last --as ") == ["Ivo"]
    assert tab("--db other.db play scrabble -o words=c") == ["club"]
    for useless in ("missing/new.db", "club.txt", "."):
        assert tab(f"--db {useless} resume ") == ["last"]
    assert before == {file: file.read_bytes() for file in Path().glob("*.db*")}
    assert not Path("missing").exists()


def test_named_tables_are_offered_for_their_own_game(cli, tab):
    for name in ("club", "$(reboot)"):
        cli("rules", "belote", "--save", name)
    assert tab("play belote --rules ") == ["club"]
    assert tab("play santase --rules ") == []
