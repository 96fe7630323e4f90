"""Keys and clicks at the Scrabble table. They change the draft."""

from enum import Enum, auto

from textual import events

from domain.engine.rules_in_force import meaning
from domain.engine.spec import Table
from domain.errors import quoted
from domain.games.scrabble.challenge_rules import CHALLENGE_RULE, SINGLE
from domain.games.scrabble.grid import Field, Laid, Placement, new_tiles
from domain.games.scrabble.notation import Challenge, Exchange, Pass
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import BLANK
from domain.games.scrabble.turns import may_exchange
from domain.games.scrabble.view import View
from domain.message import Message, label
from tui.app.background import refusals_to
from tui.app.dialogs.dialog import Question
from tui.app.keys import Key, keymap
from tui.app.tables.scrabble.draft import Draft
from tui.app.tables.table import TableWidget

_NO_SUCH_TILE = label("This game has no tile {it}.")


class Mode(Enum):
    BOARD = auto()
    RACK = auto()
    """Arrows choose a tile, for keyboards without the game's letters."""
    EXCHANGE = auto()
    BLANK = auto()


_INSTRUCTIONS = {
    Mode.BOARD: label(
        "Type a word at the arrow, or click tiles. Space turns it."
    ),
    Mode.RACK: label("← → choose a tile, Enter lays it, Shift+← → moves it."),
    Mode.EXCHANGE: label(
        "Type or click the tiles to exchange, then press Enter."
    ),
    Mode.BLANK: label("Type or choose the letter that the blank stands for."),
}
_LAID = label("Enter plays it, Backspace lifts a tile, Esc recalls all.")
_HINTED = label("Enter lays the first hint's tiles, or type your own.")
_PASSING = label("You will score nothing, and keep your tiles.")
_ACCEPTING = label("The last play stands, and the game ends.")
_MARK_FIRST = label("Mark tiles first: type them, or use ← → and Space.")
_LAY_FIRST = label("Lay some tiles first. Ctrl+X exchanges, Ctrl+N passes.")
_NO_BLANK = label("You have no blank left on your rack. F1 is help.")
_WENT_OUT = label("That play went out. ! challenges it, and Enter accepts it.")
_DOUBT = label("Type a word at the arrow, or press ! to challenge.")
_REORDER = label("Reorder the rack")


