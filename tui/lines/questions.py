"""What a player may ask in place of a move."""

from collections.abc import Callable, Iterator
from itertools import groupby

from domain.analysis.verdicts import hints
from domain.engine.narration import score_line
from domain.engine.picture import Picture
from parlour.api.game import Game
from tui.lines.voice import Voice

MOVES_SHOWN = 32
"""Of each kind, which is all of poker's."""

HELP = (
    "hand       your own cards or tiles",
    "table      all that you can see",
    "score      the score",
    "moves      the legal moves; also moves all, or moves and text to look for",
    "hint       the best few moves",
    "take back  undo your last choice",
    "resign     end the game",
    "quit       leave; every move is saved",
)


class Questions:
    """Answers for one seat, which is the seat to move."""

    def __init__(self, game: Game, seat: int, voice: Voice) -> None:
        self._game, self._seat, self._voice = game, seat, voice
        self._rules = game.history.rules

    def answer(self, line: str) -> list[str] | None:
        """None if the line asks nothing."""
        word, _, rest = line.lower().partition(" ")
        if word == "moves":
            return list(self.moves(rest))
        answers: dict[str, Callable[[], list[str]]] = {
            "hand": self.hand,
            "rack": self.hand,
            "table": self.table,
            "board": self.table,
            "score": self.score,
            "hint": self.hint,
            "help": self.help,
            "?": self.help,
        }
        return answers[word]() if word in answers and not rest else None

    def turn(self) -> list[str]:
        """What the player needs before each move."""
        picture = self._picture()
        shows_board = picture.board and self._voice.shows_board_each_turn
        board = self._voice.board(picture.board) if shows_board else []
        return [picture.headline, *board, *self._own(picture)]

    def hand(self) -> list[str]:
        return self._own(self._picture()) or ["You hold nothing yet."]

    def table(self) -> list[str]:
        return self._voice.picture(self._picture())

    def score(self) -> list[str]:
        return [f"{score_line(self._game.history)}."]

    def hint(self) -> list[str]:
        found = hints(self._rules, self._game.history.view(self._seat))
        if found:
            self._game.note_help(hint=found[0].move)
        lines = [self._voice.move(str(hint), self._rules) for hint in found]
        return lines or ["There is nothing to choose in this game."]

    def help(self) -> list[str]:
        return [self._rules.notation, *HELP]

    def moves(self, sought: str) -> Iterator[str]:
        """A line for each kind of move. A long one is cut short."""
        legal = self._game.legal_moves()
        found = [m for m in legal if sought == "all" or sought in m.lower()]
        if not found:
            yield "No legal move has that in it."
        for _, kind in groupby(found, key=lambda move: move.split()[0]):
            moves = list(kind)
            shown = moves if sought == "all" else moves[:MOVES_SHOWN]
            yield self._voice.move(", ".join(shown), self._rules)
            if more := len(moves) - len(shown):
                yield (
                    f"There are {more:,} more of those. Type moves all, or "
                    "moves and a word or a square to look for."
                )

    def _picture(self) -> Picture:
        history = self._game.history
        view = history.view(self._seat)
        return self._rules.picture(view, history.setup.names)

    def _own(self, picture: Picture) -> list[str]:
        own = [each for each in picture.spreads if each.seat == self._seat]
        return self._voice.spreads(own)
