"""A saved game's last position, from its picture."""

from textual.geometry import Region, Size

from domain.cards.card import Card
from domain.engine import narration
from domain.engine.picture import Picture, Spread, Tile
from domain.errors import ParlourError
from storage.finding import SHORT_ID
from storage.summary import Summary
from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.drawing.cards import CHIP_WIDTH, CardPainter, fan, largest_card
from tui.app.drawing.tiles import RULER, BoardPainter, draw_tile, largest_square
from tui.app.house import house_of
from tui.app.lobby.wording import title_of
from tui.app.widgets.painted import Painted

_SETTLE_SECONDS = 0.08


class Preview(Painted):
    _game: Summary | None = None
    _picture: Picture | None = None
    _caption = ""

    @property
    def ground(self) -> Ink:
        return self.look.felt

    def show(self, game: Summary | None, binned: bool) -> None:
        """A game is read only once the cursor has rested on it."""
        if game != self._game:
            self._game, self._picture, self._caption = game, None, ""
            self.repaint()
            self.set_timer(_SETTLE_SECONDS, lambda: self._load(game, binned))

    def _load(self, game: Summary | None, binned: bool) -> None:
        if game is None or game is not self._game:
            return
        try:
            saved = house_of(self).log.read(game.id, binned)
        except ParlourError as error:
            self._caption = str(error)
        else:
            history = saved.history
            view = history.view(history.default_viewer())
            self._picture = history.rules.picture(view, history.setup.names)
            self._caption = saved.damage or narration.result_line(history)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        game, look = self._game, self.look
        if game is None:
            return
        heading = f"{title_of(game)} {game.id[:SHORT_ID]}"
        area = canvas.box(canvas.area, heading, look.felt_line.on(look.felt.bg))
        area = canvas.paragraph(area, self._caption, look.felt_accent)
        if (picture := self._picture) is None:
            return
        if picture.board:
            area = self._paint_board(canvas, area, picture)
        else:
            area = canvas.paragraph(area, picture.headline, look.felt_muted)
        spreads = [spread for spread in picture.spreads if spread.pieces]
        rows = max(area.height // max(len(spreads), 1), 2)
        for number, spread in enumerate(spreads[: area.height // rows]):
            self._paint_spread(
                canvas,
                Region(area.x, area.y + number * rows, area.width, rows),
                spread,
            )

    def _paint_board(
        self, canvas: Canvas, area: Region, picture: Picture
    ) -> Region:
        """Returns the room beside it if there is any, or else beneath."""
        squares = len(picture.board)
        square = largest_square(Size(area.width + 1, area.height), squares)
        painter = BoardPainter(canvas, self.look, (area.x - 1, area.y), square)
        painter.board(picture.board, self.look.felt_muted)
        beside = area.shrink((0, 0, 0, square.width * squares + RULER.width))
        if beside.width >= 7 * 3:
            return beside
        return area.shrink((square.height * squares + RULER.height, 0, 0, 0))

    def _paint_spread(
        self, canvas: Canvas, area: Region, spread: Spread
    ) -> None:
        look, painter = self.look, CardPainter(canvas, self.look)
        label = (
            f"{spread.label}: {spread.note}" if spread.note else spread.label
        )
        canvas.left(area, label, look.felt_muted)
        row = row_of(area, 1)
        pieces = spread.pieces[: (row.width + 1) // 3]
        if any(isinstance(piece, Tile) for piece in pieces):
            for number, tile in enumerate(pieces):
                if isinstance(tile, Tile):
                    draw_tile(
                        canvas,
                        Region(row.x + 3 * number, row.y, 3, 1),
                        tile,
                        look.tile,
                    )
            return
        cards = [p if isinstance(p, Card) else None for p in pieces]
        cards = cards[: (row.width + 1) // CHIP_WIDTH]
        size = largest_card(
            row.width - CHIP_WIDTH * (len(cards) - 1), min(area.height - 1, 5)
        )
        if size.height >= area.height:
            painter.chips(row.x, row.y, cards)
            return
        places = fan(row, len(cards), size, gap=0)
        for card, place in zip(cards, places, strict=True):
            painter.card(place.translate((row.x - places[0].x, 0)), card)
