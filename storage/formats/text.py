"""Games in sentences, with the table as it was left."""

from collections.abc import Iterable, Iterator

from domain.engine.events import Beat
from domain.engine.moves import Entry
from domain.engine.narration import (
    help_given,
    miscounts,
    result_line,
    sentences,
)
from parlour.text import sanitize
from storage.formats.drawing import Drawing
from storage.formats.telling import Telling

_MARGIN = 6


def write(games: Iterable[Telling]) -> Iterator[str]:
    for number, game in enumerate(games):
        lines = transcript(game, Drawing())
        yield "\n\n" * (number > 0) + sanitize("\n".join(lines)) + "\n"


def transcript(game: Telling, drawing: Drawing) -> Iterator[str]:
    yield from heading(game)
    for entry in game.history.entries:
        is_deal = any(event.beat is Beat.DEAL for event in entry.events[:1])
        yield from [""] * (is_deal or entry.seq == 0)
        yield from move_lines(game, entry)
    yield from ["", *drawing.picture(game.picture())]
    yield from ["", result_line(game.history)]


def heading(game: Telling) -> Iterator[str]:
    yield game.title
    for label, text in game.particulars():
        yield from _hanging(f"{label}: ", text.splitlines())


def move_lines(game: Telling, entry: Entry) -> Iterator[str]:
    """The entry's number, and beside it all that is said of the move."""
    said = help_given(game.history, entry, game.viewer)
    said += sentences(game.history, entry, game.viewer)
    said += [f"Miscount: {line}" for line in miscounts(game.history, entry)]
    said += _hanging("Note: ", game.note(entry).splitlines())
    return _hanging(f"{entry.seq}. ".rjust(_MARGIN), said)


def _hanging(lead: str, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield (lead + line).rstrip()
        lead = " " * len(lead)
