"""The top of the lobby: the sign, Continue, and a tile for each game."""

from dataclasses import dataclass
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.message import Message

from domain.cards.card import Card
from domain.catalogue import GAMES
from domain.engine.picture import Tile
from domain.message import NOTHING, label
from parlour.services.library import Summary
from tui.app.drawing import sprites
from tui.app.drawing.canvas import THICK, Canvas, below, centred, dotted, row_of
from tui.app.drawing.cards import CardPainter, fan, largest_card
from tui.app.drawing.tiles import draw_tile
from tui.app.keys import Key, keymap
from tui.app.lobby.game_rows import players_of, standing_of, title_of
from tui.app.tables.catalogue import TABLES
from tui.app.widgets.painted import Painted
from tui.app.widgets.row_list import Pointed

_SIGN = sprites.word_sprite("PARLOUR")
_WIDEST_TILE = 32


class GamePicker(Painted, can_focus=True):
    """The cursor is on a game's name, or on None for Continue."""

    BINDINGS = keymap(
        "picker",
        Key("enter", "choose", label("Play"), label("Continue, start or open")),
        Key("left", "move(-1)", tip=label("Choose"), shown_as="←→↑↓"),
        Key("right", "move(1)"),
        Key("up", "up"),
        Key("down", "down"),
    )

    @dataclass
    class Chosen(Message):
        game: str | None

    class SteppedOff(Message):
        pass

    unfinished: Summary | None = None
    cursor: str | None = None
    due = 0
    """Puzzles."""
    GROUND = "felt"

    def offer(self, unfinished: Summary | None) -> None:
        self.unfinished = unfinished
        self._point(None if unfinished else self.cursor or next(iter(GAMES)))

    def action_choose(self) -> None:
        self._choose(self.cursor)

    def action_move(self, step: int) -> None:
        names = list(GAMES)
        here = names.index(self.cursor) + step if self.cursor else min(step, 0)
        self._point(names[here % len(names)])

    def action_up(self) -> None:
        if self.unfinished:
            self._point(None)

    def action_down(self) -> None:
        if self.cursor is None:
            self.action_move(1)
        else:
            self.post_message(self.SteppedOff())

    def _point(self, game: str | None) -> None:
        self.cursor = game
        self.repaint()
        self.post_message(Pointed())

    def _choose(self, game: str | None) -> None:
        self.post_message(self.Chosen(game))

    def on_click(self, event: events.Click) -> None:
        """A double click starts one game."""
        if event.chain > 1:
            event.prevent_default()

    def paint(self, canvas: Canvas) -> None:
        width = min((canvas.width - 2) // len(GAMES), _WIDEST_TILE)
        area = centred(canvas.area, width * len(GAMES), canvas.height)
        top, tiles = area.split_horizontal(4 if canvas.height < 16 else 5)
        sign, corner = top.split_vertical(len(_SIGN[0]) + 2)
        self._paint_buttons(canvas, row_of(sign, 0))
        sign = sign.shrink((1, 0, top.height - 4, 0))
        gold = {"#": self.inks.felt_accent.fg}
        sprites.draw_sprite(canvas, sign, _SIGN, gold)
        self._paint_continue(canvas, corner.shrink((0, 0, top.height - 4, 1)))
        tiles = tiles.shrink((0, 0, int(canvas.height > 16), 0))
        for number, game in enumerate(GAMES, start=1):
            place, tiles = tiles.split_vertical(width)
            self._paint_game(canvas, place, game, number)

    def _paint_buttons(self, canvas: Canvas, row: Region) -> None:
        invite = label("h Invite friends"), "screen.invite"
        join = label("j Join"), "screen.join"
        due = label("t {n} due", n=self.due)
        train = due if self.due else label("t Train"), "screen.train"
        self.buttons(canvas, row, invite, join, train)

    def _frame(self, canvas: Canvas, place: Region, game: str | None) -> Region:
        canvas.clickable(place, partial(self._choose, game))
        if not (self.has_focus and self.cursor == game):
            return canvas.frame(place, self.inks.inlay)
        lit = self.inks.felt_accent.on(self.inks.inlay.bg)
        return canvas.frame(place, lit, THICK)

    def _paint_continue(self, canvas: Canvas, area: Region) -> None:
        game, muted = self.unfinished, self.inks.felt_muted
        if game is None:
            welcome = label("Good games, and a log that you can trust.")
            canvas.paragraph(area.shrink((2, 0, 0, 1)), welcome, muted)
            return
        inside = self._frame(canvas, area, None).shrink((0, 1, 0, 1))
        title = label("▸ Continue {game}", game=title_of(game))
        standing = standing_of(game) if inside.width > 50 else NOTHING
        detail = dotted(players_of(game), standing)
        canvas.lines(inside, [(title, self.inks.felt_accent), (detail, muted)])

    def _paint_game(
        self, canvas: Canvas, place: Region, game: str, key: int
    ) -> None:
        spec, inks = GAMES[game], self.inks
        picture, words = self._frame(canvas, place, game).split_horizontal(-3)
        self._paint_emblem(canvas, picture, TABLES[game].emblem)
        title = label("{key} {game}", key=key, game=spec.title)
        landed = canvas.centre(words, title, inks.felt.on(None).strong)
        canvas.left(landed, str(key), inks.felt_accent)
        canvas.centre_lines(below(words), spec.blurb, inks.felt_muted)

    def _paint_emblem(self, canvas: Canvas, area: Region, emblem: str) -> None:
        if " " in emblem:
            cards = list(map(Card.parse, emblem.split()))
            size = largest_card(area.width - 3 * (len(cards) - 1), area.height)
            row = centred(area, area.width, size.height)
            for n, place in enumerate(fan(row, len(cards), size, -2)):
                CardPainter(canvas, self.inks).card(place, cards[n])
            return
        width, height = (5, 3) if area.width > 5 * len(emblem) else (3, 1)
        x, y = centred(area, width * cell_len(emblem), height + 1).offset
        for n, letter in enumerate(emblem):
            place = Region(x + n * width, y + n % 2, width, height)
            ink = self.inks.other_tile if n % 2 else self.inks.tile
            draw_tile(canvas, place, Tile(letter, 0), ink)
