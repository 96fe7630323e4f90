"""`--rules NAME` and `-o`, for every command that starts a game."""

from collections.abc import Iterable
from typing import Annotated

from domain.catalogue import spec_of
from domain.engine.players import check_name
from domain.engine.setup import read_options
from domain.errors import BadValue, ParlourError, quoted
from domain.message import Message, label
from parlour.services import named_tables
from tui.commands import completion
from tui.commands.arguments import option
from tui.commands.output import warn

GameOptions = Annotated[
    list[str] | None,
    option(
        "--option -o",
        "KEY=VALUE",
        label("An option of the game."),
        autocompletion=completion.game_options,
    ),
]
RulesName = Annotated[
    str | None,
    option(
        "--rules",
        "NAME",
        label("A named table's options. A new name saves those of -o."),
        autocompletion=completion.named_tables,
    ),
]
SAVED = Message("table-saved", "These options are saved as the table {name}.")


class ChosenRules:
    """`options` are a named table's, under those that were given one by one.

    Nothing is saved until `keep`, so a command that is refused saves nothing.
    """

    def __init__(
        self, game: str, name: str | None, pairs: Iterable[str] | None
    ) -> None:
        self.spec, self._name, given = spec_of(game), name, read_pairs(pairs)
        self._new_name, named = None, {}
        if (
            name is not None
            and given
            and not named_tables.find(self.spec, name)
        ):
            self._new_name = check_name(name.strip())
        elif name is not None:
            named = dict(named_tables.options_of(self.spec, name))
        self.options = read_options(self.spec.options, named | given)

    def keep(self, as_last: bool = False) -> None:
        """Once the game has begun, which a failure here does not stop."""
        try:
            if self._new_name is not None:
                named_tables.save(self.spec, self._new_name, self.options)
                warn(SAVED.using(name=quoted(self._new_name)))
            if as_last and self._name is not None:
                named_tables.remember_as_last(self.spec, self.options)
        except ParlourError as error:
            warn(error.message)


def read_pairs(given: Iterable[str] | None) -> dict[str, str]:
    pairs = {}
    for pair in given or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadValue(
                "bad-pair",
                "Write an option as KEY=VALUE, not {it}.",
                it=quoted(pair),
            )
        pairs[key.strip().lower()] = value
    return pairs
