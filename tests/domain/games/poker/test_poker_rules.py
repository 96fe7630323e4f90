from fractions import Fraction

import pytest

from domain.analysis.poker.odds import poker_return
from domain.cards.decks import Deck
from domain.cards.shuffle import shuffled
from domain.engine.contracts import Record
from domain.errors import IllegalMove, MistypedMove
from tests.domain.helpers import english, ranked, said, stats
from tests.playing import cards, new_game, stacked

FOUR_TO_A_ROYAL = "AS KS QS JS 2D"
NOTHING = "2S 5D 9C JH 7S"


def sitting(*tops, moves=(), **options):
    deals = [stacked("poker", top) for top in tops]
    game = new_game("poker", seed="friday", deals=deals, options=options)
    for move in moves:
        game.play(move)
    return game


def test_each_bet_leaves_at_once_and_deals_a_fresh_shuffle():
    game = sitting()
    for number in range(2):
        credits = game.scores[0]
        game.play("bet 3")
        assert game.scores == [credits - 3]
        deck = shuffled(Deck(), "friday", number)
        assert list(game.history.view(0).hand) == deck[:5]
        game.play("stand")


def test_swapped_cards_are_replaced_where_they_lie_from_the_left():
    game = sitting(f"{NOTHING} 3H 4H 6H", moves=["bet 1", "swap 5 1 3"])
    assert game.history.view(0).hand == cards("3H 5D 4H JH 6H")


@pytest.mark.parametrize(("bet", "pay"), [(1, 250), (4, 1000), (5, 4000)])
def test_a_royal_pays_in_full_only_at_five_coins(bet, pay):
    game = sitting(f"{FOUR_TO_A_ROYAL} 10S", moves=[f"bet {bet}", "swap 5"])
    assert game.scores == [200 - bet + pay]


def test_only_the_bets_that_the_credits_cover_are_offered():
    game = sitting(credits=2)
    assert game.legal_moves() == ["bet 1", "bet 2", "cash out"]
    game.play("bet 2")
    assert len(game.legal_moves()) == 32


def test_the_last_credit_is_played_out_before_the_sitting_ends():
    lost = sitting(NOTHING, moves=["bet 1", "stand"], credits=1)
    assert (lost.to_move, lost.scores, lost.winners) == (None, [0], [])
    saved = sitting("JS JH 2D 3C 4S", moves=["bet 1", "stand"], credits=1)
    assert (saved.to_move, saved.scores) == (0, [1])


def test_a_sitting_is_won_by_cashing_out_ahead():
    moves = ["bet 1", "stand", "cash out"]
    assert sitting("JS JH 2D 2C 4S", moves=moves).winners == [0]
    assert sitting("JS JH 2D 3C 4S", moves=moves).winners == []


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        ("SWAP  5,1 , 4", "swap 1 4 5"),
        ("hold 2 3", "swap 1 4 5"),
        ("hold 1 2 3 4 5", "stand"),
        ("hold", "swap 1 2 3 4 5"),
        ("Stand", "stand"),
    ],
)
def test_a_move_has_one_spelling_in_the_log(typed, logged):
    assert sitting(moves=["bet 1"]).history.propose(typed).move == logged


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "stand", "bet-first"),
        ([], "bet 0", "bet-size"),
        ([], "bet 6", "bet-size"),
        ([], "bet 4", "too-poor"),
        (["bet 1"], "bet 1", "draw-first"),
        (["bet 1"], "cash out", "draw-first"),
        (["bet 1"], "swap 0", "no-such-position"),
        (["bet 1"], "swap 2 2", "repeated"),
        (["cash out"], "bet 1", "game-over"),
    ],
)
def test_a_refusal_names_the_rule_and_changes_nothing(before, move, rule):
    game = sitting(moves=before, credits=3)
    view = game.history.view(0)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert refused.value.code == rule
    assert game.history.view(0) == view


