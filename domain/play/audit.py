"""Audit of a game's moves: each is decided again, and the events compared."""

import re
from collections.abc import Iterator

import msgspec

from domain.errors import ParlourError, quoted
from domain.play import narration
from domain.play.history import MISFITS, Entry, History
from domain.play.marks import FIRST_VERSION
from domain.play.players import is_control
from domain.play.steps import steps_of
from domain.play.viewers import OPEN, PUBLIC, Viewer

_FRESH_SEED = re.compile(r"[0-9a-f]{64}")


class Fault(msgspec.Struct, frozen=True):
    """While a game is unfinished, `message` names no card, tile or move."""

    seq: int
    message: str


class Blemish(Fault, frozen=True):
    """A fault that an honest record can have, so import only warns of it."""


def faults_in(history: History) -> Iterator[Fault]:
    """It stops at the first that is more than a blemish."""
    for fault in _all_faults(history):
        yield fault
        if not isinstance(fault, Blemish):
            return


def _all_faults(history: History) -> Iterator[Fault]:
    if flaw := _setup_flaw(history):
        yield Fault(0, flaw)
    so_far, has_strayed = History(history.rules, history.setup), False
    transcribed = history.setup.transcribed
    for entry, position in zip(history.entries, history.positions, strict=True):
        if fault := _judged(so_far, entry, history):
            has_strayed = True
            yield fault
        if has_strayed and not _can_be_shown(history, entry):
            message = f"Entry {entry.seq} leaves a position that cannot be."
            yield Fault(entry.seq, message)
        if transcribed:
            said = narration.miscounts(history, entry)
            yield from (Blemish(entry.seq, miscount) for miscount in said)
        so_far.entries.append(entry)
        so_far.positions.append(position)


def _setup_flaw(history: History) -> str | None:
    setup = history.setup
    if setup.options != history.rules.options:
        return "Entry 0 does not list every option in its own spelling."
    if setup.seed is None:
        is_possible = history.rules.can_be_transcribed
        return None if is_possible else "Entry 0 has no seed."
    if setup.headers or setup.hands:
        return "Entry 0 has a seed, yet claims to be from elsewhere."
    needs_words = any(o.names_word_list for o in history.rules.offered)
    if needs_words and setup.word_list is None:
        return "Entry 0 names no word list."
    if not setup.chosen_seed and not _FRESH_SEED.fullmatch(setup.seed):
        return "Entry 0 passes a chosen seed off as a random one."
    return None


def _judged(so_far: History, entry: Entry, whole: History) -> Fault | None:
    seq, today = entry.seq, whole.rules.version
    version = whole.setup.rules if entry.rules is None else entry.rules
    if version > today:
        return Fault(
            seq,
            f"Entry {seq} was made under version {version} of the rules, and "
            f"this Parlour has version {today}. Upgrade Parlour.",
        )
    if version < max(FIRST_VERSION, whole.setup.rules):
        return Fault(
            seq,
            f"Entry {seq} claims version {version} of the rules, which this "
            "game cannot have had.",
        )
    difference = _difference(so_far, entry, whole)
    if difference is None:
        return None
    if version == today:
        return Fault(seq, difference)
    return Blemish(
        seq,
        f"{difference} It was made under older rules (version {version}), and "
        f"audit knows only today's (version {today}).",
    )


def _difference(so_far: History, entry: Entry, whole: History) -> str | None:
    try:
        made = _made_again(so_far, entry)
    except MISFITS as error:
        may_tell = whole.finished and isinstance(error, ParlourError)
        reason = f" {error}" if may_tell else ""
        return f"{_named(entry, whole)} is against the rules.{reason}"
    if made.events != entry.events:
        source = "rules" if whole.setup.transcribed else "seed and the rules"
        return f"{_named(entry, whole)} records what the {source} do not give."
    if made.move != entry.move:
        return f"{_named(entry, whole)} is not spelt as the log spells it."
    return None


def _made_again(so_far: History, entry: Entry) -> Entry:
    if entry.seq == 0:
        return History.begin(so_far.rules, so_far.setup).entries[0]
    return so_far.propose(entry.move or "", entry.seat)


def _named(entry: Entry, whole: History) -> str:
    if entry.seq == 0:
        return "Entry 0, the opening,"
    move = f", {quoted(entry.move)}," if whole.finished else ""
    return f"Move {entry.seq}{move}"


def _can_be_shown(history: History, entry: Entry) -> bool:
    """Events that today's rules do not vouch for must at least replay."""
    viewers: list[Viewer] = [*range(history.rules.seats), PUBLIC, OPEN]
    try:
        said = "".join(_shown(history, entry, viewer) for viewer in viewers)
    except MISFITS:
        return False
    return not any(map(is_control, said))


def _shown(history: History, entry: Entry, viewer: Viewer) -> str:
    """Draws each step of an entry, and returns all that is said of it."""
    rules, names = history.rules, history.setup.names
    for step in steps_of(history, entry.seq, every_trick=True):
        rules.picture(rules.view(step.state, viewer), names)
    move = narration.seen_move(history, entry, viewer)
    told = narration.sentences(history, entry, viewer)
    return " ".join([move, *told, narration.result_line(history, entry.seq)])
