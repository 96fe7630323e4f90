"""The screen that every game is played on."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.dom import DOMNode
from textual.widget import Widget

from domain.catalogue import GAMES
from domain.errors import IllegalMove, ParlourError
from domain.play import narration
from domain.play.game import Game
from domain.play.hints import Hint, hints
from domain.play.history import RESIGN, TAKE_BACK, Entry
from domain.play.opening import Request
from domain.play.steps import Step
from domain.play.wording import listed
from tui.dialogs.confirm import ask
from tui.playing.covers import draw_celebration, draw_curtain
from tui.playing.director import Director, Wait
from tui.playing.panels import HintPanel, LogPanel
from tui.requests import GoBack, OpenReplay, OpenTable
from tui.tables.catalogue import table_for
from tui.tables.table import CELEBRATING, Question, Table
from tui.widgets.entry_line import EntryLine
from tui.widgets.room import Room

TOO_EARLY_SECONDS = 0.25
"""A key that comes sooner after the turn did was meant for something else."""
_GO_ON_KEYS = ("enter", "space")


class PlayScreen(Room):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "proceed", "Go on", tooltip="Skip a pause"),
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
        self._log, self._hints = LogPanel(self.history), HintPanel()
        self._move_line = EntryLine(
            "Move:", self.history.rules.notation, self._try
        )
        self._adviser = self.errand()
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
        going_on = () if self.director.wait is Wait.PLAYER else _GO_ON_KEYS
        return {*self.table.COMMITTING_KEYS, *going_on, "ctrl+z"}

    def key_owners(self) -> list[DOMNode]:
        return [self.table, self]

    def furniture(self) -> Iterable[Widget]:
        yield Container(self.table, self._log, self._hints, id="stage")
        yield self._move_line

    def on_mount(self) -> None:
        self.set_focus(self.table)
        self.on_resize()
        self.director.start()

    def on_resize(self) -> None:
        wanted = self._log_wanted
        usual = self.is_wide and not self.table.HAS_OWN_RECORD
        self._log.display = usual if wanted is None else wanted

    # Following the director

    def _update(self, refusal: str = "") -> None:
        director, step = self.director, self.director.step
        if director.wait is not Wait.PLAYER or step is not self._hinted:
            self._drop_hints()
        self._log.show(step, director.viewer)
        self._cover_table()
        self._show_title()
        self._show_prompt(refusal)
        self.refresh_bindings()

    def _show_title(self) -> None:
        step, history = self.director.step, self.history
        has_score = step.is_last or self.director.wait is Wait.KEY
        score = narration.score_line(history, step.seq - (not has_score))
        title = GAMES[self.game_name].title
        self.title_bar.show(title, score, f"Receipt {self.game.receipt}")

    def _show_prompt(self, refusal: str) -> None:
        wait, status = self.director.wait, self.director.status
        if refusal:
            self.refuse(refusal)
        elif wait is Wait.PLAYER:
            self.prompt.say(
                f"{status} {self.table.instruction()}".strip(), "turn"
            )
        elif wait is Wait.OVER:
            self.prompt.say(status, "result")
        else:
            is_asking = wait in (Wait.KEY, Wait.CURTAIN)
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
        if self.is_too_small or self._is_too_early(event):
            event.stop()
        elif self.table.RESTS_AFTER_TRICK and self._skips_rest(event):
            self.director.proceed()
        self.table.stop_motion()

    def on_click(self) -> None:
        self.table.stop_motion()
        if self.check_action("proceed", ()):
            self.action_proceed()

    def on_table_moved(self, message: Table.Moved) -> None:
        if (
            self.director.wait is Wait.PLAYER
            and message.view is self.table.view
        ):
            self._try(message.move, message.question)

    def on_table_changed(self, message: Table.Changed) -> None:
        if message.restart:
            self.director.reconsider()
        self._update(message.refusal)

    def _is_too_early(self, key: events.Key) -> bool:
        since = key.time - self.director.offered_at
        return (
            key.key in self.table.COMMITTING_KEYS and since < TOO_EARLY_SECONDS
        )

    def _skips_rest(self, key: events.Key) -> bool:
        """Reaching for a card ends the rest, and the key still counts."""
        is_choosing = key.key in ("left", "right") or key.key.isdigit()
        return is_choosing and self.director.wait is Wait.PAUSE

    def _try(self, move: str, question: Question | None = None) -> None:
        try:
            entry = self._propose(move)
        except ParlourError as error:
            self.director.refuse(error)
            return
        make = partial(self.director.make, entry.move or move, entry.seat)
        if question := question or self._second_thought(entry):
            ask(self, question, make)
        else:
            make()

    def _propose(self, move: str) -> Entry:
        director = self.director
        if " ".join(move.lower().split()) in (TAKE_BACK, RESIGN):
            if director.person is None:
                raise IllegalMove("Only bots are playing at this table.")
            return self.history.propose(move, director.person)
        if director.wait is Wait.PAUSE:
            director.proceed()
        if director.wait not in (Wait.PLAYER, Wait.OVER):
            raise IllegalMove(f"It is not your move yet. {director.status}")
        return self.history.propose(move)

    def _second_thought(self, entry: Entry) -> Question | None:
        history = self.history
        if entry.move == RESIGN:
            name = history.setup.names[entry.seat or 0]
            return Question(f"{name} will resign, and the game ends.", "Resign")
        if entry.move != TAKE_BACK:
            state = history.positions[-1].state
            command = history.rules.parse(entry.move or "", state)
            return self.table.second_thought(command)
        if any(earlier.move == TAKE_BACK for earlier in history.entries):
            return None
        return Question(
            "A take-back stays in the log, and statistics then keep this game "
            "apart. The same cards or tiles will come again.",
            "Take back",
        )

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        wait, rules = self.director.wait, self.history.rules
        is_over = wait is Wait.OVER
        return {
            "proceed": wait in (Wait.PAUSE, Wait.BOT, Wait.KEY, Wait.CURTAIN),
            "review": is_over and rules.has_choices,
            "again": is_over,
            "hint": wait is Wait.PLAYER and rules.has_choices,
            "take_back": not self.history.finished,
            "resign": not self.history.finished,
            "type_move": not is_over,
        }.get(action, True)

    def action_proceed(self) -> None:
        self.director.proceed()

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
            self._drop_hints()
            return
        self._hinted = self.director.step
        self._hints.show([])
        work = partial(hints, self.history.rules, self.table.view)
        self._adviser.run(work, self._show_hints)

    def action_replay(self) -> None:
        at_score = self.director.wait is Wait.KEY
        seq = self.director.step.seq if at_score else 0
        self.post_message(OpenReplay(self.game.id, None, seq, at_score))

    def action_review(self) -> None:
        self.post_message(OpenReplay(self.game.id, review=True))

    def action_export(self) -> None:
        from tui.dialogs.export import ExportDialog

        self.app.push_screen(
            ExportDialog(self.game.id, self.game_name), self.tell
        )

    def action_again(self) -> None:
        setup = self.history.setup
        players = [player.spec for player in setup.players]
        try:
            asked = Request(setup.game, None, setup.options, players)
            self.post_message(OpenTable(self.house.log.start(asked)))
        except ParlourError as error:
            self.refuse(error)

    def action_back(self) -> None:
        if self._hints.display:
            self._drop_hints()
        elif self._log.display and not self.is_wide:
            self.action_log()
        elif not self.table.escape():
            self.post_message(GoBack())

    def _show_hints(self, found: Sequence[Hint]) -> None:
        self._hints.show(found)
        self.table.show(replace(self.table.scene, suggestion=found[0].command))

    def _drop_hints(self) -> None:
        if self._hints.display:
            self._adviser.cancel()
            self._hints.display = False
            self.table.show(replace(self.table.scene, suggestion=None))
