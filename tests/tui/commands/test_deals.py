"""`deals`, `find`, `--deal` and `--review`, as a shell's user meets them."""

import csv
import io
import re
import subprocess
import sys

import pytest

from domain.catalogue import GAMES
from tests.logs import entries_of, run_sql, save
from tests.manual import ROOT, blocks
from tests.playing import played, sitting, stacked

ROYAL, PAIR, LOW = "AS KS QS JS 10S", "4C 4H 9D 8H 7C", "2C 5D 9H JC KD"
CARD = re.compile("(?:10|[2-9JQKA])[♠♥♦♣]")


def cards_in(text):
    return set(CARD.findall(text))


def faces(hand):
    return set(hand.translate(str.maketrans("SHDC", "♠♥♦♣")).split())


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def resigned(log, name, moves=80, **asked):
    game = save(log, name, moves, **asked)
    return game if game.to_move is None else played(game, "resign")


def three_deals(log):
    """Of Belote, thrown in: each last pass also deals the next."""
    return played(log.new_game("belote", seed="s"), *["pass"] * 10, "resign")


def thrown_away(log, hand=ROYAL):
    game = log.new_game(
        "poker", deals=[stacked("poker", h) for h in (LOW, hand)]
    )
    moves = "bet 1", "stand", "bet 5", "swap 1 2 3 4 5", "cash out"
    return played(game, *moves)


def test_the_score_sheet_has_a_row_for_each_deal(cli, log):
    game = sitting(log, LOW, ROYAL)
    first, second = cli("deals", "last").out.splitlines()[3:5]
    assert first.split()[:3] == ["1", "1-2", "195"]
    assert second.split()[:3] == ["2", "3-4", "4,190"]
    assert cards_in(second) == faces(ROYAL)
    rows = [row.to_dict() for row in log.deals(game.id)]
    assert cli.json("deals", "last") == rows
    assert " ".join(rows[0]) == "id game number first last summary tags scores"


def test_find_gives_a_page_and_the_way_to_open_a_deal(cli, log):
    game = sitting(log, *[PAIR] * 21)
    out = cli("find", "pair").out
    assert out.count(", hand ") == 20
    assert "--limit" in out
    assert f"parlour replay {game.id[:8]} --deal 21" in out
    assert len(cli.json("find", "one", "pair")) == 21
    assert len(cli.json("find", "pair", "--limit", 2)) == 2


def test_find_says_once_that_it_has_a_backlog_to_index(cli, log):
    for _ in range(70):
        sitting(log, PAIR)
    run_sql(log.path, "DELETE FROM deal_index")
    assert cli("find", "capot").err.count("\n") == 1
    assert cli("find", "capot").err == ""


def test_no_match_says_what_can_be_searched_for(cli, log):
    out = cli("find", "\x1b[2J", "--game", "belote").out
    assert "capot" in out
    assert "bingo" not in out
    assert "\x1b" not in out


def test_the_list_tells_a_fork_from_its_original(cli, log):
    log.fork(sitting(log, LOW).id, 1)
    fork, original = cli("list").out.splitlines()[1:]
    assert fork.endswith("fork, set deal")
    assert original.endswith("  set deal")


@pytest.mark.parametrize(
    "command",
    ["show", "replay --plain", "fork", "export --format text", "audit"],
)
def test_a_deal_that_is_not_there_gives_the_range(cli, log, command):
    sitting(log, LOW, ROYAL)
    assert "1 to 2" in cli.refusal(*command.split(), "last", "--deal", 3)
    assert len(log.games()) == 1


@pytest.mark.parametrize(
    "words",
    ["show last --move 1 --deal 1", "fork last", "audit --all --deal 1"],
)
def test_flags_that_do_not_go_together(cli, log, words):
    assert "--deal" in cli.refusal(*words.split(), status=2)


