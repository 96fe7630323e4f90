"""The replay screen: any game's real table, stepped through."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.timer import Timer
from textual.widget import Widget

from domain.engine.events import OPEN, Beat, Viewer
from domain.errors import quoted
from domain.play.review import Verdict
from storage.log import SavedGame
from tui.app.dialogs.confirm import ask
from tui.app.replay import captions
from tui.app.replay.coach import Coach
from tui.app.replay.move_list import MoveList
from tui.app.replay.reel import ReplayCursor
from tui.app.replay.review_panel import ReviewPanel
from tui.app.replay.scrubber import Scrubber
from tui.app.requests import GoBack, OpenReplay, OpenTable, Question
from tui.app.tables.catalogue import table_for
from tui.app.tables.table import Scene
from tui.app.widgets.entry_line import EntryLine
from tui.app.widgets.room import BaseScreen

AUTOPLAY_SECONDS = 0.8
_FORK_SHOWS_SECRETS = Question(
    "This game is still running. A copy has the same deals, so it can show "
    "every hidden card or tile, and all that is still to come.",
    "Copy anyway",
)


class ReplayScreen(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "left", "step(-1)", "Step", key_display="←→", tooltip="A move back"
        ),
        Binding("right", "step(1)", "A move on", show=False),
        Binding("j", "mistake(1)", "Mistake", tooltip="Next mistake"),
        Binding("k", "mistake(-1)", "Previous mistake", show=False),
        Binding("b", "fork", "Play on", tooltip="Play on from here"),
        Binding("r", "review", "Review", tooltip="Show or hide the review"),
        Binding("v", "viewpoint", "View", tooltip="Change the viewpoint"),
        Binding("ctrl+l", "moves", "Moves", tooltip="Show or hide the moves"),
        Binding("space", "autoplay", "Autoplay"),
        Binding("g", "go_to", "Go to", tooltip="Go to a move"),
        Binding("m", "more", "More of a review or note", show=False),
        Binding("up", "trick(-1)", "A trick back", show=False),
        Binding("down", "trick(1)", "A trick on", show=False),
        Binding("pageup", "deal(-1)", "A deal back", show=False),
        Binding("pagedown", "deal(1)", "A deal on", show=False),
        Binding("home", "jump(0)", "The start", show=False),
        Binding("end", "jump(-1)", "The end", show=False),
        Binding("ctrl+e", "export", "Export"),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, saved: SavedGame, request: OpenReplay) -> None:
        super().__init__()
        self.saved, self.history, self._request = saved, saved.history, request
        self.reel = ReplayCursor(self.history, request.viewer)
        self.table = table_for(self.history)
        self.table.can_focus = False
        self.coach: Coach | None = None
        self._scrubber = Scrubber(self.reel, self._go)
        self._moves = MoveList(self.reel, self._go)
        self._review = ReviewPanel(self.reel, self._go)
        self._side = Container(self._review, self._moves, classes="side")
        self._go_line = EntryLine("Go to move:", "a number", self._go_to_typed)
        self._mistake: Verdict | None = None
        """The reel stands just before it."""
        self._player: Timer | None = None
        self._show()

    @property
    def game_name(self) -> str:
        return self.history.setup.game

    @property
    def guarded_keys(self) -> Collection[str]:
        return {"b"}

    def compose_body(self) -> Iterable[Widget]:
        self.title_bar.display = self._review.display = False
        yield self._scrubber
        yield Container(self.table, self._side, id="stage")
        yield self._go_line

    def on_mount(self) -> None:
        self.on_resize()
        self.reel.go_to_move(self._request.seq)
        if self._request.whole_deal:
            self.reel.wanted = OPEN
            self.reel.skip(Beat.DEAL, -1)
        self._update()
        if self._request.review:
            self.action_review()

    def on_resize(self) -> None:
        self._side.display = self.is_wide or self._review.display
        self._moves.display = self.is_wide or not self._review.display

    # Showing a step

    def _go(self, place: int) -> None:
        self.reel.go(place)
        self._mistake = None
        self._update()

    def _update(self) -> None:
        self._show()
        viewer, remarks = self.table.scene.viewer, self._remarks()
        self._scrubber.heading = captions.heading(self.history, viewer)
        about = self._mistake.seq if self._mistake else None
        self._moves.explain("\n".join(remarks), about)
        for widget in (self._scrubber, self._moves, self._review):
            widget.repaint()
        self._caption(remarks)
        self.refresh_bindings()

    def _show(self) -> None:
        step, rules, mistake = self.reel.step, self.history.rules, self._mistake
        viewer: Viewer = mistake.seat if mistake else self.reel.viewer
        better = rules.parse(mistake.best, step.state) if mistake else None
        view = rules.view(step.state, viewer)
        beats = () if mistake else step.beats
        self.table.show(Scene(view, viewer, beats=beats, suggestion=better))

    def _caption(self, remarks: list[str]) -> None:
        is_listed = self._side.display and self._moves.display
        if self._mistake and is_listed:
            self.prompt.say("The table shows the better move.", "turn")
        elif self._mistake:
            self.prompt.say(" ".join(remarks), "turn")
        elif self.reel.at_end and self.saved.damage:
            self.refuse(self.saved.damage)
        else:
            told = captions.story(self.reel, self.saved)
            if self._side.display and not self.is_wide:
                told = told[:1]
            elif remarks and not is_listed:
                told = [*told[:1], *remarks]
            self.prompt.say(captions.in_brief(told, self.app.size.width))

    def _remarks(self) -> list[str]:
        if self._mistake:
            return [captions.mistake(self.history, self._mistake)]
        verdicts = self.coach.verdicts if self.coach else {}
        return captions.remarks(self.reel, verdicts)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "mistake": self.history.rules.has_choices,
            "review": self.history.rules.has_choices,
            "more": self._side.display,
            "fork": not self.history.setup.transcribed,
        }.get(action, True)

    def action_step(self, steps: int) -> None:
        self._go(self.reel.place + steps)

    def action_jump(self, place: int) -> None:
        self._go(place % len(self.reel.steps))

    def action_trick(self, direction: int) -> None:
        self.reel.skip(Beat.TRICK, direction)
        self._go(self.reel.place)

    def action_deal(self, direction: int) -> None:
        self.reel.skip(Beat.DEAL, direction)
        self._go(self.reel.place)

    def action_go_to(self) -> None:
        self._stop_autoplay()
        self._go_line.open()

    def action_autoplay(self) -> None:
        if self._player is not None:
            self._stop_autoplay()
        else:
            seconds = self.house.paced(AUTOPLAY_SECONDS)
            self._player = self.set_interval(seconds, self._play_on)
            self._go(0 if self.reel.at_end else self.reel.place + 1)

    def action_viewpoint(self) -> None:
        self.reel.turn_viewpoint()
        self._go(self.reel.place)
        if self.reel.viewer != self.reel.wanted:
            self.refuse(
                "What the others hold stays hidden until it is played out."
            )

    def action_moves(self) -> None:
        is_shown = self._side.display and self._moves.display
        self._review.display = self._review.display and self.is_wide
        self._side.display, self._moves.display = not is_shown, True
        self._update()

    def action_review(self) -> None:
        if self._summon_coach():
            self._review.display = not (
                self._review.display and self._side.display
            )
            self.on_resize()
            self._update()

    def action_more(self) -> None:
        (self._review if self._review.display else self._moves).more()

    def action_mistake(self, direction: int) -> None:
        self._stop_autoplay()
        if not (coach := self._summon_coach()):
            return
        here = self._mistake.seq if self._mistake else self.reel.step.seq + 0.5
        mistakes = coach.mistakes(self.reel.wanted)[::direction]
        ahead = [v for v in mistakes if (v.seq - here) * direction > 0]
        if not mistakes:
            self.tell(coach.no_mistakes)
            return
        self._mistake = (ahead or mistakes)[0]
        self.reel.go_before_move(self._mistake.seq)
        self._fold_side()
        self._update()

    def action_fork(self) -> None:
        seq = self.reel.step.seq
        if self.history.standing(seq).to_move is None:
            self.refuse(
                "The game is over here. Step back, and play on from there."
            )
        elif self.history.finished:
            self._fork(seq)
        else:
            ask(self, _FORK_SHOWS_SECRETS, partial(self._fork, seq, True))

    def _fork(self, seq: int, is_open: bool = False) -> None:
        with self.refusing():
            fork = self.house.log.fork(self.saved.id, seq, open=is_open)
            self.post_message(OpenTable(fork))
            self.notify("This is a copy. The original is kept.", timeout=3)

    def action_export(self) -> None:
        self.export(self.saved.id, self.game_name)

    def action_back(self) -> None:
        if self._side.display and not self.is_wide:
            self._fold_side()
            self._update()
        else:
            self.post_message(GoBack())

    def _fold_side(self) -> None:
        if not self.is_wide:
            self._side.display = self._review.display = False

    def _play_on(self) -> None:
        self.action_step(1)
        if self.reel.at_end:
            self._stop_autoplay()

    @on(events.ScreenSuspend)
    def _stop_autoplay(self) -> None:
        if self._player is not None:
            self._player.stop()
            self._player = None

    def _go_to_typed(self, text: str) -> None:
        number, last = text.strip(), self.history.last_seq
        if number.isdecimal() and int(number) <= last:
            self.reel.go_to_move(int(number))
            self._go(self.reel.place)
        else:
            self.refuse(
                f"Moves go from 0 to {last}, and {quoted(text)} is not one."
            )

    def _summon_coach(self) -> Coach | None:
        if self.coach is None:
            with self.refusing():
                viewer = self.reel.trusted
                self.coach = Coach(self, self.saved, viewer, self._update)
            self._moves.coach = self._review.coach = self.coach
        return self.coach
