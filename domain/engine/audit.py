"""Audit of a game's moves: each is decided again, and the events compared."""

import copy
import re
from collections.abc import Iterator

import msgspec

from domain.engine import narration
from domain.engine.events import OPEN, PUBLIC, Viewer
from domain.engine.fair import unfairness
from domain.engine.history import FOLD_ERRORS, History
from domain.engine.marks import FIRST_VERSION, lacks_words
from domain.engine.moves import TIME_OUT, Entry
from domain.engine.players import is_control
from domain.engine.setup import NoWords
from domain.engine.updates import redacted, steps
from domain.errors import ParlourError, quoted
from domain.message import Message, label, paragraph

_FRESH_SEED = re.compile(r"[0-9a-f]{64}")


class Fault(msgspec.Struct, frozen=True):
    """While a game is unfinished, `message` names no card, tile or move."""

    seq: int
    message: Message
    code: str = ""
    """The message's, for JSON."""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "code", self.message.code)


class AuditWarning(Fault, frozen=True):
    """A fault that an honest record can have, so import only warns of it."""


def faults_in(history: History) -> Iterator[Fault]:
    """It stops at the first that is more than a warning."""
    for fault in _all_faults(history):
        yield fault
        if not isinstance(fault, AuditWarning):
            return


def impossible_position(seq: int) -> Message:
    return Message(
        "impossible", "Entry {seq} leaves a position that cannot be.", seq=seq
    )


def _all_faults(history: History) -> Iterator[Fault]:
    if flaw := _setup_flaw(history):
        yield Fault(0, Message("bad-setup", flaw.template))
    fair = history.setup.fair
    if fair and (flaw := unfairness(history.setup, fair)):
        yield Fault(0, flaw)
    so_far, has_strayed = History(history.table, history.setup), False
    transcribed = history.setup.transcribed
    for entry in history.entries:
        if fault := _judged(so_far, entry, history):
            has_strayed = True
            yield fault
        if has_strayed and not _can_be_shown(history, entry.seq):
            yield Fault(entry.seq, impossible_position(entry.seq))
        if transcribed:
            said = narration.miscounts(history.table, entry)
            yield from (AuditWarning(entry.seq, miscount) for miscount in said)
        so_far.follow(history)


def _setup_flaw(history: History) -> Message | None:
    setup, table = history.setup, history.table
    if not setup.options.items() <= table.options.items():
        return label("Entry 0 does not give each option in its own spelling.")
    if setup.seed is None:
        return None if table.transcriber else label("Entry 0 has no seed.")
    if setup.headers or setup.hands or setup.signatures or setup.recorded:
        return label("Entry 0 has a seed, yet claims to be from elsewhere.")
    if table.spec.word_list_option and setup.word_list is None:
        return label("Entry 0 names no word list.")
    if not setup.chosen_seed and not _FRESH_SEED.fullmatch(setup.seed):
        return label("Entry 0 passes a chosen seed off as a random one.")
    return None


def _judged(so_far: History, entry: Entry, whole: History) -> Fault | None:
    today, first = whole.table.spec.version, whole.setup.rules
    version = first if entry.rules is None else entry.rules
    if not FIRST_VERSION <= first <= version <= today:
        return Fault(entry.seq, _unknown_rules(entry.seq, version, today))
    if whole.table.time_control and (flaw := _time_flaw(so_far, entry)):
        return Fault(entry.seq, flaw)
    if (difference := _difference(so_far, entry, whole)) is None:
        return None
    if lacks_words(whole) and _fits_a_false_word(so_far, entry, whole):
        return None
    if version == today:
        return Fault(entry.seq, difference)
    excuse = label(
        "It was made under older rules (version {version}), and audit knows "
        "only today's (version {today}).",
        version=version,
        today=today,
    )
    return AuditWarning(entry.seq, paragraph(difference, excuse))


def _time_flaw(so_far: History, entry: Entry) -> Message | None:
    seq = entry.seq
    if not seq:
        return None
    if entry.ms is None:
        said = Message("untimed", "Move {n} does not say how long it took.")
    elif so_far.is_too_late(entry.ms) == (entry.move == TIME_OUT):
        return None
    elif entry.move == TIME_OUT:
        said = Message("time-left", "Move {n} is a time-out with time left.")
    else:
        said = Message("too-late", "Move {n} was made after time had run out.")
    return said.using(n=seq)


def _fits_a_false_word(so_far: History, entry: Entry, whole: History) -> bool:
    """Without the list, a verdict on a word may have gone either way."""
    doubting = copy.copy(so_far)
    doubting.rules = so_far.table.with_words(NoWords()).rules
    return _difference(doubting, entry, whole) is None


def _unknown_rules(seq: int, version: int, today: int) -> Message:
    args = {"seq": seq, "version": version, "today": today}
    if version > today:
        return Message(
            "newer-rules",
            "Entry {seq} was made under version {version} of the rules, and "
            "this Parlour has version {today}. Upgrade Parlour.",
            **args,
        )
    return Message(
        "impossible-rules",
        "Entry {seq} claims version {version} of the rules, which this game "
        "cannot have had.",
        **args,
    )


def _difference(
    so_far: History, entry: Entry, whole: History
) -> Message | None:
    try:
        if entry.seq:
            made = so_far.propose(entry.move or "", entry.seat, entry.ms or 0)
        else:
            made = History.begin(so_far.table, so_far.setup).entries[0]
    except FOLD_ERRORS as error:
        it, why = _named(entry, whole), None
        if whole.finished and isinstance(error, ParlourError):
            why = error.message
        said = Message("illegal", "{it} is against the rules.", it=it)
        return paragraph(said, why)
    is_alike = made.events == entry.events and made.seat == entry.seat
    if is_alike and made.move == entry.move:
        return None
    it = _named(entry, whole)
    if is_alike:
        return Message(
            "misspelt", "{it} is not spelt as the log spells it.", it=it
        )
    if whole.setup.transcribed:
        return Message(
            "differs", "{it} records what the rules do not give.", it=it
        )
    return Message(
        "differs",
        "{it} records what the seed and the rules do not give.",
        it=it,
    )


def _named(entry: Entry, whole: History) -> Message:
    if entry.seq == 0:
        return label("Entry 0, the opening,")
    if whole.finished:
        return label("Move {n}, {move},", n=entry.seq, move=quoted(entry.move))
    return label("Move {n}", n=entry.seq)


def _can_be_shown(history: History, seq: int) -> bool:
    """Events that today's rules do not vouch for must at least replay."""
    viewers: list[Viewer] = [*range(history.table.seats), PUBLIC, OPEN]
    try:
        said = "".join(_shown(history, seq, viewer) for viewer in viewers)
    except FOLD_ERRORS:
        return False
    return not any(map(is_control, said))


def _shown(history: History, seq: int, viewer: Viewer) -> str:
    """Draws each step of an entry, and returns all that is said of it."""
    table, entry = history.table, redacted(history, seq, viewer)
    for step in steps(history, seq, viewer, every_trick=True):
        table.presenter.picture(step.view, table.names)
    result = narration.result_line(table, history.standing(seq))
    return (
        f"{entry.move} {paragraph(*narration.sentences(table, entry), result)}"
    )