def test_show_and_replay_begin_where_the_deal_does(cli, log):
    sitting(log, LOW, ROYAL, PAIR)
    assert cards_in(cli("show", "last", "--deal", 2).out) == faces(ROYAL)
    assert cards_in(log.show("last", deal=2)) == faces(ROYAL)
    rest = cli("replay", "--plain", "--deal", 2).out
    assert cards_in(rest) == faces(ROYAL) | faces(PAIR)


def test_a_replay_in_lines_goes_to_a_deal(cli, log):
    sitting(log, LOW, ROYAL, PAIR)
    cli.is_terminal = True
    out = cli("replay", "--plain", typed="hand 9\ndeal 3\n").out
    assert "1 to 3" in out
    assert cards_in(out) == faces(PAIR)


@pytest.mark.parametrize("name", GAMES)
def test_a_fork_is_about_to_play_the_deal_again(cli, log, name):
    game = resigned(log, name, 6 if name == "scrabble" else 80)
    deal = log.deals(game.id)[1]
    cli("fork", game.id, "--deal", 2)
    again = entries_of(log, game.id)[deal.first]
    assert log.games()[0].moves == deal.first - 1
    assert log.open("last").play(again["move"]) == again["events"]


def test_text_has_a_heading_and_the_score_for_each_deal(log):
    text = log.export(sitting(log, LOW, ROYAL).id, "text")
    assert re.findall(r"(?m)^(?:Hand|Score:) .*", text) == [
        *("Hand 1", "Score: 195 credits."),
        *("Hand 2", "Score: 4,190 credits."),
    ]


@pytest.mark.parametrize("form", ["text", "csv", "html"])
def test_one_deal_is_exported_with_no_card_of_another(log, form):
    game = three_deals(log)
    dealing = game.history.entries[4].events[-1]
    dealt = {card.short for hand in dealing.hands for card in hand}
    assert cards_in(log.export(game.id, form, deal=2)) == dealt


def test_csv_gives_each_event_its_own_deal(log):
    rows = rows_of(log.export(three_deals(log).id, "csv"))
    assert [(r["event"], r["deal"]) for r in rows if r["seq"] == "4"] == [
        ("passed", "1"),
        ("deal-thrown-in", "1"),
        ("cards-dealt", "2"),
    ]
    alone = rows_of(log.export("last", "csv", deal=2))
    assert alone == [row for row in rows if row["deal"] == "2"]


@pytest.mark.parametrize("form", ["text", "html"])
def test_a_running_deal_keeps_its_secrets_when_exported_alone(log, form):
    game = save(log, "belote", 1)
    written = log.export(game.id, form, deal=1, review=True)
    assert cards_in(written) == faces(" ".join(game.view(0).to_dict()["hand"]))


@pytest.mark.parametrize(
    "words", ["--deal 1", "--deal 1 --format gcg", "--review --format csv"]
)
def test_a_format_that_cannot_hold_it_names_those_that_can(cli, log, words):
    resigned(log, "scrabble", 1)
    assert "text" in cli.refusal("export", "last", *words.split())


def test_a_mistake_is_shown_with_its_deal_and_its_table(cli, log):
    thrown_away(log)
    mistake = cli("review", "last").out.partition("Hand 2, move 4: ")[2]
    assert mistake.startswith("swap A♠ K♠ Q♠ J♠ 10♠, a blunder")
    assert "A♠  | K♠  | Q♠  | J♠  | 10♠" in mistake
    move = cli.json("review", "last")[0]["moves"][3]
    assert (move["deal"], move["hand"]) == (2, ROYAL.split())


def test_a_hint_and_a_review_spell_a_hold_alike(cli, log):
    log.new_game("poker", deals=[stacked("poker", PAIR)])
    out = cli("resume", "--plain", typed="bet 5\nhint\nstand\ncash out\n").out
    assert "\nswap 9♦ 8♥ 7♣ (" in out
    text = cli("export", "last", "--format", "text", "--review").out
    assert "took a hint: swap 9♦ 8♥ 7♣." in text
    assert "Better was swap 9♦ 8♥ 7♣:" in text


