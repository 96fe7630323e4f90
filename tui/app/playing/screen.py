"""The screen that every game is played on."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from textual import events
from textual.containers import Container
from textual.dom import DOMNode
from textual.message import Message as Notice
from textual.widget import Widget

from domain.analysis.verdicts import Hint
from domain.engine.moves import RESIGN, TAKE_BACK
from domain.engine.narration import score_line
from domain.engine.new_game import Request
from domain.engine.setup import Aid
from domain.message import label, listed, paragraph
from parlour.session.seat import SeatsHere
from parlour.text.typed_lines import as_move
from tui.app.background import refusals_to
from tui.app.dialogs.dialog import Question
from tui.app.keys import Key, keymap
from tui.app.openings import OpenReplay, OpenTable
from tui.app.playing.clock import TableClock
from tui.app.playing.flow import GameFlow
from tui.app.playing.move_checks import question_before, seat_for
from tui.app.playing.panels import HintPanel, LogPanel
from tui.app.playing.waiting import Wait
from tui.app.tables.catalogue import TableScreen
from tui.app.tables.table import CELEBRATING, TableWidget
from tui.app.widgets.bars import Tone
from tui.app.widgets.inputs import EntryLine

TOO_EARLY_SECONDS = 0.25
"""A key or click so soon after the turn came was meant for something else."""
_SKIPPED = (Wait.PAUSE, Wait.OTHERS, Wait.SCORE, Wait.RETRY)
_RESIGN_TIP = label("Resign the game")


class PlayScreen(TableScreen):
    BINDINGS = keymap(
        "play",
        Key("enter", "proceed", label("Go on"), label("Skip a pause")),
        Key("space", "lift", label("See hand"), label("Lift the curtain")),
        Key("space", "hurry"),
        Key("r", "review", label("Review"), label("Review a finished game")),
        Key("n", "again", label("Again"), label("Play a finished game again")),
        Key("pagedown", "more_hints(1)", label("More"), label("More hints")),
        Key("pageup", "more_hints(-1)"),
        Key("ctrl+t", "hint", label("Hint")),
        Key("ctrl+l", "log", label("Log"), label("Show or hide the log")),
        Key("ctrl+r", "replay", label("Replay")),
        Key("ctrl+z", f"move('{TAKE_BACK}')", label("Take back")),
        Key("colon", "type_move", label("Type"), label("Type a move")),
        Key("ctrl+e", "export", label("Export")),
        Key("ctrl+d", "score_sheet", label("Deals"), label("The score sheet")),
        Key("ctrl+g", f"move('{RESIGN}')", label("Resign"), _RESIGN_TIP),
        Key("pageup", "scroll_log(-10)"),
        Key("pagedown", "scroll_log(10)"),
        Key("escape", "back", label("Back"), label("Back to the lobby")),
    )

    def __init__(self, seats: SeatsHere) -> None:
        super().__init__(seats.info)
        self.flow = GameFlow(self, seats, self._update)
        self._clock = TableClock(self, self.flow)
        self._leave_seats = seats.leave
        self._log = LogPanel(self.flow)
        self._hints = HintPanel(self, self._hints_changed)
        how = self.table.notation.help
        self._move_line = EntryLine(label("Move:"), how, self._type_move)
        self._hinted_seq = -1
        self._log_wanted: bool | None = None
        self._may_celebrate = self.flow.is_live

    @property
    def guarded_keys(self) -> Collection[str]:
        if self._is_typing:
            return ()
        return {*self._weighty_keys, "ctrl+z"}

    @property
    def _is_typing(self) -> bool:
        return self.has_class("-typing")

    @property
    def _weighty_keys(self) -> Collection[str]:
        """Those that would now make a move, or leave what is on show."""
        return {
            Wait.PLAYER: self.widget.COMMITTING_KEYS,
            Wait.OVER: {"n", "r"},
        }.get(self.flow.wait, {"enter", "space"})

    def key_owners(self) -> list[DOMNode]:
        return [self.widget, self]

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.widget, *self._panels(), id="stage")
        yield self._move_line

    def _panels(self) -> list[Widget]:
        return [self._log, self._hints]

    def on_mount(self) -> None:
        self.set_focus(self.widget)
        self._arrange()
        self.flow.start()
        self._clock.start()

    def on_unmount(self) -> None:
        self._clock.put_away()
        self._leave_seats()

    def on_screen_resume(self) -> None:
        self.flow.waiting.resume()

    def on_resize(self) -> None:
        self._arrange()

    @property
    def _has_spare_room(self) -> bool:
        return self.is_wide and not self.widget.HAS_OWN_RECORD

    def _arrange(self) -> None:
        wanted = self._log_wanted
        is_open = self._has_spare_room if wanted is None else wanted
        self._log.display = is_open and not self._hints.display

    # Following the flow

    def _update(self) -> None:
        flow = self.flow
        if flow.wait is not Wait.PLAYER or flow.seq != self._hinted_seq:
            self._hints.close()
        closed = self.table.why_closed(Aid.REFERENCE)
        self.why_no_look_ups = closed if flow.is_live else None
        self._clock.follow()
        self._log.follow()
        self._cover_table()
        self._show_title()
        self._show_prompt()
        self.refresh_bindings()

    def _show_title(self) -> None:
        score = score_line(self.table, self.flow.step.standing)
        receipt = label("Receipt {code}", code=self.flow.latest.receipt)
        self.title_bar.show(self.table.spec.title, score, receipt)

    def _hints_changed(self, shown: Sequence[Hint]) -> None:
        if shown:
            self.flow.seats[self.flow.viewer].note_help(hint=shown[0].move)
        self._arrange()
        self.refresh_bindings()
        self._show_prompt()

    def _show_prompt(self) -> None:
        wait, status = self.flow.wait, self.flow.waiting.status
        if wait is Wait.PLAYER:
            status = paragraph(status, self.widget.instruction())
        tone: Tone = "turn" if self.flow.waiting.is_asking else "plain"
        self.prompt.say(status, "result" if wait is Wait.OVER else tone)

    def _cover_table(self) -> None:
        names, standing = self.table.names, self.flow.latest.standing
        if self.flow.wait is Wait.CURTAIN:
            self.widget.curtain_for = names[standing.to_move or 0]
            return
        self.widget.curtain_for = None
        has_won = {*standing.winners} & {*self.flow.seats.people}
        if self.flow.wait is Wait.OVER and self._may_celebrate and has_won:
            self._may_celebrate = False
            who = listed(names[seat] for seat in standing.winners)
            self.widget.cheer = label("{who} won!", who=who)
            self.widget.begin(CELEBRATING)

    # Moves

    def on_key(self, event: events.Key) -> None:
        """This comes before any binding."""
        is_early = event.key in self._weighty_keys and self._is_early(event)
        if self.is_too_small or is_early:
            event.stop()
        elif self.widget.RESTS_AFTER_TRICK and self._skips_rest(event):
            self.flow.proceed()
        self.widget.stop_motion()

    def on_click(self, event: events.Click) -> None:
        self.widget.stop_motion()
        is_meant = event.chain == 1 and not self._is_early(event)
        if is_meant and self.flow.wait in (*_SKIPPED, Wait.CURTAIN):
            self.flow.proceed()

    def on_table_widget_moved(self, message: TableWidget.Moved) -> None:
        is_stale = message.view is not self.widget.view
        is_meant = not (is_stale or self._is_early(message))
        if self.flow.wait is Wait.PLAYER and is_meant:
            self.action_move(message.move, message.question)

    def on_table_widget_changed(self, message: TableWidget.Changed) -> None:
        if message.restart:
            self.flow.reconsider()
        self._update()
        self.tell(message.refusal, "refusal")

    def _is_early(self, notice: Notice) -> bool:
        waited = notice.time - self.flow.waiting.since
        return self.flow.waiting.is_asking and waited < TOO_EARLY_SECONDS

    def _skips_rest(self, key: events.Key) -> bool:
        """Reaching for a card ends the rest, and the key still counts."""
        is_choosing = key.key in ("left", "right") or key.key.isdigit()
        return is_choosing and self.flow.wait is Wait.PAUSE

    def _type_move(self, line: str) -> None:
        self.action_move(as_move(line, self.table, self.widget.view))

    def action_move(self, move: str, question: Question | None = None) -> None:
        flow = self.flow
        with refusals_to(flow.refuse):
            seat = seat_for(move, flow)
            move = seat.check(move)
            question = question or question_before(move, seat, flow)
            if question is None:
                flow.make(seat, move)
                return
            if question.is_advice:
                seat.note_help(tried=move)
            self.ask(question, partial(flow.make, seat, move))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        wait, has_coach = self.flow.wait, bool(self.table.spec.evaluator)
        may_hint = not self.flow.seats.info.why_no_hints
        return {
            "proceed": wait in _SKIPPED,
            # Or one Space too many would show the next player's hand.
            "hurry": wait in _SKIPPED and not self.flow.seats.has_curtains,
            "lift": wait is Wait.CURTAIN,
            "review": wait is Wait.OVER and has_coach,
            "again": wait is Wait.OVER,
            "hint": wait is Wait.PLAYER and has_coach and may_hint,
            "more_hints": self._hints.display,
            "move": self.flow.is_live,
            "type_move": wait is not Wait.OVER,
        }.get(action, True)

    def action_proceed(self) -> None:
        self.flow.proceed()

    action_hurry = action_lift = action_proceed

    def action_type_move(self) -> None:
        self._move_line.open()

    def action_log(self) -> None:
        self._log_wanted = not self._log.display
        self._hints.close()
        self._arrange()

    def action_scroll_log(self, rows: int) -> None:
        self._log.scrolled(rows)

    def action_hint(self) -> None:
        if self._hints.display:
            self._hints.close()
            return
        self._hinted_seq = self.flow.seq
        self._hints.open()

    def action_more_hints(self, pages: int) -> None:
        self._hints.scrolled(pages)

    def action_replay(self) -> None:
        at_score = self.flow.wait is Wait.SCORE
        seq = self.flow.seq if at_score else 0
        self.post_message(OpenReplay(self.game_id, None, seq, at_score))

    def action_score_sheet(self) -> None:
        seq = self.flow.seq
        self.post_message(OpenReplay(self.game_id, seq=seq, score_sheet=True))

    def action_review(self) -> None:
        self.post_message(OpenReplay(self.game_id, review=True))

    def action_again(self) -> None:
        players = [player.spec for player in self.table.players]
        asked = Request(self.table.spec.name, None, self.table.options, players)
        with self.refusing():
            self.post_message(OpenTable(self.context.start(asked)))

    def action_back(self) -> None:
        if self._hints.display:
            self._hints.close()
        elif self._log.display and not self.is_wide:
            self.action_log()
        elif not self.widget.escape():
            super().action_back()
