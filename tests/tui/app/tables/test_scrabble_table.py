import pytest

from domain.errors import IllegalMove
from domain.games.scrabble.grid import EMPTY_GRID, Placement, with_placement
from tests.playing import stacked
from tests.tui.app.driving import moves, playing
from tui.app.tables.scrabble.draft import Draft


def game_with(log, rack):
    deals = [stacked("scrabble", list(rack))]
    return log.new_game("scrabble", players=["Ana", "bot:easy"], deals=deals)


async def test_a_word_is_scored_as_it_is_typed_and_kept_when_refused(log):
    async with playing(log, game_with(log, "QUIZ?OX")) as visitor:
        await visitor.press(*"quzi", "enter")
        assert visitor.prompt == "QUZI is not in the word list."
        await visitor.press("backspace", "backspace", *"Iz")
        await visitor.sees("44 points: QUIZ 44")
        await visitor.press("enter")
    assert moves(log)[0] == "play 8H QUIZ"


async def test_a_blank_is_forced_by_a_question_mark_and_never_by_case(log):
    async with playing(log, game_with(log, "QUIZ?OX")) as visitor:
        await visitor.press("space", *"QUI", "question_mark", "Z", "enter")
    assert moves(log)[0] == "play H8 QUIz"


async def test_a_word_is_laid_by_mouse_or_by_arrows(log):
    async with playing(log, game_with(log, "AEINRST")) as visitor:
        rack = visitor.app.screen.widget._rack_places
        await visitor.pilot.click(offset=(rack[0].x + 1, rack[0].y + 1))
        await visitor.press("tab", "left", "enter")
        await visitor.press("tab", "enter")
    assert moves(log)[0] == "play 8H AT"


async def test_exchanging_passing_and_leaving(log):
    async with playing(log, game_with(log, "QUIZ?OX")) as visitor:
        await visitor.press("ctrl+n", "escape", "o", "escape")
        assert visitor.app.screen.widget.draft.laid == {}
        await visitor.press("ctrl+x", "q", "z", "question_mark", "enter")
    assert moves(log)[0] == "exchange QZ?"


async def test_a_hint_leaves_the_board_clear_and_enter_lays_it(log):
    game = game_with(log, "QUIZ?OX")
    best = game.hint("hard")
    async with playing(log, game) as visitor:
        await visitor.press("ctrl+t")
        await visitor.sees(f"★ {best}")
        assert "M  N  O" in visitor.text
        await visitor.press("enter")
        assert moves(log) == []
        await visitor.press("enter")
    assert moves(log)[0] == best


def draft_beside_cat(rack):
    draft = Draft()
    draft.renew(with_placement(EMPTY_GRID, Placement(7, 7, True, "CAT")), rack)
    draft.cursor = (6, 7)
    return draft


@pytest.mark.parametrize("typed", ["SCATS", "SS"])
def test_tiles_on_the_board_are_typed_through_or_left_out(typed):
    draft = draft_beside_cat("SS")
    for letter in typed:
        draft.type(letter)
    assert draft.laid == {(6, 7): "S", (10, 7): "S"}


def test_a_missing_letter_takes_a_blank_or_is_refused():
    draft = draft_beside_cat("?")
    draft.type("S")
    with pytest.raises(IllegalMove) as refusal:
        draft.type("S")
    assert (refusal.value.code, refusal.value.message.args) == (
        "no-tile",
        {"it": "S"},
    )
    assert draft.laid == {(6, 7): "s"}


def test_the_rack_keeps_its_order_through_a_draw():
    draft = draft_beside_cat("ABC")
    draft.reorder(2, 0)
    draft.renew(EMPTY_GRID, "ACD")
    assert draft.rack == ["C", "A", "D"]


@pytest.mark.parametrize("keys", ["", "down", "down down down", "up up up"])
async def test_the_alphabet_leaves_the_square_of_the_blank_in_sight(log, keys):
    async with playing(log, game_with(log, "QUIZ?OX")) as visitor:
        await visitor.press(*keys.split(), "question_mark")
        assert "stands for" in visitor.text
        assert "→" in "".join(visitor.lines[1:17])
