"""Belote's moves, to and from their notation."""

import msgspec

from domain.cards.card import squeezed
from domain.engine.contracts import AnyRules, Notation
from domain.engine.tricks import Play, read_play
from domain.errors import MistypedMove, quoted
from domain.games.belote.contracts import LADDER, Contract
from domain.message import Message, either, fill, label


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


Call = Pass | Bid | Double | Redouble
Command = Call | Play
CALLS: tuple[Call, ...] = (Pass(), *map(Bid, LADDER), Double(), Redouble())


_CONTRACTS = either(map(str, LADDER))
_NO_CONTRACT = Message("not-a-contract", "{it} is not a contract. Bid {all}.")


class BeloteNotation(Notation[AnyRules]):
    help = label(
        "Type pass, double, redouble, bid and then {contracts}, or play and "
        "then a card's rank and suit.",
        contracts=_CONTRACTS,
    )

    def parse(self, text: str, view: object) -> Command:
        if not text.startswith("play "):
            if call := _BY_SPELLING.get(_key(text)):
                return call
            verb, _, rest = text.partition(" ")
            if verb.lower() == "bid" and rest:
                raise MistypedMove(
                    fill(_NO_CONTRACT, it=quoted(rest), all=_CONTRACTS)
                )
        return read_play(text, self.help)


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
