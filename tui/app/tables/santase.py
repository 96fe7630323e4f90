"""The Santase table."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from domain.cards.card import Card
from domain.games.santase.commands import Extra
from domain.games.santase.events import DealScored
from domain.games.santase.rules import Santase
from domain.games.santase.sentences import explain
from domain.games.santase.values import GOAL
from domain.games.santase.view import View
from domain.play.wording import counted, midway
from tui.app.drawing.canvas import Canvas, centred, row_of
from tui.app.drawing.cards import Manner, largest_card
from tui.app.requests import Question
from tui.app.tables.sheets import Sheet
from tui.app.tables.tricks import HAND_MARGIN, TrickTable

_CLOSING = Question(
    "Closing stops all drawing, and both must then follow suit. If you fail "
    f"to reach {GOAL}, your opponent wins the deal and up to 3 game points.",
    "Close the stock",
)


class SantaseTable(TrickTable[Santase, View]):
    COMMITTING_KEYS = frozenset({"enter", "t", "c"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "exchange", "Exchange", tooltip="Exchange the trump nine"),
        Binding("c", "close", "Close", tooltip="Close the stock"),
    ]

    @property
    def idle_actions(self) -> list[str]:
        return [extra.value for extra in Extra if extra not in self.offered]

    def action_exchange(self) -> None:
        self.submit(Extra.EXCHANGE)

    def action_close(self) -> None:
        self.submit(Extra.CLOSE, _CLOSING)

    def draw(self, canvas: Canvas) -> None:
        view, near = self.view, self.near_seat
        if view.result is not None:
            self._draw_result(canvas, view.result)
            return
        size = largest_card(canvas.width // 6, (canvas.height - 5) // 3)
        far_height = max(3, size.height - 4) + 1
        top, rest = canvas.area.split_horizontal(far_height)
        middle, foot = rest.split_horizontal(-(size.height + HAND_MARGIN + 1))
        self._draw_name(canvas, top, 1 - near)
        far = self._known_cards(1 - near)
        self.draw_far_hand(canvas, top.shrink((1, 0, 0, 0)), far)
        self._draw_middle(canvas, middle, size)
        self._draw_name(canvas, foot, near)
        hand = foot.shrink((1, 0, 0, 0))
        self.draw_near_hand(canvas, hand, size, view.hand_sizes[near])

    def _known_cards(self, seat: int) -> list[Card | None]:
        """A card that was shown stays face up, as a careful player keeps it."""
        known = self.view.hands[seat] or self.view.shown[seat]
        return [*[None] * (self.view.hand_sizes[seat] - len(known)), *known]

    def _draw_name(self, canvas: Canvas, row: Region, seat: int) -> None:
        view = self.view
        parts = [
            self.players[seat].label,
            counted(view.tricks_won[seat], "trick"),
        ]
        if seat != self.near_seat and view.hands[seat] is not None:
            parts.append(counted(view.points[seat], "point"))
        parts += [
            f"{marriage.points} in {marriage.suit.sign}"
            for marriage in view.marriages
            if marriage.seat == seat
        ]
        self.draw_name(canvas, row, seat, " · ".join(parts))

    def _draw_middle(self, canvas: Canvas, area: Region, size: Size) -> None:
        band = centred(area, area.width - 2, min(size.height + 3, area.height))
        trick = centred(band, 2 * size.width + 2, size.height + 1)
        far = Region(trick.right - size.width, trick.y, *size)
        near = Region(trick.x, trick.y + 1, *size)
        self.draw_trick(canvas, {self.near_seat: near, 1 - self.near_seat: far})
        side = trick.x - band.x - 1
        self._draw_stock(
            canvas, Region(band.x, band.y, side, band.height), size
        )
        right = Region(trick.right + 1, band.y, side, band.height)
        self._draw_points(canvas, centred(right, min(side, 26), 8))

    def _draw_stock(self, canvas: Canvas, area: Region, size: Size) -> None:
        view, painter, look = self.view, self.painter(canvas), self.look
        peek, layers = size.width - 2, (view.stock_size + 2) // 4
        both = centred(area, size.width + peek + 2, size.height)
        both = both.at_offset((both.x, area.y + 1))
        if view.trump_card is None:
            painter.slot(centred(both, *size))
        else:
            manner: Manner = "plain" if view.close is None else "barred"
            painter.card(Region(*both.offset, *size), view.trump_card, manner)
            painter.pile(Region(both.x + peek, both.y, *size), layers)
        trumps = f"Trumps: {view.trump.sign} {view.trump.value}"
        canvas.centre(area, trumps, look.felt_accent)
        canvas.centre(
            row_of(area, size.height + 1), self._stock_note(), look.felt_muted
        )
        better = self.scene.suggestion
        extras = {
            "★ " * (extra is better) + extra.value.title(): extra.value
            for extra in Extra
            if extra in self.offered or extra is better
        }
        self.buttons(canvas, row_of(area, size.height + 2), extras)

    def _stock_note(self) -> str:
        if self.view.close is not None:
            return f"Closed by {midway(self.names[self.view.close.seat])}"
        if not self.view.stock_size:
            return "Empty: follow suit"
        return f"{self.view.stock_size} in the stock"

    def _draw_points(self, canvas: Canvas, area: Region) -> None:
        view, look, near = self.view, self.look, self.near_seat
        meter, below = area.split_horizontal(5)
        inside = canvas.box(meter, f"Match to {view.target}", look.inlay)
        match = f"{view.scores[near]} : {view.scores[1 - near]}"
        canvas.left(inside, "Game points", look.felt_muted)
        canvas.right(inside, match, look.felt.on(None).strong)
        if view.hands[near] is not None:
            points = view.points[near]
            canvas.left(row_of(inside, 1), "This deal", look.felt_muted)
            canvas.right(
                row_of(inside, 1), f"{points} of {GOAL}", look.felt_accent
            )
            filled = min(inside.width * points // GOAL, inside.width)
            canvas.left(row_of(inside, 2), "─" * inside.width, look.felt_line)
            canvas.left(row_of(inside, 2), "█" * filled, look.felt_accent)
        self.draw_last_trick(canvas, below.shrink((1, 0, 0, 0)))

    def _draw_result(self, canvas: Canvas, result: DealScored) -> None:
        order = self.near_seat, 1 - self.near_seat
        sheet = Sheet(canvas, self.look, "The deal", (52, 15))
        won = [result.points * (seat == result.seat) for seat in range(2)]

        def row(
            label: str, figures: tuple[object, ...], bold: bool = False
        ) -> None:
            sheet.row(label, [figures[seat] for seat in order], bold)

        row("", tuple(self.names), bold=True)
        row("Cards in tricks", result.card_points)
        row("Marriages", result.marriages)
        row("Last trick", result.last_trick)
        row("Total", result.totals, bold=True)
        sheet.rule()
        row("Game points won", tuple(won))
        row(f"Match, to {self.view.target}", self.view.scores, bold=True)
        sheet.rule()
        canvas.paragraph(sheet.area, explain(result, self.names), sheet.ink)
