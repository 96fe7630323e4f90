"""The settings. A choice shows at once, and Cancel puts it back."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace
from textual.widget import Widget

from domain.message import YOU, Message, label, titled
from parlour.services.language import preferred_language
from parlour.services.settings import Settings
from parlour.text import language_name, languages, speak
from tui.app.dialogs.dialog import Dialog, field, text_field
from tui.app.widgets.inputs import OFF_OR_ON, Choice

_PACES = {
    "slow": label("Slow"),
    "normal": label("Normal"),
    "fast": label("Fast"),
}
_KEYBOARDS = {
    "auto": label("Guess"),
    "phonetic": label("Bulgarian phonetic"),
    "new-phonetic": label("Bulgarian new phonetic"),
    "bds": label("Bulgarian BDS"),
    "russian": label("Russian"),
}
_CHOICES: dict[str, tuple[Message, dict[Any, Message]]] = {
    "theme": (label("Theme"), {"dark": label("Dark"), "light": label("Light")}),
    "pace": (label("Pace"), _PACES),
    "reduced_motion": (label("Reduced motion"), OFF_OR_ON),
    "four_colour": (label("Four-colour deck"), OFF_OR_ON),
    "ascii_suits": (label("ASCII suits"), OFF_OR_ON),
    "plays_only_card": (label("Play a forced card"), OFF_OR_ON),
    "trainer": (label("Poker trainer"), OFF_OR_ON),
    "deep_coach": (
        label("Coach"),
        {False: label("Quick"), True: label("Expert")},
    ),
    "keyboard": (label("Cyrillic layout"), _KEYBOARDS),
}


class SettingsDialog(Dialog[None]):
    def __init__(self, restyle: Callable[[], None]) -> None:
        super().__init__(label("Settings"), label("Save"))
        self._restyle = restyle
        self._before = self.context.settings
        self._name_field = text_field(
            self._before.name if self._before.name != YOU else "", titled(YOU)
        )
        self._choices = {
            name: Choice(labels, getattr(self._before, name))
            for name, (_, labels) in _CHOICES.items()
        }
        named = {code: language_name(code) for code in languages()}
        self._language = Choice(
            {"": label("The system's")} | named, self._before.language
        )

    def body(self) -> Iterable[Widget]:
        yield field(label("Your name"), self._name_field)
        yield field(label("Language"), self._language)
        for name, choice in self._choices.items():
            yield field(_CHOICES[name][0], choice)

    def on_choice_changed(self) -> None:
        chosen = {name: choice.value for name, choice in self._choices.items()}
        self._try_on(replace(self._before, **chosen))

    def accept(self) -> None:
        name, code = self._name_field.value.strip(), self._language.value
        if code != self._before.language:
            speak(preferred_language(code))
            self._restyle()
        self.context.keep(name=name or YOU, language=code)
        self._before = self.context.settings
        self.dismiss(None)

    def on_unmount(self) -> None:
        if self.context.settings != self._before:
            self._try_on(self._before)

    def _try_on(self, settings: Settings) -> None:
        self.context.adopt(settings)
        self._restyle()
