import pytest

from domain.errors import BadValue, GameMovedOn, IllegalMove
from parlour.api.game import Game
from tests.playing import new_game


class Journal:
    """Keeps nothing, and knows of moves that another writer made."""

    def __init__(self, error, elsewhere=()):
        self.error, self.elsewhere = error, list(elsewhere)

    def kept_help(self):
        return {}

    def write(self, history):
        raise self.error

    def catch_up(self, history):
        while self.elsewhere:
            history.append(history.propose(self.elsewhere.pop(0)))


def kept_in(journal):
    return Game("id", new_game("poker").history, journal)


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_a_move_that_was_not_kept_has_not_happened(error):
    game = kept_in(Journal(error))
    with pytest.raises(error):
        game.play("bet 5")
    assert (game.scores, game.history.last_seq) == ([200], 0)


@pytest.mark.parametrize("move", ["bet 5", "stand"])
def test_the_slower_writer_is_told_and_brought_up_to_date(move):
    game = kept_in(Journal(GameMovedOn, elsewhere=["bet 2"]))
    with pytest.raises(GameMovedOn):
        game.play(move)
    assert game.scores == [198]


def test_a_view_or_a_hint_that_cannot_be_is_refused():
    game = new_game("poker")
    with pytest.raises(BadValue, match="no seat"):
        game.view(1)
    with pytest.raises(BadValue, match="no bot level"):
        game.hint("clever")
    game.play("cash out")
    with pytest.raises(IllegalMove, match="over"):
        game.hint()
