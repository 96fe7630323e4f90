import pytest

from domain.cards.card import Suit
from domain.engine.events import OPEN, PUBLIC, Beat
from domain.engine.tricks import Trick
from domain.engine.updates import steps
from domain.errors import BadValue, MistypedMove
from domain.games.santase.values import DECK
from domain.games.santase.view import Close
from tests.domain.games.santase.santase_games import (
    dealt,
    ending,
    play,
)
from tests.domain.helpers import english, refusal, said, stats
from tests.playing import cards, new_game, play_at_random


@pytest.fixture
def game():
    """Seat 0 holds a marriage, the nine of trumps and a sure first trick."""
    return dealt("AS KH QH 9D KD 9C", "9S AH JH 10D JC AC", "QD JS 10S")


def scored(events):
    (result,) = (event for event in events if event["type"] == "deal-scored")
    return result


def test_a_hand_is_sorted_with_trumps_first(game):
    assert game.history.view(0).hands == (cards("KD 9D AS KH QH 9C"), None)
    assert (game.history.view(0).trump, game.history.view(0).stock_size) == (
        Suit.DIAMONDS,
        12,
    )


@pytest.mark.parametrize(
    ("moves", "taker", "points"),
    [("KH AH", 1, 15), ("KH JH", 0, 6), ("AS 10D", 1, 21), ("9D AC", 0, 11)],
)
def test_the_taker_scores_draws_first_and_leads(game, moves, taker, points):
    play(game, moves)
    view = game.history.view(OPEN)
    assert (view.to_move, view.points[taker]) == (taker, points)
    assert cards("JS")[0] in view.hands[taker]
    assert cards("10S")[0] in view.hands[1 - taker]


def test_a_higher_card_of_another_suit_does_not_beat_the_lead(game):
    play(game, "9C AH")
    assert game.history.view(0).tricks_won == (1, 0)
    strict = ending("9C JS", "AH 9S", (30, 30))
    strict.play("9C")
    assert sorted(strict.legal_moves()) == ["play 9S", "play AH"]


def test_no_marriage_counts_in_the_first_trick_or_as_a_reply():
    game = dealt("KH QH AS 9S JS 9C", "KS QS AH JH JC AC")
    play(game, "KH JH 9C KS")
    assert (game.history.view(0).points, game.history.view(0).marriages) == (
        (10, 0),
        (),
    )


@pytest.mark.parametrize(("lead", "other"), [("KH", "QH"), ("QH", "KH")])
def test_either_half_leads_a_marriage_and_the_other_is_public(
    game, lead, other
):
    play(game, f"AS 9S {lead}")
    assert game.history.view(1).points == (31, 0)
    assert game.history.view(PUBLIC).shown == (cards(other), ())
    play(game, f"AH AC {other}")
    assert game.history.view(PUBLIC).shown == ((), ())


def test_the_king_of_a_marriage_can_make_the_66_that_the_queen_misses():
    by_queen, by_king = (ending("KH QH", "JH 9H", (42, 20)) for _ in range(2))
    play(by_queen, "QH 9H")
    assert by_queen.history.view(0).points == (65, 20)
    assert scored(play(by_king, "KH 9H"))["totals"] == [66, 20]


def test_an_exchanged_card_is_public_and_may_make_a_marriage(game):
    play(game, "AS 9S exchange")
    view = game.history.view(1)
    assert (view.to_move, view.shown[0]) == (0, cards("QD"))
    assert view.trump_card.code == "9D"
    game.play("KD")
    assert (game.history.view(1).points, game.history.view(1).shown[0]) == (
        (51, 0),
        cards("QD"),
    )


def test_a_marriage_that_makes_66_ends_the_deal_before_the_reply():
    result = scored(ending("KD QD", "AD 10D", (26, 40)).play("QD"))
    assert (result["seat"], result["totals"]) == (0, [66, 40])
    assert (result["card_points"], result["marriages"]) == ([26, 40], [40, 0])


