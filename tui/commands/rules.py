"""`parlour rules`: a game's options in words, and its named tables."""

from collections.abc import Iterator
from typing import Annotated

from domain.engine.rules_in_force import meaning, rules_in_force
from domain.engine.spec import GameSpec
from domain.errors import quoted
from domain.message import label
from parlour.services import named_tables
from parlour.services.settings import load_settings
from parlour.text import Text, show
from tui.commands import completion
from tui.commands.arguments import GameName, described, option
from tui.commands.chosen_rules import SAVED, ChosenRules, GameOptions, RulesName
from tui.commands.output import say, warn

_TABLES = {"autocompletion": completion.named_tables}
_Save = Annotated[
    str | None,
    option("--save", "NAME", label("Keep them, in place of any."), **_TABLES),
]
_Forget = Annotated[
    str | None,
    option("--forget", "NAME", label("Remove a named table."), **_TABLES),
]


@described(
    label(
        "Explain a game's options, or keep a set of them under a name.\n\n"
        "With --rules or -o, it shows the rules that would be in force."
    ),
    "rules belote",
    "rules belote -o declare=manual -o capot=flat --save friday",
    "rules belote --rules friday",
)
def rules(
    game: GameName,
    name: RulesName = None,
    options: GameOptions = None,
    save: _Save = None,
    forget: _Forget = None,
) -> None:
    chosen = ChosenRules(game, name, options)
    spec = chosen.spec
    if forget is not None:
        named_tables.forget(spec, forget)
        say(label("The table {name} is forgotten.", name=quoted(forget)))
    if save is not None:
        named_tables.save(spec, save, chosen.options)
        say(SAVED.using(name=quoted(save.strip())))
    chosen.keep()
    if name or options or save:
        say(*rules_in_force(spec, chosen.options))
    elif forget is None:
        warn(load_settings()[1])
        say(*_every_option(spec), "", _table_names(spec))


def _every_option(spec: GameSpec) -> Iterator[Text]:
    for it in spec.options:
        yield label(
            "{title} (by default {value}):", title=it.help, value=it.default
        )
        for value in it.choices or [it.default]:
            yield f"  -o {it.name}={value}"
            yield f"      {show(meaning(it, value))}"


def _table_names(spec: GameSpec) -> Text:
    if names := tuple(map(quoted, named_tables.tables_of(spec))):
        return label("Your named tables: {names:, }.", names=names)
    return label("You have no named table of this game.")
