"""Video poker, War, Santase, Belote and Scrabble, with a log to trust.

These names are the public ones. Each is imported when it is first used, so
`import parlour` costs next to nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from parlour._shadows import check_shadows

__version__ = "2.0.0"

if TYPE_CHECKING:
    from domain.analysis.poker.odds import poker_holds, poker_return
    from domain.cards.card import NAMES, SUITS, Card, Rank, Suit
    from domain.cards.decks import BeloteDeck, Deck, SixtySixDeck, WarDeck
    from domain.cards.hands import BeloteHand, Hand, SixtySixHand, WarHand
    from domain.cards.poker_hands import (
        classify_hand,
        compare_cards,
        is_flush,
        is_royal_flush,
        is_straight,
        is_straight_flush,
        is_valid_card,
        is_valid_hand,
        sort_hand,
        to_name,
        to_suit,
    )
    from domain.errors import (
        GameMovedOn,
        IllegalMove,
        MistypedMove,
        ParlourError,
    )
    from domain.games.scrabble.board import Board
    from parlour.api.bots import run_bot, simulate, tournament
    from parlour.api.game import Game, new_game
    from parlour.api.log import Log, Result, open_log, recover
    from parlour.api.remote import RemoteGame, join
    from parlour.api.scrabble import scrabble_plays
    from parlour.api.tables import named_table, save_table
    from parlour.session.own_bots import Turn
    from parlour.session.view import View

__all__ = [
    "NAMES",
    "SUITS",
    "BeloteDeck",
    "BeloteHand",
    "Board",
    "Card",
    "Deck",
    "Game",
    "GameMovedOn",
    "Hand",
    "IllegalMove",
    "Log",
    "MistypedMove",
    "ParlourError",
    "Rank",
    "RemoteGame",
    "Result",
    "SixtySixDeck",
    "SixtySixHand",
    "Suit",
    "Turn",
    "View",
    "WarDeck",
    "WarHand",
    "__version__",
    "classify_hand",
    "compare_cards",
    "is_flush",
    "is_royal_flush",
    "is_straight",
    "is_straight_flush",
    "is_valid_card",
    "is_valid_hand",
    "join",
    "named_table",
    "new_game",
    "open_log",
    "poker_holds",
    "poker_return",
    "recover",
    "run_bot",
    "save_table",
    "scrabble_plays",
    "simulate",
    "sort_hand",
    "to_name",
    "to_suit",
    "tournament",
]

_HEAVY = {
    "domain.games.scrabble.board": "Board",
    "domain.analysis.poker.odds": "poker_holds poker_return",
    "parlour.api.game": "Game new_game",
    "parlour.api.bots": "run_bot simulate tournament",
    "parlour.session.own_bots": "Turn",
    "parlour.session.view": "View",
    "parlour.api.log": "Log Result open_log recover",
    "parlour.api.remote": "RemoteGame join",
    "parlour.api.scrabble": "scrabble_plays",
    "parlour.api.tables": "named_table save_table",
}
_LIGHT = (
    "domain.errors",
    "domain.cards.card",
    "domain.cards.hands",
    "domain.cards.decks",
    "domain.cards.poker_hands",
)

check_shadows()

if not TYPE_CHECKING:  # So that a checker still reports a mistyped name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'parlour' has no attribute {name!r}")
        heavy = [home for home in _HEAVY if name in _HEAVY[home].split()]
        homes = map(import_module, heavy or _LIGHT)
        value = next(vars(home)[name] for home in homes if name in vars(home))
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return __all__