def test_review_all_takes_the_finished_games(cli, log):
    save(log, "poker", 2)
    assert "No game is finished" in cli("review", "--all").out
    ids = [thrown_away(log).id, sitting(log, LOW, players=["Ana"]).id]
    assert [review["id"] for review in cli.json("review", "--all")] == ids
    done = cli("review", "--all", "--as", "Ana", status=1)
    assert (ids[1][:8] in done.out, ids[0][:8] in done.err) == (True, True)


@pytest.mark.parametrize("form", ["text", "html"])
def test_an_export_has_verdicts_only_when_asked(log, form):
    game = thrown_away(log)
    assert "blunder" not in log.export(game.id, form)
    assert "A blunder, which cost" in log.export(game.id, form, review=True)
    assert "Luck: " in log.export(game.id, form, review=True)
    assert "blunder" not in log.export(game.id, form, deal=1, review=True)


def test_a_reviewed_gcg_has_notes_and_can_be_read_back(log, tmp_path):
    bag = stacked("scrabble", [*"RETAINS"])
    game = played(log.new_game("scrabble", deals=[bag]), "play 8H AT", "resign")
    text = log.export(game.id, "gcg", review=True)
    assert re.search(r"8H AT .*\n#note A blunder", text)
    (tmp_path / "game.gcg").write_text(text, "utf-8")
    assert log.audit_file(tmp_path / "game.gcg")[0].ok


def by_the_manuals_script(deal, folder):
    (script,) = blocks(ROOT / "docs" / "audit.md", "python")
    assert "parlour" not in script.lower()
    (folder / "deck.py").write_text(script, "utf-8")
    words = deal["seed"], str(deal["shuffle"]), *deal["pack"]
    command = [sys.executable, "-I", "-S", folder / "deck.py", *words]
    return subprocess.check_output(command, encoding="utf-8").split()


@pytest.mark.parametrize(
    ("name", "shuffle"),
    [("poker", 1), ("santase", 1), ("belote", 1), ("war", 0)],
)
def test_the_manuals_script_gives_the_audited_deck(
    cli, log, tmp_path, name, shuffle
):
    game = resigned(log, name, seed="петък")
    deal = cli.json("audit", "last", "--deal", 2)[0]["deal"]
    assert deal["shuffle"] == shuffle
    assert by_the_manuals_script(deal, tmp_path) == deal["deck"]
    assert " ".join(deal["deck"]) in cli("audit", "last", "--deal", 2).out
    opening = log.export(game.id, "csv", deal=2 if shuffle else 1)
    dealt = next(row for row in rows_of(opening) if "dealt" in row["event"])
    assert faces(" ".join(deal["deck"][:3])) <= cards_in(dealt["data"])


def test_a_turn_draws_from_the_latest_shuffle_of_the_bag(log, tmp_path):
    game = log.new_game("scrabble", seed="s")
    swap = f"exchange {game.view(0).to_dict()['hand'][0]}"
    *_, reshuffled = game.play(swap)
    played(game, "pass", "resign")
    first, second = (log.audit(game.id, deal=n).deal for n in (1, 2))
    assert (first.shuffle, len(first.deck)) == (0, 100)
    assert (second.shuffle, "".join(second.deck)) == (1, reshuffled["tiles"])
    assert by_the_manuals_script(second, tmp_path) == second.deck


def test_a_set_deal_is_not_passed_off_as_a_shuffle(cli, log):
    sitting(log, ROYAL)
    cli("export", "last", "--output", "game.jsonl")
    deal = cli.json("audit", "game.jsonl", "--deal", 1)[0]["deal"]
    assert (deal["shuffle"], deal["deck"]) == (None, stacked("poker", ROYAL))
    assert "was set" in cli("audit", "last", "--deal", 1).out


def test_a_running_games_seed_needs_open(cli, log):
    save(log, "santase", 2, seed="hush")
    refusal = cli.refusal("audit", "last", "--deal", 1, "--json")
    assert ("--open" in refusal, "hush" in refusal) == (True, False)
    assert "hush" in cli("audit", "last", "--deal", 1, "--open").out
