"""The Belote table: four seats round the trick, counter-clockwise."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from domain.games.belote.commands import Bid, Call, Double, Pass, Redouble
from domain.games.belote.contracts import LADDER
from domain.games.belote.rules import Belote
from domain.games.belote.seats import SEAT_NAMES, seat_after, team_of
from domain.games.belote.view import View
from domain.play.wording import counted
from tui.app.drawing.canvas import Canvas, centred, row_of, wrapped
from tui.app.drawing.cards import largest_card
from tui.app.tables.belote.auction import (
    CallBar,
    bids_in_brief,
    contract_label,
    draw_auction,
)
from tui.app.tables.belote.score_sheet import draw_score_sheet
from tui.app.tables.table import Automatic
from tui.app.tables.tricks import HAND_MARGIN, TrickTable

_CORNER = Size(21, 4)


class BeloteTable(TrickTable[Belote, View]):
    """During the auction the cursor is on a call, and afterwards on a card."""

    COMMITTING_KEYS = frozenset({"enter", "p", "x"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "call", "Call", tooltip="Make the chosen call"),
        Binding("enter", "play", "Play", tooltip="Play the chosen card"),
        Binding("p", "pass", "Pass"),
        Binding("x", "double", "Double", tooltip="Double or redouble"),
    ]

    @property
    def calls(self) -> list[Call]:
        """In the order of their buttons."""
        raised = Double() if self.view.multiplier == 1 else Redouble()
        return [Pass(), *map(Bid, LADDER), raised]

    @property
    def idle_actions(self) -> list[str]:
        return [] if self.calls[-1] in self.offered else ["double"]

    def view_changed(self) -> None:
        super().view_changed()
        self.cursor = 0 if self.view.bidding else None

    def instruction(self) -> str:
        if not self.view.bidding:
            return super().instruction()
        chosen = self.calls[self.cursor or 0]
        return f"Choose a call with ← → or 1 to 6. Enter will {chosen}."

    def automatic(self, view: View) -> Automatic | None:
        if view.bidding and len(self.rules.legal(view)) == 1:
            name = self.names[view.to_move or 0]
            return Automatic(Pass(), 0.8, f"{name} can only pass.")
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("call", "pass", "double", "play"):
            return self.scene.active and self.view.bidding != (action == "play")
        return super().check_action(action, parameters)

    def action_move(self, step: int) -> None:
        if not self.view.bidding:
            super().action_move(step)
            return
        places = [
            n for n, call in enumerate(self.calls) if call in self.offered
        ]
        self.step_cursor(places, step)

    def action_pick(self, place: int) -> None:
        if not self.view.bidding:
            super().action_pick(place)
        elif place < len(LADDER):
            self.point_at(place + 1)

    def action_call(self) -> None:
        self.submit(self.calls[self.cursor or 0])

    def action_pass(self) -> None:
        self.submit(Pass())

    def action_double(self) -> None:
        self.submit(self.calls[-1])

    def _click_call(self, place: int) -> None:
        if place == self.cursor:
            self.action_call()
        else:
            self.point_at(place)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, near = self.view, self.near_seat
        if view.sheet is not None:
            draw_score_sheet(
                canvas, self.look, view, (self.names, team_of(near))
            )
            return
        size = largest_card(canvas.width // 6, (canvas.height - 5) // 3)
        far_height = 1 if size.height < 7 else max(3, size.height - 6)
        upper, foot = canvas.area.split_horizontal(
            -(size.height + HAND_MARGIN + 1)
        )
        centre = centred(upper, max(3 * size.width + 2, 36), upper.height)
        north, middle = centre.split_horizontal(far_height + 1)
        self._draw_corners(canvas, upper)
        self._draw_sides(canvas, upper, centre)
        self._draw_seat(canvas, north, seat_after(near, 2), north.height - 1)
        self.draw_name(canvas, foot, near, " · ".join(self._labels(near)))
        self.draw_near_hand(
            canvas, foot.shrink((1, 0, 0, 0)), size, view.sizes[near]
        )
        if view.bidding:
            draw_auction(canvas, middle.shrink((1, 0, 2, 0)), view, self.look)
            self._draw_calls(canvas, row_of(upper, -2))
        else:
            self.draw_trick(canvas, self._trick_places(middle, size))

    def _trick_places(self, area: Region, size: Size) -> dict[int, Region]:
        cross = centred(area, 3 * size.width + 2, 2 * size.height)
        x, y, width, height = *cross.offset, size.width + 1, size.height
        corners = [
            (x + width, y + height),
            (x + 2 * width, y + height // 2),
            (x + width, y),
            (x, y + height // 2),
        ]
        return {
            seat_after(self.near_seat, n): Region(*corner, *size)
            for n, corner in enumerate(corners)
        }

    def _labels(self, seat: int) -> list[str]:
        """Its name, and then what it has announced."""
        view, name, point = self.view, self.names[seat], SEAT_NAMES[seat]
        title = name if name == point else f"{name} ({point})"
        declared = [str(own) for own in view.declarations if own.seat == seat]
        belotes = [
            f"belote {b.suit.sign}" for b in view.belotes if b.seat == seat
        ]
        return [title, *declared, *belotes]

    def _draw_seat(
        self, canvas: Canvas, area: Region, seat: int, rows: int
    ) -> None:
        """What it announced goes beneath its cards, if there is room."""
        title, *announced = self._labels(seat)
        below = area.shrink((rows + 1, 0, 0, 0))
        name = title if below.height else " · ".join([title, *announced])
        self.draw_name(canvas, area, seat, name)
        cards = self.view.hands[seat] or (None,) * self.view.sizes[seat]
        self.draw_far_hand(
            canvas, Region(area.x, area.y + 1, area.width, rows), cards
        )
        lines = wrapped(", ".join(announced), area.width)[: below.height]
        for number, line in enumerate(lines):
            canvas.centre(row_of(below, number), line, self.look.felt_accent)

    def _draw_sides(
        self, canvas: Canvas, upper: Region, centre: Region
    ) -> None:
        side = Region(0, 0, centre.x, upper.height).shrink(
            (_CORNER.height, 0, 0, 0)
        )
        rows = 3 if side.height < 16 else 5
        for places, x in ((3, 0), (1, centre.right)):
            column = side.translate((x, 0))
            top = max((column.height - rows - 5) // 2, 0)
            seat = column.shrink((top, 0, 2, 0))
            self._draw_seat(
                canvas, seat, seat_after(self.near_seat, places), rows
            )
        foot = side.shrink((side.height - 2, 1, 0, 1))
        self.draw_last_trick(canvas, foot.translate((centre.right, 0)))
        if not self.view.bidding and self.view.calls:
            text = f"Bids: {bids_in_brief(self.view)}"
            canvas.paragraph(foot, text, self.look.felt_muted)

    def _draw_corners(self, canvas: Canvas, area: Region) -> None:
        view, look = self.view, self.look
        left = Region(1, area.y, *_CORNER)
        inside = canvas.box(
            left, "Bid" if view.bidding else "Contract", look.inlay
        )
        if view.contract is not None and view.declarer is not None:
            stake = f" ×{view.multiplier}" * (view.multiplier > 1)
            canvas.left(
                inside, contract_label(view.contract) + stake, look.felt_accent
            )
            by = f"by {self.names[view.declarer]}"
            canvas.left(row_of(inside, 1), by, look.felt_muted)
        else:
            canvas.left(inside, "None yet", look.felt_muted)
        right = left.at_offset((area.right - _CORNER.width - 1, area.y))
        hanging = f", {view.hanging} hang" * bool(view.hanging)
        inside = canvas.box(right, f"To {view.target}{hanging}", look.inlay)
        for number, label in enumerate(("We", "They")):
            team, row = team_of(self.near_seat + number), row_of(inside, number)
            taken = sum(
                team_of(trick.taker or 0) == team for trick in view.tricks
            )
            tricks = counted(taken, "trick") * bool(taken)
            canvas.left(row, f"{label:<5}{tricks}", look.felt_muted)
            canvas.right(row, str(view.scores[team]), look.felt.on(None).strong)

    def _draw_calls(self, canvas: Canvas, row: Region) -> None:
        scene = self.scene
        if not (scene.active or scene.suggestion):
            return
        bar = CallBar(
            self.calls,
            self.rules.legal(self.view),
            self.cursor if scene.active else None,
            scene.suggestion,
        )
        for number, place in enumerate(bar.draw(canvas, row, self.look)):
            if scene.active:
                canvas.clickable(place, partial(self._click_call, number))