@pytest.mark.parametrize("extra", ["exchange", "close"])
@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("", "no-trick"),
        ("AS 9S 9C", "not-on-lead"),
        ("AS 9S close", "closed"),
    ],
)
def test_a_refused_extra_names_the_rule(game, extra, moves, why):
    for move in moves.split():
        game.play(move)
    assert extra not in game.legal_moves()
    assert refusal(game.play, extra).code == why


def test_the_last_draw_allows_no_extra_and_gives_the_loser_the_trump():
    game = dealt("9S JS 9H JH 9D QS", "9C JC QC KS KH QH", "AD")
    play(game, "9S 9C JS JC 9H QC QS QH")
    assert {"exchange", "close"} <= set(game.legal_moves())
    play(game, "JH KS")
    assert refusal(game.play, "exchange").code == "low-stock"
    assert refusal(game.play, "close").code == "low-stock"
    play(game, "9D KH")
    view = game.history.view(0)
    assert (view.stock_size, view.trump_card) == (0, None)
    assert view.shown == ((), cards("AD"))
    assert refusal(game.play, "close").code == "no-stock"


def test_an_exchange_needs_the_nine(game):
    play(game, "KH AH")
    assert refusal(game.play, "exchange").code == "no-nine"


def test_a_close_stops_the_drawing_and_makes_play_strict_at_once(game):
    play(game, "AS 9S close 9C")
    assert game.legal_moves() == ["play AC", "play JC"]
    game.play("JC")
    assert (
        game.history.view(0).hand_sizes,
        game.history.view(0).stock_size,
    ) == ((5, 5), 10)


@pytest.mark.parametrize(
    ("lead", "hand", "allowed", "rule"),
    [
        ("9H", "JH 9D AS", "JH", "must-beat"),
        ("KH", "AH JH 9D", "AH", "must-beat"),
        ("AH", "KH 9D AS", "KH", "must-follow"),
        ("KH", "AD 9D AS", "AD 9D", "must-trump"),
        ("KD", "9D AS AH", "9D", "must-beat"),
        ("KD", "AS AH JC", "AS AH JC", ""),
    ],
)
def test_the_strict_duties_and_the_duty_to_trump(lead, hand, allowed, rule):
    game = ending(f"{lead} 9C 9S", hand, (20, 20))
    game.play(lead)
    assert game.legal_moves() == [f"play {code}" for code in allowed.split()]
    for code in set(hand.split()) - set(allowed.split()):
        assert refusal(game.play, code).code == rule


@pytest.mark.parametrize(
    ("points", "tricks", "gain", "why"),
    [
        (33, 1, 1, "loser-reached-33"),
        (32, 1, 2, "loser-under-33"),
        (0, 1, 2, "loser-under-33"),
        (0, 0, 3, "loser-no-trick"),
    ],
)
def test_a_win_is_worth_what_the_loser_lacks(points, tricks, gain, why):
    game = ending("AS 9H", "9S JH", (55, points), tricks_won=(9, tricks))
    assert scored(play(game, "AS 9S"))["reason"] == why
    assert game.scores == [gain, 0]
    told = said(game, 0)[2].args
    assert (told["high"], told["low"], told["gain"].args["n"]) == (
        66,
        points,
        gain,
    )


def test_the_last_trick_is_worth_ten_even_past_66():
    result = scored(play(ending("AS", "9S", (60, 49)), "AS 9S"))
    assert (result["totals"], result["last_trick"]) == ([81, 49], [10, 0])


def test_the_last_tricks_ten_is_told_where_it_counted():
    game = ending("AS", "9S", (50, 59))
    play(game, "AS 9S")
    assert str(said(game, 0)[2]).startswith(
        "You won 71 to 59, counting 10 for the last trick"
    )


def test_a_deal_is_told_with_its_dealer_trumps_and_the_hands_seen():
    game = dealt("AS 10S KS QS JS 9S", "AH 10H KH QH JH 9H")
    own, public = english(said(game, 0) + said(game, PUBLIC))
    assert public == "It was Boris's deal, with A♦ up for trumps."
    assert own == f"{public[:-1]}, and you got A♠ 10♠ K♠ Q♠ J♠ 9♠."


