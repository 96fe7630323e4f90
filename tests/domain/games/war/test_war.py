import pytest

from domain.cards.decks import WarDeck
from domain.cards.shuffle import shuffled
from domain.engine.events import OPEN, PUBLIC, as_data
from domain.engine.updates import redacted
from domain.errors import BadValue, IllegalMove, MistypedMove
from domain.games.war.events import Clash, Ending
from domain.games.war.rules import fight
from domain.games.war.view import Battle, Laid, laid_out
from tests.domain.helpers import (
    english,
    picture,
    said,
    stats,
)
from tests.playing import cards, new_game, play_at_random, stacked

WAR = "5S 2S 2H 2D AC", "5H AS AH AD QS"


def dealt(ours, theirs, **options):
    """A game whose piles begin with these cards."""
    ours, theirs = ours.split(), theirs.split()
    rest = stacked("war", ours + theirs)[len(ours + theirs) :]
    cut = 26 - len(ours)
    deck = ours + rest[:cut] + theirs + rest[cut:]
    return new_game("war", seed="s", deals=[deck], options=options)


@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [("AC", "KS", [27, 25]), ("2S", "3C", [25, 27]), ("10S", "JC", [25, 27])],
)
def test_the_higher_rank_takes_both_cards(ours, theirs, scores):
    game = dealt(ours, theirs)
    game.play("turn")
    assert (game.scores, game.to_move) == (scores, 0)


def test_a_war_takes_three_cards_down_and_one_up():
    game = dealt(*WAR)
    game.play("turn")
    assert game.scores == [31, 21]
    assert english(said(game, PUBLIC)) == [
        "You took 10 cards in a war: 5♠ tied 5♥, then A♣ beat Q♠."
    ]


def test_the_spoils_go_under_the_pile_in_the_next_shuffles_order():
    game = dealt(*WAR)
    game.play("turn")
    expected = shuffled(cards(" ".join(WAR)), "s", 1)
    assert list(game.history.view(OPEN).piles[0][-10:]) == expected
    tops = [pile[0] for pile in game.history.view(OPEN).piles]
    (battle,) = game.play("turn")
    assert battle["won"] == [card.code for card in shuffled(tops, "s", 2)]


@pytest.mark.parametrize(
    ("short", "down", "up"),
    [("AC", 0, "AC"), ("2C AC", 1, "AC"), ("2C 3C AC", 2, "AC")],
)
def test_a_short_pile_fights_with_its_last_card(short, down, up):
    battle = fight((cards(f"5S {short}"), cards("5H 2S 3S 4S KS 9S")))
    assert battle.wars == (Clash((down, 3), cards(f"{up} KS")),)
    assert (battle.seat, battle.taken) == (0, down + 7)


def test_with_no_cards_left_the_card_that_is_up_fights_again():
    battle = fight((cards("5S"), cards("5H 2S 3S 4S 5D 6S 7S 8S 2H 9H")))
    again = Laid((), *cards("5S"), again=True)
    assert [ours for ours, _ in laid_out(battle, None).rounds[1:]] == [
        again
    ] * 2
    assert (battle.seat, battle.taken) == (0, 10)


def test_a_tie_with_no_cards_left_draws_the_game():
    spades_and_hearts, the_rest = WarDeck.SORTED[:26], WarDeck.SORTED[26:]
    game = new_game("war", deals=[spades_and_hearts + the_rest])
    game.play("turn")
    assert (game.to_move, game.scores, game.winners) == (None, [26, 26], [])
    assert game.history.view(0).ending is Ending.DEADLOCK
    assert said(game, PUBLIC)[-1].code == "game-ended"


def test_whoever_holds_every_card_wins():
    game = play_at_random(new_game("war", seed="friday"))
    (winner,) = game.winners
    assert game.scores[winner] == 52
    assert game.history.view(0).ending is Ending.ALL_CARDS
    with pytest.raises(IllegalMove) as refused:
        game.play("turn")
    assert refused.value.code == "game-over"


@pytest.mark.parametrize(("battles", "winners"), [(1, [0]), (2, [])])
def test_at_the_limit_the_larger_pile_wins(battles, winners):
    game = play_at_random(dealt("AS 2S", "KS 3S", battles=battles))
    assert (game.history.last_seq, game.winners) == (battles, winners)
    assert game.history.view(0).ending is Ending.BATTLE_LIMIT


def test_only_the_open_view_has_the_face_down_cards():
    game = dealt(*WAR)
    game.play("turn")
    five, other_five, ace, queen = cards("5S 5H AC QS")
    first = Laid((), five), Laid((), other_five)
    hidden = Laid((None,) * 3, ace), Laid((None,) * 3, queen)
    assert (
        game.history.view(0)
        == game.history.view(1)
        == game.history.view(PUBLIC)
    )
    assert game.history.view(0).last == Battle((first, hidden), 0, 10)
    assert game.history.view(0).piles is None
    downs = [laid.down for laid in game.history.view(OPEN).last.rounds[1]]
    assert downs == [cards("2S 2H 2D"), cards("AS AH AD")]


def test_no_seat_hears_the_order_of_a_pile():
    history = play_at_random(dealt(*WAR), 1).history
    deal, battle = (redacted(history, seq, 0).events[0] for seq in (0, 1))
    assert (deal.piles, battle.won, battle.taken) == (((), ()), (), 10)


def test_the_course_has_each_pile_after_every_battle():
    history = play_at_random(new_game("war", seed="friday")).history
    scores = [history.standing(n).scores for n in range(len(history.entries))]
    course = history.view(0).course
    assert len(course) > 64
    assert as_data(course) == [ours for ours, _ in scores]
    assert list(zip(course.sizes(0), course.sizes(1), strict=True)) == scores


def test_the_picture_lays_a_war_out():
    game = play_at_random(dealt(*WAR), 1)
    spreads = picture(game, game.history.view(0)).spreads
    five, ace = cards("5S AC")
    assert spreads[2].pieces == (five, None, None, None, ace)
    notes = [str(spread.note) for spread in spreads]
    assert notes == ["31 cards", "21 cards", "took 10 cards", ""]


def test_stats_count_battles_and_wars():
    ours, theirs = stats(
        play_at_random(dealt(WAR[0] + " 3S", WAR[1] + " 4S"), 2)
    )
    assert list(ours.counts.values()) == [2, 1, 1, 1]
    assert list(theirs.counts.values()) == [2, 1, 1, 0]
    assert ours.records["biggest-haul"].value == 10
    assert theirs.records["longest-war"].value == 1


def test_bad_input_is_refused():
    with pytest.raises(MistypedMove) as refused:
        new_game("war").play("flip")
    assert refused.value.code == "not-a-move"
    with pytest.raises(BadValue, match="battles"):
        new_game("war", options={"battles": 0})
