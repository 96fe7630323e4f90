"""`parlour find`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from domain.catalogue import GAMES
from domain.engine.deals import deal_title
from domain.message import label, titled
from parlour.services.deals import DealRow
from parlour.services.library import SHORT_ID, Summary
from parlour.services.search import LogSearch
from parlour.text import Text
from tui.commands.arguments import (
    PAGE,
    Json,
    Limit,
    OnlyGame,
    argument,
    described,
    option,
    the_store,
)
from tui.commands.output import played_at, print_json, say, warn, wrapped

_INDEXING = label("Older games are being indexed, which is done only once.")

_Words = Annotated[
    list[str], argument("TEXT...", label("A deal must match every word."))
]
_Player = Annotated[
    str | None,
    option("--player", "NAME", label("Only this player's games.")),
]


@described(
    label(
        "Find deals in all saved games, the newest first.\n\nSearch for what "
        "happened, a word played, a player or a pay table. End with today, "
        "yesterday, this week or last week to say when."
    ),
    "find capot last week",
    "find royal flush --player Ana --json",
)
def find(
    words: _Words,
    game: OnlyGame = None,
    player: _Player = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    most = PAGE if limit is None and not as_json else limit
    with the_store() as store:
        search = LogSearch(store, " ".join(words), game, player)
        search.on_backlog = partial(warn, _INDEXING)
        found = list(search.deals(None if most is None else most + 1))
    if as_json:
        print_json([row for _, row in found[:most]])
    elif not found:
        say(*wrapped(search.no_match))
    elif shown := found[:most]:
        say(*(line for hit in shown for line in _described(*hit)), "")
        if len(found) > len(shown):
            say(label("There are older ones too. --limit N shows more."))
        say(_how_to_open(shown[0][1]))


def _described(game: Summary, row: DealRow) -> Iterator[Text]:
    spec = GAMES[row.game]
    yield label(
        "{id}  {when}  {game}, {deal:lower}  {players:, }",
        id=row.id[:SHORT_ID],
        when=played_at(game.updated, game.transcribed),
        game=spec.title,
        deal=deal_title(spec, row.number),
        players=tuple(map(titled, game.names)),
    )
    yield from wrapped(row.summary, indent=SHORT_ID + 2)


def _how_to_open(row: DealRow) -> Text:
    return label(
        "To open the first: parlour replay {id} --deal {n}",
        id=row.id[:SHORT_ID],
        n=row.number,
    )
