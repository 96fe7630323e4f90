import pytest

from domain.engine.events import OPEN, PUBLIC, to_json
from domain.engine.updates import steps
from domain.games.belote.contracts import Contract, arranged
from tests.domain.games.belote.dealing import (
    MIXED,
    ONE_SUIT_EACH,
    contract,
    finish_deal,
    table,
)
from tests.domain.helpers import english, picture, said, stats
from tests.playing import cards


def last_said(game, viewer):
    return english(said(game, viewer))


def test_the_last_three_cards_are_nowhere_during_the_auction():
    game = table(moves="bid hearts, pass, pass")
    known = to_json([game.history.view(OPEN), game.history.entries]).decode()
    for hand in map(str.split, MIXED):
        assert [f'"{card}"' in known for card in hand] == [1] * 5 + [0] * 3


def test_a_seat_sees_only_its_own_hand():
    game = contract("hearts")
    assert [bool(hand) for hand in game.history.view(2).hands] == [0, 0, 1, 0]
    assert game.history.view(PUBLIC).hands == (None,) * 4
    assert last_said(game, 0)[-1].endswith("dealt, and you got K♥ Q♥ A♦.")
    assert last_said(game, PUBLIC)[-1] == "Three more cards were dealt."


def test_a_deal_is_told_with_its_dealer_and_the_hands_seen():
    game = table()
    assert last_said(game, OPEN)[0].startswith(
        "It was West's deal: you got J♥ 9♥ A♥ 7♠ 8♣; East got A♠"
    )
    game = table(moves="pass, pass, pass, pass")
    assert last_said(game, PUBLIC)[-1] == "It was your deal."
    assert last_said(game, 0)[-1].startswith("It was your deal, and you got ")


def test_the_picture_places_the_people_whom_refusals_name_by_the_compass():
    game = table(players=["Ana", "bot:easy", "Ivo"])
    hands = picture(game, game.history.view(0)).spreads
    assert [str(hand.note) for hand in hands] == ["South", "", "North", ""]


def test_others_hear_only_a_declarations_kind():
    game = contract("spades", ONE_SUIT_EACH, "7S")
    assert last_said(game, 0)[0] == "You declared a quint of 8 to A♠."
    for viewer in (1, 2, PUBLIC):
        assert last_said(game, viewer)[0] == "You declared a quint."
        (heard,) = game.history.view(viewer).declarations
        assert (heard.kind, heard.cards, heard.points) == ("quint", (), None)


def test_the_score_step_shows_the_sheet_and_the_declarations():
    game = contract("hearts")
    finish_deal(game)
    history = game.history
    trick, score, deal = (s.view for s in steps(history, history.last_seq, 1))
    assert (trick.sheet, trick.declarations[0].cards) == (None, ())
    assert (len(trick.tricks), trick.to_move) == (8, None)
    assert score.declarations[0].cards == cards("JH QH KH AH")
    assert score.declarations[0].points == 50
    assert score.written == deal.written == (score.sheet.written,)
    assert (deal.sheet, deal.tricks, deal.sizes) == (None, (), (5,) * 4)
    notes = english(picture(game, score).notes)
    assert "You declared a quarte to A♥, which scored 50." in notes
    assert "Belotes: 20 and 0." in notes


@pytest.mark.parametrize(
    ("name", "hand", "expected"),
    [
        ("diamonds", "AD 9D JS AS 7H", "9D AD AS JS 7H"),
        ("no-trumps", "9H 10H 7D 7C", "10H 9H 7C 7D"),
        ("all-trumps", "10S 9S 7H 7D 7C", "9S 10S 7H 7C 7D"),
        (None, "9S JS 10S", "JS 10S 9S"),
    ],
)
def test_a_hand_is_sorted_for_the_contract(name, hand, expected):
    assert arranged(cards(hand), name and Contract(name)) == cards(expected)


def test_stats_count_a_finished_deal():
    game = contract("spades", ONE_SUIT_EACH)
    finish_deal(game)
    south, east, north, _ = stats(game)
    counted = {name for name, count in south.counts.items() if count == 1}
    assert counted == {
        "deals",
        "contracts",
        "contracts-made",
        "capots",
        "belotes",
        "declarations",
    }
    assert (north.counts["capots"], east.counts["capots"]) == (1, 0)
    assert north.counts["contracts"] == 0
    assert south.records["best-deal"].value == game.scores[0] == 27
