"""Where players declare for themselves, no bot leaves anything unsaid."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.engine.contracts import Ranked
from domain.engine.tricks import AnnouncedPlay, Play
from domain.games.belote.announcing import undeclared
from domain.games.belote.notation import BELOTE, Command, Declare
from domain.games.belote.view import View
from domain.message import Message, label, listed, paragraph

Ranking = list[Ranked[Command]]
_ANNOUNCEMENTS = frozenset({Declare, AnnouncedPlay})


def outspoken(moves: Sequence[Command]) -> Sequence[Command]:
    """The moves that lose no declaration and no belote."""
    if _ANNOUNCEMENTS.isdisjoint(map(type, moves)):
        return moves
    if Declare() in moves:
        return [Declare()]
    return [move for move in moves if _call_for(move, moves) is None]


def with_announcements(
    cards: Ranking, view: View, moves: Sequence[Command]
) -> Ranking:
    """A ranking of plain cards, with each announcement before its silence."""
    if len(cards) == len(moves):
        return cards
    ranked = [way for card in cards for way in _ways_to_play(card, moves)]
    if Declare() not in moves:
        return ranked
    held = listed(
        label("a {it}", it=own.name)
        for own in undeclared(view, view.to_move or 0)
    )
    why = label("announces {held}", held=held)
    silent = (_without_declaring(move, held) for move in ranked)
    return [Ranked(Declare(), ranked[0].value, why=why), *silent]


def _call_for(move: Command, moves: Sequence[Command]) -> Play | None:
    """The same card with its belote, if the move leaves one uncalled."""
    if type(move) is not Play:
        return None
    call = AnnouncedPlay(move.card, BELOTE)
    return call if call in moves else None


def _ways_to_play(
    card: Ranked[Command], moves: Sequence[Command]
) -> Iterator[Ranked[Command]]:
    if (call := _call_for(card.command, moves)) is None:
        yield card
        return
    why = label("calls a belote, and {does}", does=card.why)
    yield replace(card, command=call, why=why)
    why = label("loses a belote, and {does}", does=card.why)
    lost = Message(
        "forgot-belote",
        "The belote in {suit} was not called.",
        suit=call.card.suit,
    )
    yield replace(card, why=why, oversight=lost)


def _without_declaring(move: Ranked[Command], held: Message) -> Ranked[Command]:
    why = label("{does}, without declaring", does=move.why)
    lost = Message(
        "forgot-declaration", "The hand had {held} to declare.", held=held
    )
    return replace(move, why=why, oversight=paragraph(lost, move.oversight))
