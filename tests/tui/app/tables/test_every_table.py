"""Nothing on any table is covered or cut, in any phase or at any size."""

from itertools import combinations, cycle

import pytest
from textual.geometry import Region

from domain.cards.card import Card
from domain.catalogue import GAMES
from domain.engine.clocks import face
from domain.engine.events import OPEN, PUBLIC, Beat
from domain.engine.updates import steps
from domain.games.belote.house_rules import HOUSE_OPTIONS
from parlour.services.settings import Settings
from tests.domain.games.belote.dealing import ONE_SUIT_EACH, deck_for, play
from tests.domain.games.scrabble.scrabble_games import challenging, played
from tests.fast_forms import auctioned
from tests.playing import play_at_random
from tests.tui.app import scenes
from tests.tui.app.driving import app_for, playing, replaying
from tests.tui.app.watching import WatchedCanvas, watch
from tui.app.drawing.canvas import Ink
from tui.app.drawing.cards import CardPainter
from tui.app.tables.table import LEAST_TABLE, Scene

WIDTHS = [50, 80, 53, 61, 70, 79, 81, 84, 90, 100, 113, 150, 240]
HEIGHTS = [20, 21, 27, 20, 23, 26, 32, 37, 44, 57, 70]
SCREENS = [(80, 23), (80, 24), (100, 30), (115, 23), (116, 26), (120, 40)]
LONG_NAMES = ["漢字" * 20, "Wolfeschlegelsteinhausenbergerdorff", "Я" * 40, "Z"]
TABLES = [
    pytest.param(name, LONG_NAMES[:seats], {}, id=f"{name}-{seats}")
    for name, spec in GAMES.items()
    for seats in spec.seats
]
HOUSE = {option.name: option.choices[1] for option in HOUSE_OPTIONS}
TIMED = {"clock": "120+5"}
CLUB = TIMED | {"challenge": "double"}
TABLES += [
    pytest.param("belote", LONG_NAMES, HOUSE, id="belote-house"),
    pytest.param("santase", LONG_NAMES[:2], {"claim": "manual"}, id="claims"),
    pytest.param("santase", LONG_NAMES[:2], TIMED, id="santase-timed"),
    pytest.param("belote", LONG_NAMES, HOUSE | TIMED, id="belote-timed"),
    pytest.param("scrabble", LONG_NAMES[:2], CLUB, id="scrabble-club"),
]


@pytest.fixture
def faults(monkeypatch):
    return watch(monkeypatch)


def scene_at(history, at, number):
    to_move = history.standing(at.seq).to_move
    is_live = at.is_last and to_move is not None and number % 5 < 3
    viewer = to_move if is_live else [OPEN, PUBLIC][number % 2]
    view = steps(history, at.seq, viewer)[at.step].view
    better = history.rules.legal(view)[-1] if is_live else None
    return Scene(view, viewer, is_live, at.beats, better, live=is_live)


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize(("name", "players", "options"), TABLES)
async def test_every_phase_fits_every_room(
    log, monkeypatch, name, players, options
):
    game = log.new_game(name, "phases", options, players)
    play_at_random(game, 30 if name == "scrabble" else 110)
    await check_phases(log, monkeypatch, game)


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("seed", range(1, 7))
async def test_so_do_long_lists_of_declarations(log, monkeypatch, seed):
    """All is announced, or nothing is, so that the sheet has much to say."""
    rich = auctioned(seed, "all-trumps", is_rich=True).history.setup.deals
    deals = rich if seed > 2 else [deck_for(ONE_SUIT_EACH)]
    game = log.new_game("belote", "rich", HOUSE, LONG_NAMES, deals)
    play(game, "bid all-trumps, double, pass, pass, pass")
    while not any(game.scores):
        game.play(game.legal_moves()[-(seed % 2)])
    await check_phases(log, monkeypatch, game)


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("rule", ["double", "ten"])
async def test_so_do_challenges_up_to_the_last_play(log, monkeypatch, rule):
    game = played(challenging(log, rule, **TIMED), "play 8H QZX", "challenge")
    while game.to_move is not None:
        is_open = game.history.view(PUBLIC).may_challenge
        doubts = is_open and game.history.last_seq % 5 == 0
        game.play("challenge" if doubts else game.hint("medium"))
    await check_phases(log, monkeypatch, game)


