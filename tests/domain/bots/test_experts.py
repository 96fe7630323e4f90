"""What the three experts have in common, and each one's eye for the match."""

import os
import random
import subprocess
import sys

import numba
import numpy as np
import pytest
from msgspec.structs import replace

from domain.analysis.verdicts import hints
from domain.bots.belote import expert as belote
from domain.bots.belote.fast import playouts
from domain.bots.belote.fast.call_features import ROWS as BELOTE_ROWS
from domain.bots.belote.fast.deal import legal, records_of
from domain.bots.belote.fast.features import describe
from domain.bots.belote.search.deals import Stakes
from domain.bots.belote.search.playouts import Options, learnt_weights, solve
from domain.bots.network import OFFER, WIDTH, choose, learnt_table
from domain.bots.santase import expert as santase
from domain.bots.santase.fast.features import ROWS as SANTASE_ROWS
from domain.bots.santase.sampling import sample
from domain.catalogue import spec_of
from domain.engine.machine_code import COMPILING
from scripts.learn_belote_playouts import bid_deals
from tests.domain.helpers import mover_view
from tests.playing import new_game, random_moves

CARD_GAMES = ["santase", "belote"]


def random_rules(name, chance):
    options = (it for it in spec_of(name).options if it.choices)
    return {option.name: chance.choice(option.choices) for option in options}


@pytest.mark.usefixtures("hasty_experts")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_legal_move_is_valued_under_any_house_rules(name, seed):
    options = random_rules(name, random.Random(seed))
    game = new_game(name, str(seed), options)
    coach = game.history.table.with_depth(True).evaluator
    for _ in random_moves(game, 45):
        if game.to_move is not None:
            ranked = coach.rank(mover_view(game))
            assert {str(it.command) for it in ranked} == {*game.legal_moves()}
            assert ranked[0].value == max(it.value for it in ranked)
            assert not ranked[0].oversight


@pytest.mark.parametrize("name", [*CARD_GAMES, "scrabble"])
def test_only_the_deep_coachs_first_hint_says_how_sure_it_is(name):
    game = new_game(name, "sure")
    table, view = game.history.table, mover_view(game)
    best, *others = hints(table.with_depth(True), view)
    assert best.move == game.hint("expert")
    assert 0 < best.sure < 1
    assert {hint.sure for hint in (*others, *hints(table, view))} == {None}


def test_each_network_has_a_row_for_every_feature():
    for name, rows in {"belote": BELOTE_ROWS, "santase": SANTASE_ROWS}.items():
        table = learnt_table(f"domain.bots.{name}.fast")
        assert table.shape == (rows.count, WIDTH)


@numba.njit
def choices(table, deals, offers):
    for n in range(len(deals)):
        describe(deals[n], legal(deals[n]), offers[n])
        choose(table, offers[n])


def offers_in(deals):
    offers = np.zeros(len(deals), OFFER)
    choices(learnt_table(playouts.__package__), deals, offers)
    return offers


