import pytest

from domain.errors import MistypedMove
from tests.domain.games.belote.dealing import play, table
from tests.domain.helpers import refusal


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("bid hearts", "bid hearts", "too-low"),
        ("bid hearts, pass", "bid clubs", "too-low"),
        ("bid all-trumps", "bid spades", "top-bid"),
        ("", "double", "no-bid"),
        ("pass", "redouble", "no-bid"),
        ("bid clubs, double, pass", "double", "already-doubled"),
        ("bid clubs, pass", "redouble", "not-doubled"),
        ("bid clubs, double, pass", "redouble", "their-bid"),
        ("bid clubs, double, redouble, pass", "redouble", "already-redoubled"),
        ("", "JH", "auction-first"),
        ("bid clubs, pass, pass, pass", "pass", "auction-over"),
    ],
)
def test_a_refused_call_says_why(moves, move, code):
    assert refusal(table(moves=moves).play, move).code == code


def test_a_team_cannot_double_its_own_bid():
    assert (
        refusal(table(moves="bid clubs, pass").play, "double").code == "own-bid"
    )


def test_the_top_bid_can_be_doubled():
    assert table(moves="bid all-trumps").legal_moves() == ["pass", "double"]


def test_a_redoubled_top_bid_still_takes_three_passes():
    game = table(moves="bid all-trumps, double, redouble")
    for _ in range(3):
        assert game.legal_moves() == ["pass"]
        game.play("pass")
    assert (game.history.view(0).stake.multiplier, game.to_move) == (4, 0)


def test_a_new_bid_clears_the_double_and_the_opener_still_leads():
    game = table(moves="pass, bid clubs, double, bid hearts, pass, pass, pass")
    view = game.history.view(0)
    assert (str(view.contract), view.declarer) == ("hearts", 3)
    assert (view.multiplier, view.to_move, view.sizes) == (1, 0, (8,) * 4)


def test_who_passed_may_bid_later():
    game = table(moves="pass, pass, pass, bid clubs")
    assert "bid hearts" in game.legal_moves()


def test_four_passes_throw_the_deal_in_and_move_the_opener_on():
    game = table(moves="pass, pass, pass")
    kinds = [event["type"] for event in play(game, "pass")]
    assert kinds == ["passed", "deal-thrown-in", "cards-dealt"]
    assert (game.to_move, game.history.view(1).written) == (1, ((0, 0),))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("BID  Hearts", "bid hearts"),
        ("bid ♥\ufe0f", "bid hearts"),
        ("bid h", "bid hearts"),
        ("spades", "bid spades"),
        ("bid no trump", "bid no-trumps"),
        ("bid AT", "bid all-trumps"),
    ],
)
def test_bids_are_read_generously(typed, kept):
    assert table().history.propose(typed).move == kept


@pytest.mark.parametrize("typed", ["bid", "bid swords", "play 11H", "", "-"])
def test_what_is_no_move_is_told_how_to_bid(typed):
    with pytest.raises(MistypedMove, match="no-trumps or all-trumps"):
        table().play(typed)
