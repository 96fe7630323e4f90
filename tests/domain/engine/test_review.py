import pytest
from msgspec.structs import replace

from domain.analysis.poker.odds import poker_holds, poker_return
from domain.analysis.review import choices, course, judge, summarise
from domain.analysis.verdicts import GRADES, Verdict
from domain.engine.contracts import Ranked
from domain.engine.events import OPEN, PUBLIC
from domain.engine.moves import shown
from domain.engine.units import credits, points
from domain.message import NOTHING
from tests.domain.helpers import (
    english,
    legal,
)
from tests.playing import new_game, play_at_random, random_moves, stacked

FLUSH = "AS KS QS JS 2S"


def sitting(top, *moves, **options):
    game = new_game("poker", deals=[stacked("poker", top)], options=options)
    for move in moves:
        game.play(move)
    return game.history


def reviewed(history):
    return [judge(history, seq) for seq in choices(history, OPEN)]


def a_verdict(**fields):
    names = {"chosen_name": shown("play 9S"), "best_name": shown("play 10H")}
    usual = Verdict(
        1, 0, "play 9S", "play 10H", 0, 0, NOTHING, False, NOTHING, **names
    )
    return replace(usual, **fields)


def costing(history, viewer, costs):
    """A verdict on each choice, at the cost given for its seat."""
    seats = {seq: history.entries[seq].seat for seq in choices(history, viewer)}
    return [
        a_verdict(seq=seq, seat=seat, cost=costs[seat])
        for seq, seat in seats.items()
    ]


def test_a_poker_mistake_is_costed_exactly():
    bet, hold = reviewed(sitting(FLUSH, "bet 5", "stand"))
    assert (bet.cost, bet.mistake) == (0, False)
    assert (hold.played, hold.best, hold.grade) == (
        "stand",
        "swap 5",
        GRADES[2],
    )
    assert hold.cost == float(5 * (poker_holds(FLUSH)[0].value - 6))
    assert str(hold.sentence(credits)) == (
        "A blunder, which cost 62.1 credits. Better was swap 2♠: four to a "
        "royal flush, A♠ K♠ Q♠ J♠."
    )


@pytest.mark.parametrize(("hold", "grade"), [("1", 0), ("", 1)])
def test_a_hold_has_the_same_grade_at_any_bet(hold, grade):
    hand = "JS QH 4C 7D 2H"
    games = (sitting(hand, f"bet {n}", f"hold {hold}") for n in range(1, 6))
    assert {judge(history, 2).grade for history in games} == {GRADES[grade]}


@pytest.mark.parametrize("move", ["bet 1", "bet 3", "cash out"])
def test_no_stake_is_faulted(move):
    (verdict,) = reviewed(sitting(FLUSH, move))
    assert (verdict.cost, verdict.best) == (0, move)
    assert verdict.sentence(credits).code == "taste"


def test_no_stake_counts_as_skill():
    history = sitting(FLUSH, "cash out")
    (account,) = summarise(history, reviewed(history))
    assert (account.judged, account.luck) == (0, 0)
    assert english(account.lines) == ["Skill: no choice has called for any."]


@pytest.mark.parametrize(
    ("cost", "mistake"), [(0, False), (1, False), (9, True)]
)
def test_a_verdict_writes_a_card_with_its_sign(cost, mistake):
    verdict = a_verdict(cost=cost, error=1, mistake=mistake)
    assert str(verdict.sentence(points)).endswith(" play 10♥.")


@pytest.mark.parametrize("move", ["hold 1 2", "hold 3 4"])
def test_a_hold_as_good_as_the_best_is_never_wrong(move):
    history = sitting("8S 8H 9S 9H KD", "bet 5", move, paytable="deuces-wild")
    verdict = judge(history, 2)
    assert (verdict.cost, verdict.best) == (0, verdict.played)


def test_the_draw_is_not_blamed():
    history = sitting(f"{FLUSH} 3C", "bet 5", "swap 5")
    assert judge(history, 2).sentence(credits).code == "best-move"


