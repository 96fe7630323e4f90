"""The app: which screen is up, and what holds on all of them."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial, singledispatchmethod
from typing import Any

from textual import events, on
from textual.app import App, SystemCommand
from textual.command import CommandPalette
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.timer import Timer

from domain.engine.machine_code import MACHINE_CODE
from domain.errors import ParlourError
from domain.message import label
from parlour.text import Text, language, language_name, languages, show, speak
from tui.app import keys
from tui.app.app_context import AppContext
from tui.app.background import refusals_to
from tui.app.base_screen import LEAST_SIZE, WIDE, BaseScreen
from tui.app.drawing.glyphs import AsciiOnly, SuitLetters
from tui.app.keyboards import as_bound
from tui.app.keys import Key, Press, keymap
from tui.app.openings import (
    GoBack,
    OpenAnalysis,
    OpenClub,
    Opening,
    OpenRecording,
    OpenRemote,
    OpenReplay,
    OpenTable,
    OpenTraining,
)
from tui.app.widgets.inputs import EntryLine
from tui.app.widgets.painted import Painted

_NO_COLOUR, _SUIT_LETTERS, _ASCII_ONLY = NoColor(), SuitLetters(), AsciiOnly()


class ParlourApp(App[None]):
    """Screens are imported as they are first opened, to keep launch quick."""

    TITLE = "Parlour"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [  # noqa: RUF012
        (0, "-too-narrow"),
        (LEAST_SIZE.width, "-snug"),
        (WIDE, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [  # noqa: RUF012
        (0, "-too-short"),
        (LEAST_SIZE.height, "-tall-enough"),
    ]
    BINDINGS = keymap(
        "app",
        Key("f1", "help", label("Help"), priority=True),
        Key("question_mark", "help"),
        Key("ctrl+p", "command_palette", label("Menu"), priority=True),
        Key("f2", "settings", tip=label("Settings")),
        Key("f3", "look_up", tip=label("Look up a Scrabble word")),
        Key("ctrl+q,ctrl+c", "quit", tip=label("Quit"), priority=True),
    )

    def __init__(
        self, context: AppContext, first: Opening, warning: Text | None = None
    ) -> None:
        self.context = context
        super().__init__()
        self.crash: BaseException | None = None
        self._first, self._warning = first, warning
        self._held_keys = keys.HeldKeys()
        self._doubtful: tuple[events.Key, Timer] | None = None
        self._wear_theme()

    async def on_mount(self) -> None:
        self.set_keymap(self.context.settings.keys)
        MACHINE_CODE.on_compiling = self._tell_from_any_thread
        await self._open(self._first)
        if self._warning:
            text = show(self._warning)
            self.notify(text, severity="warning", markup=False, timeout=9)

    def on_unmount(self) -> None:
        MACHINE_CODE.on_compiling = None
        self.context.sit_at(None)

    def _tell_from_any_thread(self, news: Text) -> None:
        self.notify(show(news), markup=False)

    # Going from screen to screen

    @on(Opening)
    async def _follow(self, request: Opening) -> None:
        await self._open(request)

    @singledispatchmethod
    async def _open(self, request: Opening) -> None:
        raise NotImplementedError

    @_open.register
    async def _open_table(self, request: OpenTable) -> None:
        from tui.app.playing.screen import PlayScreen

        await self._show_only(PlayScreen(request.seats))

    @_open.register
    async def _open_remote(self, request: OpenRemote) -> None:
        from tui.app.remote.play_screen import RemotePlayScreen
        from tui.app.remote.waiting_room import WaitingRoom

        sitting = request.sitting
        self.context.sit_at(sitting)
        kind = RemotePlayScreen if sitting.received else WaitingRoom
        await self._show_only(kind(sitting))

    @_open.register
    async def _open_club(self, request: OpenClub) -> None:
        from tui.app.remote.club import ClubScreen

        await self._show_only(ClubScreen(request.club, request.name))

    @_open.register
    async def _open_recording(self, request: OpenRecording) -> None:
        from parlour.services.recording import Recording
        from tui.app.recording.screen import RecordScreen

        with refusals_to(self._refuse):
            recording = Recording.resume(self.context.store, request.game_id)
            await self._show_only(RecordScreen(recording))

    @_open.register
    async def _open_analysis(self, request: OpenAnalysis) -> None:
        from tui.app.analysis.screen import AnalysisScreen

        await self.push_screen(AnalysisScreen(request.study))

    @_open.register
    async def _open_training(self, request: OpenTraining) -> None:
        from tui.app.training.screen import TrainingScreen

        await self.push_screen(TrainingScreen(request.session))

    def _refuse(self, error: ParlourError) -> None:
        if not isinstance(self.screen, BaseScreen):
            raise error
        self.screen.refuse(error)

    async def _show_only(self, screen: BaseScreen) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.push_screen(screen)

    @_open.register
    async def _open_replay(self, request: OpenReplay) -> None:
        from parlour.services.replay import open_replay
        from tui.app.replay.screen import ReplayScreen

        store = self.context.store
        with refusals_to(self._refuse):
            replay = open_replay(store, request.game_id, request.viewer)
            await self.push_screen(ReplayScreen(replay, request))

    @_open.register
    async def _go_back(self, request: GoBack) -> None:
        from tui.app.lobby.screen import LobbyScreen

        if len(self.screen_stack) > 1:
            await self.pop_screen()
        if len(self.screen_stack) == 1:
            self.context.sit_at(None)
            await self.push_screen(LobbyScreen())

    # On every screen

    def action_help(self) -> None:
        from tui.app.dialogs.help import HelpDialog

        screens = [s for s in self.screen_stack if isinstance(s, BaseScreen)]
        if isinstance(self.screen, HelpDialog):
            self.pop_screen()
        elif screens:
            self.push_screen(HelpDialog(screens[-1]))

    def action_look_up(self) -> None:
        """A running game closes it on every screen that is opened over it."""
        from tui.app.dialogs.look_up import LookUpDialog

        screens = [s for s in self.screen_stack if isinstance(s, BaseScreen)]
        if refusals := [
            s.why_no_look_ups for s in screens if s.why_no_look_ups
        ]:
            screens[-1].tell(refusals[0], "refusal")
        elif screens:
            self.push_screen(LookUpDialog(screens[-1].word_list))

    def action_settings(self) -> None:
        from tui.app.dialogs.settings import SettingsDialog

        self.push_screen(SettingsDialog(self._restyle))

    def get_system_commands(
        self, screen: Screen[Any]
    ) -> Iterable[SystemCommand]:
        """Every key that works now, for keyboards that cannot type it."""
        for node, binding in keys.offered_keys(screen):
            if binding.action != "command_palette":
                run = partial(self.run_action, binding.action, node)
                title = keys.purpose(binding)
                yield SystemCommand(title, keys.key_name(binding), run)
        for code in languages():
            name = language_name(code)
            if code != language():
                yield SystemCommand(name, code, partial(self._speak, code))

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, CommandPalette):
            self.push_screen(
                CommandPalette(placeholder=show(label("Search the menu")))
            )

    def _speak(self, code: str) -> None:
        with suppress(ParlourError):  # It then holds for this run alone.
            self.context.keep(language=code)
        speak(code)
        self._restyle()

    def get_line_filters(self) -> Sequence[LineFilter]:
        context = self.context
        filters: list[LineFilter] = [] if context.colours else [_NO_COLOUR]
        if not context.has_unicode:
            filters.append(_ASCII_ONLY)
        elif context.settings.ascii_suits:
            filters.append(_SUIT_LETTERS)
        return filters

    def _wear_theme(self) -> None:
        self.register_theme(self.context.inks.theme())
        self.theme = self.context.inks.name

    def _restyle(self) -> None:
        self._wear_theme()
        for screen in self.screen_stack:
            for widget in screen.query(Painted):
                widget.restyle()
            for line in screen.query(EntryLine):
                line.reword()

    def bell(self) -> None:
        """Textual rings for a crash while the exception is still in hand."""
        if self.return_code:
            self.crash = self.crash or sys.exception()
        super().bell()

    # Keys that are held down

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._screen_key(self._as_bound(event))
        else:
            await super().on_event(event)

    def _as_bound(self, key: events.Key) -> events.Key:
        keyboard = self.context.settings.keyboard
        if key.key.isascii():
            return as_bound(key, keyboard)
        focused, letter = self.focused, key.character
        if focused and letter and focused.check_consume_key(key.key, letter):
            return key  # It is text there, and no command.
        return as_bound(key, keyboard, self.active_bindings)

    async def _screen_key(self, key: events.Key) -> None:
        guarded = getattr(self.screen, "guarded_keys", ())
        press = self._held_keys.judge(key.key, key.time, guarded)
        await self._settle_doubt(meant=press is not Press.HELD)
        if press is Press.MEANT:
            await super().on_event(key)
        elif press is Press.DOUBTFUL:
            timer = self.set_timer(keys.REPEAT_GAP, self._settle_doubt)
            self._doubtful = key, timer

    async def _settle_doubt(self, meant: bool = True) -> None:
        if self._doubtful is not None:
            (key, timer), self._doubtful = self._doubtful, None
            timer.stop()
            if meant:
                await super().on_event(key)
