"""The lobby: start or continue a game, or find a saved one."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.containers import Container
from textual.dom import DOMNode
from textual.widget import Widget
from textual.widgets import Input

from domain.catalogue import GAMES
from domain.engine.new_game import Request
from domain.errors import BadValue, ParlourError
from domain.message import Message, label, paragraph, plural
from parlour.services import play
from parlour.services.library import Summary
from parlour.services.training.due import count_due
from parlour.session.seat import SeatsHere
from parlour.text import Text
from tui.app.background import BackgroundTask
from tui.app.base_screen import BaseScreen
from tui.app.keys import Key, keymap
from tui.app.lobby.game_picker import GamePicker
from tui.app.lobby.game_rows import can_go_on
from tui.app.lobby.games_list import GamesList
from tui.app.lobby.preview import Preview
from tui.app.lobby.sources import Filters
from tui.app.openings import OpenAnalysis, OpenRemote, OpenReplay, OpenTable
from tui.app.widgets.bars import Tone
from tui.app.widgets.inputs import EntryLine
from tui.app.widgets.row_list import Pointed

_TALL = 36
"""From this height the preview stays in sight, beneath the picker."""
_RESTORED = label("The game is back in the library.")
_BINNED = label("The game is in the bin. Ctrl+Z brings it back.")
_SEAT_KEPT = label("You have a seat at a friend's table. Press j to go back.")
_START = label("Start a game by its number")
_BIN = label("Move to the bin, or back")
_TO_SEARCH = label("Type to narrow the list. Enter goes to it, Esc clears it.")


def _puzzles_due(count: int) -> Message | None:
    said = plural(
        count,
        "{n} puzzle is due. Press t to train.",
        "{n:,} puzzles are due. Press t to train.",
        code="puzzles-due",
    )
    return said if count else None


class LobbyScreen(BaseScreen):
    BINDINGS = keymap(
        "lobby",
        Key("1", "start(0)", label("Start"), _START, f"1-{len(GAMES)}"),
        *(Key(str(n + 1), f"start({n})") for n in range(1, len(GAMES))),
        Key("n", "new", label("New"), label("New game, with options")),
        Key("t", "train", tip=label("Train with puzzles")),
        Key("h", "invite", tip=label("Invite friends")),
        Key("j", "join", tip=label("Join a friend's table, or a club")),
        Key("r", "record", tip=label("Record Scrabble from a real board")),
        Key("b", "analyse", tip=label("Scrabble's analysis board")),
        Key("a", "audit", label("Audit"), label("Audit the chosen game")),
        Key("slash", "search", label("Search")),
        Key("d", "score_sheet", label("Deals"), label("The score sheet")),
        Key("delete,backspace", "delete", label("Bin"), _BIN, "Del"),
        Key("s", "statistics", label("Stats"), label("Statistics")),
        Key("i", "import", label("Import")),
        Key("f2", "app.settings", label("Settings")),
        Key("ctrl+r", "replay", label("Replay")),
        Key("ctrl+e", "export", label("Export")),
        Key("f", "filter('game')", tip=label("Filter by game")),
        Key("u", "filter('status')", tip=label("Unfinished, finished, bin")),
        Key("ctrl+z", "undelete", tip=label("Undo the last delete")),
        Key("escape", "back", label("Back"), label("Clear the search")),
    )

    def __init__(self) -> None:
        super().__init__()
        self.picker, self.games = GamePicker(), GamesList()
        self._preview = Preview()
        hint = label("capot, royal flush, a word played, a name or an id")
        self._search = EntryLine(label("Search:"), hint, self._browse)
        self._auditor = BackgroundTask(self, self.refuse)
        self._deleted: str | None = None
        self._reminder: Message | None = None
        self._news: tuple[Text, Tone] | None = None
        """It stands in the prompt until the next key or click."""

    @property
    def guarded_keys(self) -> Collection[str]:
        if self._search.display:
            return ()
        numbers = map(str, range(1, len(GAMES) + 1))
        return {"enter", "delete", "backspace", *numbers}

    def key_owners(self) -> list[DOMNode]:
        return [self.picker, self]

    def compose_body(self) -> Iterable[Widget]:
        self.title_bar.display = False
        yield self.picker
        yield Container(self.games, self._preview, id="stage")
        yield self._search

    def on_mount(self) -> None:
        self.set_focus(self.picker)
        if play.holds_remote_seat(self.context.store):
            self.tell(_SEAT_KEPT, "turn")

    def on_screen_resume(self) -> None:
        """A game may have moved on, or come in, since."""
        self._reload()
        if self._news is None or self._news[0] is self._reminder:
            self._reminder = _puzzles_due(self.picker.due)
            self.tell(self._reminder, "turn")

    def on_screen_suspend(self) -> None:
        if self._auditor.busy:
            self._auditor.cancel()
            self._news = None

    def _reload(self) -> None:
        self.games.reload()
        with self.refusing():
            store, name = self.context.store, self.context.settings.name
            self.picker.due = count_due(store, name)
            self.picker.offer(store.last_unfinished())

    @on(events.Resize)
    @on(events.DescendantFocus)
    @on(Pointed)
    def _arrange(self) -> None:
        """On a short terminal, the library takes the picker's room."""
        height = self.app.size.height
        self.picker.styles.height = max(13, min(height * 2 // 5 + 2, 23))
        self.picker.display = height >= _TALL or not self._is_browsing
        has_room = height >= _TALL or self._is_browsing
        self._preview.display = has_room and self.games.count > 0
        if self._preview.display:
            self._preview.show(self.games.hit, self.games.filters.binned)
        self.prompt.say(*self._news or (self._instruction(), "turn"))
        self.refresh_bindings()

    @property
    def _is_browsing(self) -> bool:
        return self.focused is self.games or self._search.display

    def _instruction(self) -> Message:
        if self._search.display:
            return _TO_SEARCH
        if self._is_browsing:
            return self.games.instruction()
        if self.picker.cursor is None:
            return label(
                "Press Enter to continue, or a game's number. ↓ is the library."
            )
        return label(
            "Press Enter to start {it}, or a game's number. ↓ is the library.",
            it=self.context.last_table(self.picker.cursor),
        )

    @on(events.Key)
    @on(events.MouseDown)
    def _forget_news(self) -> None:
        self._news = None

    def tell(self, news: Text | None, tone: Tone = "plain") -> None:
        self._news = (news, tone) if news else None
        self._arrange()

    # Between the picker and the library

    @on(GamePicker.SteppedOff)
    def _browse(self, _: object = None) -> None:
        self.set_focus(self.games)

    @on(GamesList.SteppedOff)
    def _leave_library(self) -> None:
        self.picker.display = True
        self.set_focus(self.picker)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._search.display:
            self.games.narrow(replace(self.games.filters, search=event.value))

    def action_search(self) -> None:
        self._browse()
        self._search.open()

    def action_filter(self, by: str) -> None:
        self._browse()
        (self.games.next_game if by == "game" else self.games.next_status)()

    def action_back(self) -> None:
        if self.games.filters == Filters():
            self._leave_library()
        self.games.narrow(Filters())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("audit", "delete", "score_sheet"):
            is_kept = action == "delete" or not self.games.filters.binned
            return self._is_browsing and is_kept and self.games.count > 0
        if action in ("replay", "export"):
            return self.games.count > 0 and not self.games.filters.binned
        if action == "undelete":
            return self._deleted is not None
        return action != "back" or self._is_browsing

    # Starting

    def on_game_picker_chosen(self, message: GamePicker.Chosen) -> None:
        if message.game is not None:
            self.action_start(list(GAMES).index(message.game))
        elif self.picker.unfinished is not None:
            self._open(self.picker.unfinished)

    def action_start(self, number: int) -> None:
        """Always with a fresh shuffle, whatever seed was last typed."""
        game = list(GAMES)[number]
        last = self.context.last_choices(game)
        request = Request(game, None, last.options, last.players)
        try:
            self._sit_down(self.context.start(request))
        except BadValue as error:
            advice = label("Press n to set the game up anew.")
            self.tell(paragraph(error.message, advice), "refusal")
        except ParlourError as error:
            self.refuse(error)

    def action_new(self) -> None:
        from tui.app.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self.picker.cursor or next(iter(GAMES)))
        self.app.push_screen(dialog, self._sit_down)

    def _sit_down(self, seats: SeatsHere | None) -> None:
        if seats is not None:
            self.post_message(OpenTable(seats))

    def action_train(self) -> None:
        self.train(self.context.settings.name)

    def action_invite(self) -> None:
        from tui.app.remote.dialogs import InviteDialog

        self.app.push_screen(InviteDialog(self.picker.cursor), self.go)

    def action_join(self) -> None:
        from tui.app.remote.dialogs import JoinDialog

        self.app.push_screen(JoinDialog(), self.go)

    def action_record(self) -> None:
        from tui.app.recording.dialog import RecordDialog

        self.app.push_screen(RecordDialog(), self.go)

    def action_analyse(self) -> None:
        from parlour.services.analysis import Study

        with self.refusing():
            self.post_message(OpenAnalysis(Study.of_cgp(self.context.store)))

    # A saved game

    def on_opened(self) -> None:
        if self.games.filters.binned:
            self.action_delete()
        elif self.games.hit and self.games.hit.deal:
            self.action_replay()
        elif game := self.games.selected:
            self._open(game)

    def _open(self, game: Summary) -> None:
        with self.refusing():
            if not can_go_on(game):
                self.post_message(OpenReplay(game.id))
            elif not self._host_again(game.id):
                host = play.resume(self.context.store, game.id)
                self._sit_down(host.seats_here(sets_pace=True))

    def _host_again(self, game_id: str) -> bool:
        if not play.has_remote_tables(self.context.store):
            return False
        from parlour.net.tables import resume_table

        if sitting := resume_table(self.context.store, game_id):
            self.post_message(OpenRemote(sitting.connect(agrees=False)))
        return sitting is not None

    def action_replay(self) -> None:
        if hit := self.games.hit:
            self.post_message(OpenReplay(hit.game.id, deal=hit.deal))

    def action_score_sheet(self) -> None:
        if hit := self.games.hit:
            request = OpenReplay(hit.game.id, deal=hit.deal, score_sheet=True)
            self.post_message(request)

    def action_export(self) -> None:
        if game := self.games.selected:
            self.export(game.id, game.game)

    def action_audit(self) -> None:
        from parlour.services.audit import AuditReport, audit_game
        from tui.app.dialogs.saved_games import AuditDialog

        def replay_at(game_id: str, seq: int | None) -> None:
            if seq is not None:
                self.post_message(OpenReplay(game_id, seq=seq))

        def show(receipt: str, report: AuditReport) -> None:
            self.tell("")
            dialog = AuditDialog(report, receipt)
            self.app.push_screen(dialog, partial(replay_at, report.id))

        if game := self.games.selected:
            self.tell(label("Auditing…"))
            work = partial(audit_game, self.context.store, game.id)
            self._auditor.run(work, partial(show, game.receipt))

    def action_delete(self) -> None:
        if (game := self.games.selected) is None:
            return
        with self.refusing():
            if self.games.filters.binned:
                self.context.store.restore(game.id)
                self.tell(_RESTORED)
            else:
                self._deleted = self.context.store.delete(game.id)
                self.tell(_BINNED)
            self._reload()

    def action_undelete(self) -> None:
        deleted, self._deleted = self._deleted, None
        with self.refusing():
            self.context.store.restore(deleted or "")
            self.tell(_RESTORED)
            self._reload()

    def action_import(self) -> None:
        from tui.app.dialogs.saved_games import ImportDialog

        self.app.push_screen(ImportDialog())

    def action_statistics(self) -> None:
        from tui.app.lobby.stats_panel import StatisticsScreen

        self.app.push_screen(StatisticsScreen())
