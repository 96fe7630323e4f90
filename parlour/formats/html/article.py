"""One game as ordinary HTML: its score sheet, its moves and its review."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape

from domain.engine.deals import Deal
from domain.engine.moves import Entry
from domain.engine.narration import (
    miscounts,
    player_label,
    side_names,
    side_scores,
)
from domain.message import label, paragraph
from parlour.formats.html.scenes import packed_scenes
from parlour.formats.transcript import Transcript
from parlour.text import Text, sanitize, show


def article(game: Transcript, place: int) -> str:
    """`#move-41` is in a page's first game, and `#game-2-move-41` the next."""
    prefix = f"game-{place}-" if place > 1 else ""
    moves = _moves(game)
    items = "\n".join(
        f'<li id="{prefix}move-{seq}"{_jump(seq, moves)}>{said}'
        for seq, said in moves.items()
    )
    state = None if game.history.finished else label("Unfinished.")
    data = packed_scenes(game, moves).replace("<", "\\u003c")
    name = escaped(_deal_name(game))
    return (
        f'<article data-deal="{name}">\n<h1>{escaped(game.title)}</h1>\n'
        f'<p class="result">{escaped(paragraph(state, game.result()))}</p>\n'
        f"{_score_sheet(game, prefix)}\n"
        f'<ol class="moves">\n{items}\n</ol>\n'
        f"{_review(game)}{_particulars(game)}\n"
        f'<script type="application/json">{data}</script>\n</article>\n'
    )


def escaped(text: Text) -> str:
    return escape(sanitize(show(text)))


def _jump(seq: int, written: dict[int, str]) -> str:
    """A list counts on by itself, except past moves that are left out."""
    return "" if seq - 1 in written else f' value="{seq}"'


def _moves(game: Transcript) -> dict[int, str]:
    """What is said of each entry. Deals of one move each need no headings."""
    is_headed = any(len(deal.moves) != 1 for deal in game.deals.begun)
    moves: dict[int, str] = defaultdict(str)
    for number, entries, is_continued in game.passages():
        if is_headed:
            title = escaped(game.deals.title(number))
            moves[entries[0].seq] += f"<h2>{title}</h2>"
        for entry in entries:
            is_rest = is_continued and entry is entries[0]
            moves[entry.seq] += _move(game, entry, is_rest)
    return moves


def _move(game: Transcript, entry: Entry, is_rest: bool) -> str:
    parts = [
        escaped(paragraph(*game.sentences(entry))),
        *(_aside("miscount", said) for said in miscounts(game.table, entry)),
        _aside("timing", game.timing(entry)),
        _aside("verdict", None if is_rest else game.fault_in(entry.seq)),
        _aside("note", entry.note),
    ]
    return "".join(parts)


def _aside(kind: str, text: Text | None) -> str:
    return f'<p class="{kind}">{escaped(text)}</p>' if text else ""


def _deal_name(game: Transcript) -> Text:
    return label("{deal:capital}", deal=game.table.spec.deal_name)


def _score_sheet(game: Transcript, prefix: str) -> str:
    deals = [game.only] if game.only else game.deals.played
    headings = _deal_name(game), *side_names(game.table), label("What happened")
    rows = (
        "".join(f"<th>{escaped(it).replace('/', '/<wbr>')}" for it in headings),
        *("".join(_cells(game, deal, prefix)) for deal in deals),
    )
    table = "".join(f"<tr>{row}" for row in rows)
    sheet = f'<table class="deals">{table}</table>'
    return _folded(label("Score sheet"), sheet, " open") if deals else ""


def _cells(game: Transcript, deal: Deal, prefix: str) -> Iterator[str]:
    yield f'<td><a href="#{prefix}move-{deal.opened}">{deal.number}</a>'
    for score in side_scores(game.table, game.deals.scores(deal)):
        yield f"<td>{score}"
    yield f"<td>{escaped(game.deals.summary(deal))}"


def _review(game: Transcript) -> str:
    seats = [
        (player_label(game.table, own.seat), paragraph(*own.lines))
        for own in game.reviews
    ]
    return _folded(label("Review"), _terms(seats)) if seats else ""


def _particulars(game: Transcript) -> str:
    return _folded(label("About this game"), _terms(game.particulars()))


def _terms(pairs: Iterable[tuple[Text, Text]]) -> str:
    terms = (f"<dt>{escaped(a)}</dt><dd>{escaped(b)}</dd>" for a, b in pairs)
    return f"<dl>{''.join(terms)}</dl>"


def _folded(name: Text, body: str, state: str = "") -> str:
    return f"<details{state}><summary>{escaped(name)}</summary>{body}</details>"
