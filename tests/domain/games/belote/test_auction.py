import pytest

from domain.errors import IllegalMove, MistypedMove
from tests.domain.games.belote.dealing import play, table


def refusal(moves, move):
    with pytest.raises(IllegalMove) as caught:
        table(moves=moves).play(move)
    return str(caught.value)


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("bid hearts", "bid hearts", "higher than South's hearts, or pass."),
        ("bid hearts, pass", "bid clubs", "higher than South's hearts"),
        ("bid all-trumps", "bid spades", "nothing is higher than South's"),
        ("", "double", "There is no bid to double yet."),
        ("pass", "redouble", "There is no bid to redouble yet."),
        ("bid clubs, double, pass", "double", "The bid is already doubled."),
        ("bid clubs, pass", "redouble", "has not been doubled"),
        ("bid clubs, double, pass", "redouble", "Only the team that holds"),
        ("bid clubs, double, redouble, pass", "redouble", "already redoubled"),
        ("", "JH", "The auction comes first"),
        ("bid clubs, pass, pass, pass", "pass", "The auction is over"),
    ],
)
def test_a_refused_call_says_why(moves, move, reason):
    assert reason in refusal(moves, move)


def test_a_team_cannot_double_its_own_bid():
    assert "your own team's bid" in refusal("bid clubs, pass", "double")


def test_the_top_bid_can_be_doubled():
    assert table(moves="bid all-trumps").legal_moves() == ["pass", "double"]


def test_a_redoubled_top_bid_still_takes_three_passes():
    game = table(moves="bid all-trumps, double, redouble")
    for _ in range(3):
        assert game.legal_moves() == ["pass"]
        game.play("pass")
    assert (game.view(0).stake.multiplier, game.to_move) == (4, 0)


def test_a_new_bid_clears_the_double_and_the_opener_still_leads():
    game = table(moves="pass, bid clubs, double, bid hearts, pass, pass, pass")
    view = game.view(0)
    assert (str(view.contract), view.declarer) == ("hearts", 3)
    assert (view.multiplier, view.to_move, view.sizes) == (1, 0, (8,) * 4)


def test_who_passed_may_bid_later():
    game = table(moves="pass, pass, pass, bid clubs")
    assert "bid hearts" in game.legal_moves()


def test_four_passes_throw_the_deal_in_and_move_the_opener_on():
    game = table(moves="pass, pass, pass")
    kinds = [event["type"] for event in play(game, "pass")]
    assert kinds == ["passed", "deal-thrown-in", "cards-dealt"]
    assert (game.to_move, game.view(1).written) == (1, ((0, 0),))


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
