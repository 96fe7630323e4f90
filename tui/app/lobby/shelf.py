"""The top of the lobby: the sign, Continue, and a tile for each game."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from domain.cards.card import Card
from domain.catalogue import GAMES
from domain.engine.picture import Tile
from storage.summary import Summary
from tui.app.drawing import sprites
from tui.app.drawing.canvas import (
    THICK,
    THIN,
    Canvas,
    Ink,
    centred,
    row_of,
    wrapped,
)
from tui.app.drawing.cards import CardPainter, fan, largest_card
from tui.app.drawing.tiles import draw_tile
from tui.app.lobby.wording import players_of, standing_of, title_of
from tui.app.tables.catalogue import TABLES
from tui.app.widgets.painted import Painted

_SIGN = sprites.word_sprite("PARLOUR")
_WIDEST_TILE = 32


class GameShelf(Painted, can_focus=True):
    """The cursor is on a game's name, or on None for Continue."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Play", tooltip="Continue, start or open"),
        Binding("left", "move(-1)", "Choose", show=False, key_display="←→↑↓"),
        Binding("right", "move(1)", show=False),
        Binding("up", "up", show=False),
        Binding("down", "down", show=False),
    ]

    @dataclass
    class Chosen(Message):
        game: str | None

    class Pointed(Message):
        pass

    class SteppedOff(Message):
        pass

    unfinished: Summary | None = None
    cursor: str | None = None

    @property
    def ground(self) -> Ink:
        return self.look.felt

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
        self.post_message(self.Pointed())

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
        sign = sign.shrink((1, 0, top.height - 4, 0))
        sprites.draw_sprite(
            canvas, sign, _SIGN, {"#": self.look.felt_accent.fg}
        )
        self._paint_continue(canvas, corner.shrink((0, 0, top.height - 4, 1)))
        tiles = tiles.shrink((0, 0, int(canvas.height > 16), 0))
        for number, game in enumerate(GAMES):
            place = Region(
                tiles.x + number * width, tiles.y, width, tiles.height
            )
            self._paint_game(canvas, place, game, number + 1)

    def _frame(self, canvas: Canvas, place: Region, game: str | None) -> Region:
        is_here = self.has_focus and self.cursor == game
        lit = self.look.felt_accent.on(self.look.inlay.bg)
        canvas.clickable(place, partial(self._choose, game))
        return canvas.frame(
            place, *((lit, THICK) if is_here else (self.look.inlay, THIN))
        )

    def _paint_continue(self, canvas: Canvas, area: Region) -> None:
        game, look = self.unfinished, self.look
        if game is None:
            welcome = "Five games, and a log that you can trust."
            canvas.paragraph(
                area.shrink((2, 0, 0, 1)), welcome, look.felt_muted
            )
            return
        inside = self._frame(canvas, area, None).shrink((0, 1, 0, 1))
        canvas.left(inside, f"▸ Continue {title_of(game)}", look.felt_accent)
        detail = players_of(game)
        if inside.width > 50:
            detail += f" · {standing_of(game)}"
        canvas.left(row_of(inside, 1), detail, look.felt_muted)

    def _paint_game(
        self, canvas: Canvas, place: Region, game: str, key: int
    ) -> None:
        listing, look = GAMES[game], self.look
        inside = self._frame(canvas, place, game)
        picture, words = inside.split_horizontal(-3)
        self._paint_emblem(canvas, picture, TABLES[game].emblem)
        title = f"{key} {listing.title}"
        landed = canvas.centre(words, title, look.felt.on(None).strong)
        canvas.left(landed, str(key), look.felt_accent)
        for number, line in enumerate(wrapped(listing.blurb, words.width)[:2]):
            canvas.centre(row_of(words, number + 1), line, look.felt_muted)

    def _paint_emblem(self, canvas: Canvas, area: Region, emblem: str) -> None:
        if " " in emblem:
            cards = list(map(Card.parse, emblem.split()))
            size = largest_card(area.width - 3 * (len(cards) - 1), area.height)
            row = centred(area, area.width, size.height)
            for card, place in zip(
                cards, fan(row, len(cards), size, -2), strict=True
            ):
                CardPainter(canvas, self.look).card(place, card)
            return
        width, height = (5, 3) if area.width > 5 * len(emblem) else (3, 1)
        row = centred(area, width * cell_len(emblem), height + 1)
        for number, letter in enumerate(emblem):
            place = Region(
                row.x + number * width, row.y + number % 2, width, height
            )
            ink = self.look.other_tile if number % 2 else self.look.tile
            draw_tile(canvas, place, Tile(letter, 0), ink)
