"""One page that steps through games on a drawn table, and needs nothing else.

The moves are written as ordinary HTML, so they can be read without scripts.
`page.js` draws each game's table from the scenes that follow its moves.
"""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import chain, count, islice
from string import Template

from domain.message import homonym, label, plural
from parlour.formats.html.article import article, escaped
from parlour.formats.transcript import Transcript
from parlour.text import Text, language

_WORDS = {
    "game": label("Game"),
    "table": label("The table"),
    "steps": label("Steps"),
    "start": homonym("of a replay", "Start"),
    "back": label("Back"),
    "autoplay": label("Autoplay"),
    "next": label("Next"),
    "end": label("End"),
    "count": label("move {n} of {last}", n="%1", last="%2"),
    "blank": label("blank"),
    "hidden": plural(1, "face down", "{n} face down"),
}


def write(games: Iterable[Transcript]) -> Iterator[str]:
    games = iter(games)
    first = list(islice(games, 2))
    title = first[0].title if len(first) == 1 else label("Saved games")
    head, foot = _page(title).split("<!-- games -->")
    yield head
    yield from map(article, chain(first, games), count(1))
    yield foot


def _page(title: Text) -> str:
    """Its policy lets the browser run this script alone, and fetch nothing."""
    style = _asset("page.css") + _asset("pieces.css")
    script = _asset("table.js") + _asset("page.js")
    return Template(_asset("page.html")).substitute(
        {name: escaped(word) for name, word in _WORDS.items()},
        language=language(),
        title=escaped(title),
        style=style,
        script=script,
        style_hash=_digest(style),
        script_hash=_digest(script),
    )


def _asset(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")


def _digest(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
