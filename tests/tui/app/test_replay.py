import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN, PUBLIC, Beat
from parlour.services.importing import import_files
from parlour.services.replay import open_replay
from tests.playing import play_at_random, stacked
from tests.tui.app.driving import MEDIUM, moves, replaying
from tui.app.replay.cursor import ReplayCursor


@pytest.mark.parametrize("name", GAMES)
async def test_every_game_steps_to_its_end_and_back_unchanged(log, name):
    game = play_at_random(log.new_game(name, seed="friday"), 12)
    made = game.history.last_seq if game.to_move is None else 12
    async with replaying(log, game) as visitor:
        start = visitor.text
        await visitor.press("right")
        assert f" 1/{made}" in visitor.lines[0]
        await visitor.press("end")
        assert f"{made}/{made}" in visitor.lines[0]
        await visitor.press("home")
        assert visitor.text == start
    assert len(moves(log)) == made


async def test_going_to_a_move_and_playing_on_from_it(log):
    game = play_at_random(log.new_game("poker", seed="friday"), 10)
    async with replaying(log, game) as visitor:
        await visitor.press("g", *"99", "enter")
        assert visitor.code == "no-such-move"
        assert "0 to 10" in visitor.prompt
        await visitor.press("g", "3", "enter", "b")
        await visitor.until(lambda: "still running" in visitor.aside)
        assert log.store.count() == 1
        await visitor.press("y")
        await visitor.press("enter")
    assert moves(log) == [*moves(log, game.id)[:3], "swap 1 2 3 4 5"]


async def test_the_scrubber_and_the_move_list_take_clicks(log):
    game = play_at_random(log.new_game("war", seed="friday"), 30)
    async with replaying(log, game, size=MEDIUM) as visitor:
        await visitor.click("20 You")
        assert "20/30" in visitor.lines[0]
        await visitor.pilot.click(offset=(visitor.lines[0].rindex("─"), 0))
        assert "30/30" in visitor.lines[0]


async def test_a_review_leads_to_the_mistake_and_to_trying_again(log):
    game = log.new_game("poker", deals=[stacked("poker", "AS KS QS JS 2D")])
    for move in ["bet 5", "swap 1", "cash out"]:
        game.play(move)
    async with replaying(log, game) as visitor:
        await visitor.press("r")
        await visitor.sees("Luck")
        await visitor.press("j")
        assert "Better was swap 2♦" in visitor.aside
        assert visitor.text.count("★ hold") == 4
        await visitor.press("b", "y")
        await visitor.press(*"1234", "enter")
    assert moves(log) == ["bet 5", "swap 5"]


async def test_a_transcribed_game_shows_notes_and_miscounts(log, tmp_path):
    file = tmp_path / "club.gcg"
    file.write_text(
        "#player1 a Ana\n#player2 b Bo\n>a: AEINRST 8D RETAINS +60 60\n"
        "#note [b]lucky[/x]\n"
    )
    (outcome,) = import_files(log.store, [file])
    async with replaying(log, outcome, OPEN) as visitor:
        await visitor.press("right")
        assert "66" in visitor.prompt
        assert "Note: [b]lucky[/x]" in visitor.prompt
        await visitor.press("b", "ctrl+l")
        assert "✎≠" in visitor.text
    assert log.store.count() == 1


def viewers_along(cursor, wanted):
    cursor.wanted, viewers = wanted, []
    for place in range(len(cursor.moments)):
        cursor.go(place)
        viewers.append(cursor.viewer)
    return viewers


def in_second_deal(log):
    game = log.new_game("belote", seed="friday")
    for _ in range(5):
        game.play("pass")
    return game


def test_only_finished_deals_of_an_unfinished_game_can_be_opened(log):
    cursor = cursor_on(log, in_second_deal(log))
    assert viewers_along(cursor, OPEN) == [OPEN] * 5 + [0] * 2
    assert viewers_along(cursor, 2) == [2] * 5 + [0] * 2
    assert set(viewers_along(cursor, PUBLIC)) == {PUBLIC}


def test_a_deal_that_was_taken_back_stays_closed_while_it_is_played_again(log):
    game = in_second_deal(log)
    game.play("take back", seat=3)
    game.play("pass")
    cursor = cursor_on(log, game)
    seen = zip(cursor.moments, viewers_along(cursor, OPEN), strict=True)
    second = [v for at, v in seen if at.seq and Beat.DEAL in at.beats]
    assert second == [0, 0]


def test_a_viewer_asked_for_by_name_is_trusted(log):
    cursor = cursor_on(log, in_second_deal(log), OPEN)
    assert set(viewers_along(cursor, 3)) == {3}


def test_skipping_goes_by_tricks_and_deals(log):
    game = play_at_random(log.new_game("santase", seed="friday"), 60)
    cursor = cursor_on(log, game)
    cursor.go(cursor.next_with(Beat.TRICK, 1))
    assert cursor.moment.seq == 2
    cursor.go(cursor.next_with(Beat.DEAL, 1))
    assert Beat.SCORE in cursor.moments[cursor.place - 1].beats
    cursor.go(cursor.next_with(Beat.DEAL, -1))
    assert cursor.place == 0


async def test_a_long_note_can_be_read_to_its_end(log, tmp_path):
    note = "word " * 80 + "finis"
    lines = f"#player1 a Jo\n#player2 b Jan\n>a: OX 8G OX +18 18\n#note {note}"
    (tmp_path / "game.gcg").write_text(lines)
    (outcome,) = import_files(log.store, [tmp_path / "game.gcg"])
    async with replaying(log, outcome, OPEN) as visitor:
        await visitor.press("right")
        assert visitor.code == "cut-short"
        assert "Jo 8G OX" in visitor.text
        await visitor.press("ctrl+l")
        assert "finis" not in visitor.text
        await visitor.press("m")
        assert "finis" in visitor.text


def cursor_on(log, game, viewer=None):
    return ReplayCursor(open_replay(log.store, game.id, viewer))


@pytest.mark.usefixtures("hasty_experts")
async def test_e_changes_between_the_experts_review_and_the_quick_one(log):
    game = log.new_game("santase", players=["Ana", "Ivo"])
    game.play(game.hint("expert"))
    async with replaying(log, game, 0) as visitor:
        await visitor.press("e")
        screen = visitor.app.screen
        await visitor.until(lambda: screen.review.coach.progress is None)
        assert (
            screen.review.coach.is_deep,
            len(screen.review.coach.verdicts),
        ) == (True, 1)
        await visitor.press("e")
        assert not screen.review.coach.is_deep


async def test_a_review_takes_its_depth_from_the_settings_of_the_moment(log):
    game = log.new_game("poker")
    async with replaying(log, game, 0) as visitor:
        visitor.app.screen.context.keep(deep_coach=True)
        await visitor.press("r")
        assert visitor.app.screen.review.coach.is_deep
