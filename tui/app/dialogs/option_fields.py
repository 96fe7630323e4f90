"""The new-game dialog's options: what each means, and its named tables."""

from collections.abc import Iterable
from typing import Any

from textual import events, on
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from domain.engine.players import check_name
from domain.engine.rules_in_force import meaning, value_name
from domain.engine.setup import Option, Options, Value, read_options
from domain.engine.spec import GameSpec
from domain.errors import BadValue, ParlourError, quoted
from domain.message import label
from parlour.services import named_tables
from parlour.text import Text, show, writer
from tui.app.app_context import context_of
from tui.app.background import refusals_to
from tui.app.dialogs.dialog import Question, ask, field, plain, text_field
from tui.app.dialogs.own_words import WordListOffer
from tui.app.keys import Key, keymap
from tui.app.widgets.inputs import Choice

USUAL, CHANGED = 0, 1
"""Among the tables' names, these stand for options that have none."""
_UNNAMED: dict[str | int, Text] = {
    CHANGED: label("Other, as below"),
    USUAL: label("The usual rules"),
}
_OF_TABLES = label(
    "Choose a table's rules with ← →. Delete forgets a named one."
)
_OF_SAVING = label("Starting the game saves these rules under the name.")
_FORGETTING = label("The table {name} will be forgotten. Its games stay.")


class TableChoice(Choice[str | int]):
    BINDINGS = keymap("tables", Key("delete,backspace", "forget"))

    def __init__(self, spec: GameSpec) -> None:
        self._spec = spec
        names = {name: name for name in named_tables.tables_of(spec)}
        super().__init__(_UNNAMED | names, USUAL)

    def action_turn(self, step: int) -> None:
        """Other rules are not chosen: they are what changing one leaves."""
        values = [value for value in self.labels if value != CHANGED]
        here = values.index(self.value) if self.value in values else 0
        self.choose(values[(here + step) % len(values)])
        self.post_message(self.Changed(self))

    def action_forget(self) -> None:
        if isinstance(name := self.value, str):
            text = _FORGETTING.using(name=quoted(name))
            ask(
                self,
                Question(text, label("Forget")),
                lambda: self._forget(name),
            )

    def _forget(self, name: str) -> None:
        with refusals_to(self._warn):
            named_tables.forget(self._spec, name)
            self.labels = {k: v for k, v in self.labels.items() if k != name}
            self.choose(CHANGED)

    def _warn(self, error: ParlourError) -> None:
        self.notify(show(error.message), severity="warning", markup=False)


class OptionFields(VerticalGroup):
    """The last line explains the field that has the focus."""

    def __init__(self, spec: GameSpec, last: Options, *more: Widget) -> None:
        super().__init__()
        self._spec, self._more = spec, more
        self._inputs = {o.name: self._input_for(o, last) for o in spec.options}
        self._table = TableChoice(spec)
        self._save_as = text_field("", label("a name, to use them again"))
        self._explanation = plain("", "explanation")
        self.offer = WordListOffer(self._take_list)

    @property
    def chosen(self) -> dict[str, Any]:
        """As they were typed, and not yet checked."""
        return {
            option.name: self._value(option) for option in self._spec.options
        }

    def _value(self, option: Option) -> Any:
        typed = self._inputs[option.name].value
        return _if_empty(option) if typed == "" else typed

    @property
    def _words_input(self) -> object:
        words = self._spec.word_list_option
        return words and self._inputs[words.name]

    def new_name(self) -> str | None:
        name = self._save_as.value.strip()
        return check_name(name) if name else None

    def compose(self) -> Iterable[Widget]:
        if named_tables.tables_of(self._spec):
            yield field(label("Named table"), self._table)
        for option in self._spec.options:
            yield field(option.help, self._inputs[option.name])
        yield field(label("Save these rules as"), self._save_as)
        yield from self._more
        yield self.offer
        yield self._explanation

    def on_mount(self) -> None:
        self._name_the_table()
        self._offer_a_list()

    def _offer_a_list(self) -> None:
        """Unless a list other than the usual one has been chosen."""
        if (words := self._spec.word_list_option) is None:
            return
        others = (o for o in self._spec.options if o.follows_language)
        wanted = next(
            (self.chosen[o.name] for o in others if o is not words), ""
        )
        is_met = (
            wanted == words.default or self.chosen[words.name] != words.default
        )
        if not is_met and wanted in context_of(self).store.word_lists.names():
            self._take_list(wanted)
        else:
            self.offer.want("" if is_met else wanted)

    def _take_list(self, name: str) -> None:
        words = self._spec.word_list_option
        if words and isinstance(choice := self._inputs[words.name], Choice):
            choice.offer(name, value_name(name))
        self.offer.want("")

    @on(Choice.Changed)
    @on(Input.Changed)
    def _follow(self, event: Choice.Changed | Input.Changed) -> None:
        if getattr(event, "choice", None) is not self._table:
            if getattr(event, "choice", None) is not self._words_input:
                self._offer_a_list()
            self._name_the_table()
            self._explain()
            return
        with refusals_to(lambda error: self._say(error.message)):
            self._explain()
            self._fill(self._table.value)

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _explain(self) -> None:
        said: dict[object, Text] = {
            it: _meaning(option, it.value)
            for option, it in zip(
                self._spec.options, self._inputs.values(), strict=True
            )
        }
        said |= {self._table: _OF_TABLES, self._save_as: _OF_SAVING}
        self._say(said.get(self.screen.focused, ""))

    def _say(self, text: Text) -> None:
        self._explanation.update(Content(show(text)))

    def _fill(self, table: str | int) -> None:
        options: Options = read_options(self._spec.options, {})
        if isinstance(table, str):
            options = named_tables.options_of(self._spec, table)
        for option in self._spec.options:
            it, value = self._inputs[option.name], options[option.name]
            if isinstance(it, Input):
                with it.prevent(Input.Changed):
                    it.value = _as_typed(option, value)
            else:
                it.offer(value, value_name(value))

    def _name_the_table(self) -> None:
        try:
            options = read_options(self._spec.options, self.chosen)
        except BadValue:
            self._table.choose(CHANGED)
            return
        is_usual = options == read_options(self._spec.options, {})
        name = named_tables.name_for(self._spec, options)
        unnamed = USUAL if is_usual else CHANGED
        self._table.choose(
            name if name and name in self._table.labels else unnamed
        )

    def _input_for(self, option: Option, last: Options) -> Choice[Any] | Input:
        value = last.get(option.name, option.default)
        if option.follows_language and option.name not in last:
            value = writer().convention("tiles", str(value))
        lists = context_of(self).store.word_lists
        choices = lists.names() if option.names_word_list else option.choices
        if choices:
            return Choice({it: value_name(it) for it in choices}, value)
        return text_field(_as_typed(option, value), value_name(option.default))


def _if_empty(option: Option) -> Value:
    """Free text is left empty for its default, which is an English word."""
    return "" if option.span else option.default


def _as_typed(option: Option, value: Value) -> str:
    return "" if value == _if_empty(option) else str(value)


def _meaning(option: Option, typed: object) -> Text:
    try:
        return meaning(option, option.read(typed))
    except BadValue:
        return "" if typed else meaning(option, option.default)
