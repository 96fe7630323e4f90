"""Going through a saved game in lines."""

from domain.engine.narration import result_line
from storage.formats.telling import Telling
from storage.formats.text import heading, move_lines, transcript
from tui.lines.keyboard import Keyboard
from tui.lines.voice import Voice

KEYS = (
    "Press Enter for the next move, or type back, start, end, a move's "
    "number, table or quit."
)


def replay_in_lines(game: Telling, voice: Voice) -> None:
    """A person steps through the game. A script gets all of it at once."""
    keyboard = Keyboard()
    if keyboard.is_live:
        _step_through(game, voice, keyboard)
    else:
        voice.say(*transcript(game, voice))


def position_lines(game: Telling, seq: int, voice: Voice) -> list[str]:
    """A move, and the table after it."""
    return [
        *move_lines(game, game.history.entries[seq]),
        "",
        *voice.picture(game.picture(seq)),
        "",
        result_line(game.history, seq),
    ]


def _step_through(game: Telling, voice: Voice, keyboard: Keyboard) -> None:
    seq, last = 0, game.history.last_seq
    voice.say(*heading(game), "", KEYS, "", *position_lines(game, 0, voice))
    while (line := keyboard.ask()) is not None and line.lower() != "quit":
        wanted = _destination(line.lower(), seq, last)
        if wanted is None:
            voice.say(KEYS)
        elif not 0 <= wanted <= last:
            voice.say(f"The moves go from 0 to {last}. Type quit to leave.")
        elif (seq := wanted) == last or line:
            voice.say(*position_lines(game, seq, voice))
        else:
            voice.say(*move_lines(game, game.history.entries[seq]))


def _destination(line: str, seq: int, last: int) -> int | None:
    if line.isdecimal():
        return int(line[:20])
    places = {"": seq + 1, "back": seq - 1, "table": seq}
    return (places | {"start": 0, "end": last}).get(line)
