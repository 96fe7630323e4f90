"""The statistics screen, and its panel of one player's figures and graphs."""

from collections.abc import Iterable, Iterator
from functools import partial

from textual.containers import Container
from textual.geometry import Region
from textual.widget import Widget

from domain.analysis.estimates import figure
from domain.analysis.statistics import (
    GameStatistics,
    HandCount,
    PlayerStatistics,
    Results,
    Statistics,
)
from domain.catalogue import GAMES
from domain.message import Figure, Message, homonym, label, plural
from parlour.services.statistics import as_reviewed, collect
from parlour.text import Text, show
from tui.app.background import BackgroundTask
from tui.app.base_screen import BaseScreen
from tui.app.drawing.canvas import Canvas, padded, row_of
from tui.app.drawing.graph import draw_course
from tui.app.keys import Key, keymap
from tui.app.lobby.progress_page import ProgressPage
from tui.app.widgets.painted import Painted

_FIGURES_WIDTH = 36


def _tally(results: Results) -> Message:
    figures = {"won": results.won, "lost": results.lost, "drawn": results.drawn}
    if results.drawn:
        return label("{won:,} won, {lost:,} lost, {drawn:,} drawn", **figures)
    return label("{won:,} won, {lost:,} lost", **figures)


def _figures(player: PlayerStatistics) -> Iterator[tuple[Text, Text]]:
    results = player.results
    rivals = [
        (label("v. {who}", who=rival.name), _tally(rival.results))
        for rival in player.opponents
    ]
    if player.rating:
        yield label("Rating"), Figure(f"{player.rating.value:,}")
    yield label("Streak, and best"), f"{results.streak}, {results.best_streak}"
    for name, best in player.records.items():
        yield name, label("{n:,} {detail}", n=best.value, detail=best.label)
    yield from rivals[:3]
    yield from (
        (name, Figure(f"{count:,}")) for name, count in player.counts.items()
    )
    yield label("Unfinished games"), Figure(f"{results.unfinished:,}")
    yield from rivals[3:]


