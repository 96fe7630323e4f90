"""Marks: what is unusual about a game, though not wrong."""

from collections.abc import Sequence

from domain.engine.history import History
from domain.engine.moves import ABANDON, TAKE_BACK, Entry
from domain.engine.setup import Setup
from domain.message import label

FIRST_VERSION = 1
"""Of any game's rules."""

MARKS = {
    "chosen-seed": label(
        "Somebody chose the seed, and so could know the deals."
    ),
    "set-deal": label("Somebody set the order of the cards or tiles."),
    "fork": label("It was copied from a position in another game."),
    "taken-back": label("A move was taken back."),
    "transcribed": label(
        "It was played elsewhere, so its draws cannot be checked."
    ),
    "hinted": label("A move was made after a hint, or the trainer's warning."),
    "abandoned": label("Its host gave it up, so it has no winner."),
    "shared-seed": label(
        "Its seed was made from a share of every player's machine."
    ),
    "older-rules": label(
        "It was played under an earlier version of the rules."
    ),
    "words-unchecked": label(
        "Its word list is not here, so no word was looked up."
    ),
}


def lasting_marks(setup: Setup, entries: Sequence[Entry]) -> tuple[str, ...]:
    """The marks that the entries alone decide. Statistics keep these apart."""
    earned = {
        "chosen-seed": setup.chosen_seed,
        "set-deal": setup.deals,
        "fork": setup.parent,
        "taken-back": not setup.recorded
        and any(entry.move == TAKE_BACK for entry in entries),
        "transcribed": setup.transcribed,
        "hinted": any(entry.is_helped for entry in entries),
        "abandoned": entries[-1].move == ABANDON,
    }
    return tuple(mark for mark, is_earned in earned.items() if is_earned)


def marks_of(history: History) -> tuple[str, ...]:
    """Also those that depend on this version of Parlour and its word lists."""
    today = history.table.spec.version
    earned = {
        "shared-seed": bool(history.setup.fair),
        "older-rules": FIRST_VERSION <= min(versions(history)) < today,
        "words-unchecked": lacks_words(history),
    }
    passing = (mark for mark, is_earned in earned.items() if is_earned)
    return (*lasting_marks(history.setup, history.entries), *passing)


def versions(history: History) -> set[int]:
    """The versions of the rules that have judged this game."""
    later = {entry.rules for entry in history.entries}
    return {history.setup.rules, *(n for n in later if n is not None)}


def lacks_words(history: History) -> bool:
    table = history.table
    return bool(table.spec.word_list_option) and table.words is None
