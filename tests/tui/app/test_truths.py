"""What screens and texts must not claim, and what they must say aloud."""

import pytest

from domain.engine.moves import shown
from domain.engine.narration import sentences
from domain.engine.players import Player
from domain.message import Letters, verbatim
from parlour.formats.drawing import Drawing, SpokenDrawing
from parlour.services.library import Summary
from tests.playing import new_game, play_at_random, stacked
from tests.tui.app import scenes
from tests.tui.app.driving import playing, replaying
from tui.app.lobby.game_rows import scores_of


@pytest.mark.parametrize(
    ("start", "signs"),
    [(scenes.santase, "▸"), (scenes.auction, "▸?"), (scenes.scrabble, "▸")],
)
async def test_nobody_is_to_move_after_a_resignation(log, start, signs):
    game = start(log)

    def is_marked(visitor):
        return any(sign in "".join(visitor.lines[1:-2]) for sign in signs)

    async with playing(log, game) as visitor:
        assert is_marked(visitor)
        await visitor.press("ctrl+g", "enter")
        assert not is_marked(visitor)
    async with replaying(log, game) as visitor:
        await visitor.press("end")
        assert not is_marked(visitor)
        await visitor.press("left")
        assert is_marked(visitor)


def test_only_partners_share_a_score():
    players = (Player("Ana", None),) * 4
    belote, scrabble = (
        scores_of(Summary("id", game, players, (7, 9, 7, 9)))
        for game in ("belote", "scrabble")
    )
    assert (belote, scrabble) == ("7:9", "7:9:7:9")


def test_a_note_is_not_given_as_what_a_hand_holds():
    history = play_at_random(new_game("belote", players=["Ana"])).history
    table = history.table
    hand = table.presenter.picture(history.view(0), table.names).spreads[0]
    assert Drawing().spread(hand) == ["Ana's hand (South): none"]


def test_a_blank_is_said_wherever_it_is_shown():
    game = new_game("scrabble", deals=[stacked("scrabble", "C A ? E E E E")])
    game.play("play 8G CAt")
    table, entries = game.history.table, game.history.entries
    told = [sentences(table, entries[0])[1], sentences(table, entries[1])[0]]
    moves = "play 8G CAt", "play 8G ?a?t", "exchange E?"
    for message in (*told, *map(shown, moves)):
        said = SpokenDrawing().show(message)
        assert "blank" in said
        assert "?" not in said
        assert "blank" not in Drawing().show(message)
    assert SpokenDrawing().show(verbatim(Letters("CAT"))) == "CAT"
