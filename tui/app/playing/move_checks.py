"""What happens to a move before it is made: a check, and perhaps a question."""

from collections.abc import Iterator
from itertools import chain

from domain.engine.moves import RESIGN, SHARED_MOVES, TAKE_BACK, Entry, tidy
from domain.errors import IllegalMove
from domain.message import Message, label, paragraph
from parlour.session.seat import Seat
from tui.app.dialogs.dialog import Question
from tui.app.playing.flow import GameFlow
from tui.app.playing.waiting import Wait

_FIRST_TAKE_BACK = label(
    "A take-back stays in the log, and statistics then keep this game apart. "
    "The same cards or tiles will come again."
)


def seat_for(move: str, flow: GameFlow) -> Seat:
    """Whose move it is. Resigning and taking back may be done out of turn."""
    if (words := tidy(move).lower()) in SHARED_MOVES:
        return _asker(words, flow)
    if flow.wait is Wait.PAUSE:
        flow.proceed()
    if flow.wait is Wait.OVER:
        raise IllegalMove("game-over", "The game is over.")
    if flow.wait is not Wait.PLAYER:
        early = Message("not-your-move", "It is not your move yet.")
        raise IllegalMove(paragraph(early, flow.waiting.status))
    return flow.seats[flow.viewer]


def question_before(move: str, seat: Seat, flow: GameFlow) -> Question | None:
    """For a move that the seat has checked."""
    if move == RESIGN:
        who = flow.table.names[int(seat.info.viewer)]
        text = label("{who} will resign, and the game ends.", who=who)
        return Question(text, label("Resign"))
    if move != TAKE_BACK:
        command = flow.table.notation.parse(move, flow.widget.view)
        return flow.widget.second_thought(command)
    if all(entry.move != TAKE_BACK for entry in _latest_first(flow)):
        return Question(_FIRST_TAKE_BACK, label("Take back"))
    return None


def _asker(move: str, flow: GameFlow) -> Seat:
    """With no hand on show, the next to move resigns; the last takes back."""
    people = flow.seats.people
    to_move = flow.latest.standing.to_move if move == RESIGN else None
    movers = (entry.seat for entry in _latest_first(flow))
    for seat in chain([flow.viewer, to_move], movers, people):
        if isinstance(seat, int) and seat in people:
            return flow.seats[seat]
    raise IllegalMove("no-seat", "Nobody here has a seat at this table.")


def _latest_first(flow: GameFlow) -> Iterator[Entry]:
    updates = flow.updates(flow.seats.info.viewer)
    return (update.entry for update in reversed(updates))
