"""The replay screen: any game's real table, stepped through."""

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.containers import Container
from textual.timer import Timer
from textual.widget import Widget

from domain.analysis.verdicts import Verdict
from domain.engine.deals import Deal
from domain.engine.events import OPEN, Beat
from domain.engine.search import examples
from domain.message import Message, label, paragraph
from parlour.services import play
from parlour.services.notes import NOTE_LIMIT, keep_note
from parlour.session.replay import Replay
from parlour.text import show
from tui.app.base_screen import GoBack, OpenRecording, OpenReplay, OpenTable
from tui.app.dialogs.dialog import Question
from tui.app.drawing.canvas import fitted, one_a_line, wrapped
from tui.app.keys import Key, keymap
from tui.app.replay.coach import Coach
from tui.app.replay.cursor import ReplayCursor
from tui.app.replay.matches import Matches
from tui.app.replay.panels import MoveList, ReviewPanel, Scrubber
from tui.app.replay.score_sheet import ScoreSheetScreen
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
        self.cursor = ReplayCursor(replay)
        self.coach: Coach | None = None
        self._is_deep = self.context.settings.deep_coach
        self._scrubber = Scrubber(self.cursor, self._go)
        self._moves = MoveList(self.cursor, self._go)
        self._review = ReviewPanel(self.cursor, self._go)
        self._side = Container(self._review, self._moves, classes="side")
        hint = label(
            "a move's number, or {deal} 9", deal=self.table.spec.deal_name
        )
        self._go_line = EntryLine(label("Go to:"), hint, self._go_to_typed)
        hint = examples([self.table.spec])
        self._find_line = EntryLine(label("Find:"), hint, self._find)
        hint = label("Enter keeps it, and an empty one removes it")
        self._note_line = EntryLine(
            label("Note:"), hint, self._keep_note, NOTE_LIMIT
        )
        self.why_no_look_ups = replay.why_no_look_ups
        self._notes_seen = dict(replay.saved.notes)
        self._matches: Matches | None = None
        self._mistake: Verdict | None = None
        """The cursor stands just before it."""
        self._player: Timer | None = None
        self._show()

    def compose_body(self) -> Iterable[Widget]:
        self.title_bar.display = self._review.display = False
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
        self._side.display = self.is_wide or self._review.display
        self._moves.display = self.is_wide or not self._review.display

    # Showing a step

    def _go(self, place: int) -> None:
        self.cursor.go(place)
        self._mistake = None
        self._update()

    def _update(self) -> None:
        self._show()
        remarks = self.cursor.remarks(self.coach.verdicts if self.coach else {})
        if self.coach and self._mistake:
            remarks = [self.coach.describe(self._mistake)]
        self._scrubber.heading = self.cursor.heading(self.widget.scene.viewer)
        about = self._mistake.seq if self._mistake else None
        self._moves.explain(one_a_line(remarks), about)
        for widget in (self._scrubber, self._moves, self._review):
            widget.repaint()
        self._caption(remarks)
        self.refresh_bindings()

    def _show(self) -> None:
        cursor, moment = self.cursor, self.cursor.moment
        update = cursor.update_at(cursor.place)
        self.widget.show_clocks(update.clocks)
        if self._mistake is None:
            scene = Scene(update.view, cursor.viewer, beats=moment.beats)
            over = update.standing.to_move is None
            self.widget.show(replace(scene, over=over))
            return
        viewer = self.replay.viewer_at(moment, self._mistake.seat)
        view = self.replay.update(moment, viewer).view
        better = self.table.notation.parse(self._mistake.best, view)
        self.widget.show(Scene(view, viewer, suggestion=better))

    def _caption(self, remarks: list[Message]) -> None:
        is_listed = self._side.display and self._moves.display
        if self._mistake and is_listed:
            self.tell(label("The table shows the better move."), "turn")
        elif self._mistake:
            self.tell(paragraph(*remarks), "turn")
        elif self.cursor.at_end and self.replay.damage:
            self.tell(self.replay.damage, "refusal")
        else:
            told = self.cursor.story()
            if self._side.display and not self.is_wide:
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
            "retry": bool(self.coach and self._trainee),
            "fork": self.replay.recorded or not self.replay.transcribed,
            "match": bool(self._matches),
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
        self._go(self.cursor.place_of(self._seq_in_question))
        self._note_line.open(" ".join(self.cursor.own_note().splitlines()))

    @property
    def _seq_in_question(self) -> int:
        return self._mistake.seq if self._mistake else self.cursor.moment.seq

    def _keep_note(self, text: str) -> None:
        saved, seq = self.replay.saved, self.cursor.moment.seq
        with self.refusing():
            said = keep_note(self.context.store, saved, seq, text)
            self._show_notes()
            if not self.cursor.own_note():
                self.tell(said)

    def action_analyse(self) -> None:
        kind = pkgutil.resolve_name(TABLES[self.table.spec.name].analysis)
        with self.refusing():
            seq, store = self.cursor.moment.seq, self.context.store
            self.app.push_screen(kind.of_replay(store, self.replay, seq))

    def on_screen_resume(self) -> None:
        """The analysis board may have added to a note."""
        if self._notes_seen != self.replay.saved.notes:
            self._show_notes()

    def _show_notes(self) -> None:
        self._notes_seen = dict(self.replay.saved.notes)
        self.cursor.reread()
        self._update()

    def action_match(self, direction: int, skip: int = 1) -> None:
        self._stop_autoplay()
        if matches := self._matches:
            start = self.cursor.deal + skip * direction
            self._open_deal(deal := matches.next_from(start, direction))
            self.tell(_in_brief([matches.describe(deal)], self.app.size.width))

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
        is_shown = self._side.display and self._moves.display
        self._review.display = self._review.display and self.is_wide
        self._side.display, self._moves.display = not is_shown, True
        self._update()

    def action_review(self) -> None:
        if self._summon_coach():
            is_shown = self._review.display and self._side.display
            self._review.display = not is_shown
            self.on_resize()
            self._update()

    def action_depth(self) -> None:
        if self.coach:
            self.coach.stop()
        self._is_deep = not (self.coach and self._is_deep)
        self.coach = self._mistake = None
        self._review.display = False
        self.action_review()

    def action_more(self) -> None:
        (self._review if self._review.display else self._moves).more()

    def action_mistake(self, direction: int) -> None:
        self._stop_autoplay()
        if not (coach := self._summon_coach()):
            return
        seq = self.cursor.moment.seq
        here = self._mistake.seq if self._mistake else seq + 0.5
        mistakes = coach.mistakes(self.cursor.wanted)[::direction]
        ahead = [v for v in mistakes if (v.seq - here) * direction > 0]
        if not mistakes:
            self.tell(coach.no_mistakes)
            return
        self._mistake = (ahead or mistakes)[0]
        self.cursor.go(self.cursor.place_of(self._mistake.seq) - 1)
        self._side.display = self._moves.display = True
        self._review.display = self._review.display and self.is_wide
        self._update()

    @property
    def _trainee(self) -> str | None:
        """The person whose view this is, or the owner, or else the first."""
        table, viewer = self.table, self.cursor.wanted
        is_own = self.replay.finished and not self.replay.transcribed
        if not (is_own and table.spec.trainer and table.people):
            return None
        names = {seat: table.names[seat] for seat in table.people}
        if isinstance(viewer, int) and viewer in names:
            return names[viewer]
        owner = self.context.settings.name
        return owner if owner in names.values() else names[table.people[0]]

    def action_retry(self) -> None:
        self._stop_autoplay()
        self.train(self._trainee or "", self.game_id)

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
        if self._side.display and not self.is_wide:
            self._fold_side()
            self._update()
        else:
            super().action_back()

    def _fold_side(self) -> None:
        if not self.is_wide:
            self._side.display = self._review.display = False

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

    def _find(self, text: str) -> None:
        with self.refusing():
            self._matches = Matches(self.replay.deals, text)
            self.action_match(1, skip=0)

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

    def _summon_coach(self) -> Coach | None:
        if self.coach is None:
            with self.refusing():
                self.coach = Coach(
                    self, self.replay, self._update, self._is_deep
                )
            self._moves.coach = self._review.coach = self.coach
        return self.coach
