"""The lobby: start or continue a game, or find a saved one."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.dom import DOMNode
from textual.widget import Widget
from textual.widgets import Input

from domain.catalogue import GAMES
from domain.errors import ParlourError
from parlour.api.game import Game
from storage.summary import Summary
from tui.app.lobby.games_list import Filters, GamesList
from tui.app.lobby.preview import Preview
from tui.app.lobby.shelf import GameShelf
from tui.app.requests import OpenReplay, OpenTable
from tui.app.starting import quick_start
from tui.app.widgets.bars import Tone
from tui.app.widgets.entry_line import EntryLine
from tui.app.widgets.room import BaseScreen

_TALL = 36
"""From this height the preview stays in sight, beneath the shelf."""
_RESTORED = "The game is back in the library."


class LobbyScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "1",
            "start(0)",
            "Start",
            key_display=f"1-{len(GAMES)}",
            tooltip="Start a game by its number",
        ),
        *(
            Binding(str(n + 1), f"start({n})", show=False)
            for n in range(1, len(GAMES))
        ),
        Binding("n", "new", "New", tooltip="New game, with options"),
        Binding("a", "audit", "Audit", tooltip="Audit the chosen game"),
        Binding("slash", "search", "Search"),
        Binding(
            "delete,backspace",
            "delete",
            "Bin",
            key_display="Del",
            tooltip="Move to the bin, or back",
        ),
        Binding("s", "statistics", "Stats", tooltip="Statistics"),
        Binding("i", "import", "Import"),
        Binding("f2", "app.settings", "Settings"),
        Binding("ctrl+r", "replay", "Replay"),
        Binding("ctrl+e", "export", "Export"),
        Binding("f", "filter_game", "Filter by game", show=False),
        Binding("u", "filter_status", "Unfinished, finished, bin", show=False),
        Binding("ctrl+z", "undelete", "Undo the last delete", show=False),
        Binding("escape", "back", "Back", tooltip="Clear the search"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.shelf, self.games = GameShelf(), GamesList()
        self._preview = Preview()
        self._search = EntryLine(
            "Search:", "a name, a game or an id", self._browse
        )
        self._auditor = self.errand()
        self._deleted: str | None = None
        self._news: tuple[str, Tone] | None = None
        """It stands in the prompt until the next key or click."""

    @property
    def guarded_keys(self) -> Collection[str]:
        if self._search.display:
            return ()
        numbers = map(str, range(1, len(GAMES) + 1))
        return {"enter", "delete", "backspace", *numbers}

    def key_owners(self) -> list[DOMNode]:
        return [self.shelf, self]

    def compose_body(self) -> Iterable[Widget]:
        self.title_bar.display = False
        yield self.shelf
        yield Container(self.games, self._preview, id="stage")
        yield self._search

    def on_mount(self) -> None:
        self.set_focus(self.shelf)

    def on_screen_resume(self) -> None:
        """A game may have moved on, or come in, since."""
        self._reload()

    def on_screen_suspend(self) -> None:
        if self._auditor.busy:
            self._auditor.cancel()
            self._news = None

    def _reload(self) -> None:
        self.games.reload()
        with self.refusing():
            self.shelf.offer(self.house.log.last_unfinished())

    @on(events.Resize)
    @on(events.DescendantFocus)
    @on(GameShelf.Pointed)
    @on(GamesList.Pointed)
    def _arrange(self) -> None:
        """On a short terminal, the library takes the shelf's room."""
        height = self.app.size.height
        self.shelf.styles.height = max(13, min(height * 2 // 5 + 2, 23))
        self.shelf.display = height >= _TALL or not self._is_browsing
        has_room = height >= _TALL or self._is_browsing
        self._preview.display = has_room and self.games.count > 0
        if self._preview.display:
            self._preview.show(self.games.selected, self.games.filters.binned)
        self.prompt.say(*self._news or (self._instruction(), "turn"))
        self.refresh_bindings()

    @property
    def _is_browsing(self) -> bool:
        return self.focused is self.games or self._search.display

    def _instruction(self) -> str:
        game = self.games.selected
        if not self._is_browsing:
            chosen = self.shelf.cursor
            doing = f"start {GAMES[chosen].title}" if chosen else "continue"
            return (
                f"Press Enter to {doing}, or a game's number. ↓ is the library."
            )
        if self._search.display:
            return "Type to narrow the list. Enter goes to it, Esc clears it."
        if game is None:
            return "Press f or u to change the filters, or Esc to go back."
        if self.games.filters.binned:
            return "Press Enter to bring this game back from the bin."
        doing = "resume" if _can_go_on(game) else "replay"
        return f"Press Enter to {doing} this game. f and u filter the list."

    @on(events.Key)
    @on(events.MouseDown)
    def _forget_news(self) -> None:
        self._news = None

    def tell(self, news: str | None) -> None:
        self._news = (news, "plain") if news else None
        self._arrange()

    def refuse(self, error: ParlourError | str) -> None:
        self._news = str(error), "refusal"
        self._arrange()

    # Between the shelf and the library

    @on(GameShelf.SteppedOff)
    def _browse(self, _: object = None) -> None:
        self.set_focus(self.games)

    @on(GamesList.SteppedOff)
    def _leave_library(self) -> None:
        self.shelf.display = True
        self.set_focus(self.shelf)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._search.display:
            self.games.narrow(replace(self.games.filters, search=event.value))

    def action_search(self) -> None:
        self._browse()
        self._search.open()

    def action_filter_game(self) -> None:
        self._browse()
        self.games.next_game()

    def action_filter_status(self) -> None:
        self._browse()
        self.games.next_status()

    def action_back(self) -> None:
        if self.games.filters == Filters():
            self._leave_library()
        self.games.narrow(Filters())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("audit", "delete"):
            is_kept = action == "delete" or not self.games.filters.binned
            return self._is_browsing and is_kept and self.games.count > 0
        if action in ("replay", "export"):
            return self.games.count > 0 and not self.games.filters.binned
        return {
            "undelete": self._deleted is not None,
            "back": self._is_browsing,
        }.get(action, True)

    # Starting

    def on_game_shelf_chosen(self, message: GameShelf.Chosen) -> None:
        if message.game is not None:
            self.action_start(list(GAMES).index(message.game))
        elif self.shelf.unfinished is not None:
            self._open(self.shelf.unfinished)

    def action_start(self, number: int) -> None:
        with self.refusing():
            self._sit_down(quick_start(self.house, list(GAMES)[number]))

    def action_new(self) -> None:
        from tui.app.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self.shelf.cursor or next(iter(GAMES)))
        self.app.push_screen(dialog, self._sit_down)

    def _sit_down(self, game: Game | None) -> None:
        if game is not None:
            self.post_message(OpenTable(game))

    # A saved game

    def on_games_list_opened(self) -> None:
        if self.games.filters.binned:
            self.action_delete()
        elif game := self.games.selected:
            self._open(game)

    def _open(self, game: Summary) -> None:
        with self.refusing():
            if _can_go_on(game):
                self._sit_down(self.house.log.open(game.id))
            else:
                self.post_message(OpenReplay(game.id))

    def action_replay(self) -> None:
        if game := self.games.selected:
            self.post_message(OpenReplay(game.id))

    def action_export(self) -> None:
        if game := self.games.selected:
            self.export(game.id, game.game)

    def action_audit(self) -> None:
        from storage.auditing import Report, audit_game
        from tui.app.dialogs.audit import AuditDialog

        def replay_at(game_id: str, seq: int | None) -> None:
            if seq is not None:
                self.post_message(OpenReplay(game_id, seq=seq))

        def show(receipt: str, report: Report) -> None:
            self.tell("")
            dialog = AuditDialog(report, receipt)
            self.app.push_screen(dialog, partial(replay_at, report.id))

        if game := self.games.selected:
            self.tell("Auditing…")
            work = partial(audit_game, self.house.log, game.id)
            self._auditor.run(work, partial(show, game.receipt))

    def action_delete(self) -> None:
        if (game := self.games.selected) is None:
            return
        with self.refusing():
            if self.games.filters.binned:
                self.house.log.restore(game.id)
                self.tell(_RESTORED)
            else:
                self._deleted = self.house.log.delete(game.id)
                self.tell("The game is in the bin. Ctrl+Z brings it back.")
            self._reload()

    def action_undelete(self) -> None:
        deleted, self._deleted = self._deleted, None
        with self.refusing():
            self.house.log.restore(deleted or "")
            self.tell(_RESTORED)
            self._reload()

    def action_import(self) -> None:
        from tui.app.dialogs.importing import ImportDialog

        self.app.push_screen(ImportDialog())

    def action_statistics(self) -> None:
        from tui.app.lobby.statistics import StatisticsScreen

        self.app.push_screen(StatisticsScreen())


def _can_go_on(game: Summary) -> bool:
    return not (game.finished or game.transcribed)
