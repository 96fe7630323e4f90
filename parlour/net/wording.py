"""A remote table's terms, places and proposals in words."""

from collections.abc import Iterator

from domain.catalogue import GAMES, spec_of
from domain.engine.players import bot_title
from domain.engine.rules_in_force import rules_in_force
from domain.message import Message, label, listed, plural, verbatim
from parlour.net import wire
from parlour.net.guest import Guest


def place_in_words(place: wire.Place) -> Message:
    if place.bot:
        return bot_title(place.bot)
    if place.name is None:
        return label("(free)")
    return (
        verbatim(place.name)
        if place.is_here
        else label("{who} (away)", who=place.name)
    )


def listing_in_words(table: wire.ListedTable) -> Message:
    game = GAMES[table.game].title if table.game in GAMES else table.game
    return label(
        "{game}: {places:, }",
        game=game,
        places=tuple(map(place_in_words, table.places)),
    )


def terms_in_words(guest: Guest) -> Iterator[Message]:
    """Once there are terms, it is they that are read out."""
    said = guest.room.terms or guest.room
    yield label("Hints are allowed.") if said.hints else label("No hints.")
    yield (
        label("Take-backs, if all agree.")
        if said.take_backs
        else label("No take-backs.")
    )
    if (terms := guest.room.terms) and terms.host_seats:
        yield label(
            "The machine that deals belongs to {who}.",
            who=listed(
                terms.players[n].name
                for n in terms.host_seats
                if n < len(terms.players)
            ),
        )
    if (
        guest.table
        and guest.table.spec.word_list_option
        and not guest.table.words
    ):
        yield label("You lack its word list, so the host alone checks words.")
    if (
        guest.must_agree
        and guest.witness
        and (count := guest.witness.abandoned_starts)
    ):
        yield plural(
            count,
            "This host has abandoned {n} start after it had your share.",
            "This host has abandoned {n:,} starts after it had your share.",
        )
    yield from rules_in_force(spec_of(said.game), said.options)


def proposal_in_words(room: wire.RoomState, asked: wire.Proposal) -> Message:
    question = {
        "take-back": label("{who} asks to take a move back."),
        "stand-in": label("{who} is away. Shall a bot play for them?"),
        "rematch": label("{who} asks for a rematch."),
    }[asked.kind]
    names = [place.name for place in room.places[asked.seat : asked.seat + 1]]
    return Message(asked.kind, question.template, who=tuple(names))


LINE_LOST = Message("line-lost", "The line to the host is lost. Trying again…")
