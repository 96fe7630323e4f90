import copy
import pickle

import pytest

from domain.cards.card import NAMES, SUITS, Card, Rank, Suit
from domain.errors import ParlourError

ALL = [Card(rank, suit) for rank in Rank for suit in Suit]


def test_ranks_and_suits_have_their_values_and_spellings():
    courts = ["jack", "queen", "king", "ace"]
    assert [rank.value for rank in Rank] == [*range(2, 11), *courts]
    assert [s.value for s in Suit] == ["spades", "hearts", "diamonds", "clubs"]
    assert list(map(Rank, NAMES)) == list(Rank)
    assert list(map(Suit, SUITS)) == list(Suit)


@pytest.mark.parametrize("rank", [Rank.KING, "king", "K"])
@pytest.mark.parametrize("suit", [Suit.CLUBS, "clubs", "♣"])
def test_a_card_is_made_from_members_values_or_spellings(rank, suit):
    card = Card(rank, suit)
    assert (card.rank, card.suit) == (Rank.KING, Suit.CLUBS)


@pytest.mark.parametrize(
    ("card", "forms"),
    [
        (Card("ace", "spades"), ("Ace of Spades", "A♠", "AS")),
        (Card(10, "hearts"), ("10 of Hearts", "10♥", "10H")),
        (Card("2", "♦"), ("2 of Diamonds", "2♦", "2D")),
    ],
)
def test_a_card_is_written_three_ways(card, forms):
    assert (str(card), card.short, card.code) == forms


def test_every_way_of_writing_a_card_is_read_back():
    for card in ALL:
        for text in (str(card), card.short, card.code):
            assert Card.parse(text) == Card.parse(text.lower()) == card


@pytest.mark.parametrize("text", ["10s", "TS", " t♠ ", "10♠\ufe0f"])
def test_reading_is_generous(text):
    assert Card.parse(text) == Card(10, "spades")


@pytest.mark.parametrize("text", ["", "1S", "11S", "0S", "AX", "S", "AS KS"])
def test_other_text_is_refused_by_name(text):
    with pytest.raises(ValueError, match=f'"{text}" is not a card'):
        Card.parse(text)


@pytest.mark.parametrize("rank", [1, 11, "knave", "", None, [2], True])
def test_a_wrong_rank_is_refused(rank):
    with pytest.raises(ValueError, match="not a rank") as refusal:
        Card(rank, "spades")
    assert isinstance(refusal.value, ParlourError)


@pytest.mark.parametrize("suit", ["cups", "", "♠♥", None, 2])
def test_a_wrong_suit_is_refused(suit):
    with pytest.raises(ValueError, match="not a suit"):
        Card(2, suit)


def test_cards_are_equal_by_rank_and_suit():
    assert len({*ALL, Card("Q", "♥")}) == 52
    assert Card("Q", "♥") == Card("queen", "hearts") != Card("Q", "♦")
    assert Card("Q", "♥") != "Q♥"


def test_a_card_cannot_be_changed():
    card = Card(7, "clubs")
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE
    with pytest.raises(AttributeError):
        del card.suit
    assert card.code == "7C"


def test_copies_of_a_card_are_equal_to_it():
    card = Card("jack", "hearts")
    assert pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == card
    assert repr(card) == "Card('jack', 'hearts')"


@pytest.mark.parametrize("given", [None, 10, ["AS"]])
def test_what_is_not_text_is_refused_alike(given):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(given)
