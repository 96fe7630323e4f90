"""Who played the game that is about to be recorded."""

from collections.abc import Iterable

from textual.widget import Widget

from domain.catalogue import SCRABBLE
from domain.engine.rules_in_force import value_name
from domain.games.scrabble.tiles import TILE_SETS
from domain.message import label
from parlour.services.recording import Recording
from tui.app.dialogs.dialog import Dialog, field, text_field
from tui.app.openings import OpenRecording
from tui.app.widgets.inputs import Choice


class RecordDialog(Dialog[OpenRecording]):
    def __init__(self) -> None:
        super().__init__(label("Record a game of Scrabble"), label("Start"))
        lists = self.context.store.word_lists.names()
        self._names = [text_field() for _ in range(SCRABBLE.seats[-1])]
        self._tiles = Choice(
            {it: value_name(it) for it in TILE_SETS}, "english"
        )
        self._words = Choice({it: value_name(it) for it in lists}, lists[0])

    def body(self) -> Iterable[Widget]:
        for number, name in enumerate(self._names, start=1):
            yield field(label("Player {n}", n=number), name)
        yield field(label("Tile set"), self._tiles)
        yield field(label("Word list"), self._words)

    def accept(self) -> None:
        names = [it.value.strip() for it in self._names if it.value.strip()]
        options = {"tiles": self._tiles.value, "words": self._words.value}
        store = self.context.store
        recording = Recording.start(store, SCRABBLE.name, names, options)
        self.dismiss(OpenRecording(recording.info.id))
