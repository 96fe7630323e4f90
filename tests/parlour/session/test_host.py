import pytest

from domain.errors import BadValue, GameMovedOn, IllegalMove
from domain.message import label
from parlour.api.game import Game
from parlour.session.host import Host
from tests.logs import refused
from tests.playing import new_game


class Journal:
    """Keeps nothing, and knows of moves that another writer made."""

    def __init__(self, error, elsewhere=()):
        self.error, self.elsewhere = error, list(elsewhere)

    def kept_help(self):
        return {}

    def write(self):
        raise self.error

    def catch_up(self):
        while self.elsewhere:
            self.history.append(self.history.propose(self.elsewhere.pop(0)))


def kept_in(journal):
    journal.history = new_game("poker").history
    return Game(Host("id", journal.history, journal))


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_a_move_that_was_not_kept_has_not_happened(error):
    game = kept_in(Journal(error))
    with pytest.raises(error):
        game.play("bet 5")
    assert (game.scores, game.history.last_seq) == ([200], 0)


@pytest.mark.parametrize("move", ["bet 5", "stand"])
def test_the_slower_writer_is_told_and_brought_up_to_date(move):
    game = kept_in(Journal(GameMovedOn.refusal(), elsewhere=["bet 2"]))
    with pytest.raises(GameMovedOn):
        game.play(move)
    assert game.scores == [198]


def test_a_view_or_a_hint_that_cannot_be_is_refused():
    game = new_game("poker")
    with refused("unknown-name", BadValue, kind=label("seat")):
        game.view(1)
    with refused("unknown-name", BadValue, kind=label("bot level")):
        game.hint("clever")
    game.play("cash out")
    with refused("game-over", IllegalMove):
        game.hint()
