"""A whole game's score sheet, from which any deal can be opened."""

from collections.abc import Callable, Iterable, Sequence

from rich.cells import cell_len
from textual.containers import Container
from textual.dom import DOMNode
from textual.geometry import Region
from textual.widget import Widget

from domain.engine import narration
from domain.engine.deals import Deal, Deals
from domain.message import label
from parlour.text import Text, show
from tui.app.base_screen import BaseScreen
from tui.app.drawing.canvas import Canvas, Ink, below, row_of
from tui.app.keys import Key, keymap
from tui.app.widgets.row_list import RowList, list_keys

_WIDEST_NAME = 12
_NARROWEST_FIGURE = 5
_FOOT_ROWS = 5


class ScoreSheet(RowList):
    BINDINGS = keymap("sheet", *list_keys(label("Replay from this row")))

    def __init__(self, deals: Deals, number: int) -> None:
        super().__init__()
        self._deals, self.rows = deals, deals.played
        self.cursor = max(min(number, self.count) - 1, 0)
        name = label("{deal:capital}", deal=deals.table.spec.deal_name)
        self._headings = [name, *narration.side_names(deals.table)]

    @property
    def count(self) -> int:
        return len(self.rows)

    def paint(self, canvas: Canvas) -> None:
        inks = self.inks
        area = canvas.box(canvas.area, label("Score sheet"), inks.accent)
        area, foot = area.split_horizontal(-_FOOT_ROWS)
        headings = [*self._headings, label("What happened")]
        self._paint_row(canvas, row_of(area, 0), headings, inks.muted)
        for row, place in self.rows_in(canvas, below(area)):
            ink = inks.chosen if row == self.cursor else inks.page
            canvas.fill(place, ink)
            self._paint_row(canvas, place, self._cells(self.rows[row]), ink)
        if self.rows:
            canvas.left(foot, "─" * foot.width, inks.muted)
            summary = self._deals.summary(self.rows[self.cursor])
            canvas.paragraph(below(foot), summary, inks.page)

    def _cells(self, deal: Deal) -> list[Text]:
        """The summary is shown already, to lose its end and not its names."""
        deals = self._deals
        scores = narration.side_scores(deals.table, deals.scores(deal))
        return [str(deal.number), *scores, show(deals.summary(deal))]

    def _paint_row(
        self, canvas: Canvas, row: Region, cells: Sequence[Text], ink: Ink
    ) -> None:
        for heading, figure in zip(self._headings, cells, strict=False):
            width = max(cell_len(show(heading)), _NARROWEST_FIGURE)
            cell, row = row.split_vertical(min(width, _WIDEST_NAME) + 2)
            canvas.right(cell.shrink((0, 2, 0, 0)), figure, ink)
        canvas.left(row, cells[-1], ink)


class ScoreSheetScreen(BaseScreen):
    BINDINGS = keymap("score-sheet", Key("escape", "back", label("Back")))

    def __init__(
        self, deals: Deals, number: int, done: Callable[[Deal | None], object]
    ) -> None:
        """`done` is told of the deal to open, or None if none was chosen."""
        super().__init__()
        self._table, self._done = deals.table, done
        self._sheet = ScoreSheet(deals, number)
        self.game_name = deals.table.spec.name

    def key_owners(self) -> list[DOMNode]:
        return [self._sheet, self]

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self._sheet, id="stage")

    def on_mount(self) -> None:
        self.set_focus(self._sheet)
        self.title_bar.show(narration.title(self._table))
        said = label("Choose a {deal}, and press Enter to replay it.")
        if not self._sheet.rows:
            said = label("No {deal} has been played.")
        self.tell(said.using(deal=self._table.spec.deal_name), "turn")

    def on_opened(self) -> None:
        if self._sheet.rows:
            self._leave(self._sheet.rows[self._sheet.cursor])

    def action_back(self) -> None:
        self._leave(None)

    def _leave(self, deal: Deal | None) -> None:
        if self.is_active:
            self.app.pop_screen()
            self._done(deal)
