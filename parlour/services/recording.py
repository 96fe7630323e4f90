"""Entering a game of Scrabble from a real board, a line at a time."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Self

from domain.catalogue import SCRABBLE, spec_of
from domain.engine import narration
from domain.engine.events import OPEN, Event
from domain.engine.history import History, Position
from domain.engine.moves import TAKE_BACK, tidy
from domain.engine.new_game import table_for
from domain.engine.players import Player
from domain.engine.setup import Setup, read_options
from domain.errors import BadValue, DamagedGame, IllegalMove, quoted
from domain.games.scrabble import jottings
from domain.games.scrabble.events import Scored
from domain.games.scrabble.jottings import Jotting, Tally, read_jotting
from domain.games.scrabble.notation import read_written
from domain.games.scrabble.rules import ENGLISH
from domain.games.scrabble.state import State
from domain.games.scrabble.tiles import tile_set
from domain.games.scrabble.transcribed import transcribed_options
from domain.games.scrabble.view import Turn, View
from domain.message import Message, label
from parlour.session.host import Host
from parlour.session.seat import SeatInfo
from parlour.text.typed_lines import as_command
from storage.db.journal import LogJournal
from storage.db.store import GameStore
from storage.db.word_lists import check_list_name
from storage.log.saved import damaged

HELP = {
    "8D WORD": label("a play across; D8 is down, and lower case a blank"),
    "RACK: MOVE": label("any turn, with the rack that it was made from"),
    "exchange ABC": label("or exchange 3, or pass"),
    "withdraw": label("the last play was challenged off"),
    "bonus 5": label("the last play was challenged, and stood"),
    "overtime NAME 10": label("points lost on the clock"),
    "left NAME TILES": label("tiles unplayed, where nobody can work them out"),
    "undo": label("rub out the last line"),
    "fix 3 MOVE": label("correct line 3; also insert 3 MOVE, and drop 3"),
}
WORDS = (
    *("play", "exchange", "pass", "withdraw", "bonus", "overtime", "left"),
    *("undo", "fix", "insert", "drop"),
)
"""They may be typed in the player's language."""
_CORRECTION = re.compile(r"(fix|insert|drop) ([0-9]{1,4})\.?(?: (.+))?", re.I)


