import pytest

from domain.cards.decks import BeloteDeck, Deck, SixtySixDeck, WarDeck
from domain.cards.hands import BeloteHand, Hand, SixtySixHand, WarHand
from tests.playing import cards

HIGH_TO_LOW = {
    Deck: "A K Q J 10 9 8 7 6 5 4 3 2",
    WarDeck: "A K Q J 10 9 8 7 6 5 4 3 2",
    BeloteDeck: "A 10 K Q J 9 8 7",
    SixtySixDeck: "A 10 K Q J 9",
}
each_deck = pytest.mark.parametrize("kind", HIGH_TO_LOW)


@each_deck
def test_sorting_a_full_deck_gives_suit_by_suit_from_the_top(kind):
    deck = kind()
    deck.shuffle("friday")
    deck.sort()
    ranks = HIGH_TO_LOW[kind].split()
    assert [c.code for c in deck] == [r + s for s in "SHDC" for r in ranks]
    assert deck.size == len(deck) == 4 * len(ranks)


def test_part_of_a_deck_sorts_in_its_own_games_order():
    given = cards("9C KH 10H AS")
    plain, belote = Deck(given), BeloteDeck(given)
    plain.sort()
    belote.sort()
    assert tuple(plain) == cards("AS KH 10H 9C")
    assert tuple(belote) == cards("AS 10H KH 9C")


@each_deck
def test_cards_are_seen_and_drawn_at_either_end(kind):
    top, middle, bottom = given = list(cards("9C AS JH"))
    deck = kind(given)
    assert (deck.top_card, deck.bottom_card, deck.size) == (top, bottom, 3)
    assert (deck.draw_top_card(), deck.draw_bottom_card()) == (top, bottom)
    assert list(deck) == [middle]
    assert given == [top, middle, bottom]


@each_deck
def test_an_empty_deck_has_nothing_to_draw(kind):
    deck = kind([])
    assert (deck.size, str(deck), deck.deal().size) == (0, "", 0)
    for draw in (deck.draw_top_card, deck.draw_bottom_card):
        with pytest.raises(IndexError, match="no cards left"):
            draw()


@pytest.mark.parametrize(
    ("kind", "given", "named"),
    [
        (Deck, "AS KH AS", "Ace of Spades"),
        (BeloteDeck, "7S 6S", "6 of Spades"),
        (SixtySixDeck, "8H", "8 of Hearts"),
    ],
)
def test_a_repeated_or_foreign_card_is_refused(kind, given, named):
    with pytest.raises(ValueError, match=named):
        kind(cards(given))


@pytest.mark.parametrize(
    ("kind", "size", "hand_kind"),
    [
        (Deck, 5, Hand),
        (WarDeck, 26, WarHand),
        (BeloteDeck, 8, BeloteHand),
        (SixtySixDeck, 6, SixtySixHand),
    ],
)
def test_a_hand_is_dealt_from_the_top(kind, size, hand_kind):
    deck, whole = kind(), list(kind())
    hand = deck.deal()
    assert type(hand) is hand_kind
    assert (list(hand), list(deck)) == (whole[:size], whole[size:])


def test_a_short_deck_deals_what_is_left():
    deck = Deck(cards("2C 3C"))
    assert (tuple(deck.deal()), deck.size) == (cards("2C 3C"), 0)


def shuffled_by(seed):
    deck = Deck()
    deck.shuffle(seed)
    return list(deck)


def test_a_shuffle_repeats_only_with_its_seed():
    assert shuffled_by("a") == shuffled_by("a") != shuffled_by("b")
    assert shuffled_by(0) == shuffled_by(0) != list(Deck())
    assert shuffled_by(None) != shuffled_by(None)
    assert set(shuffled_by(None)) == set(Deck())


def test_a_deck_prints_one_name_a_line():
    assert str(Deck(cards("QD 10C"))) == "Queen of Diamonds\n10 of Clubs"
