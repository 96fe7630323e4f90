"""The replay screen: any game's real table, stepped through."""

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.containers import Container
from textual.timer import Timer
from textual.widget import Widget

from domain.engine.deals import Deal
from domain.engine.events import OPEN, Beat
from domain.message import Message, label, paragraph
from parlour.services import play
from parlour.session.replay import Replay
from parlour.text import show
from tui.app.dialogs.dialog import Question
from tui.app.drawing.canvas import fitted, one_a_line, wrapped
from tui.app.keys import Key, keymap
from tui.app.openings import GoBack, OpenRecording, OpenReplay, OpenTable
from tui.app.replay.cursor import ReplayCursor
from tui.app.replay.notes import NoteLine
from tui.app.replay.panels import Scrubber
from tui.app.replay.reviewing import Reviewing
from tui.app.replay.score_sheet import ScoreSheetScreen
from tui.app.replay.search import FindLine
from tui.app.replay.side_panel import SidePanel
from tui.app.tables.catalogue import TABLES, TableScreen
from tui.app.tables.table import Scene
from tui.app.widgets.bars import PROMPT_ROWS
from tui.app.widgets.inputs import EntryLine

AUTOPLAY_SECONDS = 0.8
_FORK_SHOWS_SECRETS = label(
    "This game is still running. A copy has the same deals, so it can show "
    "every hidden card or tile, and all that is still to come."
)
_STAYS_HIDDEN = Message(
    "stays-hidden", "What the others hold stays hidden until it is played out."
)
_OVER_HERE = Message(
    "over-here", "The game is over here. Step back, and play on from there."
)
_COPIED = label("This is a copy. The original is kept.")


def _in_brief(told: Sequence[Message], width: int) -> Message:
    """As much as the prompt can hold."""
    text = " ".join(show(paragraph(*told)).split())
    if len(wrapped(text, width - 2)) <= PROMPT_ROWS:
        return Message(paragraph(*told).code, "{text}", text=text)
    start = fitted(text, (PROMPT_ROWS - 1) * width)
    return Message("cut-short", "{start} Ctrl+L shows more.", start=start)


