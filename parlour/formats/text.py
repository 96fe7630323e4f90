"""Games in sentences, with the table as it was left."""

from collections.abc import Iterable, Iterator

from domain.engine.events import Beat
from domain.engine.moves import Entry
from domain.engine.narration import miscounts
from domain.engine.updates import beats_of
from domain.errors import BadValue
from domain.message import label
from parlour.formats.drawing import Drawing
from parlour.formats.transcript import Transcript
from parlour.text import sanitize

_MARGIN = 6


def write(games: Iterable[Transcript]) -> Iterator[str]:
    for number, game in enumerate(games):
        text = sanitize("\n".join(game_lines(game, Drawing())))
        yield f"\n\n{text}\n" if number else f"{text}\n"


def game_lines(game: Transcript, drawing: Drawing) -> Iterator[str]:
    yield from heading(game, drawing)
    for entry in game.entries():
        if entry.seq == 0 or Beat.DEAL in beats_of(entry.events[:1]):
            yield ""
        yield from move_lines(game, entry, drawing)
    yield from table_lines(game, game.last_seq, drawing)


def heading(game: Transcript, drawing: Drawing) -> Iterator[str]:
    show = drawing.show
    yield show(game.title)
    for name, text in game.particulars():
        yield from _hanging(f"{show(name)}: ", show(text).splitlines())


def move_lines(
    game: Transcript, entry: Entry, drawing: Drawing
) -> Iterator[str]:
    """The entry's number, and beside it all that is said of the move."""
    told = game.sentences(entry)
    told += [
        label("Miscount: {it}", it=it) for it in miscounts(game.table, entry)
    ]
    said = list(map(drawing.show, told))
    if entry.note:
        said += _hanging(
            f"{drawing.show(label('Note'))}: ", entry.note.splitlines()
        )
    return _hanging(f"{entry.seq}. ".rjust(_MARGIN), said)


def position_lines(
    game: Transcript, move: int | None, drawing: Drawing
) -> list[str]:
    """A move, by default the last, and the table after it."""
    seq = game.last_seq if move is None else move
    if not 0 <= seq <= game.last_seq:
        raise BadValue(
            "no-such-move",
            "There is no move {seq}. Choose from 0 to {last}.",
            seq=seq,
            last=game.last_seq,
        )
    return [
        *move_lines(game, game.entry(seq), drawing),
        *table_lines(game, seq, drawing),
    ]


def table_lines(game: Transcript, seq: int, drawing: Drawing) -> list[str]:
    picture = drawing.picture(game.picture(seq))
    return ["", *picture, "", drawing.show(game.result(seq))]


def _hanging(lead: str, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield (lead + line).rstrip()
        lead = " " * len(lead)
