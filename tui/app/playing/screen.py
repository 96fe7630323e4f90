"""The screen that every game is played on."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.dom import DOMNode
from textual.message import Message
from textual.widget import Widget

from domain.analysis.verdicts import Hint
from domain.catalogue import GAMES
from domain.engine import narration
from domain.engine.moves import RESIGN, TAKE_BACK, Step
from domain.engine.new_game import Request
from domain.errors import ParlourError
from domain.message import listed
from parlour.api.game import Game
from tui.app.dialogs.confirm import ask
from tui.app.playing.covers import draw_celebration, draw_curtain
from tui.app.playing.director import Director
from tui.app.playing.hint_panel import HintPanel
from tui.app.playing.log_panel import LogPanel
from tui.app.playing.vetting import propose, second_thought
from tui.app.playing.waiting import Wait
from tui.app.requests import GoBack, OpenReplay, OpenTable, Question
from tui.app.tables.catalogue import table_for
from tui.app.tables.table import CELEBRATING, Table
from tui.app.widgets.entry_line import EntryLine
from tui.app.widgets.room import BaseScreen

TOO_EARLY_SECONDS = 0.25
"""A key or click so soon after the turn came was meant for something else."""
_SKIPPED = (Wait.PAUSE, Wait.BOT, Wait.SCORE, Wait.RETRY)


class PlayScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proceed", "Go on", tooltip="Skip a pause"),
        Binding("space", "lift", "See hand", tooltip="Lift the curtain"),
        Binding("space", "hurry", show=False),
        Binding("r", "review", "Review", tooltip="Review a finished game"),
        Binding("n", "again", "Again", tooltip="Play a finished game again"),
        Binding("ctrl+t", "hint", "Hint"),
        Binding("ctrl+l", "log", "Log", tooltip="Show or hide the log"),
        Binding("ctrl+r", "replay", "Replay"),
        Binding("ctrl+z", "take_back", "Take back"),
        Binding("colon", "type_move", "Type", tooltip="Type a move"),
        Binding("ctrl+e", "export", "Export"),
        Binding("ctrl+g", "resign", "Resign", tooltip="Resign the game"),
        Binding("pageup", "scroll_log(-10)", show=False),
        Binding("pagedown", "scroll_log(10)", show=False),
        Binding("escape", "back", "Back", tooltip="Back to the lobby"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.history = game, game.history
        self.table = table_for(self.history)
        self.director = Director(self, game, self.table, self._update)
        self._log = LogPanel(self.history)
        self._hints = HintPanel(self, self.table, self._hints_changed)
        self._move_line = EntryLine(
            "Move:", self.history.rules.notation, self._try
        )
        self._hinted: Step | None = None
        self._log_wanted: bool | None = None
        self._may_celebrate = not self.history.finished

    @property
    def game_name(self) -> str:
        return self.history.setup.game

    @property
    def guarded_keys(self) -> Collection[str]:
        if self._move_line.display:
            return ()
        return {*self._weighty_keys, "ctrl+z"}

    @property
    def _weighty_keys(self) -> Collection[str]:
        """Those that would now make a move, or leave what is on show."""
        return {
            Wait.PLAYER: self.table.COMMITTING_KEYS,
            Wait.OVER: {"n", "r"},
        }.get(self.director.wait, {"enter", "space"})

    def key_owners(self) -> list[DOMNode]:
        return [self.table, self]

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.table, self._log, self._hints, id="stage")
        yield self._move_line

    def on_mount(self) -> None:
        self.set_focus(self.table)
        self.on_resize()
        self.director.start()

    def on_screen_resume(self) -> None:
        self.director.waiting.resume()

    def on_resize(self) -> None:
        wanted = self._log_wanted
        usual = self.is_wide and not self.table.HAS_OWN_RECORD
        self._log.display = usual if wanted is None else wanted

    # Following the director

    def _update(self, refusal: str = "") -> None:
        director, step = self.director, self.director.step
        if director.wait is not Wait.PLAYER or step is not self._hinted:
            self._hints.close()
        self._log.show(step, director.viewer)
        self._cover_table()
        self._show_title()
        self._show_prompt(refusal)
        self.refresh_bindings()

    def _hints_changed(self, shown: Sequence[Hint]) -> None:
        if shown:
            self.game.note_help(hint=shown[0].move)
        self._show_prompt()

    def _show_title(self) -> None:
        step, history = self.director.step, self.history
        has_score = step.is_last or self.director.wait is Wait.SCORE
        score = narration.score_line(history, step.seq - (not has_score))
        title = GAMES[self.game_name].title
        self.title_bar.show(title, score, f"Receipt {self.game.receipt}")

    def _show_prompt(self, refusal: str = "") -> None:
        wait, status = self.director.wait, self.director.waiting.status
        if refusal:
            self.refuse(refusal)
        elif wait is Wait.PLAYER:
            self.prompt.say(
                f"{status} {self.table.instruction()}".strip(), "turn"
            )
        elif wait is Wait.OVER:
            self.prompt.say(status, "result")
        else:
            is_asking = wait not in (Wait.PAUSE, Wait.BOT)
            self.prompt.say(status, "turn" if is_asking else "plain")

    def _cover_table(self) -> None:
        table, setup, seat = self.table, self.history.setup, self.game.to_move
        if self.director.wait is Wait.CURTAIN and seat is not None:
            table.cover = partial(draw_curtain, table, setup.names[seat])
        elif self.director.wait is not Wait.OVER:
            table.cover = None
        elif self._may_celebrate and {*self.game.winners} & {*setup.people}:
            self._may_celebrate = False
            winners = listed(setup.names[seat] for seat in self.game.winners)
            table.cover = partial(draw_celebration, table, f"{winners} won!")
            table.begin(CELEBRATING)

    # Moves

    def on_key(self, event: events.Key) -> None:
        """This comes before any binding."""
        is_early = event.key in self._weighty_keys and self._is_early(event)
        if self.is_too_small or is_early:
            event.stop()
        elif self.table.RESTS_AFTER_TRICK and self._skips_rest(event):
            self.director.proceed()
        self.table.stop_motion()

    def on_click(self, event: events.Click) -> None:
        self.table.stop_motion()
        is_meant = event.chain == 1 and not self._is_early(event)
        if is_meant and self.director.wait in (*_SKIPPED, Wait.CURTAIN):
            self.director.proceed()

    def on_table_moved(self, message: Table.Moved) -> None:
        is_stale = message.view is not self.table.view
        is_meant = not (is_stale or self._is_early(message))
        if self.director.wait is Wait.PLAYER and is_meant:
            self._try(message.move, message.question)

    def on_table_changed(self, message: Table.Changed) -> None:
        if message.restart:
            self.director.reconsider()
        self._update(message.refusal)

    def _is_early(self, message: Message) -> bool:
        waiting = self.director.waiting
        is_asking = waiting.wait not in (Wait.PAUSE, Wait.BOT)
        return is_asking and message.time - waiting.since < TOO_EARLY_SECONDS

    def _skips_rest(self, key: events.Key) -> bool:
        """Reaching for a card ends the rest, and the key still counts."""
        is_choosing = key.key in ("left", "right") or key.key.isdigit()
        return is_choosing and self.director.wait is Wait.PAUSE

    def _try(self, move: str, question: Question | None = None) -> None:
        try:
            entry = propose(move, self.history, self.director)
        except ParlourError as error:
            self.director.refuse(error)
            return
        make = partial(self.director.make, entry.move or move, entry.seat)
        question = question or second_thought(entry, self.history, self.table)
        if question:
            if question.is_advice:
                self.game.note_help(tried=entry.move or move)
            ask(self, question, make)
        else:
            make()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        wait, rules = self.director.wait, self.history.rules
        is_over = wait is Wait.OVER
        return {
            "proceed": wait in _SKIPPED,
            # Or one Space too many would show the next player's hand.
            "hurry": wait in _SKIPPED and not self.director.has_curtains,
            "lift": wait is Wait.CURTAIN,
            "review": is_over and rules.has_choices,
            "again": is_over,
            "hint": wait is Wait.PLAYER and rules.has_choices,
            "take_back": not self.history.finished,
            "resign": not self.history.finished,
            "type_move": not is_over,
        }.get(action, True)

    def action_proceed(self) -> None:
        self.director.proceed()

    action_hurry = action_lift = action_proceed

    def action_type_move(self) -> None:
        self._move_line.open()

    def action_take_back(self) -> None:
        self._try(TAKE_BACK)

    def action_resign(self) -> None:
        self._try(RESIGN)

    def action_log(self) -> None:
        self._log_wanted = self._log.display = not self._log.display

    def action_scroll_log(self, rows: int) -> None:
        self._log.scrolled(rows)

    def action_hint(self) -> None:
        if self._hints.display:
            self._hints.close()
            return
        self._hinted = self.director.step
        is_beside = self.is_wide and self._log.display
        self._hints.open(
            self._log.size.width if is_beside else self.table.HINT_WIDTH
        )

    def action_replay(self) -> None:
        at_score = self.director.wait is Wait.SCORE
        seq = self.director.step.seq if at_score else 0
        self.post_message(OpenReplay(self.game.id, None, seq, at_score))

    def action_review(self) -> None:
        self.post_message(OpenReplay(self.game.id, review=True))

    def action_export(self) -> None:
        self.export(self.game.id, self.game_name)

    def action_again(self) -> None:
        setup = self.history.setup
        players = [player.spec for player in setup.players]
        asked = Request(setup.game, None, setup.options, players)
        with self.refusing():
            self.post_message(OpenTable(self.house.log.start(asked)))

    def action_back(self) -> None:
        if self._hints.display:
            self._hints.close()
        elif self._log.display and not self.is_wide:
            self.action_log()
        elif not self.table.escape():
            self.post_message(GoBack())