def test_nobody_scores_at_65_each_and_the_same_player_leads_again():
    game = ending("9S", "JS", (65, 53))
    assert scored(play(game, "9S JS"))["reason"] == "draw"
    assert (game.scores, game.to_move) == ([0, 0], 0)


@pytest.mark.parametrize(
    ("option", "tricks_then", "cost"),
    [(3, 0, 3), (3, 1, 3), (2, 0, 3), (2, 1, 2)],
)
def test_a_failed_close_gets_no_last_ten(option, tricks_then, cost):
    close, options = Close(0, (1, tricks_then)), {"failed-close": option}
    game = ending("AS", "9S", (54, 10), options, close=close)
    play(game, "AS 9S")
    assert game.scores == [0, cost]
    told = str(said(game, 0)[2])
    assert told.endswith(f"only 65 of 66, which gave away {cost} game points.")
    assert ("with no trick" in told) == (cost > option)


def test_a_close_fails_when_the_opponent_gets_there_first():
    game = ending("9S AD", "AS 9D", (60, 55), close=Close(0, (1, 1)))
    play(game, "9S AS")
    assert game.scores == [0, 3]


def test_the_score_sheet_shows_before_the_loser_leads_the_next_deal():
    game = ending("AS 9H", "9S JH", (55, 40))
    play(game, "AS 9S")
    trick, score, deal = steps(game.history, game.history.last_seq, 0)
    assert (trick.beats, score.beats) == ((Beat.TRICK,), (Beat.SCORE,))
    assert score.view.result.totals == (66, 40)
    assert (deal.view.result, game.to_move) == (None, 1)


def test_the_match_ends_at_the_target_with_the_score():
    game = ending("AS 9H", "9S JH", (55, 20), {"target": 7}, scores=(6, 6))
    assert play(game, "AS 9S")[-1]["type"] == "deal-scored"
    assert (game.to_move, game.scores, game.winners) == (None, [8, 6], [0])


def test_no_advice_names_a_card(game):
    notation = str(game.history.table.notation.help)
    assert not [c for c in DECK if c.code in notation or c.short in notation]


def test_stats_add_up():
    game = play_at_random(new_game("santase", seed="facts"))
    events = game.history.standing_events()
    tags = [event.__struct_config__.tag for event in events]
    ours, theirs = (own.counts for own in stats(game))
    for name, tag in [
        ("closes", "stock-closed"),
        ("marriages", "marriage-declared"),
        ("exchanges", "nine-exchanged"),
        ("deals-won", "deal-scored"),
    ]:
        assert ours[name] + theirs[name] == tags.count(tag)


def test_only_a_close_that_reaches_66_counts_as_won():
    for points, won in [(55, 1), (54, 0)]:
        game = ending("AS", "9S", (points, 10), close=Close(0, (1, 1)))
        play(game, "AS 9S")
        ours, theirs = stats(game)
        assert (ours.counts["closes"], ours.counts["closes-won"]) == (1, won)
        assert theirs.counts["closes-won"] == 0


def test_input_is_generous_and_mistakes_are_named(game):
    assert game.history.propose(" PLAY  k♥ ").move == "play KH"
    assert refusal(game.play, "AH").code == "not-held"
    assert refusal(game.play, "2H").code == "not-held"
    with pytest.raises(MistypedMove) as refused:
        game.play("marry")
    assert refused.value.code == "not-a-move"
    with pytest.raises(BadValue, match="failed-close"):
        new_game("santase", options={"failed-close": 1})


def test_after_a_draw_the_second_seat_also_leads_again():
    led_by_1 = (Trick(1, DECK[:2], 0),) * 11
    game = ending("9S", "JS", (65, 53), tricks=led_by_1)
    assert scored(play(game, "9S JS"))["reason"] == "draw"
    assert game.to_move == 1
