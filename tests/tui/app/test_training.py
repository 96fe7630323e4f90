import pytest

from parlour.services.settings import Settings
from parlour.services.training.collection import PuzzleCollection
from tests.playing import stacked
from tests.tui.app.driving import moves, visiting
from tui.app.openings import OpenReplay
from tui.app.playing.screen import PlayScreen
from tui.app.training.screen import PuzzleScreen

ANA = Settings(name="Ana", reduced_motion=True)


@pytest.fixture
def game(log, monkeypatch):
    place = "parlour.services.training.session._in_background"
    monkeypatch.setattr(place, lambda work: None)
    deals = [stacked("poker", "2H 5H 9H KH 7C")]
    game = log.new_game("poker", players=["Ana"], deals=deals)
    for move in ["bet 5", "swap 1", "cash out"]:
        game.play(move)
    return game


def attempts(log):
    rows = PuzzleCollection(log.store, "Ana").rows.attempts_by("ana")
    return [(attempt.move, attempt.solved) for attempt in rows]


async def puzzle(visitor, other_than=None):
    def is_set():
        screen = visitor.app.screen
        return isinstance(screen, PuzzleScreen) and screen is not other_than

    await visitor.until(is_set)
    await visitor.pilot.pause()
    return visitor.app.screen


async def test_an_answer_counts_once_and_leads_to_the_next(log, game):
    async with visiting(log, settings=ANA) as visitor:
        await visitor.press("t")
        first = await puzzle(visitor)
        await visitor.type_move("swap 9")
        assert (visitor.code, attempts(log)) == ("no-such-position", [])
        await visitor.press(*"1234", "enter")
        await visitor.sees("four to a flush")
        await visitor.press("enter")
        second = await puzzle(visitor, first)
        await visitor.press("ctrl+k")
        await puzzle(visitor, second)
    assert attempts(log) == [("swap 5", True)]


async def test_a_review_offers_its_mistakes_and_play_goes_on(log, game):
    async with visiting(log, OpenReplay(game.id, review=True)) as visitor:
        await visitor.press("y")
        await puzzle(visitor)
        await visitor.press("enter", "b")
        await visitor.until(lambda: isinstance(visitor.app.screen, PlayScreen))
    assert attempts(log) == [("swap 1 2 3 4 5", False)]
    assert moves(log) == ["bet 5"]


async def test_the_lobby_says_how_many_are_due(log, game, monkeypatch):
    async with visiting(log, settings=ANA) as visitor:
        assert visitor.code != "puzzles-due"
        await visitor.press("t")
        await puzzle(visitor)
        await visitor.press("enter")
        monkeypatch.setattr("parlour.services.training.due.now", lambda: "2999")
        await visitor.press("escape")
        await visitor.until(lambda: visitor.code == "puzzles-due")
        assert visitor.app.screen.picker.due == 1


async def test_the_progress_page_reviews_what_it_lacks(log, game):
    async with visiting(log, settings=ANA) as visitor:
        await visitor.press("s")
        await visitor.sees("Ana")
        await visitor.press("p")
        await visitor.sees("Broke up four to a flush")
