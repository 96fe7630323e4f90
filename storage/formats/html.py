"""One page that steps through games on a drawn table, and needs nothing else.

The moves are written as ordinary HTML, so they can be read without scripts.
`page/page.js` draws each game's table from the scenes that follow its moves.
"""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import chain, islice
from string import Template

from domain.engine.events import Beat
from domain.engine.moves import Entry
from domain.engine.narration import (
    help_given,
    miscounts,
    result_line,
    sentences,
)
from parlour.text import sanitize
from storage.formats.scenes import scenes
from storage.formats.telling import Telling


def write(games: Iterable[Telling]) -> Iterator[str]:
    games = iter(games)
    first = list(islice(games, 2))
    title = first[0].title if len(first) == 1 else "Saved games"
    head, foot = _page(title).split("<!-- games -->")
    yield head
    yield from map(_article, chain(first, games))
    yield foot


def _page(title: str) -> str:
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
    return (files("storage.formats") / "page" / name).read_text("utf-8")


def _digest(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _article(game: Telling) -> str:
    particulars = "".join(
        f"<dt>{_text(label)}</dt><dd>{_text(text)}</dd>"
        for label, text in game.particulars()
    )
    moves = "\n".join(_move(game, entry) for entry in game.history.entries)
    ending = "Unfinished. " * (not game.history.finished)
    ending += result_line(game.history)
    data = scenes(game).replace("<", "\\u003c")
    return (
        f"<article>\n<h1>{_text(game.title)}</h1>\n"
        f'<p class="result">{_text(ending)}</p>\n'
        f'<ol class="moves" start="0">\n{moves}\n</ol>\n'
        f"<details><summary>About this game</summary><dl>{particulars}</dl>"
        f'</details>\n<script type="application/json">{data}</script>\n'
        "</article>\n"
    )


def _move(game: Telling, entry: Entry) -> str:
    said = help_given(game.history, entry, game.viewer)
    said += sentences(game.history, entry, game.viewer)
    parts = [
        _text(" ".join(said)),
        *(_aside("miscount", text) for text in miscounts(game.history, entry)),
        _aside("note", game.note(entry)),
    ]
    deals = any(event.beat is Beat.DEAL for event in entry.events)
    opening = '<li class="deal">' if deals else "<li>"
    return f"{opening}{''.join(parts)}</li>"


def _aside(kind: str, text: str) -> str:
    return f'<p class="{kind}">{_text(text)}</p>' if text else ""


def _text(text: str) -> str:
    return escape(sanitize(text))
