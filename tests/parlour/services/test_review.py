import os
import shutil
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

import domain
from domain.bots.poker.players import PokerEvaluator
from domain.engine.events import OPEN
from domain.errors import BadValue, IllegalMove
from parlour.formats.transcript import Transcript
from parlour.services import review as reviews
from parlour.services.importing import import_files
from parlour.services.review import Review
from storage.local.cache import recall, remember
from tests.logs import raise_the_rules, refused, save
from tests.playing import play_at_random, stacked

GCG = """#player1 ana Ana
#player2 ivo Ivo
#lexicon Tiny
>ana: AEINRST 8H AT +4 4
>ivo: S 8H ..S +3 3
>ana: EEINORS -EO +0 4
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def appraised(monkeypatch):
    """The poker moves that were worked out, and not recalled."""
    moves, compare = [], PokerEvaluator.compare

    def counting(evaluator, view, command):
        moves.append(command)
        return compare(evaluator, view, command)

    monkeypatch.setattr(PokerEvaluator, "compare", counting)
    return moves


def review_of(log, viewer=OPEN, words=None):
    return Review(log.store, Transcript(log.store.read("last"), viewer), words)


def cache_name():
    (path,) = Path(os.environ["PARLOUR_CACHE"], "reviews").iterdir()
    return f"reviews/{path.name}"


def import_gcg(log):
    path = log.path.with_name("game.gcg")
    path.write_text(GCG)
    list(import_files(log.store, [path]))


def test_a_second_review_comes_from_the_cache(log, appraised):
    save(log, "poker", 6)
    assert review_of(log).cached() == []
    verdicts = list(review_of(log).run())
    assert review_of(log).cached() == list(review_of(log).run()) == verdicts
    assert len(appraised) == len(verdicts) == 6


def test_a_review_that_was_left_goes_on_from_there(log, appraised):
    save(log, "poker", 6)
    running = review_of(log).run()
    begun = list(islice(running, 3))
    running.close()
    assert review_of(log).cached() == begun
    assert len(list(review_of(log).run())) == len(appraised) == 6


def test_a_longer_game_reuses_its_earlier_verdicts(log, appraised):
    game = save(log, "poker", 4)
    list(review_of(log).run())
    game.play("take back")
    play_at_random(game, 2)
    assert [verdict.seq for verdict in review_of(log).run()] == [1, 2, 3, 6, 7]
    assert len(appraised) == 6


@pytest.mark.parametrize(
    "spoil",
    [
        lambda name: Path(os.environ["PARLOUR_CACHE"], name).write_bytes(b"?"),
        lambda name: remember(name, recall(name)[:-9]),
        lambda name: remember(name, b'{"an older": "shape"}'),
    ],
)
def test_a_damaged_cache_is_rebuilt(log, spoil):
    save(log, "poker", 2)
    verdicts = list(review_of(log).run())
    spoil(cache_name())
    assert review_of(log).cached() == []
    assert list(review_of(log).run()) == review_of(log).cached() == verdicts


def test_other_rules_judge_afresh(log, monkeypatch):
    save(log, "poker", 2)
    list(review_of(log).run())
    raise_the_rules(monkeypatch, "poker")
    assert review_of(log).cached() == []


@pytest.mark.parametrize("pattern", ["santase/hard.py", "*/*.json"])
def test_other_bots_or_weights_judge_afresh(
    log, tmp_path, monkeypatch, pattern
):
    def next_launch():
        reviews._code_digest.cache_clear()
        return review_of(log).cached()

    save(log, "poker", 2)
    verdicts = list(review_of(log).run())
    copy = shutil.copytree(Path(domain.__file__).parent, tmp_path / "domain")
    moved = SimpleNamespace(__file__=copy / "__init__.py")
    monkeypatch.setattr(reviews, "domain", moved)
    assert next_launch() == verdicts
    with next((copy / "bots").glob(pattern)).open("a") as file:
        file.write("\n")
    assert next_launch() == []


def test_a_cache_that_cannot_be_written_only_costs_time(log, tmp_path):
    (tmp_path / "cache").write_text("A file stands in the way.")
    save(log, "poker", 2)
    assert len(list(review_of(log).run())) == 2


def test_people_come_first_and_the_cache_keeps_a_seats_secrets(log):
    save(log, "santase", 2, players=["bot:easy", "Ana"])
    assert [verdict.seat for verdict in review_of(log).run()] == [1, 0]
    assert [verdict.seat for verdict in review_of(log, 1).cached()] == [1]
    assert review_of(log, "public").cached() == []


def test_a_game_without_choices_says_so(log):
    save(log, "war")
    review = review_of(log)
    assert (review.seqs, list(review.run()), review.judged_by) == ([], [], None)
    assert review.excuse.code == "no-coach"


def test_another_word_list_gives_other_verdicts(log):
    log.store.word_lists.add("tiny", ["AT", "ATS", "RETINAS"])
    log.store.word_lists.add("tinier", ["AT", "NASTIER"])
    deals = [stacked("scrabble", list("RETAINS"))]
    game = log.new_game("scrabble", options={"words": "tiny"}, deals=deals)
    game.play("play 8H AT")
    for words, best in [(None, "RETINAS"), ("tinier", "NASTIER")]:
        review = review_of(log, words=words)
        assert [verdict.best.split()[-1] for verdict in review.run()] == [best]
        assert review.judged_by.args == {"name": words or "tiny"}
    with refused(
        "unknown-name", BadValue, choices=("english", "tinier", "tiny")
    ):
        review_of(log, words="vast")


def test_a_game_from_elsewhere_is_judged_where_the_rack_is_known(log):
    log.store.word_lists.add("tiny", ["AT", "ATS", "RETINAS"])
    import_gcg(log)
    review = review_of(log)
    first, third = review.run()
    assert review.seqs == [first.seq, third.seq] == [1, 3]
    assert review.judged_by.args == {"name": "tiny"}
    assert (first.played, first.best[-7:]) == ("play 8H AT", "RETINAS")
    history = review._history
    notation, before = history.table.notation, history.view(0, 0)
    assert notation.format(notation.parse(first.best, before)) == first.best
    with refused("not-a-line", IllegalMove):
        history.propose("pass")


def test_a_list_that_the_player_lacks_gives_way_to_the_default(log):
    import_gcg(log)
    assert str(review_of(log).judged_by) == (
        'Judged by the word list english. The game\'s own, "Tiny", is not here.'
    )
