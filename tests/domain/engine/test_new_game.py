"""What is asked for: players, options, seeds and set deals."""

import pytest

from domain.catalogue import GAMES
from domain.engine.players import Player
from domain.engine.setup import Option, read_options
from domain.errors import BadValue
from domain.message import NOTHING
from tests.domain.helpers import (
    refusal,
)
from tests.playing import cards, new_game, stacked

OFFERED = (
    Option("target", 11, NOTHING, (7, 11)),
    Option("style", "plain", NOTHING, ("plain", "fancy")),
    Option("credits", 200, NOTHING, span=range(1, 1000)),
)


def setup_of(name="santase", **asked):
    return new_game(name, **asked).history.setup


def test_you_sit_first_and_medium_bots_fill_the_rest():
    you, *bots = setup_of("belote").players
    assert you == Player("You", None)
    assert [bot.bot for bot in bots] == ["medium"] * 3
    assert len({bot.name for bot in bots}) == 3


def test_a_bot_gives_way_to_a_person_of_its_name():
    usual = setup_of().players[1].name
    setup = setup_of(players=[usual.upper(), "BOT:Hard"])
    assert setup.players[1] == Player(f"{usual} 2", "hard")
    assert [player.spec for player in setup.players][1] == "bot:hard"


@pytest.mark.parametrize("name", ["Ж" * 40, "=1+1", "[/x]", "Ана Ли", "0"])
def test_a_name_is_kept_as_it_was_given(name):
    assert setup_of(players=[name]).players[0].name == name


@pytest.mark.parametrize(
    ("players", "code"),
    [
        ([""], "name-length"),
        (["   "], "name-length"),
        (["x" * 41], "name-length"),
        (["a\x1b[2J"], "name-has-control"),
        (["a\nb"], "name-has-control"),
        (["\u202eabc"], "name-has-control"),
        (["\ud800"], "name-has-control"),
        (["Ana", "ANA"], "same-names"),
        (["Zo\u00eb", "Zoe\u0308"], "same-names"),
        (["bot:clever"], "unknown-name"),
        ([7], "not-a-player"),
        (["A", "B", "C"], "player-count"),
    ],
)
def test_players_that_cannot_sit_down_are_refused(players, code):
    with pytest.raises(BadValue) as refused:
        setup_of(players=players)
    assert refused.value.code == code
    assert str(refused.value).isprintable()


def test_a_seat_is_found_by_name_before_number():
    table = new_game(
        "belote", players=["Ana", "0", "Zo\u00eb", "Ivo"]
    ).history.table
    asked = ["ana", "0", "ZOE\u0308", "3"]
    assert list(map(table.seat_of, asked)) == [0, 1, 2, 3]
    with pytest.raises(BadValue, match='"Ana"'):
        table.seat_of("4")


def test_options_are_read_from_text_and_all_are_listed():
    given = {"target": " 7", "style": "FANCY"}
    read = {"target": 7, "style": "fancy", "credits": 200}
    assert read_options(OFFERED, given) == read
    assert read_options(OFFERED, read) == read


@pytest.mark.parametrize(
    ("given", "args"),
    [
        ({"colour": "red"}, {"choices": ("target", "style", "credits")}),
        ({"target": 9}, {"choices": (7, 11)}),
        *(
            ({"credits": odd}, {"least": 1, "most": 999})
            for odd in (0, 1000, -5, 1.5, "", "²", True, "9" * 5000)
        ),
    ],
)
def test_a_wrong_option_is_shown_what_there_is(given, args):
    assert args.items() <= refusal(read_options, OFFERED, given).args.items()


def test_an_unknown_game_is_shown_the_games():
    assert refusal(new_game, "bridge").args["choices"] == tuple(GAMES)


def test_a_seed_is_fresh_unless_it_is_chosen():
    assert setup_of().seed != setup_of().seed
    assert not setup_of().chosen_seed
    chosen = setup_of(seed="")
    assert (chosen.seed, chosen.chosen_seed) == ("", True)


@pytest.mark.parametrize("seed", ["x" * 10_001, "\udc80"], ids=len)
def test_a_seed_must_fit_the_log(seed):
    with pytest.raises(BadValue) as refused:
        setup_of(seed=seed)
    assert refused.value.code == "bad-seed"


@pytest.mark.parametrize("asked", ["options", "players", "deals"])
def test_a_number_is_no_list(asked):
    with pytest.raises(BadValue) as refused:
        setup_of(**{asked: 5})
    assert refused.value.code == "wrong-type"


def test_a_set_deal_stands_in_for_its_own_shuffle_only():
    deal = [code.lower() for code in stacked("poker", "2C 3C 4C 5C 7D")]
    stacked_game = new_game("poker", seed="s", deals=[deal])
    plain = new_game("poker", seed="s")
    stacked_game.play("bet 1")
    assert stacked_game.history.view(0).hand == cards("2C 3C 4C 5C 7D")
    for move in ("stand", "bet 1"):
        stacked_game.play(move)
    for move in ("bet 1", "stand", "bet 1"):
        plain.play(move)
    assert stacked_game.history.view(0).hand == plain.history.view(0).hand


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ([], "deal 2 .* missing AS"),
        (["KH"], "too many of KH; missing AS"),
        (["2S"], 'not in this game "2S"'),
        (["1X"], 'not in this game "1X"'),
    ],
)
def test_a_set_deal_is_the_whole_pack(first, said):
    whole = stacked("santase", "AS")
    with pytest.raises(BadValue, match=said):
        new_game("santase", deals=[whole, [*first, *whole[1:]]])


def test_a_set_deal_that_is_no_list_is_refused():
    assert refusal(new_game, "santase", deals=[5]).code == "wrong-type"
