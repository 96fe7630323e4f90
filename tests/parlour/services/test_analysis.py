import pytest

import parlour
from domain.bots.scrabble.simulation import ROUND
from domain.games.scrabble.tiles import tile_set
from parlour.formats import cgp
from parlour.services.analysis import Study
from tests.domain.games.scrabble.scrabble_games import (
    best_plays,
    challenging,
    played,
)

ENGLISH = tile_set("english")


def position(row="7CAT5", rest="AEINRST/ 0/10 0"):
    return "/".join(["15"] * 7 + [row] + ["15"] * 7) + f" {rest}"


def refusal(work):
    with pytest.raises(parlour.ParlourError) as caught:
        work()
    return caught.value


def endgame(log):
    game = log.new_game("scrabble", "friday")
    next(view for view in best_plays(game) if not view.bag_count)
    return game


def test_every_position_of_a_game_comes_back_from_its_cgp():
    for view in best_plays(parlour.new_game("scrabble", "friday")):
        read = cgp.read(cgp.scan(cgp.write(view, ENGLISH, None)), ENGLISH)
        assert (read.grid, read.rack) == (view.grid, view.rack)
        assert read.scores[0] == view.scores[view.to_move]
        assert read.bag_count == view.bag_count


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("hello", "not-a-cgp", {}),
        (position()[3:], "row-count", {"n": 14}),
        (position("7CAT6"), "row-length", {"n": 8, "size": 16}),
        (position("999999999"), "row-length", {"n": 8}),
        (position("7CÄT5"), "no-such-tile", {"n": 8}),
        (position("7C?T5"), "bare-blank", {"n": 8}),
        (position("7ZZ6"), "too-many-tiles", {"tile": '"Z"'}),
        (position("7cat5"), "too-many-tiles", {"tile": '"?"'}),
        (position(rest="CC/ 0/0 0"), "too-many-tiles", {"tile": '"C"'}),
        (position("A6CAT5"), "adrift", {"square": "A8"}),
        (position(rest="AAAAAAAA/ 0/0 0"), "rack-size", {"n": 8}),
        (position(rest="A 0 0"), "rack-count", {}),
        (position(rest="A/ 0/x 0"), "bad-scores", {}),
        (position(rest="A/ 0/0 7"), "bad-scoreless", {}),
        (position(rest="A/ 0/0 0 bb 35;"), "other-game", {}),
        (position(rest="/ 0/0 0"), "no-rack", {}),
        (position(rest="A/ 0/0 6"), "over-here", {}),
    ],
    ids=lambda it: it if isinstance(it, str) and len(it) < 20 else "",
)
def test_a_bad_cgp_names_its_fault(log, text, code, named):
    error = refusal(lambda: log.analyse(cgp=text))
    assert error.code == code
    assert named.items() <= error.message.args.items()


@pytest.mark.parametrize(
    "form",
    ["{} lex CSW21; ld english;", "cgp {} -lex CSW21", '\ufeff"{}"\r\n', "{};"],
)
def test_a_cgp_is_read_as_other_programs_write_it(log, form):
    assert Study.of_cgp(log.store, form.format(position())).cgp == position()


def test_rankings_sharpen_from_equity_to_playouts(log):
    first, *later = Study.of_cgp(log.store, position()).rankings(30, 2 * ROUND)
    assert {it.win for it in first.candidates} == {None}
    assert [it.basis.args["n"] for it in later] == [ROUND, 2 * ROUND]
    wins = [it.win for it in later[-1].candidates]
    assert (len(wins), wins) == (30, sorted(wins, reverse=True))


def test_the_chance_to_win_follows_the_score(log):
    behind, ahead = (
        log.analyse(cgp=position(rest=f"AEIOUUV/ {scores} 0"), top=1)[0].win
        for scores in ("0/200", "200/0")
    )
    assert behind < 0.2 < 0.8 < ahead


def test_a_tried_play_is_ranked_and_nothing_is_stored(log):
    study = Study.of_cgp(log.store, position())
    study.play("8H CATS")
    assert study.cgp == position("7CATS4", "/AEINRT 10/6 0")
    study.set_rack("q z aaaaa")
    assert study.view.rack == "AAAAAQZ"
    assert refusal(lambda: study.set_rack("ZZ")).code == "too-many-tiles"
    study.step_back()
    study.step_back()
    assert "8H CATS" in [it.name for it in next(study.rankings(3)).candidates]
    assert log.games() == []


def test_an_endgames_best_line_plays_out_to_its_value(log):
    game = endgame(log)
    study = Study.of_cgp(log.store, log.cgp(game.id, viewer=game.to_move))
    *_, ranking = study.rankings(3)
    for move in ranking.line:
        study.play(str(move.command))
        game.play(str(move.command))
    assert study.view.to_move is game.to_move is None
    assert sorted(study.view.scores) == sorted(game.scores)
    own, other = study.view.scores
    assert ranking.candidates[0].win == (own > other)


def test_a_running_game_keeps_its_secrets(log):
    game = played(log.new_game("scrabble", "friday"), "pass")
    assert log.cgp(game.id).split()[1].startswith("/")
    assert refusal(lambda: log.analyse(game.id)).code == "needs-open"
    assert log.analyse(game.id, move=0, top=1)


def test_it_is_closed_while_a_game_with_challenges_runs(log):
    game = challenging(log)
    assert refusal(lambda: log.analyse(game.id)).code == "closed"
    game.play("resign")
    assert log.analyse(game.id, move=0, top=1)
