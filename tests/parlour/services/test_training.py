"""Puzzles from the log: where they come from, and what an answer leaves."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from msgspec.structs import replace

from domain.analysis.training import mistakes
from domain.analysis.training.puzzles import (
    Assignment,
    Attempt,
    Puzzle,
    in_order,
)
from domain.analysis.training.schedule import due_after
from domain.engine.spec import Table
from domain.errors import BadValue, IllegalMove
from parlour.services.statistics import collect
from parlour.services.training.collection import PuzzleCollection
from parlour.services.training.due import count_due
from parlour.services.training.exercise import Exercise
from parlour.services.training.session import TrainingSession
from storage.db.salvage import Salvage
from storage.db.sqlite_pages import Pages
from tests.playing import play_at_random, stacked

NOON, LATER = "2024-03-01T12:00:00Z", "2999-01-01T00:00:00Z"
FLUSH_DRAW = "2H 5H 9H KH 7C"


@pytest.fixture(autouse=True)
def no_work_ahead(monkeypatch):
    place = "parlour.services.training.session._in_background"
    monkeypatch.setattr(place, lambda work: None)


def sitting(log, *hands, name="Ana", ends=True):
    """Each hand loses its first card, whatever that breaks up."""
    deals = [stacked("poker", hand) for hand in hands or [FLUSH_DRAW]]
    game = log.new_game("poker", players=[name], deals=deals)
    for move in ["bet 5", "swap 1"] * len(deals) + ["cash out"] * ends:
        game.play(move)
    return game


def searched(log, name="Ana", game=None):
    collection = PuzzleCollection(log.store, name, game)
    for game_id in collection.next_to_search():
        collection.search(game_id)
    return collection


def puzzles(log, name="Ana"):
    return [each.puzzle for each in searched(log, name).assignments()]


def first(log, game="poker"):
    return TrainingSession(PuzzleCollection(log.store, "Ana", game)).next()


def test_a_mistake_is_its_makers_puzzle_alone(log):
    game = sitting(log)
    (puzzle,) = puzzles(log, "ANA")
    assert (puzzle.source, puzzle.seq) == (game.id, 2)
    assert (puzzle.answers, puzzle.chosen) == (("swap 5",), "swap 1")
    assert puzzles(log, "An") == []


def test_a_game_gives_puzzles_only_once_it_is_over(log):
    game = sitting(log, ends=False)
    assert puzzles(log) == []
    game.play("cash out")
    assert len(puzzles(log)) == 1


def test_a_fork_does_not_repeat_its_parents_mistakes(log):
    log.fork(sitting(log).id, 2).play("cash out")
    assert len(puzzles(log)) == 1


def test_a_fork_after_take_backs_keeps_its_own_mistakes(log):
    parent = sitting(log, ends=False)
    for move in ["take back", "stand", "take back", "swap 5", "cash out"]:
        parent.play(move)
    fork = log.fork(parent.id, 5)
    for move in ["swap 1", "cash out"]:
        fork.play(move)
    assert [(it.source, it.seq) for it in puzzles(log)] == [(fork.id, 2)]


def test_puzzles_follow_their_game_to_the_bin_and_back(log, monkeypatch):
    game = sitting(log)
    first(log).answer("stand")
    monkeypatch.setattr("parlour.services.training.due.now", lambda: LATER)
    log.store.delete(game.id)
    assert (puzzles(log), count_due(log.store, "Ana")) == ([], 0)
    log.store.restore(game.id)
    (back,) = searched(log).assignments()
    assert (len(back.attempts), count_due(log.store, "Ana")) == (1, 1)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("swap 9", "no-such-position"),
        ("bet 5", "draw-first"),
        ("resign", "not-an-answer"),
        ("Take Back", "not-an-answer"),
    ],
)
def test_an_illegal_answer_is_not_counted(log, move, code):
    sitting(log)
    with pytest.raises(IllegalMove) as refusal:
        first(log).answer(move)
    assert refusal.value.code == code
    assert searched(log).rows.attempts_by("ana") == []


def club_game(log, **options):
    log.store.word_lists.add("club", ["ZA", "ZAX"])
    game = log.new_game(
        "scrabble",
        players=["Ana", "Ivo"],
        options={"words": "club", **options},
        deals=[stacked("scrabble", "Z A X E E E E")],
    )
    game.play("pass")
    game.play("resign")
    return game


def test_a_false_word_is_no_answer_in_a_game_with_challenges(log):
    game = club_game(log, challenge="five")
    puzzle = Puzzle("p", "scrabble", 1, 0, ("play 8H ZAX",), source=game.id)
    exercise = Exercise(searched(log), Assignment(puzzle, ()))
    with pytest.raises(IllegalMove, match="AXE is not in the word list"):
        exercise.answer("8H AXE")
    assert exercise.attempt is None


def test_a_game_is_searched_once_its_word_list_is_there(log, other_log):
    game = club_game(log)
    other_log.store.add(game.host.history, id=game.id)
    collection = searched(other_log)
    assert not collection.rows.is_searched(game.id, "ana")
    assert collection.next_to_search() == []
    other_log.store.word_lists.add("theirs", ["ZAX", "ZA"])
    assert collection.next_to_search() == [game.id]


def test_an_answer_may_be_spelt_any_way(log):
    sitting(log)
    exercise = first(log)
    assert exercise.answer("hold 1 2 3 4").code == "solved"
    assert exercise.explanation()[0].code == "the-answer"


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE attempts SET solved = 1",
        "DELETE FROM attempts",
        "REPLACE INTO attempts SELECT * FROM attempts",
    ],
)
def test_attempts_are_append_only(log, change):
    first(log).answer("stand")
    with (
        closing(sqlite3.connect(log.store.path)) as raw,
        pytest.raises(sqlite3.IntegrityError),
    ):
        raw.execute(change)


def test_salvage_keeps_puzzles_and_attempts(log, other_log, tmp_path):
    first(log).answer("stand")
    sitting(log)
    first(log).answer("swap 5")
    log.backup(file := tmp_path / "copy.db")
    Salvage(Pages(file.read_bytes())).copy_to(other_log.store)
    kept = searched(other_log).assignments()
    assert kept == searched(log).assignments()
    assert [len(each.attempts) for each in kept] == [1, 1]


@pytest.mark.parametrize("agrees", [True, False])
def test_a_mistake_needs_the_longer_search_to_agree(log, monkeypatch, agrees):
    """The quick coach stands in for the expert, which must be compiled."""
    game = log.new_game(
        "santase", players=["Ana", "bot:easy"], seed="s", options={"target": 1}
    )
    play_at_random(game, 100)
    real = mistakes.verdict_on

    def second_opinion(*asked):
        verdict = real(*asked)
        return replace(verdict, mistake=agrees and verdict.mistake)

    monkeypatch.setattr(Table, "with_depth", lambda table, is_deep: table)
    monkeypatch.setattr(mistakes, "verdict_on", second_opinion)
    found = puzzles(log)
    assert bool(found) == agrees
    assert all(it.chosen not in it.answers for it in found)


@pytest.mark.parametrize("game", ["poker", "santase", "belote", "scrabble"])
def test_playing_on_makes_a_sound_game_at_that_position(log, game):
    exercise = first(log, game)
    assert log.store.ids() == []
    host = exercise.play_on()
    assert host.history.view(exercise.puzzle.seat) == exercise.view
    assert host.history.table.names[exercise.puzzle.seat] == "Ana"
    assert log.store.read(host.id).audit() == []
    assert collect(log.store).games == ()


def test_one_games_mistakes_are_set_again_and_then_it_ends(log):
    game, _ = sitting(log, FLUSH_DRAW, FLUSH_DRAW), sitting(log)
    for _ in range(2):
        session = TrainingSession(PuzzleCollection(log.store, "Ana"), game.id)
        seqs = []
        while exercise := session.next():
            exercise.answer("swap 5")
            seqs.append(exercise.puzzle.seq)
        assert seqs == [2, 4]


def test_the_same_seed_makes_the_same_puzzles(log, other_log):
    for each in (log, log, other_log):
        list(PuzzleCollection(each.store, "Ana", "poker").make_many(3, "x"))
    assert len(puzzles(log)) == 3
    assert puzzles(log) == puzzles(other_log, "Ivo")


def test_war_has_no_puzzles(log):
    with pytest.raises(BadValue) as refusal:
        PuzzleCollection(log.store, "Ana", "war")
    assert refusal.value.code == "no-puzzles"


def test_each_right_answer_waits_longer_and_a_miss_starts_again():
    tries, waits = [(NOON, True)], []
    for is_solved in (True, True, False):
        tries.append((due_after(tries), is_solved))
        due, at = map(datetime.fromisoformat, (due_after(tries), tries[-1][0]))
        waits.append(due - at)
    assert waits[2] < waits[0] < waits[1]


def assigned(id, grade=0, source=None, due=None, solved=True):
    puzzle = Puzzle(id, "santase", 1, 0, (), source, grade=grade)
    tries = [Attempt(id, "ana", NOON, "", solved, due)] if due else []
    return Assignment(puzzle, tries)


def order_of(*assignments):
    return [each.puzzle.id for each in in_order(assignments, NOON)]


def test_what_is_due_comes_before_mistakes_and_new_puzzles():
    assert order_of(
        assigned("later", due=LATER),
        assigned("exact"),
        assigned("mistake", source="game"),
        assigned("due", due=NOON),
    ) == ["due", "mistake", "exact", "later"]


@pytest.mark.parametrize(("solved", "next_"), [(True, "hard"), (False, "easy")])
def test_new_puzzles_suit_the_player(solved, next_):
    past = [assigned(n, due=LATER, solved=solved) for n in "ab"]
    new = assigned("easy", grade=3), assigned("hard", grade=1)
    assert order_of(*past, *new)[0] == next_


def test_poker_errors_are_grouped_and_priced(log):
    sitting(log, FLUSH_DRAW, "3S 6S 9S KS 8D", "AS AD 4C 8H 10D")
    searched(log)
    (ana,) = collect(log.store).marked[0].players
    assert [habit.times for habit in ana.progress.errors] == [2, 1]
    assert ana.progress.best_return == pytest.approx(0.995439)
    lost = ana.progress.best_return - ana.progress.own_return
    assert lost == pytest.approx(ana.progress.costs[0] / 5)
    assert ana.rating is None