def test_an_appeal_is_what_plain_sums_make_it():
    deals = records_of(bid_deals(20, np.random.default_rng(0)))
    table, offers = learnt_table(playouts.__package__), offers_in(deals)
    shared = table[offers["shared"]].sum(axis=1, keepdims=True)
    hidden = np.maximum(shared + table[offers["own"]].sum(axis=2), 0)
    wanted = hidden @ np.repeat([1, -1], WIDTH // 2)
    assert offers["appeal"] == pytest.approx(wanted, abs=1e-3)


def test_the_network_sees_one_hand_and_beats_hards_playouts():
    deals = bid_deals(3000, np.random.default_rng(7))
    count = len(deals)
    deals = deals.take(np.tile(np.arange(count), 2))
    team = np.repeat([0, 1], count)
    while deals.played < 32:
        offers = offers_in(records_of(deals))
        swapped = deals.take(np.arange(len(deals)))
        others = [place for place in range(4) if place != deals.place]
        swapped.hands[others] = swapped.hands[np.roll(others, 1)]
        assert offers.tobytes() == offers_in(records_of(swapped)).tobytes()
        ours = offers["moves"][np.arange(len(deals)), offers["chosen"]]
        theirs = Options.of(deals, learnt_weights()).favourites()
        cards = np.where(deals.to_move & 1 == team, ours, theirs)
        deals.watch(cards), deals.note_discards(cards), deals.play(cards)
    assert (deals.margin() * (1 - 2 * team)).mean() > 0.5


class RawLead(Stakes):
    def margin(self, raw, is_capot=False):
        return raw[0] - raw[1]


def test_the_compiled_solver_leads_by_what_plain_minimax_does():
    deals = bid_deals(300, np.random.default_rng(3))
    while deals.played < 20:
        deals.play(Options.of(deals, learnt_weights()).favourites())
    deals.stakes = RawLead(**vars(deals.stakes))
    solved = playouts.play_out(deals, solved_from=20)
    assert (solved != playouts.play_out(deals)).any()
    assert solved.tolist() == solve(deals).tolist()


def test_in_santase_each_move_meets_medium_in_the_same_deals(monkeypatch):
    view = mover_view(new_game("santase"))
    deals = sample(view, 40, np.random.default_rng(0)).repeated(3)
    by_network = santase.play_out(deals, view.failed_close)
    monkeypatch.setattr(santase.playout, "play_out", lambda *_: 9)
    gains = santase.method_for(view).play_out(deals, view.failed_close)
    is_mediums = (gains == 9).reshape(3, 40)
    assert is_mediums[0].sum() == 10
    assert (is_mediums == is_mediums[0]).all()
    assert (gains == by_network)[gains != 9].all()


def santase_worths(scores):
    view = replace(mover_view(new_game("santase")), scores=scores)
    return santase.worth_in_match(view, np.arange(-3, 4)).tolist()


def test_in_santase_a_leader_fears_a_big_loss_and_a_trailer_does_not():
    assert santase_worths((10, 10)) == pytest.approx([-1, -1, -1, 0, 1, 1, 1])
    ahead, behind = santase_worths((8, 2)), santase_worths((2, 8))
    assert -ahead[0] > 3 > ahead[-1]
    assert behind == pytest.approx([-worth for worth in reversed(ahead)])


def belote_worth(scores, written, is_capot=False):
    view = replace(mover_view(new_game("belote")), scores=scores)
    return belote.worth_in_match(view, np.array([written]).T, is_capot)[0]


def test_in_belote_the_point_that_wins_the_match_is_worth_most():
    assert belote_worth((0, 0), (10, 6)) == pytest.approx(4, abs=0.5)
    short, out = (belote_worth((141, 140), (n, 16 - n)) for n in (9, 10))
    assert out - short > 4
    capot = belote_worth((140, 150), (25, 0), is_capot=True)
    assert capot < belote_worth((140, 150), (25, 0))


PROGRAM = """
import parlour
from domain.bots.compiler import kernel
from domain.bots.santase.bits import spouses
from domain.engine.machine_code import MACHINE_CODE

parlour.new_game("santase")
MACHINE_CODE.on_compiling = lambda news: print(news.code)
print(kernel(spouses)(4))
"""


def test_compiling_is_announced_kept_and_done_again_if_damaged(tmp_path):
    def said():
        env = os.environ | {"PARLOUR_CACHE": str(tmp_path)}
        command = [sys.executable, "-c", PROGRAM]
        return subprocess.check_output(command, env=env, text=True).split()

    assert (said(), said()) == ([COMPILING.code, "8"], ["8"])
    (kept,) = (tmp_path / "compiled").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert said() == [COMPILING.code, "8"]


def test_no_other_level_imports_the_compiler():
    program = (
        "import sys, parlour\n"
        "for name in 'santase', 'belote', 'scrabble':\n"
        "    parlour.new_game(name).hint('hard')\n"
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
