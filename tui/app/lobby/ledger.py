"""One player's statistics in one game, with graphs."""

from functools import partial

from textual.geometry import Region

from domain.analysis.estimates import figure
from domain.analysis.statistics import (
    GameStatistics,
    HandCount,
    PlayerStatistics,
    Results,
)
from domain.catalogue import GAMES
from domain.play.wording import counted
from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.drawing.graph import draw_course
from tui.app.widgets.painted import Painted

_FIGURES_WIDTH = 36


def _tally(results: Results) -> str:
    drawn = f", {results.drawn:,} drawn" * bool(results.drawn)
    return f"{results.won:,} won, {results.lost:,} lost{drawn}"


class Ledger(Painted):
    kinds: tuple[GameStatistics, ...] = ()
    kind = player = 0

    def turn(self, kinds: int, players: int) -> None:
        if self.kinds:
            self._choose(
                self.kind + kinds, 0 if kinds else self.player + players
            )

    def _choose(self, kind: int, player: int) -> None:
        self.kind = kind % len(self.kinds)
        self.player = player % len(self.kinds[self.kind].players)
        self.repaint()

    def scrolled(self, rows: int) -> None:
        self.turn(0, rows)

    def paint(self, canvas: Canvas) -> None:
        if not self.kinds:
            return
        tabs, area = canvas.area.split_horizontal(1)
        self._paint_tabs(canvas, tabs)
        left, graphs = area.split_vertical(max(_FIGURES_WIDTH, area.width // 3))
        kind = self.kinds[self.kind]
        player = kind.players[self.player]
        names, figures = left.split_horizontal(
            min(len(kind.players), area.height // 5) + 2
        )
        title = counted(kind.games, "game")
        self._paint_players(canvas, canvas.box(names, title, self.look.muted))
        self._paint_figures(
            canvas, canvas.box(figures, player.name, self.look.muted), player
        )
        if player.hands:
            graphs, hands = graphs.split_horizontal(-len(player.hands) - 2)
            title = "Hands dealt, and expected"
            self._paint_hands(
                canvas, canvas.box(hands, title, self.look.muted), player.hands
            )
        title = f"{player.trend_name}: {player.trend[-1]:+,}"
        inks = self.look.good, self.look.bad, self.look.muted
        draw_course(
            canvas,
            canvas.box(graphs, title, self.look.muted),
            player.trend,
            inks,
        )

    def _paint_tabs(self, canvas: Canvas, row: Region) -> None:
        x = row.x + 1
        for number, kind in enumerate(self.kinds):
            ink = self.look.chosen if number == self.kind else self.look.button
            end = canvas.write(x, row.y, f" {GAMES[kind.game].title} ", ink)
            canvas.clickable(
                Region(x, row.y, end - x, 1), partial(self._choose, number, 0)
            )
            x = end + 1

    def _paint_players(self, canvas: Canvas, area: Region) -> None:
        players = self.kinds[self.kind].players
        first = max(self.player - area.height + 1, 0)
        for number in range(first, min(first + area.height, len(players))):
            row, player = row_of(area, number - first), players[number]
            ink = self.look.chosen if number == self.player else self.look.page
            canvas.fill(row, ink)
            self._pair(canvas, row, (player.name, _tally(player.results)), ink)
            canvas.clickable(row, partial(self._choose, self.kind, number))

    def _paint_figures(
        self, canvas: Canvas, area: Region, player: PlayerStatistics
    ) -> None:
        results = player.results
        pairs = [
            ("Streak, and best", f"{results.streak}, {results.best_streak}"),
            *((n, f"{r.value:,} {r.label}") for n, r in player.records.items()),
            *(
                (f"v. {r.name}", _tally(r.results))
                for r in player.opponents[:3]
            ),
            *((name, f"{count:,}") for name, count in player.counts.items()),
            ("Unfinished games", f"{results.unfinished:,}"),
            *(
                (f"v. {r.name}", _tally(r.results))
                for r in player.opponents[3:]
            ),
        ]
        for number, pair in enumerate(pairs[: area.height]):
            self._pair(canvas, row_of(area, number), pair, self.look.page)

    def _paint_hands(
        self, canvas: Canvas, area: Region, hands: tuple[HandCount, ...]
    ) -> None:
        most = max(max(hand.dealt, hand.expected) for hand in hands)
        for number, hand in enumerate(hands):
            words, bar = row_of(area, number).split_vertical(30)
            counts = f"{hand.dealt:,} {figure(round(hand.expected, 3)):>7}"
            self._pair(canvas, words, (hand.name, counts), self.look.page)
            scale = (bar.width - 2) / most
            canvas.write(
                bar.x + 1,
                bar.y,
                "█" * round(hand.dealt * scale),
                self.look.good,
            )
            canvas.write(
                bar.x + 1 + round(hand.expected * scale),
                bar.y,
                "│",
                self.look.accent,
            )

    def _pair(
        self, canvas: Canvas, row: Region, pair: tuple[str, str], ink: Ink
    ) -> None:
        end = canvas.right(row, pair[1], ink)
        canvas.left(Region(row.x, row.y, end - row.x - 1, 1), pair[0], ink)
