"""Playing any game in lines. People type their moves, and bots make theirs."""

from domain.catalogue import GAMES
from domain.engine.narration import result_line, sentences
from domain.engine.players import Level
from domain.errors import GameMovedOn, IllegalMove
from domain.message import listed
from domain.play.wording import possessive
from parlour.api.game import Game
from storage.finding import SHORT_ID
from storage.formats.telling import player_labels
from tui.lines.keyboard import Keyboard
from tui.lines.questions import Questions
from tui.lines.voice import Voice

RECAP = 4
"""How many of its last moves are told again when a game is resumed."""

_LEAVING = ("quit", "exit")


class Table:
    def __init__(self, game: Game, voice: Voice) -> None:
        self._game, self._voice, self._keyboard = game, voice, Keyboard()
        self._history, self._setup = game.history, game.history.setup
        self._untold = max(len(self._history.entries) - RECAP, 0)
        self._last_turns: dict[int, int] = {}
        self._at_the_keyboard: int | None = None
        self._is_resumed = self._history.last_seq > 0

    def play(self) -> None:
        """Until the game ends, the player quits or the input runs out."""
        self._greet()
        self._tell()
        while (seat := self._game.to_move) is not None and self._turn(seat):
            self._tell()
        self._take_leave()

    def _turn(self, seat: int) -> bool:
        """False if the player has left."""
        try:
            if level := self._setup.players[seat].bot:
                return self._bots_turn(seat, level)
            return self._hand_over(seat) and self._persons_turn(seat)
        except GameMovedOn as news:
            self._voice.say(str(news))
            return True

    def _bots_turn(self, seat: int, level: Level) -> bool:
        self._game.play(self._game.hint(level), seat)
        return True

    def _persons_turn(self, seat: int) -> bool:
        questions = Questions(self._game, seat, self._voice)
        self._present(seat, questions)
        while True:
            self._voice.say(f"{possessive(self._setup.names[seat])} move.")
            line = self._keyboard.ask()
            if line is None or line.lower() in _LEAVING:
                return False
            if (answer := questions.answer(line)) is None:
                if self._move(line, seat):
                    return True
            elif self._game.catch_up():
                self._voice.say("The game has moved on in another window.")
                return True
            else:
                self._voice.say(*answer)

    def _present(self, seat: int, questions: Questions) -> None:
        """A player's first turn shows the whole table."""
        is_first = seat not in self._last_turns
        self._last_turns[seat] = len(self._history.entries)
        self._voice.say(
            "", *questions.table() if is_first else questions.turn()
        )

    def _move(self, line: str, seat: int) -> bool:
        rules = self._history.rules
        try:
            if move := rules.shorthand(line):
                self._game.play(move, seat)
                return True
            self._voice.say(rules.notation)
        except IllegalMove as refusal:
            self._voice.say(str(refusal))
        return False

    def _hand_over(self, seat: int) -> bool:
        """A curtain, where people with secrets share a screen."""
        before, self._at_the_keyboard = self._at_the_keyboard, seat
        is_shared = self._keyboard.is_live and len(self._setup.people) > 1
        is_known = before == seat or (before is None and not self._is_resumed)
        if is_known or not (is_shared and self._history.rules.has_secrets):
            return True
        if before is not None:
            self._keyboard.clear_screen()
            self._untold = self._last_turns.get(seat, self._last_turns[before])
            self._tell()
        name = self._setup.names[seat]
        self._voice.say(f"Pass the keyboard to {name}, then press Enter.")
        line = self._keyboard.ask()
        return line is not None and line.lower() not in _LEAVING

    def _tell(self) -> None:
        """What has happened, as far as everybody at the keyboard may know."""
        viewer = self._setup.shared_viewer
        for entry in self._history.entries[self._untold :]:
            self._voice.say(*sentences(self._history, entry, viewer))
        self._untold = len(self._history.entries)

    def _greet(self) -> None:
        players = listed(player_labels(self._history))
        self._voice.say(
            f"{GAMES[self._setup.game].title}, with {players}.",
            f"Game {self._game.id}",
            f"Receipt {self._game.receipt}",
            self._history.rules.notation,
            "Type help for what else you can ask.",
            "",
        )

    def _take_leave(self) -> None:
        go_on = f"parlour resume {self._game.id[:SHORT_ID]} --plain"
        self._voice.say(
            "",
            result_line(self._history)
            if self._history.finished
            else f"The game is saved. To go on: {go_on}",
            f"Receipt {self._game.receipt}",
        )
