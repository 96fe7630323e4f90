import msgspec
import pytest

from domain.analysis.verdicts import hints
from domain.cards.card import Rank, Suit
from domain.catalogue import GAMES
from domain.engine.narration import sentences
from domain.message import (
    NOTHING,
    Message,
    Name,
    either,
    label,
    listed,
    paragraph,
    plural,
    verbatim,
)
from parlour.text import show
from parlour.text.plain_data import as_plain, from_plain, in_english
from parlour.text.spoken import spelt_out, spoken
from tests.logs import parts
from tests.playing import cards, new_game, random_moves

YOU, ANA = Name("You"), Name("Ana")
ENGLISH = {
    "You beat you. You won.": label("{a} beat {a}. {a} won.", a=YOU),
    "Your move, not your turn": label(
        "{a:whose} move, not {a:whose} turn", a=YOU
    ),
    "Ana's move": label("{a:whose} move", a=ANA),
    "you, to You": label("{a:mid}, to {a:title}", a=YOU),
    "By Ana and you": label("By {all}", all=listed([ANA, YOU])),
    "A list called You": label("A list called {name}", name="You"),
    "Go on. You led.": paragraph(
        label("Go on."), None, NOTHING, label("{a} led.", a=YOU)
    ),
    **{
        text: plural(n, "{n} point", "{n:,} points")
        for text, n in [
            ("0 points", 0),
            ("1 point", 1),
            ("-1 point", -1),
            ("1.5 points", 1.5),
            ("2,000 points", 2000),
        ]
    },
    "": listed([]),
    "a": listed("a"),
    "a, b and c": listed("abc"),
    "a or b": either("ab"),
    "10♣ Q♥": verbatim(cards("10C QH")),
    "10♣, Q♥": label("{all:, }", all=cards("10C QH")),
    "{x} 50%": label("{text} {share:.0%}", text="{x}", share=0.5),
    "a royal flush": label("a {x:lower}", x=label("Royal Flush")),
    "Easy bot": label("{x:capital} bot", x=label("easy")),
    "sixes and kings": label(
        "{a:plural} and {b:plural}", a=Rank.SIX, b=Rank.KING
    ),
    "King, or king": label("{rank:title}, or {rank}", rank=Rank.KING),
    f"in {Suit.SPADES.value}": Message("trumps", "in {suit}", suit=Suit.SPADES),
}


def sent_as_json(message):
    data = msgspec.json.encode(message, enc_hook=as_plain)
    return from_plain(msgspec.json.decode(data))


def assert_survives(message):
    again = sent_as_json(message)
    assert again == message
    assert (show(again), spoken(again)) == (show(message), spoken(message))


@pytest.mark.parametrize("text", ENGLISH)
def test_a_message_in_english(text):
    assert show(ENGLISH[text]) == text
    assert msgspec.json.decode(in_english([ENGLISH[text]])) == [text]


@pytest.mark.parametrize("text", ENGLISH)
def test_a_message_comes_back_whole_from_json(text):
    assert_survives(ENGLISH[text])


def test_a_paragraph_has_the_code_of_its_first_sentence():
    assert paragraph(None, Message("a", "A."), Message("b", "B.")).code == "a"
    assert not paragraph(None, NOTHING)


def test_cards_and_blanks_are_spoken_in_words():
    led = label(
        "Vera led {cards}, in {suit}.",
        cards=cards("10C QH 2D"),
        suit=Suit.SPADES,
    )
    said = "10 of Clubs, Queen of Hearts and 2 of Diamonds"
    assert spoken(led) == f"Vera led {said}, in spades."
    assert spoken(spelt_out("QUIcH")) == "QUICH (with a blank for C)"


@pytest.mark.parametrize(
    ("name", "moves", "every"),
    [
        ("poker", 40, 1),
        ("war", 9, 1),
        ("santase", 26, 2),
        ("belote", 44, 4),
        ("scrabble", 4, 2),
    ],
)
def test_what_each_game_says_comes_back_whole(name, moves, every):
    game, said = new_game(name, seed="s"), []
    history, table = game.history, game.history.table
    for number, _ in enumerate(random_moves(game, moves)):
        if number % every == 0:
            found = hints(table, history.view(game.to_move), count=32)
            said += [it for hint in found for it in (hint.why, hint.value)]
    assert (
        any(part.args for part in parts(tuple(said[::2])))
        == GAMES[name].has_choices
    )
    said += [it for entry in history.entries for it in sentences(table, entry)]
    for message in said:
        assert_survives(message)
