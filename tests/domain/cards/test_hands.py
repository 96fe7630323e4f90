import pytest

from domain.cards.card import Card, Suit
from domain.cards.hands import BeloteHand, Hand, SixtySixHand, WarHand
from domain.cards.orders import FULL_ORDER, runs, spouse
from tests.playing import cards


def test_text_is_refused_in_place_of_a_card():
    hand = Hand(cards("3D"))
    for misuse in (hand.add, lambda text: hand.replace(0, text), Hand):
        with pytest.raises(ValueError, match="is not a Card"):
            misuse("AS")
    assert tuple(hand) == cards("3D")


def test_cards_are_added_and_replaced():
    hand = Hand(cards("3D 10C"))
    hand.add(Card.parse("AS"))
    hand.replace(0, Card.parse("KH"))
    assert tuple(hand) == cards("KH 10C AS")
    assert hand.size == len(hand) == 3


@pytest.mark.parametrize("position", [-1, 2])
def test_only_a_card_that_is_there_is_replaced(position):
    hand = Hand(cards("3D 10C"))
    with pytest.raises(IndexError):
        hand.replace(position, Card.parse("AS"))
    assert tuple(hand) == cards("3D 10C")


def test_a_hand_is_displayed_under_its_positions():
    hand = Hand(cards("3D 10C AS"))
    assert hand.display() == "0   | 1   | 2\n3♦  | 10♣ | A♠"
    assert hand.display(start=1).startswith("1   | 2   | 3\n")


def test_a_war_hand_plays_down_to_face_up_and_then_to_nothing():
    hand = WarHand(cards("2C 3C 4C 5C"))
    assert not hand.allows_face_up()
    assert hand.play_card() == Card.parse("2C")
    assert hand.allows_face_up()
    assert tuple(hand.play_card() for _ in range(3)) == cards("3C 4C 5C")
    with pytest.raises(IndexError):
        hand.play_card()


def test_the_highest_of_a_suit_follows_belotes_order():
    hand = BeloteHand(cards("KS 10S 9H JH AD"))
    assert hand.highest_of_suit("spades") == Card.parse("10S")
    assert hand.highest_of_suit("♥") == Card.parse("JH")
    assert hand.highest_of_suit(Suit.CLUBS) is None


def test_a_belote_is_a_king_and_queen_of_one_suit():
    assert BeloteHand(cards("QD 7S KD")).has_belote()
    assert not BeloteHand(cards("QD KS JD")).has_belote()


@pytest.mark.parametrize(
    ("held", "in_deck_order", "at_the_table"),
    [
        ("8S 9S JS", 3, 0),
        ("JS 9S 10S", 0, 3),
        ("7H 8H 9D", 0, 0),
        ("AC 7C 8C", 0, 0),
        ("QD KD 10D AD", 4, 3),
        ("KH 9H JH QH 10H", 5, 5),
        ("7S 8S 9S 10S JS QS KS AS", 5, 5),
    ],
)
def test_runs_follow_the_order_given(held, in_deck_order, at_the_table):
    hand = BeloteHand(cards(held))
    asks = {3: hand.has_tierce, 4: hand.has_quarte, 5: hand.has_quint}
    for length, has_run in asks.items():
        assert has_run() == (in_deck_order >= length)
        order = [7, 8, 9, 10, "J", "Q", "king", "ace"]
        assert has_run(order=order) == (at_the_table >= length)


@pytest.mark.parametrize("rank", ["J", "9", "A"])
def test_a_carre_takes_all_four(rank):
    def carres(suits):
        hand = BeloteHand(Card(rank, suit) for suit in suits)
        return {
            "J": hand.has_carre_of_jacks(),
            "9": hand.has_carre_of_nines(),
            "A": hand.has_carre_of_aces(),
        }

    assert [name for name, held in carres("♠♥♦♣").items() if held] == [rank]
    assert not any(carres("♠♥♦").values())


@pytest.mark.parametrize(
    ("held", "twenty", "forty"),
    [
        ("KS QS", True, False),
        ("KH QH", False, True),
        ("KH QH QC KC", True, True),
        ("KH QS", False, False),
    ],
)
def test_a_marriage_is_forty_in_trumps(held, twenty, forty):
    hand = SixtySixHand(cards(held))
    assert (hand.has_twenty("hearts"), hand.has_forty("♥")) == (twenty, forty)


def test_each_run_is_found_whole():
    held = cards("2S 3S 4S 6S 7S 8S 9S QH KH")
    assert runs(held, FULL_ORDER) == [cards("2S 3S 4S"), cards("6S 7S 8S 9S")]


def test_only_kings_and_queens_have_spouses():
    assert tuple(map(spouse, cards("KS QD JD"))) == (*cards("QS KD"), None)
