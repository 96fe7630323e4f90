"""Moves and commands that are typed in the player's own language."""

import re
from collections.abc import Collection, Iterable

from domain.engine.moves import SHARED_MOVES, tidy
from domain.engine.players import folded
from domain.engine.spec import Table
from domain.errors import IllegalMove, MistypedMove
from domain.message import Message
from parlour.text import USUAL, language, show, writer


def as_command(line: str, commands: Collection[str]) -> str:
    """The line in English if it is, or begins with, one of the commands."""
    for reading in writer().readings(line):
        words = reading.lower().split()
        if " ".join(words) in commands or {*words[:1]} & {*commands}:
            return reading
    return line


def as_move(line: str, table: Table, view: object) -> str:
    """English always works. A line that is no move is left as it was."""
    for reading in writer().readings(line):
        try:
            if (text := tidy(reading)).lower() not in SHARED_MOVES:
                table.notation.parse(table.notation.expand(text), view)
        except MistypedMove:
            continue
        except IllegalMove:
            pass  # It is understood, and its refusal is for the rules to give.
        return reading
    return line


def as_search(text: str, names: Iterable[Message]) -> str:
    """With any of those names turned from the reader's language to English."""
    english = {folded(show(name)): str(name) for name in names if name}
    if language() == USUAL or not english:
        return text
    longest_first = sorted(english, key=len, reverse=True)
    known = rf"\b({'|'.join(map(re.escape, longest_first))})\b"
    return re.sub(known, lambda found: english[found[0]], folded(text))
