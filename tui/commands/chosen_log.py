"""The log that `--db` names, for the length of one command."""

from contextvars import ContextVar
from pathlib import Path

from domain.errors import BadValue
from parlour.services.settings import log_path, typed_path

_chosen_log: ContextVar[Path | None] = ContextVar("log", default=None)


def choose_log(given: str | None) -> None:
    if given == "":
        raise BadValue("no-file", "--db needs the name of a file.")
    if given is not None:
        _chosen_log.set(typed_path(given))


def the_log_path() -> Path:
    return _chosen_log.get() or log_path()