async def check_phases(log, monkeypatch, game):
    history = game.history
    rooms = zip(cycle(WIDTHS), cycle(HEIGHTS))
    async with replaying(log, game) as visitor:
        table, moments = (
            visitor.app.screen.widget,
            visitor.app.screen.cursor.moments,
        )
    faults = watch(monkeypatch)
    monkeypatch.setattr(type(table), "context", visitor.app.context)
    for number, at in enumerate(moments):
        table.scene = scene_at(history, at, number)
        table.view_changed()
        table.clocks = tuple(map(face, history.clocks[at.seq].left))
        count = len(WIDTHS) if Beat.SCORE in at.beats else 2
        least = [LEAST_TABLE, (80, 20)][number % 2]
        for room in [least, *(next(rooms) for _ in range(count))]:
            canvas = WatchedCanvas(*room, table.ground)
            table.draw(canvas)
            rows = map(canvas.strip, range(0, canvas.height, 4))
            widths = {sum(part.cell_length for part in row) for row in rows}
            assert widths == {canvas.width}
    assert not faults, "\n".join(sorted(faults))


async def check_screens(visitor):
    screen = visitor.app.screen_stack[1]
    for size in SCREENS:
        await visitor.pilot.resize_terminal(*size)
        await visitor.pilot.pause()
        parts = [*screen.query("#stage > *"), screen.prompt]
        parts += visitor.app.screen.query("#box")
        places = [part.region for part in parts if part.display and part.region]
        assert not any(a.overlaps(b) for a, b in combinations(places, 2)), size
        assert all(map(screen.region.contains_region, places)), size
        assert screen.widget.size.region.contains_region(LEAST_TABLE.region)
        assert len(places) > 2
        assert visitor.text


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (scenes.poker, "ctrl+t"),
        (scenes.poker, "1 enter"),
        (scenes.santase, "ctrl+t"),
        (scenes.auction, "ctrl+t"),
        (scenes.belote, "ctrl+t"),
        (scenes.declaring, "ctrl+t"),
        (scenes.winning, "ctrl+t"),
        (scenes.claiming, "ctrl+t"),
        (scenes.claiming, "s"),
        (scenes.claiming, "m"),
        (scenes.scrabble, "ctrl+t"),
        (scenes.war, "ctrl+l"),
    ],
)
async def test_no_panel_or_question_hides_the_table(log, faults, start, keys):
    settings = Settings(reduced_motion=True, trainer=True)
    with scenes.fixed_ids_and_times():
        game = start(log)
    async with playing(log, game, settings=settings) as visitor:
        await visitor.press(*keys.split())
        await visitor.until(lambda: "Thinking" not in visitor.text)
        await check_screens(visitor)
    assert not faults, "\n".join(sorted(faults))


INK, TEN = Ink("#ffffff"), Card.parse("10H")
MISTAKES = {
    "covers a text": lambda c, _: [c.write(x, 0, "ab", INK) for x in (0, 1)],
    "covers a frame": lambda c, _: [
        c.frame(Region(x, x, 5, 3), INK) for x in (0, 1)
    ],
    "covers a card": lambda _, cards: [
        cards.card(Region(x, 0, 7, 5), TEN) for x in (0, 5)
    ],
    "clipped": lambda c, _: c.write(19, 0, "ab", INK),
    "cut": lambda c, _: c.left(Region(0, 0, 2, 1), "abc", INK),
    "lost": lambda c, _: c.paragraph(Region(0, 0, 2, 1), "ab cd", INK),
}


@pytest.mark.parametrize("fault", MISTAKES)
def test_each_kind_of_fault_is_seen(log, faults, fault):
    canvas = WatchedCanvas(20, 9, INK)
    MISTAKES[fault](canvas, CardPainter(canvas, app_for(log).context.inks))
    assert {it.partition(":")[0] for it in faults} == {fault}
