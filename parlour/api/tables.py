"""Named tables, as `--rules` knows them."""

from collections.abc import Mapping

from domain.catalogue import spec_of
from parlour.services import named_tables


def named_table(game: str, name: str) -> dict[str, int | str]:
    """Every option of that table, as `new_game` and `simulate` take them."""
    return dict(named_tables.options_of(spec_of(game), name))


def save_table(game: str, name: str, options: Mapping[str, object]) -> None:
    """Keeps them in the settings, in place of any table of that name."""
    named_tables.save(spec_of(game), name, options)
