"""The games. Each is imported when it is first played or read."""

import pkgutil

import msgspec

from domain.errors import unknown
from domain.play.history import History
from domain.play.opening import Request, open_game
from domain.play.rules import AnyRules
from domain.play.words import Shelf


class Listing(msgspec.Struct, frozen=True):
    title: str
    blurb: str
    rules: str
    """`module:Class`"""


GAMES = {
    "poker": Listing(
        "Video poker", "Five cards, one draw", "domain.poker.rules:Poker"
    ),
    "war": Listing("War", "Pure luck, head on", "domain.war.rules:War"),
    "santase": Listing(
        "Santase", "A duel to 66", "domain.santase.rules:Santase"
    ),
    "belote": Listing(
        "Belote", "Bid, with a partner", "domain.belote.rules:Belote"
    ),
    "scrabble": Listing(
        "Scrabble", "Words on a board", "domain.scrabble.rules:Scrabble"
    ),
}


def rules_of(game: str) -> type[AnyRules]:
    if str(game) not in GAMES:
        raise unknown("game", game, GAMES)
    kind: type[AnyRules] = pkgutil.resolve_name(GAMES[game].rules)
    return kind


def begin(asked: Request, shelf: Shelf) -> History:
    """A new game, dealt and waiting for its first move."""
    return open_game(rules_of(asked.game), asked, shelf)
