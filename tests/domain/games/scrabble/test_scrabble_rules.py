import pytest

from domain.cards.shuffle import shuffled
from domain.engine import narration
from domain.engine.contracts import Record
from domain.engine.events import OPEN, PUBLIC
from domain.errors import BadValue, IllegalMove
from domain.games.scrabble.racks import worth
from domain.games.scrabble.scoring import Word
from domain.games.scrabble.tiles import tile_set
from tests.domain.games.scrabble.scrabble_games import (
    best_plays,
    dealt,
    on_trust,
    played,
    played_out,
)
from tests.playing import new_game

ENGLISH = tile_set("english")


def refusal(game, move):
    before = list(game.history.entries)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert game.history.entries == before
    return str(refused.value)


def along(x, y, letters):
    return {(x + n, y): tile for n, tile in enumerate(letters) if tile != " "}


def preview(game, laid):
    return game.history.rules.preview(game.view(game.to_move), laid)


def test_seats_draw_from_the_top_in_turn():
    bag = shuffled(ENGLISH.bag(), "s", 0)
    view = new_game("scrabble", seed="s", players=list("abcd")).view(OPEN)
    racks = tuple(ENGLISH.sort(bag[n : n + 7]) for n in range(0, 28, 7))
    assert (view.racks, view.bag_count) == (racks, 72)


def test_premiums_count_once_in_each_word_of_a_new_tile():
    game = played(dealt("HALOEST AXEIOUB"), "play 8G HALO")
    counted = preview(game, along(7, 8, "XI"))
    assert counted.words == (Word("XI", 10), Word("AX", 9), Word("LI", 3))
    played(game, "play 9H XI", "play 8G HALOES")
    assert game.scores == [14 + 10, 22]


def test_two_word_premiums_multiply():
    game = played(on_trust(dealt("ABCEFGH DRAINED")), "play H5 EFGH")
    game.play("play 5E DRAEINE")
    assert game.scores[1] == 8 * 4


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play 8A HALO", "must cover the centre, H8"),
        ("play 8H A", "two letters or more"),
        ("play 8H HOLT?", "in lower case"),
        ("play 8H HLAO", "HLAO is not in the word list"),
        ("play 8H HAZE", "The rack AEHLOST has no Z"),
        ("play 8H HALL", "has only one L"),
        ("play 8H HALo", "has no blank"),
        ("play 8H HA2", 'no "2" among the English tiles'),
        ("play 8H H.LO", "I8 is empty"),
        ("play 8M HALO", "runs off the board"),
        ("play 16A HALO", 'no square "16A"'),
        ("exchange Q", "has no Q"),
        ("exchange", "not a move"),
        ("exchange ,", "Name the tiles"),
        ("", "not a move"),
    ],
)
def test_a_refused_opening_says_why(move, reason):
    assert reason in refusal(dealt("HALOEST"), move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play 1A AXE", "must touch"),
        ("play 8G HALO", "at least one new tile"),
        ("play G8 AXE", "G8 already holds H"),
        ("play 9G BOX", "HB, AO and LX are not in the word list"),
    ],
)
def test_a_refused_later_play_says_why(move, reason):
    game = played(dealt("HALOEST AXEIOUB"), "play 8G HALO")
    assert reason in refusal(game, move)


@pytest.mark.parametrize(
    ("laid", "reason"),
    [
        ({}, "at least one new tile"),
        (along(14, 7, "HA"), "an empty square"),
        (along(7, 7, "HA O"), "There is a gap at J8."),
        ({(7, 7): "H", (7, 9): "A"}, "There is a gap at H9."),
        ({(7, 7): "H", (8, 8): "A"}, "one row or one column"),
    ],
)
def test_a_preview_says_what_is_wrong_with_the_shape(laid, reason):
    with pytest.raises(IllegalMove, match=reason):
        preview(dealt("HALOEST"), laid)


