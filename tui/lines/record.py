"""Recording a game from a real board, in lines."""

from collections.abc import Iterable

from domain.errors import BadValue, GameMovedOn, IllegalMove
from domain.games.scrabble.jottings import HOW
from domain.message import Typed, label
from parlour.services.library import SHORT_ID
from parlour.services.recording import HELP, Recording
from parlour.text import Text, show
from parlour.text.typed_lines import as_command
from tui.lines import COMMANDS
from tui.lines.terminal import Terminal

_ASKING = {
    "sheet": label("the lines so far, with their numbers"),
    "board": label("the board"),
    "quit": label("leave; every line is saved"),
}


def record_in_lines(recording: Recording, terminal: Terminal) -> None:
    """It goes on past the end, where a slip or a penalty may still come."""
    game_id = recording.info.id
    terminal.say(label("Game {id}", id=game_id), HOW, recording.status)
    while (line := terminal.ask()) is not None:
        line = as_command(line, COMMANDS)
        if line.lower() in ("quit", "exit"):
            break
        try:
            terminal.say(*_answer(recording, terminal, line))
        except (IllegalMove, BadValue, GameMovedOn) as refusal:
            terminal.say(refusal.message)
    terminal.say(
        label(
            "The game is saved. To go on: parlour resume {id} --plain",
            id=game_id[:SHORT_ID],
        )
    )


def _answer(
    recording: Recording, terminal: Terminal, line: str
) -> Iterable[Text]:
    table = recording.info.table
    match line.lower():
        case "help" | "?":
            uses = (HELP | _ASKING).items()
            return [
                f"{show(Typed(words)):17} {show(use)}" for words, use in uses
            ]
        case "board" | "table":
            picture = table.presenter.picture(recording.view, table.names)
            return terminal.drawing.picture(picture)
        case "sheet":
            return [
                f"{number or '':>3} {show(table.names[turn.seat])}: "
                f"{show(turn.text)} {turn.points:+} {turn.total}"
                for number, turn in recording.sheet()
            ]
        case "" | "score":
            return [recording.status]
    return [*recording.enter(line), recording.status]
