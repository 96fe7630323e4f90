"""The statistics screen, for ordinary games or for marked ones."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widget import Widget

from domain.analysis.statistics import Statistics
from storage.statistics import collect
from tui.app.lobby.ledger import Ledger
from tui.app.requests import GoBack
from tui.app.widgets.room import BaseScreen

_UNMARKED = (
    "Seeded, taken-back, forked and GCG games are kept apart: Enter shows them."
)
_MARKED = (
    "Kept apart: chosen seeds, set deals, forks, take-backs, games from "
    "elsewhere."
)


class StatisticsScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1, 0)", "Game", key_display="←→"),
        Binding("right", "turn(1, 0)", show=False),
        Binding("up", "turn(0, -1)", "Player", key_display="↑↓"),
        Binding("down", "turn(0, 1)", show=False),
        Binding(
            "enter,m",
            "marked",
            "Marked games",
            tooltip="Marked games, or the rest",
        ),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.ledger = Ledger()
        self._statistics, self._is_marked = Statistics((), ()), False

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.ledger, id="stage")

    def on_mount(self) -> None:
        self.title_bar.show("Statistics")
        self.tell("Adding up…")
        self.errand().run(partial(collect, self.house.log), self._arrive)

    def action_turn(self, kinds: int, players: int) -> None:
        self.ledger.turn(kinds, players)

    def action_marked(self) -> None:
        self._show(not self._is_marked)

    def action_back(self) -> None:
        self.post_message(GoBack())

    def _arrive(self, statistics: Statistics) -> None:
        self._statistics = statistics
        self._show(is_marked=bool(statistics.marked and not statistics.games))

    def _show(self, is_marked: bool) -> None:
        self._is_marked, ledger = is_marked, self.ledger
        found = self._statistics
        ledger.kinds = found.marked if is_marked else found.games
        ledger.kind = ledger.player = 0
        ledger.repaint()
        self.title_bar.show("Statistics", "Marked games" * is_marked)
        usual = _MARKED if is_marked else _UNMARKED
        self.tell(usual if ledger.kinds else "There are no such games yet.")
