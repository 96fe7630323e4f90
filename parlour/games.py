"""Games that live in memory alone."""

from collections.abc import Iterable, Mapping, Sequence

from domain.engine.new_game import Request
from parlour.api.game import Game, fresh_id
from storage.sqlite import begin
from storage.wordlists.shelf import ShippedShelf


def new_game(
    name: str,
    seed: str | None = None,
    options: Mapping[str, object] | None = None,
    players: Sequence[str] | None = None,
    deals: Sequence[Iterable[object]] | None = None,
) -> Game:
    """A game that is dealt and waits for its first move. Nothing is saved.

    `players` are names or `bot:LEVEL`, one a seat. `deals` set the first
    deals: each is a whole deck or bag, top first.
    """
    asked = Request(name, seed, options or {}, players or (), deals or ())
    return Game(fresh_id(), begin(asked, ShippedShelf()))
