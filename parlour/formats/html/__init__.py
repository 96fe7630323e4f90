"""One page that steps through games on a drawn table, and needs nothing else.

The moves are written as ordinary HTML, so they can be read without scripts.
`page.js` draws each game's table from the scenes that follow its moves.
"""

import base64
import hashlib
from collections.abc import Hashable, Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import chain, islice
from string import Template

import msgspec

from domain.cards.card import Card
from domain.engine.events import Beat
from domain.engine.moves import Entry
from domain.engine.narration import (
    miscounts,
    sentences,
)
from domain.engine.updates import beats_of, steps
from domain.message import Message, label, paragraph, verbatim
from parlour.formats.transcript import Transcript
from parlour.text import Text, sanitize, show


def write(games: Iterable[Transcript]) -> Iterator[str]:
    games = iter(games)
    first = list(islice(games, 2))
    title = first[0].title if len(first) == 1 else label("Saved games")
    head, foot = _page(title).split("<!-- games -->")
    yield head
    yield from map(_article, chain(first, games))
    yield foot


def _page(title: Text) -> str:
    """Its policy lets the browser run this script alone, and fetch nothing."""
    style = _asset("page.css") + _asset("pieces.css")
    script = _asset("table.js") + _asset("page.js")
    return Template(_asset("page.html")).substitute(
        title=_text(title),
        style=style,
        script=script,
        style_hash=_digest(style),
        script_hash=_digest(script),
    )


def _asset(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")


def _digest(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _article(game: Transcript) -> str:
    particulars = "".join(
        f"<dt>{_text(name)}</dt><dd>{_text(text)}</dd>"
        for name, text in game.particulars()
    )
    moves = "\n".join(_move(game, entry) for entry in game.entries())
    state = None if game.history.finished else label("Unfinished.")
    data = _scenes(game).replace("<", "\\u003c")
    return (
        f"<article>\n<h1>{_text(game.title)}</h1>\n"
        f'<p class="result">{_text(paragraph(state, game.result()))}</p>\n'
        f'<ol class="moves" start="0">\n{moves}\n</ol>\n'
        f"<details><summary>{_text(label('About this game'))}</summary>"
        f"<dl>{particulars}</dl></details>\n"
        f'<script type="application/json">{data}</script>\n</article>\n'
    )


def _move(game: Transcript, entry: Entry) -> str:
    parts = [
        _text(paragraph(*game.sentences(entry))),
        *(_aside("miscount", said) for said in miscounts(game.table, entry)),
        _aside("note", entry.note or ""),
    ]
    is_deal = Beat.DEAL in beats_of(entry.events)
    opening = '<li class="deal">' if is_deal else "<li>"
    return f"{opening}{''.join(parts)}</li>"


def _aside(kind: str, text: Text) -> str:
    return f'<p class="{kind}">{_text(text)}</p>' if text else ""


def _text(text: Text) -> str:
    return escape(sanitize(show(text)))


class _Pool:
    """Little changes from one scene to the next, so each value is written once.

    In `items`, an array lists the places of earlier items.
    """

    def __init__(self) -> None:
        self.items: list[object] = []
        self._places: dict[Hashable, int] = {}

    def add(self, value: Hashable) -> int:
        """Its place. A struct is the array of its fields, a card its face."""
        value = show(value) if isinstance(value, Message) else value
        place = self._places.get(value)
        if place is None:
            self.items.append(self._written(value))
            place = self._places[value] = len(self.items) - 1
        return place

    def _written(self, value: object) -> object:
        if isinstance(value, msgspec.Struct):
            value = msgspec.structs.astuple(value)
        if isinstance(value, tuple):
            return list(map(self.add, value))
        if isinstance(value, bool):
            return int(value)
        return value.short if isinstance(value, Card) else value


def _scenes(game: Transcript) -> str:
    """The last item is `[names, near seat, scenes]`."""
    pool, near = _Pool(), game.viewer if isinstance(game.viewer, int) else 0
    scenes = (s for entry in game.entries() for s in _scenes_of(game, entry))
    pool.add((tuple(map(verbatim, game.table.names)), near, tuple(scenes)))
    return msgspec.json.encode(pool.items).decode()


def _scenes_of(game: Transcript, entry: Entry) -> Iterator[Hashable]:
    """A whole move has no caption, since the page has its words."""
    table, stages = game.table, steps(game.history, entry.seq, game.viewer)
    for step in stages:
        said = (
            paragraph(*sentences(table, entry, step.events))
            if stages[1:]
            else None
        )
        to_move = step.standing.to_move if step is stages[-1] else None
        seats = step.standing.scores, to_move, step.standing.winners
        yield (
            entry.seq,
            said,
            table.presenter.picture(step.view, table.names),
            seats,
        )
