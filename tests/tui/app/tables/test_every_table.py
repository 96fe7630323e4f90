import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN, PUBLIC
from domain.engine.updates import steps
from tests.playing import play_at_random
from tests.tui.app.driving import replaying
from tui.app.drawing.canvas import Canvas
from tui.app.tables.table import Scene

ROOMS = [(80, 20), (84, 37), (81, 26), (150, 57), (240, 21), (80, 70)]
WIDE_NAME = "漢字" * 20


@pytest.mark.parametrize("name", GAMES)
async def test_every_phase_is_drawn_in_every_room(log, name):
    game = log.new_game(name, seed="phases", players=[WIDE_NAME])
    history = play_at_random(game, 150).history
    async with replaying(log, game) as visitor:
        table = visitor.app.screen.widget
        for number, at in enumerate(visitor.app.screen.cursor.moments):
            to_move = history.standing(at.seq).to_move
            is_live = at.is_last and to_move is not None and number % 5 < 3
            viewer = to_move if is_live else [OPEN, PUBLIC][number % 2]
            view = steps(history, at.seq, viewer)[at.step].view
            table.show(Scene(view, viewer, is_live, at.beats))
            canvas = Canvas(*ROOMS[number % len(ROOMS)], table.ground)
            table.draw(canvas)
            for y in range(0, canvas.height, 4):
                cells = sum(part.cell_length for part in canvas.strip(y))
                assert cells == canvas.width
