import pytest
from msgspec.structs import replace

from domain.cards.shuffle import shuffled
from domain.engine.contracts import Record
from domain.engine.events import OPEN, PUBLIC
from domain.engine.updates import redacted
from domain.errors import BadValue, IllegalMove
from domain.games.scrabble.events import RackShown
from domain.games.scrabble.notation import Exchange
from domain.games.scrabble.scoring import Word
from domain.games.scrabble.tiles import tile_set, worth
from tests.domain.games.scrabble.scrabble_games import (
    best_plays,
    dealt,
    on_trust,
    played,
    played_out,
)
from tests.domain.helpers import (
    english,
    mover_view,
    said,
    stats,
)
from tests.playing import new_game

ENGLISH = tile_set("english")


def refusal(game, move):
    before = list(game.history.entries)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert game.history.entries == before
    return refused.value.message


def along(x, y, letters):
    return {(x + n, y): tile for n, tile in enumerate(letters) if tile != " "}


def preview(game, laid):
    return game.history.rules.preview(mover_view(game), laid)


def test_seats_draw_from_the_top_in_turn():
    bag = shuffled(ENGLISH.bag(), "s", 0)
    view = new_game("scrabble", seed="s", players=list("abcd")).history.view(
        OPEN
    )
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
    ("move", "code"),
    [
        ("play 8A HALO", "off-centre"),
        ("play 8H A", "one-letter"),
        ("play 8H HOLT?", "bare-blank"),
        ("play 8H HLAO", "not-a-word"),
        ("play 8H HAZE", "not-on-rack"),
        ("play 8H HALL", "not-on-rack"),
        ("play 8H HALo", "not-on-rack"),
        ("play 8H HA2", "no-such-tile"),
        ("play 8H H.LO", "dot-on-empty"),
        ("play 8M HALO", "off-board"),
        ("play 16A HALO", "no-such-square"),
        ("exchange Q", "not-on-rack"),
        ("exchange", "not-a-move"),
        ("exchange ,", "no-tiles-named"),
        ("", "not-a-move"),
    ],
)
def test_a_refused_opening_says_why(move, code):
    assert refusal(dealt("HALOEST"), move).code == code


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("play 1A AXE", "not-joined"),
        ("play 8G HALO", "no-new-tile"),
        ("play G8 AXE", "square-taken"),
        ("play 9G BOX", "not-a-word"),
    ],
)
def test_a_refused_later_play_says_why(move, code):
    game = played(dealt("HALOEST AXEIOUB"), "play 8G HALO")
    assert refusal(game, move).code == code


@pytest.mark.parametrize(
    ("laid", "code"),
    [
        ({}, "no-new-tile"),
        (along(14, 7, "HA"), "square-taken"),
        (along(7, 7, "HA O"), "gap"),
        ({(7, 7): "H", (7, 9): "A"}, "gap"),
        ({(7, 7): "H", (8, 8): "A"}, "not-in-line"),
    ],
)
def test_a_preview_says_what_is_wrong_with_the_shape(laid, code):
    with pytest.raises(IllegalMove) as refused:
        preview(dealt("HALOEST"), laid)
    assert refused.value.code == code


@pytest.mark.parametrize("word", ["HLAO", "HAZE", "HALo", "H"])
def test_a_preview_refuses_as_the_game_does(word):
    game = dealt("HALOEST")
    with pytest.raises(IllegalMove) as refused:
        preview(game, along(7, 7, word))
    assert refused.value.message == refusal(game, f"play 8H {word}")


def test_tiles_can_be_tried_out_of_turn_but_not_on_others():
    game = played(dealt("HALOEST"), "play 8G HALO")
    rules, view = game.history.rules, game.history.view(0)
    assert rules.preview(view, {(10, 7): "S"}).total == 8
    with pytest.raises(IllegalMove) as refused:
        rules.preview(view, along(9, 7, "TS"))
    assert refused.value.code == "square-taken"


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
            move = Exchange(view.rack[0])
            with pytest.raises(IllegalMove) as refused:
                rules.decide(position.state, seat, move)
            assert refused.value.code == "bag-too-low"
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
    assert game.history.view(0).scoreless == 3
    assert played(game, "play 8G EAT").history.view(0).scoreless == 0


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
    racks = game.history.view(PUBLIC).racks
    assert len(losses) == 2
    assert went_out.points == -sum(loss.points for loss in losses)
    for loss in losses:
        assert loss.points == -worth(racks[loss.seat], ENGLISH)


def test_others_learn_only_how_many_tiles_were_exchanged():
    game = played(dealt("QZXJKVV EEEEEEE AB"), "exchange QZ")
    assert redacted(game.history, 1, 1).move == "exchange 2"
    assert english(said(game, 1)) == [
        "You exchanged 2 tiles.",
        "You drew 2 tiles.",
    ]
    sheets = [str(game.history.view(seat).sheet[0].text) for seat in (0, 1)]
    assert sheets == ["exchange QZ", "exchange 2"]


