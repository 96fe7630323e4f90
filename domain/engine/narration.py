"""Moves and results in words. It takes entries as their viewer saw them."""

from collections.abc import Iterable, Sequence

from domain.engine.clocks import SECOND, face
from domain.engine.contracts import Standing
from domain.engine.events import (
    Abandoned,
    Event,
    Resigned,
    SharedEvent,
    TakenBack,
    TimedOut,
)
from domain.engine.moves import Entry, shown
from domain.engine.players import bot_word
from domain.engine.spec import Table
from domain.message import Figure, Message, label, listed, verbatim


def sentences(
    table: Table, entry: Entry, events: Iterable[Event] | None = None
) -> list[Message]:
    """One for each of the entry's events, or for those given of them."""
    told = entry.events if events is None else events
    return [_sentence(table, entry.seat or 0, event) for event in told]


def _sentence(table: Table, mover: int, event: Event) -> Message:
    who = table.names[mover]
    match event:
        case TakenBack(0):
            return Message(
                "taken-back", "{who} took the game back to the start.", who=who
            )
        case TakenBack(to):
            return Message(
                "taken-back",
                "{who} took the game back to move {to}.",
                who=who,
                to=to,
            )
        case Abandoned():
            return Message("abandoned", "The host abandoned the game.")
        case Resigned(seat):
            return Message("resigned", "{who} resigned.", who=table.names[seat])
        case TimedOut(seat):
            who = table.names[seat]
            return Message("timed-out", "{who} ran out of time.", who=who)
    return table.presenter.describe(event, table.names)


def miscounts(table: Table, entry: Entry) -> list[Message]:
    """The wrong scores that a transcribed entry keeps as written."""
    if table.transcriber is None:
        return []
    own = (e for e in entry.events if not isinstance(e, SharedEvent))
    return list(filter(None, map(table.transcriber.miscount, own)))


def spelt(table: Table, move: str, view: object) -> Message:
    """A move as hints and reviews name it. The view is from before it."""
    return table.notation.by_cards(move, view) or shown(move)


def help_given(table: Table, entry: Entry, before: object) -> list[Message]:
    who, said = table.names[entry.seat or 0], []
    if entry.by:
        said.append(Message("stand-in", "A bot stood in for {who}.", who=who))
    if entry.hint == "":
        said.append(Message("hinted", "{who} took a hint.", who=who))
    elif entry.hint:
        hint = spelt(table, entry.hint, before)
        said.append(
            Message("hinted", "{who} took a hint: {hint}.", who=who, hint=hint)
        )
    if entry.tried:
        said.append(
            Message(
                "warned",
                "{who} tried {move}, and the trainer warned.",
                who=who,
                move=spelt(table, entry.tried, before),
            )
        )
    return said


def clock_line(table: Table, left: Sequence[int]) -> Message:
    """`Clocks: Ana 2:59, Ivo 3:00.`"""
    each = tuple(
        label("{who:title} {time}", who=who, time=face(ms))
        for who, ms in zip(table.names, left, strict=True)
    )
    return Message("clocks", "Clocks: {each:, }.", each=each)


def time_taken(entry: Entry) -> list[Message]:
    if entry.ms is None or not entry.move:
        return []
    return [Message("took", "It took {n:,.1f} s.", n=entry.ms / SECOND)]


def score_line(table: Table, standing: Standing) -> Message:
    """`Ana 7, Ivo 4`, or a lone player's `205 credits`."""
    titled = [label("{who:title}", who=name) for name in table.names]
    return _scores(table, standing, titled)


def _scores(
    table: Table, standing: Standing, names: Sequence[object]
) -> Message:
    if len(table.sides) == 1:
        return table.spec.unit(standing.scores[0], None)
    scores = tuple(
        label(
            "{side} {score:,}",
            side=listed(names[seat] for seat in side),
            score=standing.scores[side[0]],
        )
        for side in table.sides
    )
    return label("{scores:, }", scores=scores)


def side_names(table: Table) -> list[Message]:
    """The headings of a score sheet's columns. A lone player's is the unit."""
    if len(table.sides) == 1:
        return [label("{unit:capital}", unit=table.spec.unit_name)]
    titled = [label("{who:title}", who=name) for name in table.names]
    return [
        label("{side:/}", side=tuple(titled[seat] for seat in side))
        for side in table.sides
    ]


def side_scores(table: Table, scores: Sequence[int]) -> list[str]:
    return [Figure(f"{scores[side[0]]:,}") for side in table.sides]


def result_line(table: Table, standing: Standing) -> Message:
    """How the game ended, or whose move it is."""
    names, score = table.names, _scores(table, standing, table.names)
    if standing.to_move is not None:
        who: object = names[standing.to_move]
        return Message("to-move", "{who} to move: {n}.", who=who, n=score)
    if standing.is_abandoned:
        return Message("abandoned", "The game was abandoned: {n}.", n=score)
    if len(table.sides) == 1:
        who = names[0]
        return Message(
            "left", "{who} left the table with {n}.", who=who, n=score
        )
    if not standing.winners:
        return Message("drawn", "The game was drawn: {n}.", n=score)
    who = listed(names[seat] for seat in standing.winners)
    return Message("won", "{who} won: {n}.", who=who, n=score)


def player_label(table: Table, seat: int) -> Message:
    """A bot's level means nothing in a game without choices."""
    who, level = table.names[seat], table.players[seat].bot
    if level is None:
        return label("{who:title}", who=who)
    if not table.spec.has_choices:
        return label("{who} (bot)", who=who)
    return label("{who} ({level} bot)", who=who, level=bot_word(level))


def title(table: Table) -> Message:
    """`Belote: Ana and Mila against Vera and Theo`."""
    first, *others = (
        listed(label("{who:title}", who=table.names[seat]) for seat in side)
        for side in table.sides
    )
    sides = verbatim(first)
    for other in others:
        sides = label("{one} against {other}", one=sides, other=other)
    return label("{game}: {sides}", game=table.spec.title, sides=sides)
