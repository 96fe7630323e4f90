"""Going through a saved game in lines."""

from domain.engine.deals import Deal, deal_asked
from domain.errors import BadValue
from domain.message import label
from parlour.formats.text import (
    game_lines,
    heading,
    move_lines,
    position_lines,
    start_lines,
)
from parlour.formats.transcript import Transcript
from parlour.text.typed_lines import as_command, as_search
from tui.lines import COMMANDS
from tui.lines.terminal import Terminal

KEYS = label(
    "Press Enter for the next move, or type back, start, end, a move's "
    "number, deal and its number, table or quit."
)
_RANGE = label("The moves go from 0 to {n}. Type quit to leave.")


def replay_in_lines(
    game: Transcript, terminal: Terminal, start: Deal | None = None
) -> None:
    """A person steps through the game. A script gets all of it at once."""
    if not terminal.is_live:
        first = start.number if start else 1
        terminal.say(*game_lines(game, terminal.drawing, first))
        return
    terminal.say(*heading(game, terminal.drawing), "", KEYS, "")
    if start is None:
        seq = _answer(game, terminal, 0, "start")
    else:
        seq = _open_deal(game, terminal, start.number)
    while (line := terminal.ask()) is not None:
        line = as_command(
            as_search(line, [game.table.spec.deal_name]), COMMANDS
        )
        if line.lower() == "quit":
            break
        try:
            seq = _answer(game, terminal, seq, line.lower())
        except BadValue as error:
            terminal.say(error.message)


def _answer(game: Transcript, terminal: Terminal, seq: int, line: str) -> int:
    """Returns the move that is shown afterwards."""
    if (number := deal_asked(game.table.spec, line)) is not None:
        return _open_deal(game, terminal, number)
    last = game.last_seq
    wanted = _destination(line, seq, last)
    if wanted is None or not 0 <= wanted <= last:
        terminal.say(KEYS if wanted is None else _RANGE.using(n=last))
        return seq
    deal, was = (game.deals.number_at(n, is_whole=False) for n in (wanted, seq))
    if line or deal != was:
        terminal.say(game.deals.title(deal))
    if line or wanted == last:
        terminal.say(*position_lines(game, wanted, terminal.drawing))
    else:
        terminal.say(*move_lines(game, game.entry(wanted), terminal.drawing))
    return wanted


def _open_deal(game: Transcript, terminal: Terminal, number: int) -> int:
    terminal.say(*start_lines(game, number, terminal.drawing))
    return game.deals.numbered(number).start


def _destination(line: str, seq: int, last: int) -> int | None:
    if line.isdecimal():
        return int(line[:20])
    places = {"": seq + 1, "back": seq - 1, "table": seq}
    return (places | {"start": 0, "end": last}).get(line)
