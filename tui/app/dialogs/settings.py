"""The settings. A choice shows at once, and Cancel puts it back."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from msgspec.structs import replace
from textual.widget import Widget

from domain.message import YOU
from storage.settings import Pace, Settings, Theme
from tui.app.dialogs.dialog import Dialog, field, text_field
from tui.app.widgets.choice import OFF_OR_ON, Choice

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "theme": ("Theme", {name: name.title() for name in get_args(Theme)}),
    "pace": ("Pace", {name: name.title() for name in get_args(Pace)}),
    "reduced_motion": ("Reduced motion", OFF_OR_ON),
    "four_colour": ("Four-colour deck", OFF_OR_ON),
    "ascii_suits": ("ASCII suits", OFF_OR_ON),
    "trainer": ("Poker trainer", OFF_OR_ON),
}


class SettingsDialog(Dialog[None]):
    def __init__(self, restyle: Callable[[], None]) -> None:
        super().__init__("Settings", "Save")
        self._restyle = restyle
        self._before = self.house.settings
        self._name_field = text_field(self._before.name, YOU)
        self._choices = {
            name: Choice(labels, getattr(self._before, name))
            for name, (_, labels) in _CHOICES.items()
        }

    def body(self) -> Iterable[Widget]:
        yield field("Your name", self._name_field)
        for name, choice in self._choices.items():
            yield field(_CHOICES[name][0], choice)

    def on_choice_changed(self) -> None:
        chosen = {name: choice.value for name, choice in self._choices.items()}
        self._try_on(replace(self._before, **chosen))

    def accept(self) -> None:
        name = self._name_field.value.strip() or YOU
        self.house.keep(replace(self.house.settings, name=name))
        self._before = self.house.settings
        self.dismiss(None)

    def on_unmount(self) -> None:
        if self.house.settings != self._before:
            self._try_on(self._before)

    def _try_on(self, settings: Settings) -> None:
        self.house.adopt(settings)
        self._restyle()
