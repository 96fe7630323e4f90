"""The candidates beside the analysis board."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from domain.analysis.scrabble.rankings import Candidate, Ranking
from domain.bots.scrabble.candidates import Move
from domain.message import NOTHING, Message, label
from parlour.text import Text, show
from tui.app.drawing.canvas import Canvas, Ink, below, row_of
from tui.app.widgets.painted import Painted

_FIGURES = 26
"""The cells that the score, the leave, the equity and the chance take."""
_ROOMY = _FIGURES + 15
_HEADINGS = label("Pts"), label("Leave"), label("Equity"), label("Win")


class CandidatesPanel(Painted):
    """The choice follows its move, however the ranking changes."""

    ranking: Ranking | None = None
    status: Message = NOTHING
    """What stands in place of a ranking."""
    _chosen: Move | None = None

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(classes="side")
        self._changed = changed

    @property
    def chosen(self) -> Move | None:
        moves = self._moves
        return self._chosen if self._chosen in moves else None

    @property
    def _moves(self) -> list[Move]:
        return (
            [it.move for it in self.ranking.candidates] if self.ranking else []
        )

    def clear(self, status: Message) -> None:
        self.ranking, self.status, self._chosen = None, status, None
        self.repaint()

    def show(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.repaint()

    def scrolled(self, rows: int) -> None:
        if moves := self._moves:
            place = moves.index(self.chosen) + rows if self.chosen else 0
            self._choose(moves[max(0, min(place, len(moves) - 1))])

    def _choose(self, move: Move) -> None:
        self._chosen = move
        self.repaint()
        self._changed()

    def paint(self, canvas: Canvas) -> None:
        inks, ranking = self.inks, self.ranking
        area = canvas.box(canvas.area, label("Candidates"), inks.accent)
        said = ranking.basis if ranking else self.status
        area = canvas.paragraph(area, said, inks.muted)
        if ranking is None:
            return
        if ranking.line:
            area = canvas.paragraph(area, ranking.best_line, inks.accent)
        self._figures(canvas, area, _HEADINGS, inks.muted)
        area, rows = below(area), 1 if area.width >= _ROOMY else 2
        count = max(area.height // rows, 0)
        place = self._moves.index(self.chosen) if self.chosen else 0
        first = max(place + 1 - count, 0)
        for n, it in enumerate(ranking.candidates[first : first + count]):
            box = Region(area.x, area.y + n * rows, area.width, rows)
            self._candidate(canvas, box, it)

    def _candidate(self, canvas: Canvas, box: Region, it: Candidate) -> None:
        is_chosen = it.move == self.chosen
        ink = self.inks.chosen if is_chosen else self.inks.page
        canvas.fill(box, ink)
        name = box.shrink((0, _FIGURES if box.height == 1 else 0, 0, 0))
        canvas.left(name, f"{'▸' * is_chosen}{it.name}", ink.strong)
        self._figures(canvas, row_of(box, -1), it.figures, ink)
        canvas.clickable(box, partial(self._choose, it.move))

    def _figures(
        self, canvas: Canvas, row: Region, texts: tuple[Text, ...], ink: Ink
    ) -> None:
        score, leave, equity, win = map(show, texts)
        canvas.right(row, f"{score:>4} {leave:7} {equity:>6} {win:>6}", ink)