def test_a_view_has_the_table_from_one_side():
    view = played(dealt("HALOEST QXEIOUB Z"), "play 8G HALO").history.view(1)
    assert view.racks == (None, "BEIOQUX")
    assert (view.rack_sizes, view.bag_count) == ((7, 7), 82)
    assert len(view.unseen) == 82 + 7
    assert "Z" in view.unseen
    assert "Q" not in view.unseen
    assert view.last_play == ((6, 7), (7, 7), (8, 7), (9, 7))


def test_stats_count_words_bingos_and_the_best():
    game = played(dealt("HALOEST AXEIOUB"), "play 8H LOATHES", "exchange U")
    first, second = stats(game)
    assert first.records == {"best-word": Record(78, "LOATHES")}
    assert (first.counts["bingos"], first.counts["words"]) == (1, 1)
    assert (second.records, second.counts["exchanges"]) == ({}, 1)


def test_without_the_list_words_are_taken_on_trust():
    game = played(on_trust(dealt("HALOEST")), "play 8G HLAO", "pass")
    assert game.scores == [14, 0]
    assert game.play("take back", seat=0) == [{"type": "taken-back", "to": 0}]


def test_a_list_in_another_alphabet_is_refused():
    with pytest.raises(BadValue) as refused:
        new_game("scrabble", options={"tiles": "bulgarian"})
    assert refused.value.code == "list-unfit"


def test_other_tiles_have_their_own_bag_and_values():
    bag = list(tile_set("german").bag())
    game = on_trust(
        new_game("scrabble", options={"tiles": "german"}, deals=[bag])
    )
    game.play("play 8h ba\u0308")
    assert game.history.entries[-1].move == "play 8H BÄ"
    assert (game.scores, game.history.view(0).bag_count) == ([18, 0], 86)


@pytest.fixture
def crossword():
    return dealt("HALOEST AXEIOU?", options={"style": "crossword"})


def test_crossword_opens_across_the_middle_without_a_bonus(crossword):
    assert refusal(crossword, "play 8H LOATHES").code == "off-middle"
    assert refusal(crossword, "play H5 LOATHES").code == "off-middle"
    assert played(crossword, "play 8E LOATHES").scores == [10, 0]


def test_crossword_keeps_the_five_conditions(crossword):
    crossword.play("play 8F HALO")
    assert refusal(crossword, "play 9G XI").code == "reuses"
    assert refusal(crossword, "play F8 HXO").code == "not-a-word"
    assert refusal(crossword, "play 8I Os").code == "clear-ends"
    played(crossword, "play F8 HOAx")
    assert crossword.scores == [7, 6]
    assert refusal(crossword, "play G8 AT").code == "clear-beside"


def test_crossword_offers_just_what_it_accepts(crossword):
    crossword.play("play 8F HALO")
    history, view = crossword.history, crossword.history.view(1)
    offered = {play.move: play.score for play in history.rules.plays(view)}
    accepted = {}
    for play in dealt("").history.rules.plays(view)[::5]:
        try:
            accepted[play.move] = history.propose(play.move).events[0].points
        except IllegalMove:
            assert play.move not in offered
    assert accepted
    assert accepted.items() <= offered.items()


def test_a_refusal_names_what_is_wrong():
    game = played(dealt("HALOEST AXEIOUB"), "play 8G HALO")
    moves = ["play 9G BOX", "exchange AAZ?", "play G8 AXE"]
    assert [str(refusal(game, move)) for move in moves] == [
        "HB, AO and LX are not in the word list.",
        "The rack ABEIOUX has only one A, no Z and no blank.",
        'G8 already holds H, so "A" cannot go there.',
    ]
    gaps = [along(0, 7, "AX E"), {(0, 7): "A", (0, 9): "X"}]
    for laid, square in zip(gaps, ["C8", "A9"], strict=True):
        with pytest.raises(IllegalMove, match=square):
            preview(game, laid)


@pytest.mark.parametrize(("bag_count", "may"), [(6, False), (7, True)])
def test_seven_tiles_in_the_bag_are_just_enough_to_exchange(bag_count, may):
    history = dealt("HALOEST").history
    view = replace(history.view(0), bag_count=bag_count)
    assert bool(history.rules.exchanges(view)) is may


def test_a_transcribed_rack_is_shown_to_its_own_seat_alone():
    redact, shown = dealt("").history.rules.redact, RackShown(0, "AEI")
    seen = [redact(shown, viewer) for viewer in (0, OPEN, 1, PUBLIC)]
    assert seen == [shown, shown, None, None]