class Recording:
    """A correction takes lines back and writes them anew, in one commit."""

    def __init__(self, store: GameStore, journal: LogJournal) -> None:
        self._store, self._journal = store, journal
        self._history = history = journal.saved.history
        self._host = Host(journal.saved.id, history, journal)
        self.info = SeatInfo(journal.saved.id, history.table, OPEN)

    @classmethod
    def start(
        cls,
        store: GameStore,
        game: str,
        players: Sequence[str],
        options: Mapping[str, object],
    ) -> Self:
        setup = _setup(game, players, options)
        history = History.begin(table_for(SCRABBLE, setup), setup)
        return cls(store, store.add(history))

    @classmethod
    def resume(cls, store: GameStore, id: str) -> Self:
        journal = store.journal(id)
        saved = journal.saved
        if saved.damage:
            raise DamagedGame(damaged(saved.short_id, saved.damage))
        if not saved.history.setup.recorded:
            raise BadValue(
                "not-recorded",
                "Game {id} was not recorded here, so no line can be added.",
                id=saved.short_id,
            )
        return cls(store, journal)

    @property
    def view(self) -> View:
        view: View = self._history.view(OPEN)
        return view

    @property
    def score(self) -> Message:
        return narration.score_line(self.info.table, self._history.standing())

    @property
    def status(self) -> Message:
        """Whose line comes next, or how the game ended."""
        history, table = self._history, self.info.table
        if owed := jottings.owed_racks(history.positions[-1].state):
            return Message(
                "rack-owed",
                "The game has ended. Type left {who:title} and their tiles.",
                who=table.names[owed[0]],
            )
        return narration.result_line(table, history.standing())

    def sheet(self) -> list[tuple[int | None, Turn]]:
        """Each line that was typed has the number that corrects it."""
        numbers = iter(range(1, len(self._history.entries)))
        return [
            (next(numbers) if jotting else None, at.state.sheet[-1].own)
            for at, jotting in self._lines()
        ]

    def enter(self, typed: str) -> list[Message]:
        """Says what was written, once it is committed."""
        self._host.catch_up()
        typed = as_command(typed, WORDS)
        text, kept = tidy(typed), [it for _, it in self._lines() if it]
        if text.lower() in ("undo", TAKE_BACK):
            text = f"drop {len(kept)}"
        if (correction := _CORRECTION.fullmatch(text)) is None:
            return self._write([*kept, self._read(text, kept)], len(kept) + 1)
        verb, number, move = correction.groups()
        self._write(self._corrected(kept, verb.lower(), int(number), move), 0)
        done = Message("corrected", "Line {n} is corrected.")
        if verb.lower() == "drop":
            done = Message("dropped", "Line {n} is rubbed out.")
        return [done.using(n=int(number))]

    def _corrected(
        self, kept: list[Jotting], verb: str, number: int, move: str | None
    ) -> list[Jotting]:
        if not 1 <= number <= len(kept):
            raise IllegalMove(
                "no-such-line",
                "There is no line {n}: the sheet has {count}.",
                n=number,
                count=len(kept),
            )
        before = kept[: number - 1]
        new = [] if verb == "drop" else [self._read(move or "", before)]
        return [*before, *new, *kept[number - (verb == "insert") :]]

    def _read(self, text: str, before: Sequence[Jotting]) -> Jotting:
        return read_jotting(text, self._tally(before).state, self.info.table)

    def _lines(self) -> Iterator[tuple[Position, Jotting | None]]:
        for at in self._history.line():
            if at.before and at.is_played:
                before: State = at.before.state
                move, seat = at.entry.move or "", at.entry.seat or 0
                line = read_written(move, before.grid, before.tiles)
                yield at, jottings.jotted(seat, line, before)

    def _tally(self, typed: Sequence[Jotting], newest: int = 0) -> Tally:
        """A refusal names its line, unless that has just been typed."""
        tally = Tally(self._history.positions[0].state)
        for number, jotting in enumerate(typed, start=1):
            try:
                tally.add(jotting)
            except IllegalMove as error:
                which = label("Line {n} would not fit.", n=number)
                if number == newest:
                    raise
                raise IllegalMove(
                    error.code, "{which} {why}", which=which, why=error.message
                ) from None
        tally.close()
        return tally

    def _write(self, typed: Sequence[Jotting], newest: int) -> list[Message]:
        wanted = [(n, str(it)) for n, it in self._tally(typed, newest).lines]
        stand = [(p.entry.seat, p.entry.move) for p in self._history.line()[1:]]
        pairs = zip(wanted, stand, strict=False)
        same = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        undone = [(seat, TAKE_BACK) for seat, _ in reversed(stand[same:])]
        first = self._history.last_seq + 1
        self._commit([*undone, *wanted[same:]])
        new = self._history.entries[first + len(undone) :]
        table = self.info.table
        return [
            said
            for entry in new
            for said in narration.sentences(table, entry, _scored(entry.events))
        ]

    def _commit(self, moves: Sequence[tuple[int | None, str]]) -> None:
        first = self._history.last_seq + 1
        try:
            with self._store.database.together():
                for seat, move in moves:
                    self._host.play(move, seat)
        except BaseException:
            self._journal.forget(first)
            raise


def _scored(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if isinstance(event, Scored)]


def _setup(
    game: str, players: Sequence[str], given: Mapping[str, object]
) -> Setup:
    if spec_of(game) is not SCRABBLE:
        raise BadValue(
            "cannot-record",
            "Only scrabble can be recorded, not {game}.",
            game=quoted(game),
        )
    offered = [o for o in SCRABBLE.options if o.name in ("tiles", "words")]
    options = read_options(offered, given)
    lexicon = str(options["words"])
    return Setup(
        game=SCRABBLE.name,
        rules=SCRABBLE.version,
        seed=None,
        chosen_seed=False,
        options=transcribed_options(tile_set(str(options["tiles"]))),
        players=tuple(Player(name, None) for name in players),
        headers=(("lexicon", check_list_name(lexicon)),)
        if lexicon != ENGLISH
        else (),
        recorded=True,
    )
