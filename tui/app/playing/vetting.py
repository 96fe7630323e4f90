"""What happens to a move before it is made: a check, and perhaps a question."""

from domain.engine.history import History
from domain.engine.moves import RESIGN, TAKE_BACK, Entry
from domain.errors import IllegalMove
from tui.app.playing.director import Director
from tui.app.playing.waiting import Wait
from tui.app.requests import Question
from tui.app.tables.table import AnyTable

_FIRST_TAKE_BACK = Question(
    "A take-back stays in the log, and statistics then keep this game apart. "
    "The same cards or tiles will come again.",
    "Take back",
)


def propose(move: str, history: History, director: Director) -> Entry:
    """Resigning and taking back may be done out of turn."""
    words = " ".join(move.lower().split())
    if words in (TAKE_BACK, RESIGN):
        return history.propose(move, _asker(words, history, director))
    if director.wait is Wait.PAUSE:
        director.proceed()
    if director.wait not in (Wait.PLAYER, Wait.OVER):
        status = director.waiting.status
        raise IllegalMove(f"It is not your move yet. {status}")
    return history.propose(move)


def second_thought(
    entry: Entry, history: History, table: AnyTable
) -> Question | None:
    if entry.move == RESIGN:
        name = history.setup.names[entry.seat or 0]
        return Question(f"{name} will resign, and the game ends.", "Resign")
    if entry.move == TAKE_BACK:
        is_first = all(earlier.move != TAKE_BACK for earlier in history.entries)
        return _FIRST_TAKE_BACK if is_first else None
    state = history.positions[-1].state
    return table.second_thought(history.rules.parse(entry.move or "", state))


def _asker(move: str, history: History, director: Director) -> int:
    """With no hand on show, the next to move resigns; the last takes back."""
    likeliest = [
        director.viewer,
        history.standing().to_move if move == RESIGN else None,
        *(entry.seat for entry in reversed(history.entries)),
        *history.setup.people,
    ]
    for seat in likeliest:
        if isinstance(seat, int) and seat in history.setup.people:
            return seat
    raise IllegalMove("Only bots are playing at this table.")