class StatsPanel(Painted):
    kinds: tuple[GameStatistics, ...] = ()
    kind = player = 0
    shows_progress = False

    def turn(self, kinds: int, players: int) -> None:
        if self.kinds:
            player = 0 if kinds else self.player + players
            self._choose(self.kind + kinds, player)

    def _choose(self, kind: int, player: int) -> None:
        self.kind = kind % len(self.kinds)
        self.player = player % len(self.kinds[self.kind].players)
        self.repaint()

    def scrolled(self, rows: int) -> None:
        self.turn(0, rows)

    def paint(self, canvas: Canvas) -> None:
        if not self.kinds:
            return
        kind = self.kinds[self.kind]
        box = partial(canvas.box, ink=self.inks.muted)
        player, ink = kind.players[self.player], self.inks.page
        tabs, area = canvas.area.split_horizontal(1)
        self._paint_tabs(canvas, tabs)
        left, graphs = area.split_vertical(max(_FIGURES_WIDTH, area.width // 3))
        rows = min(len(kind.players), area.height // 5) + 2
        names, figures = left.split_horizontal(rows)
        title = plural(kind.games, "{n:,} game", "{n:,} games")
        self._paint_players(canvas, box(names, title))
        figures = box(figures, player.name)
        if self.shows_progress:
            page = ProgressPage(canvas, self.inks, GAMES[kind.game])
            page.paint(player, figures, graphs)
            return
        for n, (name, value) in enumerate(
            [*_figures(player)][: figures.height]
        ):
            canvas.pair(row_of(figures, n), (name, ink), (value, ink))
        if player.hands:
            graphs, hands = graphs.split_horizontal(-len(player.hands) - 2)
            title = label("Hands dealt, and expected")
            self._paint_hands(canvas, box(hands, title), player.hands)
        title = label("{it}: {n:+,}", it=player.trend_name, n=player.trend[-1])
        draw_course(canvas, box(graphs, title), player.trend, self.inks)

    def _paint_tabs(self, canvas: Canvas, row: Region) -> None:
        x = row.x + 1
        for number, kind in enumerate(self.kinds):
            ink = self.inks.chosen if number == self.kind else self.inks.button
            end = canvas.write(x, row.y, padded(GAMES[kind.game].title), ink)
            tab, x = Region(x, row.y, end - x, 1), end + 1
            canvas.clickable(tab, partial(self._choose, number, 0))

    def _paint_players(self, canvas: Canvas, area: Region) -> None:
        players = self.kinds[self.kind].players
        first = max(self.player - area.height + 1, 0)
        for number in range(first, min(first + area.height, len(players))):
            row, player = row_of(area, number - first), players[number]
            ink = self.inks.chosen if number == self.player else self.inks.page
            canvas.fill(row, ink)
            canvas.pair(row, (player.name, ink), (_tally(player.results), ink))
            canvas.clickable(row, partial(self._choose, self.kind, number))

    def _paint_hands(
        self, canvas: Canvas, area: Region, hands: tuple[HandCount, ...]
    ) -> None:
        inks, most = self.inks, max(max(h.dealt, h.expected) for h in hands)
        for number, hand in enumerate(hands):
            words, bar = row_of(area, number).split_vertical(30)
            counts = Figure(
                f"{hand.dealt:,} {figure(round(hand.expected, 3)):>7}"
            )
            canvas.pair(words, (hand.name, inks.page), (counts, inks.page))
            x, y, scale = bar.x + 1, bar.y, (bar.width - 2) / most
            canvas.write(x, y, "█" * round(hand.dealt * scale), inks.good)
            canvas.write(x + round(hand.expected * scale), y, "│", inks.accent)


_UNMARKED = label(
    "Seeded, hinted, taken-back, forked and GCG games are apart: press Enter."
)
_MARKED = label(
    "Kept apart: chosen seeds, set deals, forks, take-backs, hinted and faulty "
    "games, and games from elsewhere."
)
_TITLE, _MARKED_GAMES = label("Statistics"), label("Marked games")
_NONE = label("There are no such games yet. Enter shows any others.")


class StatisticsScreen(BaseScreen):
    BINDINGS = keymap(
        "stats",
        Key("left", "turn(-1, 0)", label("Game"), shown_as="←→"),
        Key("right", "turn(1, 0)"),
        Key("up", "turn(0, -1)", label("Player"), shown_as="↑↓"),
        Key("down", "turn(0, 1)"),
        Key(
            "p",
            "progress",
            homonym("a key", "Progress"),
            label("Progress, or results"),
        ),
        Key(
            "enter,m",
            "marked",
            homonym("a key", "Marked games"),
            label("Marked games, or the rest"),
        ),
        Key("escape", "back", label("Back")),
    )

    def __init__(self) -> None:
        super().__init__()
        self.panel = StatsPanel()
        self._statistics, self._is_marked = Statistics((), ()), False
        self._reviewer = BackgroundTask(self, self.refuse)

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.panel, id="stage")

    def on_mount(self) -> None:
        self.title_bar.show(_TITLE)
        self.tell(label("Adding up…"))
        work = partial(collect, self.context.store)
        BackgroundTask(self, self.refuse).run(work, self._arrive)

    def action_turn(self, kinds: int, players: int) -> None:
        self.panel.turn(kinds, players)
        self._review()

    def action_progress(self) -> None:
        self.panel.shows_progress = not self.panel.shows_progress
        self.panel.repaint()
        self._review()

    def _review(self) -> None:
        """The costs on show fill in as that person's games are reviewed."""
        panel = self.panel
        self._reviewer.cancel()
        if not (panel.shows_progress and panel.kinds):
            return
        kind = panel.kinds[panel.kind]
        if (player := kind.players[panel.player]).progress:
            name = show(player.name)
            work = partial(as_reviewed, self.context.store, name, kind.game)
            self._reviewer.stream(work, self._renew, lambda: None)

    def _renew(self, statistics: Statistics) -> None:
        self._statistics = statistics
        kinds = statistics.marked if self._is_marked else statistics.games
        if len(kinds) == len(self.panel.kinds):
            self.panel.kinds = kinds
            self.panel.repaint()

    def action_marked(self) -> None:
        self._show(not self._is_marked)

    def _arrive(self, statistics: Statistics) -> None:
        self._statistics = statistics
        self._show(is_marked=bool(statistics.marked and not statistics.games))

    def _show(self, is_marked: bool) -> None:
        self._is_marked, panel = is_marked, self.panel
        found = self._statistics
        panel.kinds = found.marked if is_marked else found.games
        panel.kind = panel.player = 0
        panel.repaint()
        self.title_bar.show(_TITLE, _MARKED_GAMES if is_marked else "")
        usual = _MARKED if is_marked else _UNMARKED
        self.tell(usual if panel.kinds else _NONE)