class ReplayScreen(TableScreen):
    AUTO_FOCUS = ""
    guarded_keys = frozenset({"b"})
    BINDINGS = keymap(
        "replay",
        Key("left", "step(-1)", label("Step"), label("A move back"), "←→"),
        Key("right", "step(1)", tip=label("A move on")),
        Key("n", "match(1)", label("Next"), label("Next match")),
        Key("p", "match(-1)", tip=label("Previous match")),
        Key("j", "mistake(1)", label("Mistake"), label("Next mistake")),
        Key("k", "mistake(-1)", tip=label("Previous mistake")),
        Key("y", "retry", label("Try again"), label("Try these again")),
        Key("d", "score_sheet", label("Deals"), label("The score sheet")),
        Key("r", "review", label("Review"), label("Show or hide the review")),
        Key("e", "depth", tip=label("The expert's review, or the quick one")),
        Key("b", "fork", label("Play on"), label("Play on from here")),
        Key("a", "analyse", label("Analyse"), label("The analysis board")),
        Key("t", "note", label("Note"), label("Write a note on this move")),
        Key("slash", "find", label("Find"), label("Find in this game")),
        Key("v", "viewpoint", label("View"), label("Change the viewpoint")),
        Key("ctrl+l", "moves", label("Moves"), label("Show or hide the moves")),
        Key("space", "autoplay", label("Autoplay")),
        Key("g", "go_to", label("Go to"), label("Go to a move or a deal")),
        Key("m", "more", tip=label("More of a review or note")),
        Key("up", "skip('TRICK', -1)", tip=label("A trick back")),
        Key("down", "skip('TRICK', 1)", tip=label("A trick on")),
        Key("pageup", "skip('DEAL', -1)", tip=label("A deal back")),
        Key("pagedown", "skip('DEAL', 1)", tip=label("A deal on")),
        Key("home", "jump(0)", tip=label("The start")),
        Key("end", "jump(-1)", tip=label("The end")),
        Key("ctrl+e", "export", label("Export")),
        Key("escape", "back", label("Back")),
    )

    def __init__(self, replay: Replay, request: OpenReplay) -> None:
        super().__init__(replay.info)
        self.replay, self._request = replay, request
        self.widget.can_focus = False
        self.cursor = cursor = ReplayCursor(replay)
        self._scrubber = Scrubber(cursor, self._go)
        self._side = SidePanel(self, cursor, self._go)
        self.review = Reviewing(self, cursor, self._side, self._update)
        hint = label(
            "a move's number, or {deal} 9", deal=self.table.spec.deal_name
        )
        self._go_line = EntryLine(label("Go to:"), hint, self._go_to_typed)
        self._find_line = FindLine(self, cursor, self._show_match)
        self._note_line = NoteLine(self, cursor, self._update)
        self.why_no_look_ups = replay.why_no_look_ups
        self._player: Timer | None = None
        self._show()

    def compose_body(self) -> Iterable[Widget]:
        self.title_bar.display = False
        yield self._scrubber
        yield Container(self.widget, self._side, id="stage")
        yield from (self._go_line, self._find_line, self._note_line)

    def on_mount(self) -> None:
        self.on_resize()
        self._go(self.cursor.place_of(self._request.seq))
        if self._request.whole_deal:
            self.cursor.wanted = OPEN
            self._go(self.cursor.next_with(Beat.DEAL, -1))
        if self._request.deal is not None:
            with self.refusing():
                self._open_deal(self.replay.deals.numbered(self._request.deal))
        if self._request.review:
            self.action_review()
        if self._request.score_sheet:
            self._show_sheet(self._open_or_leave)

    def on_resize(self) -> None:
        self._side.fit()

    # Showing a step

    def _go(self, place: int) -> None:
        self.cursor.go(place)
        self.review.mistake = None
        self._update()

    def _update(self) -> None:
        self._show()
        remarks, mistake = self.review.remarks(), self.review.mistake
        self._scrubber.heading = self.cursor.heading(self.widget.scene.viewer)
        side = self._side
        side.moves.explain(
            one_a_line(remarks), mistake.seq if mistake else None
        )
        for widget in (self._scrubber, side.moves, side.review):
            widget.repaint()
        self._caption(remarks)
        self.refresh_bindings()

    def _show(self) -> None:
        cursor, moment = self.cursor, self.cursor.moment
        update = cursor.update_at(cursor.place)
        self.widget.show_clocks(update.clocks)
        if (mistake := self.review.mistake) is None:
            scene = Scene(update.view, cursor.viewer, beats=moment.beats)
            over = update.standing.to_move is None
            self.widget.show(replace(scene, over=over))
            return
        viewer = self.replay.viewer_at(moment, mistake.seat)
        view = self.replay.update(moment, viewer).view
        better = self.table.notation.parse(mistake.best, view)
        self.widget.show(Scene(view, viewer, suggestion=better))

    def _caption(self, remarks: list[Message]) -> None:
        is_listed = self._side.lists_moves
        if self.review.mistake and is_listed:
            self.tell(label("The table shows the better move."), "turn")
        elif self.review.mistake:
            self.tell(paragraph(*remarks), "turn")
        elif self.cursor.at_end and self.replay.damage:
            self.tell(self.replay.damage, "refusal")
        else:
            told = self.cursor.story()
            if self._side.crowds_table:
                told = told[:1]
            elif remarks and not is_listed:
                told = [*told[:1], *remarks]
            self.prompt.say(_in_brief(told, self.app.size.width))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("mistake", "review", "depth"):
            return self.table.spec.evaluator is not None
        return {
            "more": self._side.display,
            "retry": bool(self.review.trainee),
            "fork": self.replay.recorded or not self.replay.transcribed,
            "match": bool(self._find_line.matches),
            "analyse": bool(TABLES[self.table.spec.name].analysis),
        }.get(action, True)

    def action_step(self, steps: int) -> None:
        self._go(self.cursor.place + steps)

    def action_jump(self, place: int) -> None:
        self._go(place % len(self.cursor.moments))

    def action_skip(self, beat: str, direction: int) -> None:
        self._go(self.cursor.next_with(Beat[beat], direction))

    def action_go_to(self) -> None:
        self._stop_autoplay()
        self._go_line.open()

    def action_find(self) -> None:
        self._stop_autoplay()
        self._find_line.open()

    def action_note(self) -> None:
        self._stop_autoplay()
        about = self.review.mistake or self.cursor.moment
        self._go(self.cursor.place_of(about.seq))
        self._note_line.edit()

    def action_analyse(self) -> None:
        kind = pkgutil.resolve_name(TABLES[self.table.spec.name].analysis)
        with self.refusing():
            seq, store = self.cursor.moment.seq, self.context.store
            self.app.push_screen(kind.of_replay(store, self.replay, seq))

    def on_screen_resume(self) -> None:
        self._note_line.catch_up()

    def action_match(self, direction: int) -> None:
        self._stop_autoplay()
        self._find_line.next_match(direction)

    def _show_match(self, deal: Deal, said: Message) -> None:
        self._open_deal(deal)
        self.tell(_in_brief([said], self.app.size.width))

    def action_score_sheet(self) -> None:
        self._show_sheet(self._open_deal)

    def action_autoplay(self) -> None:
        if self._player is not None:
            self._stop_autoplay()
        else:
            seconds = self.context.paced(AUTOPLAY_SECONDS)
            self._player = self.set_interval(seconds, self._play_on)
            self._go(0 if self.cursor.at_end else self.cursor.place + 1)

    def action_viewpoint(self) -> None:
        self.cursor.turn_viewpoint()
        self._go(self.cursor.place)
        if self.cursor.viewer != self.cursor.wanted:
            self.tell(_STAYS_HIDDEN, "refusal")

    def action_moves(self) -> None:
        self._side.show_moves(not self._side.lists_moves)
        self._update()

    def action_more(self) -> None:
        self._side.more()

    def action_review(self) -> None:
        self.review.toggle()

    def action_depth(self) -> None:
        self.review.switch_depth()

    def action_mistake(self, direction: int) -> None:
        self._stop_autoplay()
        self.review.next_mistake(direction)

    def action_retry(self) -> None:
        self._stop_autoplay()
        self.train(self.review.trainee or "", self.game_id)

    def action_fork(self) -> None:
        cursor, seq = self.cursor, self.cursor.moment.seq
        whole = cursor.update_at(cursor.place_of(seq + 1) - 1)
        if self.replay.recorded:
            self.post_message(OpenRecording(self.game_id))
        elif whole.standing.to_move is None:
            self.tell(_OVER_HERE, "refusal")
        elif self.replay.finished:
            self._fork(seq)
        else:
            question = Question(_FORK_SHOWS_SECRETS, label("Copy anyway"))
            self.ask(question, partial(self._fork, seq, True))

    def _fork(self, seq: int, is_open: bool = False) -> None:
        with self.refusing():
            host = play.fork(self.context.store, self.game_id, seq, is_open)
            self.post_message(OpenTable(host.seats_here(sets_pace=True)))
            self.notify(show(_COPIED), timeout=3)

    def action_back(self) -> None:
        if self._side.crowds_table:
            self._side.fold()
            self._update()
        else:
            super().action_back()

    def _play_on(self) -> None:
        self.action_step(1)
        if self.cursor.at_end:
            self._stop_autoplay()

    @on(events.ScreenSuspend)
    def _stop_autoplay(self) -> None:
        if self._player is not None:
            self._player.stop()
            self._player = None

    def _go_to_typed(self, text: str) -> None:
        with self.refusing():
            self._go(self.cursor.place_asked(text))

    def _show_sheet(self, done: Callable[[Deal | None], None]) -> None:
        sheet = ScoreSheetScreen(self.replay.deals, self.cursor.deal, done)
        self.app.push_screen(sheet)

    def _open_deal(self, deal: Deal | None) -> None:
        if deal is not None:
            self._go(self.replay.place_of(deal))

    def _open_or_leave(self, deal: Deal | None) -> None:
        """Who came only for the score sheet goes back where they were."""
        self._open_deal(deal)
        if deal is None:
            self.post_message(GoBack())
