"""A saved game's last position, or a deal's, from its picture."""

from textual.geometry import Region, Size

from domain.cards.card import Card
from domain.engine.narration import result_line
from domain.engine.picture import Picture, Spread, Tile
from domain.errors import ParlourError
from domain.message import NOTHING, verbatim
from parlour.services.library import SHORT_ID
from parlour.services.search import Hit
from parlour.session.replay import Replay
from tui.app.drawing.canvas import Canvas, row_of
from tui.app.drawing.cards import CHIP_WIDTH, CardPainter, fan, largest_card
from tui.app.drawing.tiles import (
    RULER,
    BoardPainter,
    draw_tiles,
    largest_square,
)
from tui.app.lobby.game_rows import title_of
from tui.app.widgets.painted import Painted

_SETTLE_SECONDS = 0.08


class Preview(Painted):
    _hit: Hit | None = None
    _picture: Picture | None = None
    _caption = NOTHING
    GROUND = "felt"

    def show(self, hit: Hit | None, binned: bool) -> None:
        """A game is read only once the cursor has rested on it."""
        if hit != self._hit:
            self._hit, self._picture, self._caption = hit, None, NOTHING
            self.repaint()
            self.set_timer(_SETTLE_SECONDS, lambda: self._load(hit, binned))

    def _load(self, hit: Hit | None, binned: bool) -> None:
        from parlour.services.replay import open_replay

        if hit is None or hit is not self._hit:
            return
        try:
            replay = open_replay(self.context.store, hit.game.id, binned=binned)
            self._look_at(replay, hit.deal)
        except ParlourError as error:
            self._caption = error.message
        self.repaint()

    def _look_at(self, replay: Replay, number: int | None) -> None:
        """A deal as it was dealt, or else the game as it was left."""
        table, deals = replay.info.table, replay.deals
        deal = None if number is None else deals.numbered(number)
        moment = replay.moments[-1 if deal is None else replay.place_of(deal)]
        update = replay.update(moment, replay.info.viewer)
        self._picture = table.presenter.picture(update.view, table.names)
        self._caption = replay.damage or result_line(table, update.standing)
        if deal:
            self._caption = deals.summary(deal)

    def paint(self, canvas: Canvas) -> None:
        if self._hit is None:
            return
        game, inks = self._hit.game, self.inks
        heading = verbatim((title_of(game), game.id[:SHORT_ID]))
        area = canvas.box(canvas.area, heading, inks.felt_line.on(inks.felt.bg))
        area = canvas.paragraph(area, self._caption, inks.felt_accent)
        if (picture := self._picture) is None:
            return
        if picture.board:
            area = self._paint_board(canvas, area, picture)
        else:
            area = canvas.paragraph(area, picture.headline, inks.felt_muted)
        spreads = [spread for spread in picture.spreads if spread.pieces]
        rows = max(area.height // max(len(spreads), 1), 2)
        for spread in spreads[: area.height // rows]:
            place, area = area.split_horizontal(rows)
            self._paint_spread(canvas, place, spread)

    def _paint_board(
        self, canvas: Canvas, area: Region, picture: Picture
    ) -> Region:
        """Returns the room beside it if there is any, or else beneath."""
        squares = len(picture.board)
        square = largest_square(Size(area.width + 1, area.height), squares)
        painter = BoardPainter(canvas, self.inks, (area.x - 1, area.y), square)
        painter.board(picture.board, self.inks.felt_muted)
        beside = area.shrink((0, 0, 0, square.width * squares + RULER.width))
        if beside.width >= 7 * 3:
            return beside
        return area.shrink((square.height * squares + RULER.height, 0, 0, 0))

    def _paint_spread(
        self, canvas: Canvas, area: Region, spread: Spread
    ) -> None:
        inks, painter = self.inks, CardPainter(canvas, self.inks)
        canvas.left(area, spread.heading, inks.felt_muted)
        row = row_of(area, 1)
        pieces = spread.pieces[: (row.width + 1) // 3]
        if tiles := [piece for piece in pieces if isinstance(piece, Tile)]:
            draw_tiles(canvas, Region(row.x, row.y, 3, 1), tiles, inks.tile)
            return
        cards = [p if isinstance(p, Card) else None for p in pieces]
        cards = cards[: (row.width + 1) // CHIP_WIDTH]
        width = row.width - CHIP_WIDTH * (len(cards) - 1)
        size = largest_card(width, min(area.height - 1, 5))
        if size.height >= area.height:
            painter.chips(row.x, row.y, cards)
            return
        places = fan(row, len(cards), size, gap=0)
        shift = row.x - places[0].x, 0
        painter.row([place.translate(shift) for place in places], cards)