@pytest.mark.parametrize("word", ["HLAO", "HAZE", "HALo", "H"])
def test_a_preview_refuses_as_the_game_does(word):
    game = dealt("HALOEST")
    with pytest.raises(IllegalMove) as refused:
        preview(game, along(7, 7, word))
    assert str(refused.value) == refusal(game, f"play 8H {word}")


def test_tiles_can_be_tried_out_of_turn_but_not_on_others():
    game = played(dealt("HALOEST"), "play 8G HALO")
    rules, view = game.history.rules, game.view(0)
    assert rules.preview(view, {(10, 7): "S"}).total == 8
    with pytest.raises(IllegalMove, match="an empty square"):
        rules.preview(view, along(9, 7, "TS"))


def test_the_finder_the_preview_and_the_game_agree():
    game = new_game("scrabble", seed="agree")
    history = game.history
    for view in best_plays(game):
        for play in history.rules.plays(view)[::60]:
            entry = history.propose(play.move)
            assert (entry.move, entry.events[0].points) == (
                play.move,
                play.score,
            )


def test_a_refused_bingo_gives_the_next_play_no_bonus():
    game = dealt("HALOEST")
    refusal(game, "play 8B TSEOLAH")
    assert played(game, "play 8G HALO").scores == [14, 0]


def test_seven_tiles_earn_the_bonus():
    game = dealt("HALOEST")
    counted = preview(game, along(7, 7, "LOATHES"))
    assert (counted.bonus, counted.total) == (50, 78)
    assert played(game, str(counted.placement)).scores == [78, 0]


@pytest.fixture(scope="module")
def finished():
    return played_out(new_game("scrabble", seed="whole")).history


def test_emptying_a_short_rack_earns_no_bonus(finished):
    play, went_out = finished.entries[-1].events
    assert 0 < len(play.tiles) < 7
    assert play.bonus == 0
    other = finished.view(OPEN, -2).racks[1 - play.seat]
    assert (went_out.tiles, went_out.points) == (
        other,
        2 * worth(other, ENGLISH),
    )


def test_an_exchange_needs_seven_in_the_bag(finished):
    rules, counts = finished.rules, set()
    for position in finished.positions[:-1]:
        seat = position.state.to_move
        view = rules.view(position.state, seat)
        counts.add(view.bag_count)
        assert bool(rules.exchanges(view)) == (view.bag_count >= 7)
        if view.bag_count < 7:
            move = rules.parse(f"exchange {view.rack[0]}", position.state)
            with pytest.raises(IllegalMove, match="needs 7 tiles in the bag"):
                rules.decide(position.state, seat, move)
    assert counts & set(range(1, 7))


def test_a_blanks_letter_does_not_change_the_preview():
    game = dealt("AP?EEEE")
    totals = {preview(game, along(7, 7, f"{c}AP")).total for c in "zyt"}
    assert totals == {8}


def test_scoreless_turns_are_settled_after_the_last_draw():
    game = played(dealt("AAAAAAA EEEEEEE Q"), *["pass"] * 5, "exchange E")
    assert (game.to_move, game.scores, game.winners) == (None, [-7, -16], [0])


def test_a_play_of_no_points_is_scoreless_and_any_other_resets():
    game = played(dealt("??AAAAA SEEEEEE"), "pass", "pass", "play 8H ?a?t")
    assert game.view(0).scoreless == 3
    assert played(game, "play 8G EAT").view(0).scoreless == 0


def test_equal_scores_are_a_draw():
    game = played(dealt("AAAAAAA EEEEEEE"), *["pass"] * 6)
    assert (game.to_move, game.winners) == (None, [])


def test_an_exchange_shuffles_the_sorted_bag():
    game = dealt("QZXJKVV EEEEEEE AB", seed="s")
    rest = game.history.positions[0].state.bag[2:]
    *_, drawn, bag = game.play("exchange z, q")
    assert drawn["tiles"] == "AB"
    assert list(bag["tiles"]) == shuffled(ENGLISH.sort(rest + "QZ"), "s", 1)