@pytest.mark.parametrize(
    ("gap", "error", "cost", "grade", "code"),
    [
        (1e-12, 0, 0, "", "best-move"),
        (-4, 0, 0, "", "best-move"),
        (20, 9, 0, "", "close"),
        (0.5, 0, 0.5, "", "fair"),
        (2, 0.1, 2, "small mistake", "mistake"),
        (7, 0, 7, "mistake", "mistake"),
        (20, 2, 20, "blunder", "mistake"),
    ],
)
def test_noise_and_trifles_are_no_mistakes(gap, error, cost, grade, code):
    game = new_game("belote")
    made, best = legal(game)[:2]
    game.play(str(made))
    coach = game.history.table.evaluator
    coach.grades = (1, 5, 10)
    coach.compare = lambda *_: (Ranked(best, gap), Ranked(made, 0, error))
    verdict = judge(game.history, 1)
    assert (verdict.cost, str(verdict.grade)) == (cost, grade)
    assert verdict.mistake == bool(grade)
    assert verdict.sentence(points).code == code


def test_only_the_moves_that_stand_are_judged():
    moves = ["bet 5", "stand", "take back", "swap 5", "resign"]
    assert choices(sitting(FLUSH, *moves), PUBLIC) == [1, 4]


def test_forced_moves_and_other_seats_secrets_are_left_out():
    game, chosen = new_game("belote", seed="forced"), {}
    for _ in random_moves(game, 60):
        if len(game.legal_moves()) > 1:
            chosen[game.history.last_seq + 1] = game.to_move
    assert len(chosen) < 60
    assert choices(game.history, OPEN) == list(chosen)
    assert choices(game.history, 1) == [n for n in chosen if chosen[n] == 1]
    assert choices(game.history, PUBLIC) == []


def test_a_verdict_does_not_depend_on_hidden_cards():
    deck = stacked("santase", "AS 10S KH")
    other = [*deck[:3], *deck[5:2:-1], *deck[6:13], *deck[:12:-1]]
    other[3], other[-1] = other[-1], other[3]
    games = [new_game("santase", deals=[deal]) for deal in (deck, other)]
    for game in games:
        game.play("play 10S")
    assert games[0].history.view(1) != games[1].history.view(1)
    assert judge(games[0].history, 1) == judge(games[1].history, 1)


def test_luck_and_skill_add_up_to_a_sitting_exactly():
    history = sitting(FLUSH, "bet 5", "stand", "cash out")
    (account,) = summarise(history, reviewed(history))
    best, usual = 5 * poker_holds(FLUSH)[0].value, 5 * poker_return()
    assert account.luck == pytest.approx(float(best - usual))
    assert (account.judged, account.mistakes) == (1, 1)
    assert tuple(english(account.lines)) == (
        "Skill: 1 mistake (1 blunder) in 1 choice, 62.1 credits given away.",
        "Luck: the cards paid 87.2 credits more than they do on average.",
        "Together: 25 credits more than faultless play expects.",
    )


def test_luck_is_what_both_sides_choices_leave_of_the_margin():
    history = play_at_random(new_game("santase", seed="luck")).history
    first, second = summarise(history, costing(history, OPEN, [0.25, 0]))
    own, other = history.standing().scores
    assert first.luck == own - other + first.cost == -second.luck
    assert first.cost == first.judged / 4


def test_luck_is_not_guessed_from_part_of_a_game():
    game = play_at_random(new_game("santase", seed="luck"), 30)
    unfinished = summarise(game.history, costing(game.history, OPEN, [1, 1]))
    history = play_at_random(game).history
    one_sided = summarise(history, costing(history, 0, [1, 1]))
    assert [account.luck for account in unfinished + one_sided] == [None] * 3


def test_the_course_is_the_lead_after_each_entry():
    game = play_at_random(new_game("belote", seed="course"), 90)
    standings = map(game.history.standing, range(len(game.history.entries)))
    leads = [each.scores[1] - each.scores[0] for each in standings]
    assert course(game.history, 3) == leads
    assert any(leads)
