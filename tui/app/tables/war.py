"""The War table."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from domain.cards.decks import WarDeck
from domain.games.war.rules import Turn, War
from domain.games.war.view import Laid, View
from domain.play.wording import counted
from tui.app.drawing.canvas import Canvas, centred, row_of
from tui.app.drawing.cards import largest_card
from tui.app.drawing.graph import draw_columns
from tui.app.tables.table import Automatic, Table

_CARDS = len(WarDeck.SORTED)
_CARDS_A_LAYER = 4
_MOST_LAYERS = _CARDS // _CARDS_A_LAYER
_SECONDS_A_BATTLE = (1.5, 1.0, 0.6, 0.3, 0.12, 0.04)
_DOWN_STEP = 2


class WarTable(Table[War, View]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "turn", "Turn", tooltip="Fight one battle"),
        Binding(
            "space", "autoplay", "Autoplay", tooltip="Start or stop autoplay"
        ),
        Binding("plus,equals_sign,up", "speed(1)", "Faster"),
        Binding("minus,down", "speed(-1)", "Slower"),
        Binding("end", "play_out", "Play out", tooltip="Play it out at once"),
    ]

    _speed = 2
    _seconds: float | None = None
    """Between battles, while the table turns the cards itself."""

    def instruction(self) -> str:
        return "Press Enter for a battle, Space for autoplay, End to finish."

    def automatic(self, view: View) -> Automatic | None:
        if self._seconds is None:
            return None
        speed = (
            f"Autoplay at speed {self._speed + 1} of {len(_SECONDS_A_BATTLE)}"
        )
        doing = speed if self._seconds else "Playing it out"
        return Automatic(Turn(), self._seconds, f"{doing}. Space stops it.")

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
        self._speed = max(
            0, min(self._speed + step, len(_SECONDS_A_BATTLE) - 1)
        )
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
        self._draw_side(canvas, far.shrink((1, 0, 0, 0)), 1, size)
        self._draw_side(canvas, near.shrink((1, 0, 1, 0)), 0, size)
        for seat, row in ((1, row_of(field, 0)), (0, row_of(field, -1))):
            cards = counted(self.view.sizes[seat], "card")
            canvas.left(
                row, f"{self.names[seat]} · {cards}", self.look.felt.strong
            )
        canvas.centre(near, self._news(), self.look.felt_accent)
        has_buttons = self.check_action("autoplay", ())
        self._draw_graph(canvas, rest.shrink((0, 0, int(has_buttons), 0)))
        if has_buttons:
            self._draw_buttons(canvas, row_of(rest, -1))

    def _news(self) -> str:
        battle = self.view.last
        if battle is None:
            return ""
        wars = len(battle.rounds) - 1
        cry = "" if not wars else "War! " if wars == 1 else f"{wars} wars! "
        if battle.taker is None:
            return f"{cry}Nobody could win it."
        return f"{cry}{self.names[battle.taker]} took {battle.taken} cards."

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
            if number:
                down = place.translate((-3 * step, 0))
                self._draw_down(canvas, down, both[seat], step)
            is_decisive = both is rounds[-1] and seat == battle.taker
            painter.card(
                place, both[seat].up, "chosen" if is_decisive else "plain"
            )
            place = place.translate((span, 0))

    def _draw_down(
        self, canvas: Canvas, place: Region, laid: Laid, step: int
    ) -> None:
        for number, card in enumerate(laid.down):
            self.painter(canvas).card(
                place.translate((number * step, 0)), card, "barred"
            )

    def _draw_graph(self, canvas: Canvas, area: Region) -> None:
        """One pile rises from the foot, and the other is all that is above."""
        view, look = self.view, self.look
        title = f"The two piles over {counted(view.battles, 'battle')}"
        inside = canvas.box(area, title, look.inlay)
        labels, plot = inside.split_vertical(12)
        canvas.left(
            labels.shrink((0, 1, 0, 0)), f"░ {self.names[1]}", look.felt_muted
        )
        ours = row_of(labels, -1).shrink((0, 1, 0, 0))
        canvas.left(ours, f"█ {self.names[0]}", look.felt_accent)
        shares = [size / _CARDS for size in view.course.sizes(0)]
        if view.ending is None:
            plot = plot.split_vertical(min(len(shares), plot.width))[0]
        canvas.fill(plot, look.felt_line, "░")
        draw_columns(canvas, plot, shares, look.felt_accent)

    def _draw_buttons(self, canvas: Canvas, row: Region) -> None:
        autoplay = "Autoplay" if self._seconds is None else "  Stop  "
        actions = {
            "Turn": "turn",
            autoplay: "autoplay",
            "Slower": "speed(-1)",
            "Faster": "speed(1)",
            "Play out": "play_out",
        }
        self.buttons(canvas, row, actions)
