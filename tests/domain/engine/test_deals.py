import pytest

from domain.catalogue import GAMES
from domain.engine.deals import Deals, deal_asked
from domain.engine.events import as_data
from parlour.formats.gcg.reader import read
from tests.logs import refused
from tests.playing import new_game, play_at_random, played, stacked

LONG_MATCHES = {"santase": {"target": 99}, "belote": {"target": 9999}}


def tags(history):
    deals = Deals(history)
    return [set(deals.tags(deal)) for deal in deals.played]


def test_the_move_that_ends_a_deal_also_opens_the_next():
    deals = Deals(played(new_game("belote"), *["pass"] * 4).history)
    first, second = deals.begun
    assert (first.moves, second.moves) == ([1, 2, 3, 4], [])
    assert (deals.played, second.start) == ([first], 4)
    assert (deals.number_at(4, is_whole=False), deals.number_at(4)) == (1, 2)


@pytest.mark.parametrize("leaving", ["cash out", "resign"])
def test_leaving_the_table_is_no_hand(leaving):
    deals = Deals(played(new_game("poker"), "bet 1", "stand", leaving).history)
    (hand,) = deals.begun
    assert (hand.moves, hand.before, hand.start) == ([1, 2], 0, 1)
    assert [deals.number_at(seq) for seq in range(4)] == [1, 1, 1, 1]


def test_a_deal_that_was_taken_back_keeps_its_number_in_the_log():
    moves = "bet 1", "stand", "bet 1", "take back", "take back", "swap 1"
    deals = Deals(played(new_game("poker"), *moves).history)
    assert [deal.moves for deal in deals.begun] == [[1, 6]]
    assert [deals.number_at(seq) for seq in range(7)] == [1, 1, 1, 2, 1, 1, 1]


@pytest.mark.parametrize("number", [0, -1, 3, 10**30, "1", True])
def test_a_deal_that_is_not_there_gives_the_range(number):
    deals = Deals(played(new_game("war"), "turn", "turn").history)
    with refused("no-such-deal", last=2):
        deals.numbered(number)
    with refused("no-deals"):
        Deals(new_game("war").history).numbered(number)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 9) for text in ("deal 9", " Hand  9", "d9", "h 9")],
        *[(text, None) for text in ("9", "deal", "turn 9", "deal -9")],
    ],
)
def test_a_deal_is_asked_for_by_either_word(text, number):
    assert deal_asked(GAMES["poker"], text) == number


@pytest.mark.parametrize(
    ("paytable", "hand", "expected"),
    [
        ("jacks-or-better-9-6", "2C 5D 9H JC KD", "high-card"),
        ("jacks-or-better-9-6", "4C 4H 9D KS 7C", "one-pair"),
        ("bonus-8-5", "QC QH 9D KS 7C", "jacks-or-better one-pair paid"),
        ("bonus-8-5", "AC AH AD AS 7C", "four-aces four-of-a-kind paid"),
        ("deuces-wild", "4C 4H 9D 9S 7C", "two-pair"),
        ("deuces-wild", "2C 4H 9D KS 7C", "one-pair"),
        ("deuces-wild", "2C 2H 2D 2S 7C", "four-deuces paid"),
    ],
)
def test_every_poker_hand_has_its_name(paytable, hand, expected):
    deals, options = [stacked("poker", hand)], {"paytable": paytable}
    game = new_game("poker", deals=deals, options=options)
    played(game, "bet 5", "stand")
    assert tags(game.history) == [{"stand", *expected.split()}]


def is_sheet(test):
    return lambda event: "sheet" in event and test(event["sheet"])


def of_type(name):
    return lambda event: event["type"] == name


@pytest.mark.parametrize(
    ("name", "tag", "shows_it"),
    [
        ("war", "war", lambda event: event.get("wars")),
        ("santase", "marriage", of_type("marriage-declared")),
        ("santase", "closed", of_type("stock-closed")),
        ("santase", "failed-close", lambda e: "failed" in e.get("reason", "")),
        ("belote", "declaration", of_type("declared")),
        ("belote", "doubled", lambda event: event.get("multiplier", 1) > 1),
        ("belote", "inside", is_sheet(lambda it: it["outcome"] == "inside")),
        (
            "belote",
            "capot",
            is_sheet(lambda it: any(t["capot"] for t in it["tallies"])),
        ),
    ],
)
def test_a_tag_is_on_just_the_deals_that_earned_it(name, tag, shows_it):
    options = LONG_MATCHES.get(name)
    game = play_at_random(new_game(name, seed="tags", options=options), 1500)
    number, earned = 0, set()
    for event in as_data(game.history.standing_events()):
        number += event["type"] in ("cards-dealt", "battle-fought")
        earned |= {number} if shows_it(event) else set()
    tagged = {n for n, own in enumerate(tags(game.history), 1) if tag in own}
    assert tagged == earned
    assert 0 < len(tagged) < number


def test_a_word_that_was_challenged_off_is_no_bingo():
    sheet = (
        "#player1 a A\n#player2 b B\n>a: AEINRST 8D TRAINSE +66 66\n"
        ">a: AEINRST -- -66 0\n>b: AEINRT? 8D RETAINs +64 64\n"
    )
    assert tags(read(sheet).history) == [
        {"challenged-off"},
        {"RETAINS", "bingo", "blank"},
    ]
