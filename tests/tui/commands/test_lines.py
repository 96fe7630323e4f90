import re

import pytest

from domain.cards.card import SUITS
from domain.catalogue import GAMES
from domain.engine.events import OPEN
from domain.engine.narration import result_line, sentences
from domain.engine.updates import redacted
from tests.logs import save
from tests.playing import new_game, random_moves
from tui.lines.terminal import Terminal

TWO = ["--player", "Ana", "--player", "Ivo"]
ANAS_ACE, IVOS_ACE = "A♥", "A♦"
"""In Santase, from the seed `friday`."""


def play(cli, name, typed, *more):
    words = ["play", name, "--plain", "--seed", "friday", *more]
    return cli(*words, typed=typed).out


def moves(log):
    return [entry.move for entry in log.store.read("last").history.entries[1:]]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_told_and_played_in_lines(cli, log, name):
    people = ["Ana", "Ivo", "Eva", "Leo"][: GAMES[name].seats[0]]
    twin = new_game(name, seed="friday", players=people)
    script = [*random_moves(twin, 12)]
    if twin.to_move is not None:
        script.append("resign")
    seats = [word for person in people for word in ("--player", person)]
    asked = ["hand", "table", "score", "moves", "help", "nonsense"]
    said = play(cli, name, "\n".join(asked + script), *seats)
    saved = log.store.read("last")
    history, table = saved.history, saved.history.table
    assert moves(log) == script
    assert "take back" in said
    assert said.count(str(table.notation.help)) >= 2
    for entry in history.entries:
        seen = redacted(history, entry.seq, table.shared_viewer)
        for line in sentences(table, seen):
            assert str(line) in said
    assert saved.receipt(0) in said
    result = result_line(table, history.standing())
    assert said.endswith(f"{result}\nReceipt {saved.receipt()}\n")


@pytest.mark.parametrize("name", GAMES)
def test_spoken_has_no_signs_and_no_grids(cli, log, name):
    save(log, name, 4, players=["Ana"])
    said = cli("resume", "--spoken", typed="table\nmoves\n").out
    said += cli("replay", "--spoken").out
    assert not set(said) & set(SUITS + "|#")


def test_a_spoken_move_can_be_typed_back(cli, log):
    said = play(cli, "santase", "moves\nplay Ace of Hearts", "--spoken", *TWO)
    assert "play Ace of Hearts, " in said
    assert moves(log) == ["play AH"]


def test_a_spoken_board_names_its_words_and_free_premiums(cli, log):
    game = log.new_game("scrabble", seed="friday", players=["Ana", "Ivo"])
    move = next(m for m in game.legal_moves() if m.startswith("play H8 "))
    game.play(move)
    said = cli("show", "last", "--spoken").out
    assert f"H8 down: {move.split()[-1].upper()}" in said
    assert re.search("double word squares: B2, (?!.*H8)", said)


def test_poker_takes_bare_positions_and_an_empty_line(cli, log):
    said = play(cli, "poker", "bet 1\n1 4 5\nbet 5\n\nquit\nbet 1\n")
    assert "1   | 2   | 3   | 4   | 5\n9♥  | 6♠  | 10♠ | 2♠  | A♦" in said
    assert moves(log) == ["bet 1", "swap 1 4 5", "bet 5", "stand"]


def test_a_refused_move_gives_its_reason_and_asks_again(cli, log):
    said = play(cli, "poker", "bet 9\nbet 1\n")
    assert "A bet is 1 to 5 credits, not 9.\nYour move." in said
    assert moves(log) == ["bet 1"]


@pytest.mark.parametrize(
    "typed",
    [
        "bet 1\r\nstand\r\n".encode("utf-16"),
        "bet 1\nstand".encode("utf-8-sig"),
        b"\0\n\x80\xff\x1b[2J\n  BET   1\nstand\n",
    ],
)
def test_a_script_as_people_save_it(cli, log, typed):
    assert "\x1b" not in play(cli, "poker", typed)
    assert moves(log) == ["bet 1", "stand"]


def test_hint_more_goes_on_to_the_last_move(cli):
    said = play(cli, "poker", "bet 5\nhint\n" + "hint more\n" * 11)
    moves = re.findall(r"(?m)^(swap(?: \w+[♠♥♦♣])+ |stand )\(", said)
    assert len(moves) == len(set(moves)) == 32


def test_a_hint_is_no_move(cli, log):
    said = play(cli, "santase", "hint\n")
    assert len(re.findall(r"^play \w+[♠♥♦♣] \(", said, re.MULTILINE)) == 3
    assert moves(log) == []
    assert "no hints" in play(cli, "war", "hint\n")


