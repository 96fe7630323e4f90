"""The app: which screen is up, and what holds on all of them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.timer import Timer

from domain.errors import ParlourError
from tui.app.drawing.glyphs import AsciiOnly, SuitLetters
from tui.app.held_keys import REPEAT_GAP, HeldKeys, Press
from tui.app.house import House
from tui.app.requests import GoBack, OpenReplay, OpenTable
from tui.app.widgets.bars import key_name, offered_keys
from tui.app.widgets.painted import Painted
from tui.app.widgets.room import LEAST_SIZE, WIDE, BaseScreen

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
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help", "Help", priority=True),
        Binding("question_mark", "help", show=False),
        Binding("ctrl+p", "command_palette", "Menu", priority=True),
        Binding("f2", "settings", "Settings", show=False),
        Binding("ctrl+q,ctrl+c", "quit", "Quit", show=False, priority=True),
    ]

    def __init__(
        self,
        house: House,
        first: GoBack | OpenTable | OpenReplay,
        warning: str | None = None,
    ) -> None:
        self.house = house
        super().__init__()
        self.crash: BaseException | None = None
        self._first, self._warning = first, warning
        self._held_keys = HeldKeys()
        self._doubtful: tuple[events.Key, Timer] | None = None
        self._wear_theme()

    async def on_mount(self) -> None:
        match self._first:
            case OpenTable() as request:
                await self._open_table(request)
            case OpenReplay() as request:
                await self._open_replay(request)
            case GoBack():
                await self._go_back()
        if self._warning:
            self.notify(
                self._warning, severity="warning", markup=False, timeout=9
            )

    # Going from room to room

    @on(OpenTable)
    async def _open_table(self, request: OpenTable) -> None:
        from tui.app.playing.screen import PlayScreen

        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.push_screen(PlayScreen(request.game))

    @on(OpenReplay)
    async def _open_replay(self, request: OpenReplay) -> None:
        from tui.app.replay.screen import ReplayScreen

        try:
            saved = self.house.log.read(request.game_id)
        except ParlourError as error:
            if not isinstance(self.screen, BaseScreen):
                raise
            self.screen.refuse(error)
        else:
            await self.push_screen(ReplayScreen(saved, request))

    @on(GoBack)
    async def _go_back(self) -> None:
        from tui.app.lobby.screen import LobbyScreen

        if len(self.screen_stack) > 1:
            await self.pop_screen()
        if len(self.screen_stack) == 1:
            await self.push_screen(LobbyScreen())

    # On every screen

    def action_help(self) -> None:
        from tui.app.dialogs.help import HelpDialog

        rooms = [s for s in self.screen_stack if isinstance(s, BaseScreen)]
        if isinstance(self.screen, HelpDialog):
            self.pop_screen()
        elif rooms:
            self.push_screen(HelpDialog(rooms[-1]))

    def action_settings(self) -> None:
        from tui.app.dialogs.settings import SettingsDialog

        self.push_screen(SettingsDialog(self._restyle))

    def get_system_commands(
        self, screen: Screen[Any]
    ) -> Iterable[SystemCommand]:
        """Every key that works now, for keyboards that cannot type it."""
        for node, binding in offered_keys(screen):
            if binding.action != "command_palette":
                run = partial(self.run_action, binding.action, node)
                title = binding.tooltip or binding.description
                yield SystemCommand(title, key_name(binding), run)

    def get_line_filters(self) -> Sequence[LineFilter]:
        house = self.house
        filters: list[LineFilter] = [] if house.colours else [_NO_COLOUR]
        if not house.has_unicode:
            return [*filters, _ASCII_ONLY]
        return (
            [*filters, _SUIT_LETTERS] if house.settings.ascii_suits else filters
        )

    def _wear_theme(self) -> None:
        self.register_theme(self.house.look.theme())
        self.theme = self.house.look.name

    def _restyle(self) -> None:
        self._wear_theme()
        for screen in self.screen_stack:
            for widget in screen.query(Painted):
                widget.restyle()

    def _handle_exception(self, error: Exception) -> None:
        """The command line reports a crash, in place of Textual's traceback."""
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    # Keys that are held down

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._screen_key(event)
        else:
            await super().on_event(event)

    async def _screen_key(self, key: events.Key) -> None:
        guarded = getattr(self.screen, "guarded_keys", ())
        press = self._held_keys.judge(key.key, key.time, guarded)
        await self._settle_doubt(meant=press is not Press.HELD)
        if press is Press.MEANT:
            await super().on_event(key)
        elif press is Press.DOUBTFUL:
            self._doubtful = key, self.set_timer(REPEAT_GAP, self._settle_doubt)

    async def _settle_doubt(self, meant: bool = True) -> None:
        if self._doubtful is not None:
            (key, timer), self._doubtful = self._doubtful, None
            timer.stop()
            if meant:
                await super().on_event(key)
