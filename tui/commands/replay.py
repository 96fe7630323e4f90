"""`parlour replay`."""

from storage.formats.telling import telling_of
from tui.commands.arguments import GameId, Open, Plain, SeenAs, Spoken, the_log
from tui.commands.reading import sound_part
from tui.commands.screen import need_terminal


def replay(
    game_id: GameId = "last",
    seen_as: SeenAs = None,
    is_open: Open = False,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    """Step through a saved game from its start.

    With --plain, Enter gives the next move. In a pipe, the whole game is
    printed at once.

    Examples:
      parlour replay
      parlour replay 3f2a --as Ana --plain
    """
    if not (plain or spoken):
        need_terminal(f"replay {game_id}")
    with the_log() as log:
        game = telling_of(sound_part(log, game_id), seen_as, is_open)
        if plain or spoken:
            from tui.lines.replay import replay_in_lines
            from tui.lines.voice import voice_for

            replay_in_lines(game, voice_for(spoken))
        else:
            from tui.app.launch import run_replay

            is_chosen = is_open or seen_as is not None
            run_replay(log, game.id, game.viewer if is_chosen else None)
