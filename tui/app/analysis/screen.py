"""The analysis board: a position to play about with, and its best moves."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from textual import events
from textual.containers import Container
from textual.dom import DOMNode
from textual.widget import Widget

from domain.analysis.scrabble.rankings import Ranking
from domain.engine.contracts import Standing
from domain.engine.events import OPEN
from domain.engine.narration import score_line
from domain.errors import ParlourError
from domain.message import NOTHING, Message, label, paragraph
from parlour.formats.cgp import LENGTH_LIMIT
from parlour.services.analysis import Origin, Study
from parlour.services.library import GameStore
from parlour.session.replay import Replay
from parlour.session.seat import SeatInfo
from parlour.text.typed_lines import as_move
from tui.app.analysis.panel import CandidatesPanel
from tui.app.background import BackgroundTask, refusals_to
from tui.app.keys import Key, keymap
from tui.app.tables.catalogue import TableScreen
from tui.app.tables.table import Scene, TableWidget
from tui.app.widgets.inputs import EntryLine

LISTED, PLAYOUTS = 15, 2000
_CHOOSE = label("Show the next candidate on the board")
_KEEP = label("Keep the best plays in the move's note")
_NO_RACK = label("Ctrl+R sets the rack, and Ctrl+G takes a CGP.")
_OVER = label("The game is over here.")
_TRY = label("Type a word, or PgDn and Ctrl+T.")


class AnalysisScreen(TableScreen):
    BINDINGS = keymap(
        "analysis",
        Key("ctrl+r", "change_rack", label("Rack"), label("Change the rack")),
        Key("ctrl+z", "step_back", label("Undo"), label("Step back")),
        Key("ctrl+t", "try_chosen", label("Try"), label("Try the candidate")),
        Key("pagedown", "choose(1)", label("Next"), _CHOOSE),
        Key("pageup", "choose(-1)", tip=label("The candidate before")),
        Key("colon", "type_move", tip=label("Type a move")),
        Key("ctrl+g", "take_cgp", label("CGP"), label("Paste a CGP")),
        Key("ctrl+e", "copy_cgp", tip=label("Copy the position as CGP")),
        Key("ctrl+d", "keep", tip=_KEEP),
        Key("escape", "back", label("Back")),
    )

    def __init__(self, study: Study) -> None:
        super().__init__(SeatInfo("", study.table, OPEN))
        self.study, self.panel = study, CandidatesPanel(self._show_choice)
        self._background = BackgroundTask(self, self.refuse)
        how, tiles = (
            self.table.notation.help,
            label("tiles, with ? for a blank"),
        )
        self._move_line = EntryLine(label("Move:"), how, self._try)
        self._rack_line = EntryLine(label("Rack:"), tiles, self._set_rack)
        self._cgp_line = EntryLine(
            label("CGP:"), label("paste it here"), self._open_cgp, LENGTH_LIMIT
        )
        self.widget.show(Scene(study.view, study.view.viewer))

    @classmethod
    def of_replay(cls, store: GameStore, replay: Replay, seq: int) -> Self:
        origin = Origin(replay.saved, seq)
        return cls(Study.of_game(store, origin, replay.info.viewer))

    def key_owners(self) -> list[DOMNode]:
        return [self, self.widget]

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.widget, self.panel, id="stage")
        yield from (self._move_line, self._rack_line, self._cgp_line)

    def on_mount(self) -> None:
        self.set_focus(self.widget)
        self._start_afresh()
        self._prompt(self.study.judged_by)

    def on_unmount(self) -> None:
        self._background.cancel()

    # Following the study

    def _start_afresh(self) -> None:
        self._background.cancel()
        self.panel.clear(label("Thinking…"))
        with refusals_to(self._show_no_ranking):
            rankings = self.study.rankings(LISTED, PLAYOUTS)
            self._background.stream(lambda: rankings, self._take, lambda: None)
        self._show_position()
        score = score_line(self.table, Standing(None, self.study.view.scores))
        bag = label("Bag {n}", n=self.study.view.bag_count)
        self.title_bar.show(label("Analysis"), score, bag)
        self._prompt()

    def _show_no_ranking(self, error: ParlourError) -> None:
        self.panel.clear(error.message)

    def _take(self, ranking: Ranking) -> None:
        self.panel.show(ranking)
        self._show_choice()
        self.refresh_bindings()

    def _show_position(self) -> None:
        view = self.study.view
        over = view.to_move is None
        self.widget.show(Scene(view, view.viewer, bool(view.rack), over=over))

    def _show_choice(self) -> None:
        move = self.panel.chosen
        command = move.command if move else None
        self.widget.show(replace(self.widget.scene, suggestion=command))

    def _prompt(self, news: Message = NOTHING) -> None:
        view = self.study.view
        if view.to_move is None:
            self.tell(paragraph(news, _OVER), "result")
        else:
            who = label("{who:whose} turn.", who=self.table.names[view.to_move])
            todo = _TRY if view.rack else _NO_RACK
            self.tell(paragraph(news or who, todo), "turn")
        self.refresh_bindings()

    def on_table_widget_moved(self, message: TableWidget.Moved) -> None:
        if message.view is self.widget.view:
            self._try(message.move)

    def on_table_widget_changed(self, message: TableWidget.Changed) -> None:
        self.tell(self.widget.instruction(), "turn")
        self.tell(message.refusal, "refusal")
        self.refresh_bindings()

    def on_paste(self, event: events.Paste) -> None:
        if not self.has_class("-typing"):
            self._open_cgp(event.text)

    def _try(self, move: str) -> None:
        with self.refusing():
            self.study.play(as_move(move, self.table, self.study.view))
            self._start_afresh()

    def _set_rack(self, text: str) -> None:
        with self.refusing():
            self.study.set_rack(text)
            self._start_afresh()

    def _open_cgp(self, text: str) -> None:
        """Its tiles and players may differ, so it gets its own board."""
        with self.refusing():
            study = Study.of_cgp(self.context.store, text)
            self.app.switch_screen(AnalysisScreen(study))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        study, is_ranked = self.study, self.panel.ranking is not None
        return {
            "change_rack": study.view.to_move is not None,
            "step_back": study.depth > 0,
            "try_chosen": is_ranked,
            "choose": is_ranked,
            "keep": is_ranked and study.origin is not None,
        }.get(action, True)

    def action_change_rack(self) -> None:
        self._rack_line.open()

    def action_type_move(self) -> None:
        self._move_line.open()

    def action_take_cgp(self) -> None:
        self._cgp_line.open()

    def action_step_back(self) -> None:
        self.study.step_back()
        self._start_afresh()

    def action_choose(self, step: int) -> None:
        self.panel.scrolled(step)

    def action_try_chosen(self) -> None:
        if ranking := self.panel.ranking:
            move = self.panel.chosen or ranking.candidates[0].move
            self._try(str(move.command))

    def action_copy_cgp(self) -> None:
        self.app.copy_to_clipboard(self.study.cgp)
        self.tell(Message("copied", "Copied: {cgp}", cgp=self.study.cgp))

    def action_keep(self) -> None:
        if ranking := self.panel.ranking:
            with self.refusing():
                self.tell(self.study.keep(self.context.store, ranking))

    def action_back(self) -> None:
        if not self.widget.escape():
            super().action_back()
