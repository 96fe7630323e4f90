"""What a player may ask in place of a move."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from domain.analysis.verdicts import HINTS_AT_ONCE, Hint, explained, hints
from domain.engine.clocks import CLOCK
from domain.engine.moves import Update
from domain.engine.narration import clock_line, score_line
from domain.engine.rules_in_force import meaning, rules_in_force
from domain.engine.setup import Aid
from domain.message import Message, Typed, label
from parlour.session.clock import readings
from parlour.session.seat import Seat
from parlour.text import Text, show
from tui.lines.terminal import Terminal

MOVES_SHOWN = 32
"""Of each kind, which is all of poker's."""

HELP = {
    "hand": label("your own cards or tiles"),
    "table": label("all that you can see"),
    "score": label("the score"),
    "clock": label("the time that each player has left"),
    "rules": label("the rules in force at this table"),
    "moves": label(
        "the legal moves; also moves all, or moves and text to look for"
    ),
    "hint": label("the best few moves; hint more gives the next"),
    "hint deep": label("the same from the expert, and how sure it is"),
    "take back": label("undo your last choice"),
    "resign": label("end the game"),
    "quit": label("leave; every move is saved"),
}


class Questions:
    """Answers for the seat to move, from its latest update."""

    _hints_told = 0
    _hints: list[Hint] | None = None

    def __init__(self, seat: Seat, latest: Update, terminal: Terminal) -> None:
        self._seat, self._latest, self._table = seat, latest, seat.info.table
        self._terminal, self._drawing = terminal, terminal.drawing
        self._picture = self._table.presenter.picture(
            latest.view, self._table.names
        )

    def asked_by(self, line: str) -> Callable[[], Iterable[Text]] | None:
        """What gives the answer. None if the line asks nothing."""
        word, _, rest = line.lower().partition(" ")
        if word == "moves":
            return partial(self.moves, rest)
        answers: dict[str, Callable[[], Iterable[Text]]] = {
            "hand": self.hand,
            "rack": self.hand,
            "table": self.table,
            "board": self.table,
            "score": self.score,
            "clock": self.clock,
            "rules": self.rules,
            "hint": self.hint,
            "hint deep": partial(self.hint, is_deep=True),
            "hint more": self.more_hints,
            "help": self.help,
            "?": self.help,
        }
        return answers.get(line.lower())

    def turn(self) -> Iterable[Text]:
        """What the player needs before each move."""
        board = () if self._terminal.spoken else self._picture.board
        drawn = self._drawing.board(board) if board else []
        return [self._picture.headline, *drawn, *self._own()]

    def hand(self) -> Iterable[Text]:
        return self._own() or [label("You hold nothing yet.")]

    def table(self) -> Iterable[Text]:
        return self._drawing.picture(self._picture)

    def score(self) -> Iterable[Text]:
        return [
            label(
                "{score}.", score=score_line(self._table, self._latest.standing)
            )
        ]

    def clock(self) -> Iterable[Text]:
        if not self._latest.clocks:
            return [meaning(CLOCK, CLOCK.default)]
        left = readings(self._seat.clock, self._latest)
        return [clock_line(self._table, left)]

    def rules(self) -> Iterable[Text]:
        return rules_in_force(self._table.spec, self._table.options)

    def reminder(self) -> list[Text]:
        said = self._table.notation.reminder(self._latest.view)
        return [said] if said else []

    def hint(self, is_deep: bool = False) -> Iterable[Text]:
        self._table = self._table.with_depth(is_deep)
        self._hints, self._hints_told = None, 0
        return self.more_hints()

    def more_hints(self) -> Iterator[Text]:
        if refusal := self._seat.info.why_no_hints:
            yield refusal
            return
        if self._hints is None:
            self._hints = hints(self._table, self._latest.view, None)
        if not self._hints:
            yield label("This game has no coach, and so no hints.")
            return
        self._seat.note_help(hint=self._hints[0].move)
        rest = self._hints[self._hints_told :]
        self._hints_told += HINTS_AT_ONCE
        valued = label("{move} ({value})")
        for h in rest[:HINTS_AT_ONCE]:
            yield explained(valued.using(move=h.name, value=h.worth), h.why)
        if rest[HINTS_AT_ONCE:]:
            yield Message("more-hints", "Type hint more for the next best.")
        elif not rest:
            yield Message("no-more-hints", "There are no more hints.")

    def help(self) -> Iterable[Text]:
        words = (
            f"{show(Typed(word)):10} {show(use)}" for word, use in HELP.items()
        )
        return [self._table.notation.help, *self.reminder(), *words]

    def moves(self, sought: str) -> Iterator[Text]:
        """A line for each kind of move. A long one is cut short."""
        table = self._table
        if refusal := table.why_closed(Aid.REFERENCE):
            yield refusal
            return
        legal = map(table.notation.format, table.rules.legal(self._latest.view))
        found = [m for m in legal if sought == "all" or sought in m.lower()]
        if not found:
            yield label("No legal move has that in it.")
        for _, kind in groupby(found, key=lambda move: move.split()[0]):
            moves = list(kind)
            some = moves if sought == "all" else moves[:MOVES_SHOWN]
            yield ", ".join(map(self._drawing.move, some))
            if more := len(moves) - len(some):
                yield label(
                    "There are {n:,} more of those. Type moves all, or moves "
                    "and a word or a square to look for.",
                    n=more,
                )

    def _own(self) -> list[str]:
        spreads, viewer = self._picture.spreads, self._seat.info.viewer
        return self._drawing.spreads([s for s in spreads if s.seat == viewer])
