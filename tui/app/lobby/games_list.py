"""The library's list: the saved games, or what a search finds in them."""

from dataclasses import replace

from textual.geometry import Region
from textual.message import Message as Notice

from domain.catalogue import GAMES
from domain.errors import ParlourError
from domain.message import Message, homonym, label
from parlour.services.library import Summary
from parlour.services.search import Hit
from tui.app.background import BackgroundTask
from tui.app.drawing.canvas import Canvas, padded, row_of
from tui.app.keys import keymap
from tui.app.lobby.game_rows import ONE_LINE_WIDTH, can_go_on, paint_row
from tui.app.lobby.sources import AllGames, Filters, SearchResults
from tui.app.widgets.row_list import RowList, list_keys

_TO_RESUME = label("Press Enter to resume this game. f and u filter the list.")
_TO_REPLAY = label("Press Enter to replay this game. f and u filter the list.")
_TO_FILTER = label("Press f or u to change the filters, or Esc to go back.")
_TO_OPEN = label("Press Enter to replay this {deal}, or Esc to see all games.")
STATUSES = {
    "all": label("all"),
    "unfinished": homonym("games", "unfinished"),
    "finished": label("finished"),
    "bin": label("bin"),
}


class GamesList(RowList):
    BINDINGS = keymap("library", *list_keys(label("Resume, replay or restore")))

    class SteppedOff(Notice):
        pass

    filters = Filters()
    _read: AllGames | SearchResults | None = None

    def __init__(self) -> None:
        super().__init__()
        self._searcher = BackgroundTask(self, self._give_up)

    @property
    def hit(self) -> Hit | None:
        return self._source.row(self.cursor)

    @property
    def selected(self) -> Summary | None:
        return self.hit.game if self.hit else None

    @property
    def count(self) -> int:
        return self._source.count

    def instruction(self) -> Message:
        if (hit := self.hit) is None:
            return _TO_FILTER
        if self.filters.binned:
            return label("Press Enter to bring this game back from the bin.")
        if hit.deal:
            return _TO_OPEN.using(deal=GAMES[hit.game.game].deal_name)
        return _TO_RESUME if can_go_on(hit.game) else _TO_REPLAY

    def reload(self) -> None:
        self._searcher.cancel()
        self._read = None
        self._refresh()

    def narrow(self, filters: Filters) -> None:
        self.filters, self.cursor = filters, 0
        self.reload()

    def next_game(self) -> None:
        games = [None, *GAMES, None]
        game = games[games.index(self.filters.game) + 1]
        self.narrow(replace(self.filters, game=game))

    def next_status(self) -> None:
        names = [*STATUSES, "all"]
        status = names[names.index(self.filters.status) + 1]
        self.narrow(replace(self.filters, status=status))

    def action_move(self, rows: int) -> None:
        if rows == -1 and self.cursor == 0:
            self.post_message(self.SteppedOff())
        else:
            super().action_move(rows)

    @property
    def _source(self) -> AllGames | SearchResults:
        store, filters = self.context.store, self.filters
        if self._read is None and filters.search.strip():
            task = self._searcher
            self._read = SearchResults(store, filters, task, self._refresh)
        elif self._read is None:
            self._read = AllGames(store, filters)
        return self._read

    def _refresh(self) -> None:
        """A search that is still coming in may yet reach the cursor's row."""
        if self.cursor and self.count <= self.cursor and self._searcher.busy:
            self.repaint()
        else:
            self.point(self.cursor)

    def _give_up(self, error: ParlourError) -> None:
        self._source.trouble = error.message
        self._refresh()

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        inks, source = self.inks, self._source
        title = label("Library: {n}", n=source.extent)
        ink = inks.accent if self.has_focus else inks.muted
        area = canvas.box(canvas.area, title, ink)
        self._paint_filters(canvas, row_of(canvas.area, 0).shrink((0, 2, 0, 0)))
        height = 1 if area.width >= ONE_LINE_WIDTH else 2
        for row, place in self.rows_in(canvas, area, height):
            if hit := source.row(row):
                is_chosen = row == self.cursor and self.has_focus
                paint_row(canvas, place, hit, inks, is_chosen)
        if not self.count:
            canvas.paragraph(
                area, source.trouble or source.why_empty, inks.muted
            )

    def _paint_filters(self, canvas: Canvas, row: Region) -> None:
        game, status = self.filters.game, STATUSES[self.filters.status]
        name = GAMES[game].title if game else label("any game")
        if row.width < 56:
            row = row.translate((0, canvas.height - 1))
        for text, turn in ((status, self.next_status), (name, self.next_game)):
            x = canvas.right(row, padded(text) + "▾ ", self.inks.button)
            canvas.clickable(Region(x, row.y, row.right - x, 1), turn)
            row = row.split_vertical(x - row.x - 1)[0]