class ScrabbleControls(TableWidget[ScrabbleRules, View]):
    BINDINGS = keymap(
        "scrabble",
        Key("enter", "commit", label("Play"), label("Play the tiles laid")),
        Key(
            "enter", "give_up", label("Exchange"), label("Give up those marked")
        ),
        Key("space", "turn", tip=label("Across or down")),
        Key("space", "mark", label("Mark"), label("Mark a tile to exchange")),
        Key("exclamation_mark", "challenge", label("Challenge"), shown_as="!"),
        Key("ctrl+x", "exchange", label("Exchange"), label("Exchange tiles")),
        Key("ctrl+n", "pass", label("Pass")),
        Key("ctrl+o", "shuffle", tip=label("Shuffle the rack")),
        Key("ctrl+u", "unseen", tip=label("Unseen tiles")),
        Key("tab", "rack", tip=label("Go to the rack, or back")),
        Key("backspace,delete", "undo", tip=label("Lift the last tile")),
        Key("question_mark", "blank", tip=label("Lay a blank")),
        Key(
            "left", "step(-1, 0)", tip=label("Move the cursor"), shown_as="←→↑↓"
        ),
        Key("right", "step(1, 0)"),
        Key("up", "step(0, -1)"),
        Key("down", "step(0, 1)"),
        Key("shift+left", "slide(-1)", tip=_REORDER, shown_as="Shift+←→"),
        Key("shift+right", "slide(1)"),
    )

    near_seat = 0
    mode = Mode.BOARD
    pointer = 0
    """A place on the rack, or in the alphabet for a blank."""
    marked: frozenset[int] = frozenset()
    shows_unseen = False

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.draft, self._drafts = Draft(), [Draft() for _ in table.players]

    def view_changed(self) -> None:
        """Each player's rack keeps the order that they put it in."""
        view = self.view
        if isinstance(view.viewer, int):
            self.near_seat = view.viewer
        elif any(view.racks) and view.to_move is not None:
            self.near_seat = view.to_move
        rack = view.racks[self.near_seat]
        self.draft = self._drafts[self.near_seat] if rack else Draft()
        self.draft.renew(view.grid, rack or "")
        self.mode, self.marked = Mode.BOARD, frozenset()

    @property
    def hinted(self) -> Laid:
        better = self.scene.suggestion
        is_play = isinstance(better, Placement)
        return new_tiles(better, self.view.grid) if is_play else {}

    @property
    def idle_actions(self) -> list[str]:
        return ["exchange"] if self.mode is Mode.EXCHANGE else []

    def instruction(self) -> Message:
        if self.view.awaits_verdict:
            return _WENT_OUT
        if self.mode is Mode.BOARD and (self.draft.laid or self.hinted):
            return _LAID if self.draft.laid else _HINTED
        if self.mode is Mode.BOARD and self.view.may_challenge:
            return _DOUBT
        return _INSTRUCTIONS[self.mode]

    def second_thought(self, command: object) -> Question | None:
        rule = self.rules.challenge_rule
        if isinstance(command, Challenge) and rule != SINGLE:
            return Question(meaning(CHALLENGE_RULE, rule), label("Challenge"))
        if isinstance(command, Pass) and self.view.awaits_verdict:
            return Question(_ACCEPTING, label("Accept"))
        is_pass = isinstance(command, Pass)
        return Question(_PASSING, label("Pass")) if is_pass else None

    def escape(self) -> bool:
        is_busy = self.mode is not Mode.BOARD or bool(self.draft.laid)
        if self.mode is Mode.BOARD:
            self.draft.recall()
        was_showing, self.shows_unseen = self.shows_unseen, False
        self._enter(Mode.BOARD)
        return is_busy or was_showing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_exchanging = self.mode is Mode.EXCHANGE
        unfit = ("commit", "turn") if is_exchanging else ("give_up", "mark")
        if action in unfit or (
            action == "challenge" and not self.view.may_challenge
        ):
            return False
        return self.scene.active or action in ("shuffle", "unseen")

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.scene.active and (character or "").isalpha()

    def on_key(self, event: events.Key) -> None:
        """Letter case never means a blank: Caps Lock would spend it."""
        if self.check_consume_key(event.key, event.character):
            event.stop()
            for letter in (event.character or "").upper():  # ß is SS.
                self.take_letter(letter)

    def take_letter(self, letter: str) -> None:
        if letter not in self.rules.tiles.values:
            self.changed(_NO_SUCH_TILE.using(it=quoted(letter)))
        elif self.mode is Mode.EXCHANGE:
            self._mark_letter(letter)
        else:
            self._lay(letter, as_blank=self.mode is Mode.BLANK)

    def take_tile(self, place: int) -> None:
        """A tile of the rack was clicked or chosen."""
        if self.mode is Mode.EXCHANGE:
            self.marked, self.pointer = self.marked ^ {place}, place
            self.changed()
        elif self.draft.rack[place] == BLANK:
            self._enter(Mode.BLANK)
        else:
            self.draft.skip_board_tiles()
            self._lay(self.draft.rack[place], as_blank=False)

    def take_square(self, field: Field) -> None:
        if field in self.draft.laid:
            self.draft.lift(field)
        elif field == self.draft.cursor:
            self.draft.across = not self.draft.across
        self.draft.cursor = field
        self._enter(Mode.BOARD)

    def action_commit(self) -> None:
        if self.mode is Mode.BOARD:
            self._play()
        elif self.mode is Mode.BLANK:
            self.take_letter(self.rules.tiles.letters[self.pointer])
        elif self.draft.rack:
            self.take_tile(self.pointer)

    def action_give_up(self) -> None:
        if tiles := "".join(self.draft.rack[n] for n in sorted(self.marked)):
            self.submit(Exchange(tiles))
        else:
            self.changed(_MARK_FIRST)

    def action_turn(self) -> None:
        self.draft.across = not self.draft.across
        self.repaint()

    def action_mark(self) -> None:
        self.take_tile(self.pointer)

    def action_step(self, right: int, down: int) -> None:
        if self.mode is Mode.BOARD:
            self.draft.move(right, down)
        elif self.mode is Mode.EXCHANGE and down:
            self.take_tile(self.pointer)
        elif self.mode is Mode.RACK and down:
            self._enter(Mode.BOARD)
        else:
            self.pointer = (self.pointer + right) % self._places()
        self.repaint()

    def action_slide(self, step: int) -> None:
        if self.mode is not Mode.RACK:
            self.action_rack()
        elif self.draft.rack:
            goal = (self.pointer + step) % self._places()
            self.draft.reorder(self.pointer, goal)
            self.pointer = goal
            self.repaint()

    def action_undo(self) -> None:
        self.draft.undo()
        self._enter(Mode.BOARD)

    def action_recall(self) -> None:
        self.draft.recall()
        self._enter(Mode.BOARD)

    def action_rack(self) -> None:
        self._enter(Mode.BOARD if self.mode is Mode.RACK else Mode.RACK)

    def action_blank(self) -> None:
        if self.mode is Mode.EXCHANGE:
            self._mark_letter(BLANK)
        elif BLANK in self.draft.rack:
            self._enter(Mode.BLANK)
        else:
            self.changed(_NO_BLANK)

    def action_exchange(self) -> None:
        if not may_exchange(self.view.bag_count):
            # The rules refuse it, in their own words.
            self.submit(Exchange(self.view.rack))
            return
        self.draft.recall()
        self._enter(Mode.BOARD if self.mode is Mode.EXCHANGE else Mode.EXCHANGE)

    def action_pass(self) -> None:
        self.submit(Pass())

    def action_challenge(self) -> None:
        self.submit(Challenge())

    def action_shuffle(self) -> None:
        self.draft.shuffle()
        self.marked = frozenset()
        self.repaint()

    def action_unseen(self) -> None:
        self.shows_unseen = not self.shows_unseen
        self.repaint()

    def _enter(self, mode: Mode) -> None:
        self.mode, self.pointer, self.marked = mode, 0, frozenset()
        self.changed()

    def _places(self) -> int:
        if self.mode is Mode.BLANK:
            return len(self.rules.tiles.letters)
        return len(self.draft.rack) or 1

    def _lay(self, letter: str, as_blank: bool) -> None:
        with refusals_to(self.refuse):
            self.draft.type(letter, as_blank)
            stays = self.mode is Mode.RACK and self.draft.rack
            self._enter(Mode.RACK if stays else Mode.BOARD)

    def _mark_letter(self, letter: str) -> None:
        """Each press marks one more of that letter, and then clears them."""
        places = {n for n, tile in enumerate(self.draft.rack) if tile == letter}
        if not places:
            self.changed(label("You have no {it} on your rack.", it=letter))
        elif unmarked := places - self.marked:
            self.take_tile(min(unmarked))
        else:
            self.marked -= places
            self.changed()

    def _play(self) -> None:
        if laid := self.draft.laid:
            with refusals_to(self.refuse):
                self.submit(self.rules.preview(self.view, laid).placement)
        elif self.view.awaits_verdict:
            self.action_pass()
        elif self.hinted:
            self.draft.lay(self.hinted)
            self.changed()
        else:
            self.changed(_LAY_FIRST)
