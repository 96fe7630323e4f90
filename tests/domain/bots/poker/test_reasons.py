import pytest

from domain.bots.poker.players import reason_for
from domain.games.poker.paytables import PAYTABLES
from tests.playing import cards


@pytest.mark.parametrize(
    ("held", "reason"),
    [
        ("", "five new cards"),
        ("AS KS QS JS", "four to a royal flush, A♠ K♠ Q♠ J♠"),
        ("AS 2S 4S", "three to a straight flush, A♠ 2♠ 4♠"),
        ("AS 7S 4S 9S", "four to a flush, A♠ 7♠ 4♠ 9♠"),
        ("5S 6H 7S 8D", "four to an open straight, 5♠ 6♥ 7♠ 8♦"),
        ("5S 6H 7S 9D", "four to an inside straight, 5♠ 6♥ 7♠ 9♦"),
        ("AS KH QS JD", "four to an inside straight, A♠ K♥ Q♠ J♦"),
        ("JS JH", "a high pair, J♠ J♥"),
        ("10S 10H AD", "a low pair and a kicker, 10♠ 10♥ A♦"),
        ("3S 3H 9D 9C", "two pair, 3♠ 3♥ 9♦ 9♣"),
        ("3S 3H 3D", "three of a kind, 3♠ 3♥ 3♦"),
        ("3S 3H 3D 9C 9D", "full house as dealt, 3♠ 3♥ 3♦ 9♣ 9♦"),
        ("KS", "one high card, K♠"),
        ("KS JD", "two high cards, K♠ J♦"),
        ("KS 4D", "keeps K♠ 4♦"),
    ],
)
def test_a_hold_is_named_as_players_name_it(held, reason):
    assert (
        str(reason_for(cards(held), PAYTABLES["jacks-or-better-9-6"])) == reason
    )


@pytest.mark.parametrize(
    ("held", "name"),
    [
        ("2S", "one deuce"),
        ("2S 2H 2D", "three deuces"),
        ("JS JH", "a pair"),
        ("2S 8H 8D", "three of a kind"),
        ("2S 2H KD QD", "four to a wild royal flush"),
        ("2S 6D 7D", "three to a straight flush"),
        ("KS", "keeps K♠"),
    ],
)
def test_wild_deuces_are_counted_in(held, name):
    reason = str(reason_for(cards(held), PAYTABLES["deuces-wild"]))
    assert reason.split(",")[0] == name
