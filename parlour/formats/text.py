"""Games in sentences, a deal at a time, with the table as it was left."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from domain.engine.moves import Entry
from domain.engine.narration import miscounts, player_label
from domain.message import label
from parlour.formats.drawing import Drawing
from parlour.formats.transcript import Passage, Transcript
from parlour.text import sanitize

_MARGIN = 6


def write(games: Iterable[Transcript]) -> Iterator[str]:
    for number, game in enumerate(games):
        text = sanitize("\n".join(game_lines(game, Drawing())))
        yield f"\n\n{text}\n" if number else f"{text}\n"


def game_lines(
    game: Transcript, drawing: Drawing, from_deal: int = 1
) -> Iterator[str]:
    yield from heading(game, drawing)
    passages = list(game.passages())
    for passage in dropwhile(lambda it: it.number < from_deal, passages):
        yield from _deal_lines(game, passage, drawing)
    yield from table_lines(game, passages[-1].entries[-1].seq, drawing)
    for own in game.reviews:
        who = player_label(game.table, own.seat)
        yield from ("", drawing.show(label("Review of {who}", who=who)))
        yield from (f"  {drawing.show(line)}" for line in own.lines)


def _deal_lines(
    game: Transcript, passage: Passage, drawing: Drawing
) -> Iterator[str]:
    yield from ("", drawing.show(game.deals.title(passage.number)))
    entries = iter(passage.entries)
    if passage.is_continued:
        dealing = map(drawing.show, game.sentences(next(entries)))
        yield from _hanging(" " * _MARGIN, dealing)
    for entry in entries:
        yield from move_lines(game, entry, drawing)
    yield drawing.show(game.score(passage.entries[-1].seq))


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
    told += filter(None, [game.timing(entry)])
    if fault := game.fault_in(entry.seq):
        told.append(label("Review: {it}", it=fault))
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
    game.saved.check_move(seq)
    return [
        *move_lines(game, game.entry(seq), drawing),
        *table_lines(game, seq, drawing),
    ]


def start_lines(game: Transcript, number: int, drawing: Drawing) -> list[str]:
    """The table as a deal begins, with nothing of the deal before."""
    start = game.deals.numbered(number).start
    title = drawing.show(game.deals.title(number))
    return [title, *table_lines(game, start, drawing)]


def table_lines(game: Transcript, seq: int, drawing: Drawing) -> list[str]:
    picture = drawing.picture(game.picture_of(game.steps(seq)[-1].view))
    return ["", *picture, "", drawing.show(game.result(seq))]


def _hanging(lead: str, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield (lead + line).rstrip()
        lead = " " * len(lead)
