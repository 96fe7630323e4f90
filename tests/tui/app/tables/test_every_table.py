import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN, PUBLIC
from domain.engine.updates import all_steps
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
        table = visitor.app.screen.table
        for number, step in enumerate(all_steps(history)):
            to_move = history.rules.standing(step.state).to_move
            is_live = step.is_last and to_move is not None and number % 5 < 3
            viewer = to_move if is_live else [OPEN, PUBLIC][number % 2]
            view = history.rules.view(step.state, viewer)
            table.show(Scene(view, viewer, is_live, step.beats))
            canvas = Canvas(*ROOMS[number % len(ROOMS)], table.ground)
            table.draw(canvas)
            for y in range(0, canvas.height, 4):
                cells = sum(part.cell_length for part in canvas.strip(y))
                assert cells == canvas.width
