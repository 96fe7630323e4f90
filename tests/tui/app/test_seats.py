"""The play screen acts for the right seat, and shows only what it may know."""

from tests.playing import stacked
from tests.tui.app.driving import (
    ANA_HAS_HEARTS,
    MEDIUM,
    entries,
    moves,
    playing,
    replaying,
    two_people,
)


async def test_a_move_chosen_before_another_window_moved_is_not_made(log):
    game = log.new_game("war")
    async with playing(log, game) as visitor:
        log.open(game.id).play("turn")
        await visitor.press("enter")
        assert visitor.code == "caught-up"
    assert moves(log) == ["turn"]


async def test_a_question_answered_after_the_game_moved_on_makes_no_move(log):
    deals = [stacked("scrabble", list("QUIZ?OX"))]
    game = log.new_game("scrabble", players=["Ana", "Ivo"], deals=deals)
    async with playing(log, game) as visitor:
        await visitor.press("space", "ctrl+n")
        game.play("pass")
        game.play("pass")
        await visitor.press("enter")
        assert visitor.code == "caught-up"
    assert moves(log) == ["pass", "pass"]


async def test_a_hand_is_hidden_while_a_bot_thinks_between_people(
    log, monkeypatch
):
    monkeypatch.setattr("tui.app.playing.flow.OTHERS_SECONDS", 600)
    game = log.new_game("belote", players=["Ana", "bot:easy", "Eva"])
    async with playing(log, game, size=MEDIUM) as visitor:
        await visitor.press("space")
        assert {*"♠♥♦♣"} & {*"".join(visitor.lines[-12:-3])}
        await visitor.press("p")
        assert visitor.code == "thinking"
        assert not {*"♠♥♦♣"} & {*visitor.text}


async def test_the_log_tells_the_person_only_their_own_cards(log):
    deals = [stacked("santase", ANA_HAS_HEARTS)]
    game = log.new_game("santase", players=["bot:easy", "Ivo"], deals=deals)
    game.play("play 9C")
    async with playing(log, game, size=MEDIUM) as visitor:
        assert "A♠" in visitor.text
        assert "♥" not in visitor.text


async def test_at_a_curtain_it_is_the_last_mover_who_takes_back(log):
    game = two_people(log)
    game.play("play 9C")
    async with playing(log, game) as visitor:
        await visitor.press("ctrl+z", "y")
    assert [(e.seat, e.move) for e in entries(log)[2:]] == [(0, "take back")]


async def test_a_person_resigns_for_themselves_while_a_bot_thinks(
    log, monkeypatch
):
    monkeypatch.setattr("tui.app.playing.flow.OTHERS_SECONDS", 600)
    game = log.new_game("santase", players=["bot:easy", "Ana"])
    async with playing(log, game) as visitor:
        await visitor.press("ctrl+g", "y")
    assert [(e.seat, e.move) for e in entries(log)[1:]] == [(1, "resign")]


async def test_the_log_does_not_run_ahead_of_a_score_sheet(log):
    game = log.new_game("belote", seed="friday", players=[*"ABCD"])
    for _ in range(3):
        game.play("pass")
    async with playing(log, game, size=(200, 60)) as visitor:
        deals = visitor.text.count("'s deal")
        await visitor.press("space", "p")
        assert visitor.text.count("'s deal") == deals == 1
        await visitor.press("enter")
        assert visitor.text.count("'s deal") == 2


async def test_no_viewpoint_opens_the_deal_that_is_in_play(log):
    game = two_people(log)
    async with replaying(log, game) as visitor:
        for _ in range(3):
            await visitor.press("v")
            assert visitor.code == "stays-hidden"
            assert not {"♥", "♠"} & {*visitor.text}


async def test_two_clicks_on_one_position_make_one_move(log):
    async with playing(log, log.new_game("war", seed="friday")) as visitor:
        pile = visitor.app.screen.widget
        pile.action_turn()
        pile.action_turn()
        await visitor.pilot.pause()
    assert moves(log) == ["turn"]
