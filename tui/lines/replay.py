"""Going through a saved game in lines."""

from domain.message import label
from parlour.formats.text import game_lines, heading, move_lines, position_lines
from parlour.formats.transcript import Transcript
from tui.lines.terminal import Terminal

KEYS = label(
    "Press Enter for the next move, or type back, start, end, a move's "
    "number, table or quit."
)


def replay_in_lines(game: Transcript, terminal: Terminal) -> None:
    """A person steps through the game. A script gets all of it at once."""
    if terminal.is_live:
        _step_through(game, terminal)
    else:
        terminal.say(*game_lines(game, terminal.drawing))


def _step_through(game: Transcript, terminal: Terminal) -> None:
    seq, last, drawing, say = 0, game.last_seq, terminal.drawing, terminal.say
    say(
        *heading(game, drawing), "", KEYS, "", *position_lines(game, 0, drawing)
    )
    while (line := terminal.ask()) is not None and line.lower() != "quit":
        wanted = _destination(line.lower(), seq, last)
        if wanted is None:
            say(KEYS)
        elif not 0 <= wanted <= last:
            say(
                label("The moves go from 0 to {n}. Type quit to leave.", n=last)
            )
        elif (seq := wanted) == last or line:
            say(*position_lines(game, seq, drawing))
        else:
            say(*move_lines(game, game.entry(seq), drawing))


def _destination(line: str, seq: int, last: int) -> int | None:
    if line.isdecimal():
        return int(line[:20])
    places = {"": seq + 1, "back": seq - 1, "table": seq}
    return (places | {"start": 0, "end": last}).get(line)