def test_the_bot_replies_and_a_take_back_is_the_persons(cli, log):
    said = play(cli, "santase", "AH\ntake back\n")
    history = log.store.read("last").history
    assert [entry.seat for entry in history.entries[1:3]] == [0, 1]
    assert history.view(OPEN) == history.view(OPEN, 0)
    assert IVOS_ACE not in said


def test_bots_alone_play_to_the_end(cli, log):
    bots = ["--player", "bot:random"] * 2
    assert " won: " in play(cli, "santase", "", *bots)
    assert log.games()[0].finished


def test_bots_alone_wait_for_no_key_in_war(cli, log):
    play(cli, "war", "", "--player", "bot:easy", "-o", "battles=3")
    assert moves(log) == ["turn"] * 3


def test_each_person_gets_their_cards_only_on_their_turn(cli):
    said = play(cli, "santase", "9S\n", *TWO)
    anas_turn, ivos_turn = said.split("Ana's move.")
    assert (ANAS_ACE in anas_turn, IVOS_ACE in anas_turn) == (True, False)
    assert (ANAS_ACE in ivos_turn, IVOS_ACE in ivos_turn) == (False, True)
    assert "Ivo's move." in ivos_turn


def test_at_a_terminal_a_curtain_falls_between_people(cli):
    cli.is_terminal = True
    after_clearing = play(cli, "santase", "9S\n\n", *TWO).split("\x1b[2J")[1]
    curtain, ivos_turn = after_clearing.split("Pass the keyboard to Ivo")
    assert "Ana played 9♠." in curtain
    assert ANAS_ACE not in after_clearing
    assert (IVOS_ACE in curtain, IVOS_ACE in ivos_turn) == (False, True)


def test_a_resumed_game_asks_who_is_at_the_keyboard(cli):
    play(cli, "santase", "9S\n", *TWO)
    cli.is_terminal = True
    said = cli("resume", "--plain", typed="\n").out
    curtain, ivos_turn = said.split("Pass the keyboard to Ivo")
    assert (IVOS_ACE in curtain, IVOS_ACE in ivos_turn) == (False, True)


def test_a_bot_has_no_level_where_there_are_no_choices(cli):
    assert "Boris (bot)" in play(cli, "war", "")
    assert "Boris (bot)" in cli("export", "last", "--format", "text").out
    assert "Boris (medium bot)" in play(cli, "santase", "")


def test_a_long_list_of_moves_is_cut_short_and_can_be_searched(cli):
    legal = new_game("scrabble", seed="friday").legal_moves()
    short = play(cli, "scrabble", "moves\n")
    assert "more of those" in short
    assert "\npass\n" in short
    assert len(short) < 4000
    whole = play(cli, "scrabble", "moves all\n")
    assert all(move in whole for move in legal)
    assert f"\n{legal[0]}" in play(cli, "scrabble", f"moves {legal[0]}\n")


@pytest.mark.parametrize("line", ["bet 5", "hand"])
def test_a_move_in_another_window_is_told(cli, log, monkeypatch, line):
    other, lines = log.new_game("poker"), [None, "stand", line]

    def ask(terminal):
        if lines[-1] == line:
            other.play("bet 1")
        return lines.pop()

    monkeypatch.setattr(Terminal, "ask", ask)
    said = cli("resume", "--plain").out
    assert said.index("moved on") < said.index("You bet 1")
    assert moves(log) == ["bet 1", "stand"]


def test_replay_prints_the_whole_game_into_a_pipe(cli, log):
    save(log)
    text = cli("export", "last", "--format", "text").out
    assert cli("replay", "--plain").out == text


def test_replay_steps_at_a_terminal(cli, log):
    save(log)
    cli.is_terminal = True
    typed = "\n\nback\n7\n99\nwhat\nend\n\nquit\n1\n"
    said = cli("replay", "--plain", typed=typed).out
    shown = re.findall(r"^(?:> )? +(\d+)\. ", said, re.MULTILINE)
    assert shown == ["0", "1", "2", "1", "7", "8"]
    assert said.count("The moves go from 0 to 8.") == 2


def test_only_a_terminal_gets_long_lines_broken_between_words(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    notation = str(new_game("belote").history.table.notation.help)
    assert notation in play(cli, "belote", "")
    cli.is_terminal = True
    said = play(cli, "belote", "")
    assert max(map(len, said.splitlines())) <= 50
    assert notation in said.replace("\n", " ")