def test_with_three_players_going_out_takes_what_the_others_lose():
    game = played_out(new_game("scrabble", seed="3", players=list("abc")))
    _, went_out, *losses = game.history.entries[-1].events
    racks = game.view(PUBLIC).racks
    assert len(losses) == 2
    assert went_out.points == -sum(loss.points for loss in losses)
    for loss in losses:
        assert loss.points == -worth(racks[loss.seat], ENGLISH)


def test_others_learn_only_how_many_tiles_were_exchanged():
    game = played(dealt("QZXJKVV EEEEEEE AB"), "exchange QZ")
    history, entry = game.history, game.history.entries[-1]
    assert narration.seen_move(history, entry, 1) == "exchange 2"
    assert narration.sentences(history, entry, 1) == [
        "You exchanged 2 tiles.",
        "You drew 2 tiles.",
    ]
    sheets = [game.view(seat).sheet[0].text for seat in (0, 1)]
    assert sheets == ["exchange QZ", "exchange 2"]


def test_a_view_has_the_table_from_one_side():
    view = played(dealt("HALOEST QXEIOUB Z"), "play 8G HALO").view(1)
    assert view.racks == (None, "BEIOQUX")
    assert (view.rack_sizes, view.bag_count) == ((7, 7), 82)
    assert len(view.unseen) == 82 + 7
    assert "Z" in view.unseen
    assert "Q" not in view.unseen
    assert view.last_play == ((6, 7), (7, 7), (8, 7), (9, 7))


def test_facts_count_words_bingos_and_the_best():
    game = played(dealt("HALOEST AXEIOUB"), "play 8H LOATHES", "exchange U")
    first, second = game.history.rules.facts(game.history.standing_events())
    assert first.records == {"Best word": Record(78, "LOATHES")}
    assert (first.counts["Bingos"], first.counts["Words played"]) == (1, 1)
    assert (second.records, second.counts["Exchanges"]) == ({}, 1)


def test_without_the_list_words_are_taken_on_trust():
    game = played(on_trust(dealt("HALOEST")), "play 8G HLAO", "pass")
    assert game.scores == [14, 0]
    assert game.play("take back", seat=0) == [{"type": "taken-back", "to": 0}]


def test_a_list_in_another_alphabet_is_refused():
    with pytest.raises(BadValue, match="parlour words add"):
        new_game("scrabble", options={"tiles": "bulgarian"})


def test_other_tiles_have_their_own_bag_and_values():
    bag = list(tile_set("german").bag())
    game = on_trust(
        new_game("scrabble", options={"tiles": "german"}, deals=[bag])
    )
    game.play("play 8h ba\u0308")
    assert game.history.entries[-1].move == "play 8H BÄ"
    assert (game.scores, game.view(0).bag_count) == ([18, 0], 86)


@pytest.fixture
def crossword():
    return dealt("HALOEST AXEIOU?", options={"style": "crossword"})


def test_crossword_opens_across_the_middle_without_a_bonus(crossword):
    assert "starts at 8E" in refusal(crossword, "play 8H LOATHES")
    assert "starts at 8E" in refusal(crossword, "play H5 LOATHES")
    assert played(crossword, "play 8E LOATHES").scores == [10, 0]


def test_crossword_keeps_the_five_conditions(crossword):
    crossword.play("play 8F HALO")
    assert "must reuse" in refusal(crossword, "play 9G XI")
    assert "not in the word list" in refusal(crossword, "play F8 HXO")
    assert "just before" in refusal(crossword, "play 8I Os")
    played(crossword, "play F8 HOAx")
    assert crossword.scores == [7, 6]
    assert "both sides" in refusal(crossword, "play G8 AT")


def test_crossword_offers_just_what_it_accepts(crossword):
    crossword.play("play 8F HALO")
    history, view = crossword.history, crossword.view(1)
    offered = {play.move: play.score for play in history.rules.plays(view)}
    accepted = {}
    for play in dealt("").history.rules.plays(view)[::5]:
        try:
            accepted[play.move] = history.propose(play.move).events[0].points
        except IllegalMove:
            assert play.move not in offered
    assert accepted
    assert accepted.items() <= offered.items()
