"""A history in words, as one viewer may know it."""

from msgspec.structs import replace

from domain.play.events import Event, Resigned, TakenBack
from domain.play.history import Entry, History
from domain.play.steps import Step
from domain.play.viewers import Viewer, knows
from domain.play.wording import Names, counted, midway, together, with_signs


def seen_events(history: History, entry: Entry, viewer: Viewer) -> list[Event]:
    seen = (
        event
        if isinstance(event, TakenBack | Resigned)
        else history.rules.seen(event, viewer)
        for event in entry.events
    )
    return [event for event in seen if event is not None]


def seen_move(history: History, entry: Entry, viewer: Viewer) -> str:
    """Empty for the opening."""
    if entry.move is None or entry.seat is None:
        return ""
    if knows(viewer, entry.seat):
        return entry.move
    return history.rules.overheard(entry.move)


def sentence(history: History, entry: Entry, event: Event) -> str:
    """One of the entry's events, as `seen_events` gave it."""
    names = history.setup.names
    match event:
        case TakenBack(to):
            where = f"move {to}" if to else "the start"
            return f"{names[entry.seat or 0]} took the game back to {where}."
        case Resigned(seat):
            return f"{names[seat]} resigned."
    return history.rules.describe(event, names)


def sentences(history: History, entry: Entry, viewer: Viewer) -> list[str]:
    events = seen_events(history, entry, viewer)
    return [sentence(history, entry, event) for event in events]


def sentences_of(history: History, step: Step, viewer: Viewer) -> list[str]:
    """Only for the events that led to this step."""
    entry = history.entries[step.seq]
    events = entry.events[step.events.start : step.events.stop]
    return sentences(history, replace(entry, events=events), viewer)


def miscounts(history: History, entry: Entry) -> list[str]:
    """The wrong scores that a transcribed entry keeps as written."""
    own = (e for e in entry.events if not isinstance(e, TakenBack | Resigned))
    return [said for said in map(history.rules.miscount, own) if said]


def help_given(history: History, entry: Entry, viewer: Viewer) -> list[str]:
    """A hint names cards, so the others learn only that there was one."""
    if not entry.is_helped:
        return []
    seat = history.standing(entry.seq - 1).to_move or 0
    name = history.setup.names[seat]
    if history.rules.has_secrets and not knows(viewer, seat):
        return [f"{name} took a hint."]
    hint, tried = with_signs(entry.hint or ""), entry.tried
    return [
        *([f"{name} took a hint: {hint}."] if hint else []),
        *([f"{name} tried {tried}, and the trainer warned."] if tried else []),
    ]


def score_line(history: History, seq: int = -1) -> str:
    """`Ana 7, Ivo 4`, or a lone player's `205 credits`."""
    return _scores(history, seq, history.setup.names)


def result_line(history: History, seq: int = -1) -> str:
    """How the game ended, or whose move it is."""
    standing, names = history.standing(seq), history.setup.names
    score = _scores(history, seq, list(map(midway, names)))
    if standing.to_move is not None:
        return f"{names[standing.to_move]} to move: {score}."
    if len(history.rules.sides) == 1:
        return f"{names[0]} left the table with {score}."
    if not standing.winners:
        return f"The game was drawn: {score}."
    return f"{together(names[n] for n in standing.winners)} won: {score}."


def _scores(history: History, seq: int, names: Names) -> str:
    rules, scores = history.rules, history.standing(seq).scores
    if len(rules.sides) == 1:
        return counted(scores[0], rules.unit)
    return ", ".join(
        f"{together(names[seat] for seat in side)} {scores[side[0]]:,}"
        for side in rules.sides
    )
