"""`parlour note`."""

from typing import Annotated

from domain.message import label
from parlour.services.notes import keep_note
from tui.commands.arguments import (
    GameId,
    argument,
    described,
    option,
    the_store,
)
from tui.commands.output import say

_Move = Annotated[int, option("--move", "N", label("0 is the deal."))]
_Text = Annotated[
    list[str], argument("TEXT", label('What to note. "" removes the note.'))
]


@described(
    label(
        "Keep a note on a move, in place of any that you wrote before.\n\n"
        "Replay, text, HTML and GCG show it. It changes no receipt."
    ),
    'note last --move 12 "Should have kept the S"',
)
def note(game_id: GameId, text: _Text, move: _Move) -> None:
    with the_store() as store:
        say(keep_note(store, store.read(game_id), move, " ".join(text)))
