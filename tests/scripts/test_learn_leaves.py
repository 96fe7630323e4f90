import numpy as np

from domain.bots.scrabble.leaves import Leaves, kept_places
from domain.games.scrabble.lexicon import lexicon_of
from scripts import learn_leaves
from scripts.learn_leaves import ORDER, TILES, Fit
from scripts.leave_trials import RACKS_A_BOARD, SelfPlay
from storage.wordlists.lists import EnglishList


def test_the_fit_values_a_leave_as_the_bot_will(monkeypatch):
    monkeypatch.setattr(Fit, "_gram", lambda self: None)
    games = SelfPlay(lexicon_of(EnglishList(), TILES), TILES, seed="test")
    trials = games.trials(1, Leaves(TILES, {}))
    names = learn_leaves.NAMES
    figures = np.random.default_rng(0).integers(-99, 99, len(names))
    fit = Fit(trials)
    leaves = Leaves(TILES, dict(zip(names, figures, strict=True)))
    racks = ["".join(ORDER[tile] for tile in rack) for rack in trials.racks]
    wanted = [leaves.of(rack) for rack in racks]
    assert fit.rows.shape == (RACKS_A_BOARD, len(kept_places(7)))
    assert np.array_equal(fit.worth(figures)[fit.rows], wanted)
    assert abs(fit.advantages(figures).sum()) < 1e-6
