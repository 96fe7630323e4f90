from domain.bots.scrabble.trainer import ScrabbleTrainer
from tests.domain.games.scrabble.positions import board, position, rules_with


def solved(words, rack, rival):
    rules = rules_with(words)
    view = position(rules, rack, board("8G CAT"), rival=rival, scores=(0, 5))
    return ScrabbleTrainer(rules).solve(view, "endgame")


def test_an_answer_that_keeps_tiles_shows_how_the_game_goes_on():
    words = "CAT CATS SCAT AT TA AX TAX OX SO TO"
    (reason,) = solved(words, "SX", "O").reasons.values()
    assert str(reason).endswith("such as pass +0, 8F SCAT +6")


def test_two_tiles_that_go_out_in_two_places_are_no_puzzle():
    for hook, answer in ("CATS", "play J8 SO"), ("SCAT", "play F8 SO"):
        assert [*map(str, solved(f"CAT {hook} SO AA", "SO", "A").answers)] == [
            answer
        ]
    assert solved("CAT CATS SCAT SO AA", "SO", "A") is None