@pytest.mark.parametrize("move", ["", "bet", "swap", "bet 1 2", "swap XS"])
def test_a_mistyped_move_is_shown_the_notation(move):
    with pytest.raises(MistypedMove) as refused:
        sitting().play(move)
    assert refused.value.code == "not-a-move"


@pytest.mark.parametrize(
    "move",
    [
        "swap 2♦, as",
        "hold KS qs J♠",
        "swap Ace of Spades and 2 of Diamonds",
    ],
)
def test_cards_may_be_named_as_hints_name_them(move):
    game = new_game("poker", deals=[stacked("poker", "AS KS QS JS 2D")])
    game.play("bet 5")
    assert game.history.propose(move).move == "swap 1 5"
    with pytest.raises(IllegalMove) as refused:
        game.play("swap 3C")
    assert refused.value.code == "not-held"


def test_the_line_mode_has_short_answers():
    short = sitting().history.table.notation.expand
    assert list(map(short, ["", "1 4", "bet 2"])) == [
        "stand",
        "swap 1 4",
        "bet 2",
    ]


def test_a_sitting_is_told_in_sentences():
    moves = ["bet 5", "swap 5", "cash out"]
    game = sitting(f"{FOUR_TO_A_ROYAL} 3S", moves=moves)
    told = [english(said(game, 0, seq)) for seq in range(4)]
    assert told == [
        ["You sat down with 200 credits."],
        ["You bet 5 and got A♠ K♠ Q♠ J♠ 2♦."],
        ["You swapped 2♦ for 3♠.", "Flush paid 30 credits."],
        ["You cashed out 225 credits."],
    ]


def test_stats_count_settled_hands_as_they_were_dealt():
    moves = ["bet 5", "swap 5", "bet 2", "stand", "bet 1"]
    (facts,) = stats(sitting(f"{FOUR_TO_A_ROYAL} 3S", NOTHING, moves=moves))
    assert (facts.trend, facts.counts["high-card"]) == ((25, -2), 2)
    assert facts.records == {"biggest-win": Record(30, "flush")}
    assert facts.counts["credits-bet"] == 7


@pytest.mark.parametrize(("bet", "royal"), [(5, 800), (2, 250)])
def test_holds_are_valued_in_credits_at_the_bet_made(bet, royal):
    best = ranked(sitting(FOUR_TO_A_ROYAL, moves=[f"bet {bet}"]))[0]
    flushes, straights, pairs = 8 * 6, 3 * 4, 12 * 1
    assert best.value == Fraction(royal + flushes + straights + pairs, 47) * bet
    assert (str(best.command), best.error) == ("swap 5", 0)


@pytest.mark.parametrize(("bet", "best"), [(5, "swap 4 5"), (4, "swap 5")])
def test_the_best_hold_can_depend_on_the_bet(bet, best):
    game = sitting("KS QS JS 4S 8D", moves=[f"bet {bet}"])
    assert game.hint() == best


@pytest.mark.parametrize(("credits", "first"), [(200, "bet 5"), (3, "bet 3")])
def test_between_hands_all_is_equal_and_the_largest_bet_leads(credits, first):
    game = sitting(credits=credits)
    assert game.hint() == first
    assert sorted(str(m.command) for m in ranked(game)) == game.legal_moves()
    assert {move.value for move in ranked(game)} == {0}


def test_the_random_level_does_not_look_at_the_odds():
    games = [new_game("poker", seed=str(number)) for number in range(8)]
    for game in games:
        game.play("bet 5")
    assert sum(game.hint("random") == game.hint() for game in games) < 3


def test_the_lead_is_over_what_perfect_play_expects_of_settled_hands():
    game = sitting(NOTHING, moves=["bet 5", "stand", "bet 5"])
    leads = [
        game.history.table.evaluator.lead(p.state, 0, [])
        for p in game.history.positions
    ]
    behind = float(-5 * poker_return())
    assert leads == [0, 0, behind, behind]
