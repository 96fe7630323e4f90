"""Playing any game in lines."""

from domain.engine.narration import player_label, result_line, sentences
from domain.engine.rules_in_force import HOUSE_RULE, rules_in_force
from domain.errors import GameMovedOn, IllegalMove
from domain.message import Name, label, listed
from parlour.services.library import SHORT_ID
from parlour.session.own_bots import BotFailed
from parlour.session.seat import Seat, SeatsHere
from parlour.text.typed_lines import as_command, as_move
from tui.lines import COMMANDS
from tui.lines.questions import Questions
from tui.lines.terminal import Terminal

RECAP = 4
"""How many of its last moves are told again when a game is resumed."""

YES = ("y", "yes")
_LEAVING = ("quit", "exit")


class LinePlay:
    def __init__(self, seats: SeatsHere, terminal: Terminal) -> None:
        self._seats, self._table = seats, seats.info.table
        self._terminal, self._say = terminal, terminal.say
        self._latest = seats.shared.updates()[-1]
        self._told = max(self._latest.entry.seq - RECAP, -1)
        self._last_turns: dict[Seat, int] = {}
        self._at_the_keyboard: Seat | None = None
        self._is_resumed = self._latest.entry.seq > 0

    def play(self) -> None:
        """Until the game ends, the player quits or the input runs out."""
        self._greet()
        self._tell()
        try:
            while self._latest.standing.to_move is not None and self._turn():
                self._tell()
        finally:
            self._seats.shared.clock.put_away()
        self._take_leave()

    def _turn(self) -> bool:
        """False if the player has left."""
        try:
            if seat := self._seats.to_move(self._latest):
                return self._hand_over(seat) and self._persons_turn(seat)
            self._seats.shared.wait()()
        except GameMovedOn as news:
            self._say(news.message)
        except BotFailed as failure:
            self._offer_ours(failure)
        return True

    def _offer_ours(self, failure: BotFailed) -> None:
        offer = label("Type yes for one of Parlour's bots to take its seat.")
        self._say(failure.message, offer)
        if (self._ask() or "").lower() not in YES:
            self._take_leave()
            raise failure
        failure.seat_ours()

    def _persons_turn(self, seat: Seat) -> bool:
        seq, who = self._latest.entry.seq, self._name_to_move
        questions = Questions(seat, seat.updates()[seq], self._terminal)
        is_first, self._last_turns[seat] = seat not in self._last_turns, seq
        self._say("", *questions.table() if is_first else questions.turn())
        self._say(*questions.reminder())
        self._say(*questions.clock() if self._latest.clocks else ())
        seat.clock.run(seq)
        while not seat.clock.call_time():
            self._say(label("{who:whose} move.", who=who))
            if (line := self._ask()) is None:
                return False
            if (answer := questions.asked_by(line)) is None:
                if self._move(seat, line):
                    return True
            elif seat.updates(seq):
                self._say(label("The game has moved on in another window."))
                return True
            else:
                self._say(*answer())
        return True

    def _move(self, seat: Seat, line: str) -> bool:
        try:
            if move := self._table.notation.expand(line):
                seat.submit(move, self._latest.entry.seq)
                return True
            self._say(self._table.notation.help)
        except IllegalMove as refusal:
            self._say(refusal.message)
        return False

    def _hand_over(self, seat: Seat) -> bool:
        """A curtain, where people with secrets share a screen."""
        before, self._at_the_keyboard = self._at_the_keyboard, seat
        is_known = before is seat or (before is None and not self._is_resumed)
        if is_known or not (
            self._terminal.is_live and self._seats.has_curtains
        ):
            return True
        seat.clock.hold()
        if before is not None:
            self._terminal.clear_screen()
            self._told = self._last_turns.get(seat, self._last_turns[before])
            self._tell()
        who = self._name_to_move
        self._say(
            label(
                "Pass the keyboard to {who:title}, then press Enter.", who=who
            )
        )
        return self._ask() is not None

    @property
    def _name_to_move(self) -> Name:
        return self._table.names[self._latest.standing.to_move or 0]

    def _ask(self) -> str | None:
        if line := self._terminal.ask():
            line = as_move(
                as_command(line, COMMANDS), self._table, self._latest.view
            )
        return None if line is None or line.lower() in _LEAVING else line

    def _tell(self) -> None:
        """What has happened, as far as everybody at the keyboard may know."""
        for update in self._seats.shared.updates(self._told):
            self._say(*sentences(self._table, update.entry))
            self._latest, self._told = update, update.entry.seq

    def _greet(self) -> None:
        table = self._table
        players = listed(player_label(table, n) for n in range(table.seats))
        rules = rules_in_force(table.spec, table.options)
        self._say(
            label(
                "{game}, with {players}.",
                game=table.spec.title,
                players=players,
            ),
            label("Game {id}", id=self._seats.info.id),
            label("Receipt {receipt}", receipt=self._latest.receipt),
            *(rule for rule in rules if rule.code == HOUSE_RULE),
            table.notation.help,
            label("Type help for what else you can ask."),
            "",
        )

    def _take_leave(self) -> None:
        standing, short = self._latest.standing, self._seats.info.id[:SHORT_ID]
        go_on = label(
            "The game is saved. To go on: parlour resume {id} --plain", id=short
        )
        self._say(
            "",
            result_line(self._table, standing)
            if standing.to_move is None
            else go_on,
            label("Receipt {receipt}", receipt=self._latest.receipt),
        )
