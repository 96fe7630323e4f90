import pytest

from domain.engine.deals import Deals
from domain.games.santase.view import Close
from tests.domain.games.santase.santase_games import dealt, ending, play
from tests.domain.helpers import mover_view, picture, refusal, said

MANUAL = {"claim": "manual"}
OURS, THEIRS = "AS KH QH", "9S 9H JH"


def result(events):
    (scored,) = (event for event in events if event["type"] == "deal-scored")
    return scored["seat"], scored["points"], scored["reason"]


def test_the_deal_goes_on_past_66():
    game = ending(OURS, THEIRS, (60, 20), MANUAL)
    play(game, "AS 9S KH")
    assert (mover_view(game).points, game.scores) == ((91, 20), [0, 0])


@pytest.mark.parametrize(
    ("points", "move", "table", "expected"),
    [
        ((66, 33), "claim", {}, (0, 1, "loser-reached-33")),
        ((66, 32), "claim", {}, (0, 2, "loser-under-33")),
        ((66, 0), "claim", {"tricks_won": (9, 0)}, (0, 3, "loser-no-trick")),
        ((66, 80), "claim", {}, (0, 1, "loser-reached-33")),
        ((46, 32), "qh CLAIM", {}, (0, 2, "loser-under-33")),
        ((65, 32), "claim", {}, (1, 2, "false-claim")),
        ((45, 32), "play KH claim", {}, (1, 2, "false-claim")),
        (
            (65, 0),
            "claim",
            {"tricks_won": (9, 0)},
            (1, 3, "false-claim-no-trick"),
        ),
        (
            (66, 40),
            "claim",
            {"close": Close(1, (1, 1))},
            (0, 3, "failed-close"),
        ),
        ((65, 40), "claim", {"close": Close(0, (1, 1))}, (1, 2, "false-claim")),
    ],
)
def test_a_claim_is_scored(points, move, table, expected):
    game = ending(OURS, THEIRS, points, MANUAL, **table)
    assert result(game.play(move)) == expected


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((70, 80), (0, 1, "loser-reached-33")),
        ((50, 80), (1, 1, "loser-reached-33")),
        ((59, 80), (None, 0, "draw")),
    ],
)
def test_without_a_claim_the_totals_decide(points, expected):
    game = ending("AS", "9S", points, MANUAL)
    assert result(play(game, "AS 9S")) == expected
    assert said(game, 0)[2].args["all"][-1].code == "unclaimed"


@pytest.mark.parametrize(
    ("options", "before", "move", "code"),
    [
        ({}, "AS 9S", "claim", "claimed-for-you"),
        ({}, "AS 9S", "KH claim", "claimed-for-you"),
        (MANUAL, "AS", "claim", "not-on-lead"),
        (MANUAL, "", "KH claim", "no-marriage"),
        (MANUAL, "AS 9S", "KC claim", "no-marriage"),
        (MANUAL, "AS 9S", "QS claim", "not-held"),
    ],
)
def test_a_claim_out_of_place_is_refused(options, before, move, code):
    game = dealt("AS KH QH KC 9C JC", "9S QS JS 9H JH 10H", **options)
    for card in before.split():
        game.play(card)
    assert refusal(game.play, move).code == code


def test_the_offer_does_not_do_the_counting():
    short, enough = (ending(OURS, THEIRS, (n, 0), MANUAL) for n in (1, 66))
    assert short.legal_moves() == enough.legal_moves()
    assert short.legal_moves()[3:] == [
        "claim",
        "play KH claim",
        "play QH claim",
    ]


@pytest.mark.parametrize(("options", "alike"), [(MANUAL, True), ({}, False)])
def test_the_picture_has_no_running_count(options, alike):
    games = (ending(OURS, THEIRS, it, options) for it in [(1, 2), (50, 40)])
    one, two = (picture(game, mover_view(game)) for game in games)
    assert (one == two) == alike


def test_a_false_claim_can_be_found_and_its_maker_leads_next():
    game = dealt("AS KH QH KC 9C JC", "9S QS JS 9H JH 10H", **MANUAL)
    play(game, "AS 9S claim")
    deals = Deals(game.history)
    assert {*deals.tags(deals.played[0])} == {"claim", "false-claim"}
    assert (game.scores, game.to_move) == ([0, 3], 0)
