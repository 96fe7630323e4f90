"""The War table."""

from textual.geometry import Region, Size

from domain.cards.decks import WarDeck
from domain.engine import units
from domain.games.war.notation import Turn
from domain.games.war.rules import WarRules
from domain.games.war.view import View
from domain.message import NOTHING, Message, label, paragraph, plural, verbatim
from tui.app.drawing.canvas import (
    Canvas,
    below,
    centred,
    dotted,
    padded,
    row_of,
)
from tui.app.drawing.cards import largest_card
from tui.app.drawing.graph import draw_columns
from tui.app.keys import Key, keymap
from tui.app.tables.table import Automatic, TableWidget

_CARDS = len(WarDeck.SORTED)
_CARDS_A_LAYER = 4
_MOST_LAYERS = _CARDS // _CARDS_A_LAYER
_SECONDS_A_BATTLE = (1.5, 1.0, 0.6, 0.3, 0.12, 0.04)
_DOWN_STEP = 2
_AUTOPLAY, _PLAY_OUT = label("Autoplay"), label("Play out")
_HOW = label("Press Enter for a battle, Space for autoplay, End to finish.")


class WarTable(TableWidget[WarRules, View]):
    BINDINGS = keymap(
        "war",
        Key("enter", "turn", label("Turn"), label("Fight one battle")),
        Key("space", "autoplay", _AUTOPLAY, label("Start or stop autoplay")),
        Key("plus,equals_sign,up", "speed(1)", label("Faster")),
        Key("minus,down", "speed(-1)", label("Slower")),
        Key("end", "play_out", _PLAY_OUT, label("Play it out at once")),
    )

    _speed = 2
    _seconds: float | None = None
    """Between battles, while the table turns the cards itself."""

    def instruction(self) -> Message:
        return _HOW

    def automatic(self, view: View) -> Automatic | None:
        if self._seconds is None:
            return None
        doing = label("Playing it out. Space stops it.")
        if self._seconds:
            doing = label("Autoplay at speed {n} of {most}. Space stops it.")
            doing = doing.using(n=self._speed + 1, most=len(_SECONDS_A_BATTLE))
        return Automatic(Turn(), self._seconds, doing)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self.scene.active
        return self.scene.live

    def action_turn(self) -> None:
        self.submit(Turn())

    def action_autoplay(self) -> None:
        is_on = self._seconds is not None
        self._set_pace(None if is_on else _SECONDS_A_BATTLE[self._speed])

    def action_speed(self, step: int) -> None:
        fastest = len(_SECONDS_A_BATTLE) - 1
        self._speed = max(0, min(self._speed + step, fastest))
        self._set_pace(self._seconds and _SECONDS_A_BATTLE[self._speed])

    def action_play_out(self) -> None:
        self._set_pace(0.0)

    def _set_pace(self, seconds: float | None) -> None:
        self._seconds = seconds
        self.repaint()
        self.post_message(self.Changed(restart=True))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        is_over = self.view.ending is not None
        area = canvas.area.shrink((0, 2, 0, 2))
        share = 5 if is_over else 3
        size = largest_card(area.width // 6, (area.height - 4) // share)
        field, rest = area.split_horizontal(2 * size.height + 3)
        far, near = field.split_horizontal(size.height + 1)
        own, other = self._seats
        self._draw_side(canvas, below(far), other, size)
        self._draw_side(canvas, near.shrink((1, 0, 1, 0)), own, size)
        for seat, row in ((other, row_of(field, 0)), (own, row_of(field, -1))):
            held = dotted(self.names[seat], units.cards(self.view.sizes[seat]))
            canvas.left(row, held, self.inks.felt.strong)
        canvas.centre(near, self._news(), self.inks.felt_accent)
        has_buttons = self.check_action("autoplay", ())
        self._draw_graph(canvas, rest.shrink((0, 0, int(has_buttons), 0)))
        if has_buttons:
            self._draw_buttons(canvas, row_of(rest, -1))

    @property
    def _seats(self) -> tuple[int, int]:
        """The viewer's, which is at the bottom, and the other."""
        return (1, 0) if self.scene.viewer == 1 else (0, 1)

    def _news(self) -> Message:
        if (battle := self.view.last) is None:
            return NOTHING
        wars, end = len(battle.rounds) - 1, label("Nobody could win it.")
        if battle.taker is not None:
            who = self.names[battle.taker]
            end = label("{who} took {n} cards.", who=who, n=battle.taken)
        cry = plural(wars, "War!", "{n} wars!") if wars else None
        return paragraph(cry, end)

    def _draw_side(
        self, canvas: Canvas, area: Region, seat: int, size: Size
    ) -> None:
        painter, held = self.painter(canvas), self.view.sizes[seat]
        pile, field = area.split_vertical(size.width + _MOST_LAYERS + 1)
        painter.slot(Region(*pile.offset, *size))
        layers = self.dealt(-(-held // _CARDS_A_LAYER))
        painter.pile(Region(*pile.offset, *size), layers)
        if self.scene.active:
            canvas.clickable(pile, self.action_turn)
        self._draw_battle(canvas, field, seat, size)

    def _draw_battle(
        self, canvas: Canvas, field: Region, seat: int, size: Size
    ) -> None:
        """Wars run to the right. If there are too many, the last are kept."""
        battle, painter = self.view.last, self.painter(canvas)
        place = centred(canvas.area, *size)
        place = place.at_offset((place.x, field.y))
        if battle is None:
            painter.slot(place)
            return
        step = _DOWN_STEP * (1 + (self.view.piles is not None))
        span = size.width + 3 * step + 1
        rounds = battle.rounds[-((field.width - size.width) // span + 1) :]
        overhang = place.right + span * (len(rounds) - 1) - field.right
        place = place.translate((-max(overhang, 0), 0))
        for number, both in enumerate(rounds):
            for n, card in enumerate(both[seat].down if number else ()):
                down = place.translate(((n - 3) * step, 0))
                painter.card(down, card, "barred", covered=True)
            has_won = both is rounds[-1] and seat == battle.taker
            painter.card(place, both[seat].up, "chosen" if has_won else "plain")
            place = place.translate((span, 0))

    def _draw_graph(self, canvas: Canvas, area: Region) -> None:
        """One pile rises from the foot, and the other is all that is above."""
        view, inks, (own, other) = self.view, self.inks, self._seats
        title = plural(
            view.battles,
            "The two piles over {n:,} battle",
            "The two piles over {n:,} battles",
        )
        names, plot = canvas.box(area, title, inks.inlay).split_vertical(12)
        names = names.shrink((0, 1, 0, 0))
        canvas.left(names, verbatim(("░", self.titled(other))), inks.felt_muted)
        canvas.left(
            row_of(names, -1),
            verbatim(("█", self.titled(own))),
            inks.felt_accent,
        )
        shares = [size / _CARDS for size in view.course.sizes(own)]
        if view.ending is None:
            plot = plot.split_vertical(min(len(shares), plot.width))[0]
        canvas.fill(plot, inks.felt_line, "░")
        draw_columns(canvas, plot, shares, inks.felt_accent)

    def _draw_buttons(self, canvas: Canvas, row: Region) -> None:
        stop = padded(label("Stop"), "  ")
        autoplay = _AUTOPLAY if self._seconds is None else stop
        moves = (label("Turn"), "turn"), (autoplay, "autoplay")
        speeds = (label("Slower"), "speed(-1)"), (label("Faster"), "speed(1)")
        self.buttons(canvas, row, *moves, *speeds, (_PLAY_OUT, "play_out"))
