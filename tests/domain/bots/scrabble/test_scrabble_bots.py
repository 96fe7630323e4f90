import subprocess
import sys

import pytest
from msgspec.structs import replace

from domain.bots.scrabble.candidates import SLURS
from domain.bots.scrabble.players import ScrabbleBot, ScrabbleEvaluator
from domain.engine.players import LEVELS
from domain.games.scrabble.grid import Placement
from domain.games.scrabble.notation import Exchange, Pass
from domain.games.scrabble.scoring import count_standard
from storage.wordlists.lists import EnglishList
from tests.domain.games.scrabble.positions import (
    board,
    placed,
    position,
    rules_with,
)
from tests.domain.helpers import (
    mover_view,
)
from tests.playing import new_game

RULES = rules_with()


def choice(view, level, rules=RULES):
    return ScrabbleBot(rules, level).choose(view)


def turns(level, **asked):
    game = new_game("scrabble", seed="bots", **asked)
    while game.to_move is not None:
        view = mover_view(game)
        move = choice(view, level, game.history.rules)
        yield view, move
        game.play(str(move))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style", ["standard", "crossword"])
@pytest.mark.usefixtures("hasty_experts")
def test_three_bots_finish_a_game_with_legal_moves(level, style):
    asked = {"players": ["A", "B", "C"], "options": {"style": style}}
    rules = rules_with(seats=3, style=style)
    for number, (view, move) in enumerate(turns(level, **asked)):
        if number % 8 == 0:
            assert move in rules.legal(view)
            hinted = ScrabbleEvaluator(rules).rank(view)
            assert {hint.command for hint in hinted} <= {*rules.legal(view)}
    assert number > 15


def test_medium_takes_the_highest_score():
    for view, move in turns("medium"):
        if isinstance(move, Placement):
            assert (
                count_standard(move, view.grid, RULES.tiles).total
                == RULES.plays(view)[0].score
            )


def test_easy_keeps_to_common_words_and_modest_scores():
    common = set(EnglishList().common())
    plays = [
        count_standard(move, view.grid, RULES.tiles)
        for view, move in turns("easy")
        if view.bag_count > 20
    ]
    assert {w.text.upper() for play in plays for w in play.words} <= common
    assert 10 < sum(play.total for play in plays) / len(plays) < 20


def test_easy_keeps_to_short_words_in_a_list_of_ones_own():
    rules = rules_with("AT RETAIN RETAINS")
    assert choice(position(rules, "RETAINS"), "easy", rules).word == "AT"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_without_a_play_exchanges_and_passes_only_when_it_must(level):
    assert isinstance(choice(position(RULES, "VVQJKXC"), level), Exchange)
    assert choice(position(RULES, "VVQJKXC", bag_count=6), level) == Pass()


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_hopeless_rack_is_exchanged_though_it_has_a_play(level):
    view = position(RULES, "IIIIUUU", board("8H AT"))
    assert RULES.plays(view)
    assert isinstance(choice(view, level), Exchange)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_that_is_behind_does_not_stall_the_game(level):
    losing = {"scoreless": 5, "scores": (0, 4)}
    view = position(RULES, "IIIIUUU", board("8H AT"), **losing)
    assert isinstance(choice(view, level), Placement)


def test_hard_keeps_a_blank_that_medium_spends():
    rules = rules_with("JOT JOLTY")
    view = position(rules, "JOTL?ER")
    assert choice(view, "medium", rules).word == "JOLTy"
    best = ScrabbleEvaluator(rules).rank(view)[0]
    assert (best.command.word, str(best.why)) == (
        "JOT",
        "scores 20, keeps ELR?",
    )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rival", [None, "Q"])
def test_no_bot_spells_a_slur_along_a_play_or_across_it(level, rival):
    rules = rules_with("WO WOP UP OW")
    view = position(rules, "PUW", board("8H WO"), rival=rival)
    offered = {play.placement for play in rules.plays(view)}
    slurring = {placed("8H WOP"), placed("J7 UP")}
    assert "WOP" in SLURS["english"]
    assert slurring < offered
    hinted = {move.command for move in ScrabbleEvaluator(rules).rank(view)}
    views = (replace(view, scoreless=n) for n in range(5))
    assert not slurring & {*hinted, *(choice(v, level, rules) for v in views)}


def test_hard_plays_with_tiles_that_it_never_learnt():
    rules = rules_with("ДА ДАР ЩИТ ЩИТА", tiles="bulgarian")
    best = ScrabbleEvaluator(rules).rank(position(rules, "ЩИТ?АЕР"))[0]
    assert best.command.word.isupper()
    assert best.command.word.startswith("ЩИТ")


def test_with_three_players_and_no_bag_hard_goes_out():
    rules = rules_with("AT AX TAX TO OX OAT", seats=3)
    view = position(rules, "AO", board("8H AT", "H8 AX"), rival="QZ")
    assert str(ScrabbleEvaluator(rules).rank(view)[0].why).endswith(
        "uses every tile"
    )


def test_another_process_makes_the_same_choices():
    program = (
        "from tests.playing import new_game;"
        "game = new_game('scrabble', seed='same');"
        f"print(*map(game.hint, {LEVELS}))"
    )
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    game = new_game("scrabble", seed="same")
    assert said.strip() == " ".join(map(game.hint, LEVELS))


class TestComparing:
    view = position(RULES, "RETAINS")

    def cost(self, command):
        best, made = ScrabbleEvaluator(RULES).compare(self.view, command)
        assert made.command == command
        return best.value - made.value, made.error

    def test_the_bots_own_choice_costs_nothing(self):
        assert self.cost(choice(self.view, "hard")) == (0, 0)

    def test_a_listed_move_has_the_value_that_a_hint_gives_it(self):
        listed = ScrabbleEvaluator(RULES).rank(self.view)[-1]
        assert (
            ScrabbleEvaluator(RULES).compare(self.view, listed.command)[1]
            == listed
        )

    @pytest.mark.parametrize(
        "command", [placed("8H AT"), placed("8H TSR"), Exchange("A"), Pass()]
    )
    def test_missing_a_bingo_is_dear_however_it_is_done(self, command):
        cost, error = self.cost(command)
        assert cost > 15
        assert error > 0

    def test_a_false_word_is_valued_as_if_it_stood(self):
        assert self.cost(placed("8B SNIATER"))[0] == 0

    def test_tiles_that_are_not_on_the_rack_cannot_be_judged(self):
        assert (
            ScrabbleEvaluator(RULES).compare(self.view, placed("8H ZOO")) == []
        )
