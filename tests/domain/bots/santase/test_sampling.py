import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.santase import bits
from domain.bots.santase.memory import moments
from domain.bots.santase.sampling import sample
from tests.domain.games.santase.santase_games import (
    dealt,
    first_deal,
    play,
    state_of,
)
from tests.domain.helpers import mover_view
from tests.playing import cards


def share_holding(game, codes):
    """Of the hands sampled for the opponent, those with any of these cards."""
    view = mover_view(game)
    deals = sample(view, 1000, np.random.default_rng(0))
    theirs = deals.hands[1 - len(deals.lead)]
    return np.mean(theirs & bits.bits_of(cards(codes), view.trump) != 0)


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_samples_fit_the_view_and_never_rule_the_truth_out(seed):
    for game, _ in first_deal(seed):
        view, other = mover_view(game), 1 - game.to_move
        state, now = state_of(game), moments(view)[-1]
        truth = bits.bits_of(state.hands[other], view.trump)
        unseen = truth | bits.bits_of(state.stock, view.trump)
        assert truth & ~now.possible[other] == 0
        assert now.shown[other] == bits.bits_of(view.shown[other], view.trump)
        deals = sample(view, 5, np.random.default_rng(seed))
        for n, hand in enumerate(deals.hands[1 - len(deals.lead)].tolist()):
            assert hand.bit_count() == view.hand_sizes[other]
            assert (hand & ~unseen, now.shown[other] & ~hand) == (0, 0)
            assert view.strict or hand + deals.stock[:, n].sum() == unseen


def test_a_duty_that_was_not_met_rules_cards_out():
    game = dealt("AS KH 10C KD 9H JS", "9S JH QS KS 10S QH", "QD AD AH")
    play(game, "AS 9S close 10C JH")
    assert share_holding(game, "AC KC QC JC 9C 10D JD 9D") == 0
    game = dealt("AS KH 10C KD 9H JS", "9S JH QS KS 10S QH", "QD AD AC")
    play(game, "AS 9S close KH JH")
    assert share_holding(game, "AH 10H") == 0 < share_holding(game, "QH")


def test_an_opponent_who_lets_a_ten_go_probably_lacks_the_ace():
    game = dealt("10S KH 10C KD 9H JS", "9S JH QS KS 9C QH", "QD AD AH")
    play(game, "10S 9C")
    assert 0 < share_holding(game, "AS") < share_holding(game, "AC") - 0.1
