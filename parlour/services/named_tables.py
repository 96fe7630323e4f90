"""Sets of options that are kept under a name, for each game.

They are read from the settings each time, so that a table which is saved in a
shell is known to an app that is already open.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from domain.engine.players import check_name, folded
from domain.engine.setup import Options, Value, read_options, stored_options
from domain.engine.spec import GameSpec
from domain.errors import BadValue, ParlourError, quoted, unknown
from domain.message import Message, label, paragraph
from storage.local.settings import (
    Choices,
    NamedTables,
    load_settings,
    save_settings,
)

_UNREADABLE = Message("tables-unreadable", "No named table can be found.")


def tables_of(spec: GameSpec) -> NamedTables:
    """As they are stored: `options_of` is what checks one."""
    return load_settings()[0].tables.get(spec.name, {})


def find(spec: GameSpec, name: str) -> str | None:
    """The name as it was saved, which may be in another letter case."""
    settings, warning = load_settings()
    if warning:
        raise ParlourError(paragraph(_UNREADABLE, warning))
    return _spelling(name, settings.tables.get(spec.name, {}))


def options_of(spec: GameSpec, name: str) -> Options:
    known = _known(spec, name)
    try:
        return stored_options(spec.options, tables_of(spec)[known])
    except BadValue as error:
        said = Message(
            "bad-table", "The table {name} cannot be used.", name=quoted(known)
        )
        raise BadValue(paragraph(said, error.message)) from error


def name_for(spec: GameSpec, options: Options) -> str | None:
    """Of the table with just these options. The last one saved comes first."""
    usual = read_options(spec.options, {})
    tables = reversed(tables_of(spec).items())
    same = (name for name, own in tables if usual | own == {**usual, **options})
    return next(same, None)


def save(spec: GameSpec, name: str, options: Mapping[str, object]) -> None:
    """A name that is in use passes to the new options."""
    name, checked = (
        check_name(name.strip()),
        read_options(spec.options, options),
    )
    _store(spec, _without(name, tables_of(spec)) | {name: checked})


def forget(spec: GameSpec, name: str) -> None:
    _store(spec, _without(_known(spec, name), tables_of(spec)))


def remember_as_last(spec: GameSpec, options: Mapping[str, Value]) -> None:
    """The lobby and its dialog then start from these."""
    settings, _ = load_settings()
    last = settings.games.get(spec.name, Choices())
    games = settings.games | {spec.name: replace(last, options=dict(options))}
    if games != settings.games:
        save_settings(replace(settings, games=games))


def _known(spec: GameSpec, name: str) -> str:
    if (known := find(spec, name)) is None:
        kind = label("named table of {game}", game=spec.title)
        error = unknown(kind, name, map(quoted, tables_of(spec)))
        missing = Message("no-such-table", "{why}", why=error.message)
        raise BadValue(missing)
    return known


def _spelling(name: str, tables: NamedTables) -> str | None:
    return next((it for it in tables if folded(it) == folded(name)), None)


def _without(name: str, tables: NamedTables) -> NamedTables:
    return {it: own for it, own in tables.items() if folded(it) != folded(name)}


def _store(spec: GameSpec, own: NamedTables) -> None:
    settings, _ = load_settings()
    save_settings(replace(settings, tables=settings.tables | {spec.name: own}))
