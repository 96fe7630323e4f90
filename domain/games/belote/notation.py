"""Belote's moves, to and from their notation."""

import msgspec

from domain.cards.card import squeezed
from domain.engine.contracts import AnyRules, Notation
from domain.engine.moves import shown
from domain.engine.tricks import AnnouncedPlay, Play, read_play
from domain.errors import MistypedMove, quoted
from domain.games.belote.contracts import LADDER, Contract
from domain.message import Message, Typed, either, label, paragraph


class Pass(msgspec.Struct, frozen=True, tag="pass"):
    def __str__(self) -> str:
        return "pass"


class Bid(msgspec.Struct, frozen=True, tag="bid"):
    contract: Contract

    def __str__(self) -> str:
        return f"bid {self.contract}"


class Double(msgspec.Struct, frozen=True, tag="double"):
    def __str__(self) -> str:
        return "double"


class Redouble(msgspec.Struct, frozen=True, tag="redouble"):
    def __str__(self) -> str:
        return "redouble"


class Declare(msgspec.Struct, frozen=True, tag="declare"):
    """Announces all of a hand's runs and carres. The turn stays."""

    def __str__(self) -> str:
        return "declare"


Call = Pass | Bid | Double | Redouble
Command = Call | Declare | Play
BELOTE = "belote"
"""The word that follows a card, to call one."""
CALLS: tuple[Call, ...] = (Pass(), *map(Bid, LADDER), Double(), Redouble())


_CONTRACTS = either(Typed(str(contract)) for contract in LADDER)
_NO_CONTRACT = Message("not-a-contract", "{it} is not a contract. Bid {all}.")
_MAY_DECLARE = Message(
    "may-declare",
    "Type declare before your card, or your declarations are lost.",
)
_MAY_CALL = Message("may-call-belote", "To call a belote, type {moves}.")


class BeloteNotation(Notation[AnyRules]):
    reads_view = False
    words = (
        *("pass", "bid", "double", "redouble", "play", "declare", "belote"),
        *("clubs", "diamonds", "hearts", "spades", "no-trumps", "all-trumps"),
    )
    help = label(
        "Type pass, double, redouble, bid and then {contracts}, or play and "
        "then a card's rank and suit.",
        contracts=_CONTRACTS,
    )

    def parse(self, text: str, view: object) -> Command:
        if not text.startswith("play "):
            if call := _BY_SPELLING.get(_key(text)):
                return call
            if text.lower() == str(Declare()):
                return Declare()
            verb, _, rest = text.partition(" ")
            if verb.lower() == "bid" and rest:
                raise MistypedMove(
                    _NO_CONTRACT.using(it=quoted(rest), all=_CONTRACTS)
                )
        return read_play(text, self.help, BELOTE)

    def reminder(self, view: object) -> Message:
        moves = self.rules.legal(view)
        calls = [shown(str(m)) for m in moves if isinstance(m, AnnouncedPlay)]
        return paragraph(
            _MAY_DECLARE if Declare() in moves else None,
            _MAY_CALL.using(moves=either(calls)) if calls else None,
        )


def _key(text: str) -> str:
    return squeezed(text).replace("-", "")


def _spellings(call: Call) -> list[str]:
    if not isinstance(call, Bid):
        return [str(call)]
    name, trump = str(call.contract), call.contract.trump
    initials = "".join(word[0] for word in name.split("-"))
    words = [name, name.removesuffix("s"), *([trump.sign] if trump else [])]
    return [*words, *(f"bid {word}" for word in [*words, initials])]


_BY_SPELLING = {
    _key(spelling): call for call in CALLS for spelling in _spellings(call)
}
