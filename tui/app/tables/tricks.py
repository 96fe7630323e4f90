"""What the tables of trick games share: a hand to choose from, and a trick."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar, Protocol, TypeVar

from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region, Size

from domain.cards.card import Card, Cards
from domain.engine.events import Beat
from domain.engine.tricks import Play, Trick
from tui.app.drawing.canvas import Canvas, centred, row_of
from tui.app.drawing.cards import CHIP_WIDTH, Manner, fan, largest_card
from tui.app.tables.table import GATHERING, GameRules, Table

HAND_MARGIN = 2
"""A row for the chosen card to rise into, and one for the keys."""


class TrickView(Protocol):
    @property
    def to_move(self) -> int | None: ...
    @property
    def hands(self) -> Sequence[Cards | None]: ...
    @property
    def trick(self) -> Trick: ...
    @property
    def tricks(self) -> Sequence[Trick]: ...


View = TypeVar("View", bound=TrickView)


class TrickTable(Table[GameRules, View]):
    """No card is chosen as a turn begins, so one key never plays one."""

    RESTS_AFTER_TRICK = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", "Choose", key_display="←→"),
        Binding("right", "move(1)", show=False),
        Binding("1", "pick(0)", "Choose by number", False, "1-8"),
        *(Binding(str(n + 1), f"pick({n})", show=False) for n in range(1, 8)),
        Binding("enter", "play", "Play", tooltip="Play the chosen card"),
        Binding("l", "last_trick", "Last trick", show=False),
    ]

    near_seat = 0
    """The seat at the foot of the table: the viewer's, or the last one's."""
    cursor: int | None = None
    _looking_back = False

    @property
    def hand(self) -> Cards:
        return self.view.hands[self.near_seat] or ()

    @property
    def offered(self) -> Sequence[object]:
        return self.rules.legal(self.view) if self.scene.active else ()

    def view_changed(self) -> None:
        self.cursor, self._looking_back = None, False
        if isinstance(self.scene.viewer, int):
            self.near_seat = self.scene.viewer

    def instruction(self) -> str:
        if self._looking_back:
            return "That is the last trick. Esc shows this one again."
        if self.cursor is not None:
            card = self.hand[self.cursor].short
            return f"Press Enter to play {card}, or click it again."
        keys = f"1 to {len(self.hand)}" if len(self.hand) > 1 else "1"
        return f"Choose a card with ← → or {keys}, or click it."

    def escape(self) -> bool:
        if not self._looking_back:
            return False
        self.action_last_trick()
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "last_trick":
            return bool(self.view.tricks)
        return self.scene.active

    def action_move(self, step: int) -> None:
        """Among the cards that may be played."""
        offered = self.offered
        places = [
            n for n, card in enumerate(self.hand) if Play(card) in offered
        ]
        self.step_cursor(places, step)

    def step_cursor(self, places: Sequence[int], step: int) -> None:
        ahead = places if step > 0 else places[::-1]
        here = self.cursor
        later = (n for n in ahead if here is None or (n - here) * step > 0)
        self.point_at(next(later, ahead[0]))

    def action_pick(self, place: int) -> None:
        """A barred card is refused at once, so that its rule is told."""
        if place < len(self.hand):
            self.point_at(place)
            if Play(self.hand[place]) not in self.offered:
                self.action_play()

    def point_at(self, place: int) -> None:
        self.cursor, self._looking_back = place, False
        self.changed()

    def action_play(self) -> None:
        if self.cursor is None:
            self.action_move(1)
        else:
            self.submit(Play(self.hand[self.cursor]))

    def action_last_trick(self) -> None:
        self._looking_back = not self._looking_back
        self.changed()

    def _click_card(self, place: int) -> None:
        if place == self.cursor:
            self.action_play()
        else:
            self.action_pick(place)

    # Drawing

    def draw_name(
        self, canvas: Canvas, row: Region, seat: int, text: str
    ) -> None:
        if seat == self.view.to_move:
            canvas.centre(row, f" ▸ {text} ", self.look.chosen)
        else:
            canvas.centre(row, text, self.look.felt.strong)

    def draw_near_hand(
        self, canvas: Canvas, area: Region, size: Size, count: int
    ) -> None:
        cards = [*(self.hand or [None] * count)][: self.dealt(count)]
        places = fan(row_of(area, 1).shrink((0, 1, 0, 1)), count, size)
        offered = [move for move in self.offered if isinstance(move, Play)]
        for number, (card, place) in enumerate(
            zip(cards, places, strict=False)
        ):
            is_legal = card is not None and Play(card) in offered
            manner: Manner = "barred" if offered and not is_legal else "plain"
            if offered and number == self.cursor:
                manner, place = "chosen", place.translate((0, -1))
            self.painter(canvas).card(place, card, manner)
            if offered:
                canvas.clickable(place, partial(self._click_card, number))
            width = (
                places[1].x - places[0].x if number < count - 1 else size.width
            )
            label = Region(place.x, area.bottom - 1, min(width, size.width), 1)
            if card is not None and self.scene.suggestion == Play(card):
                canvas.centre(label, f" ★ {number + 1} ", self.look.chosen)
            elif is_legal:
                canvas.centre(label, str(number + 1), self.look.felt_accent)

    def draw_far_hand(
        self, canvas: Canvas, area: Region, cards: Sequence[Card | None]
    ) -> None:
        """As large as the area allows, down to chips."""
        cards, painter = cards[: self.dealt(len(cards))], self.painter(canvas)
        size = largest_card(area.width // 2, area.height)
        step = CHIP_WIDTH if any(cards) else 2
        if size.height <= area.height and (
            size.width + step * (len(cards) - 1) <= area.width
        ):
            places = fan(area, len(cards), size, gap=step - size.width)
            for card, place in zip(cards, places, strict=True):
                painter.card(place, card)
            return
        per_row = 8 if area.width >= 8 * CHIP_WIDTH else 4
        for row, start in enumerate(range(0, len(cards), per_row)):
            some = cards[start : start + per_row]
            place = centred(row_of(area, row), CHIP_WIDTH * len(some) - 1, 1)
            painter.chips(place.x, place.y, some)

    def draw_trick(self, canvas: Canvas, places: Mapping[int, Region]) -> None:
        trick, painter = self._trick_on_show(), self.painter(canvas)
        gathered = self.progress(GATHERING) or 0.0
        for place in places.values():
            painter.slot(place)
        drift = self._way_to(trick.taker, places, gathered)
        for seat, card in trick.by_seat(len(places)).items():
            place = places[seat]
            if trick.taker is not None:
                goal = places[trick.taker].offset + drift
                moved = place.offset.blend(goal, min(2 * gathered, 1))
                place = place.at_offset(moved)
            painter.card(
                place, card, "chosen" if seat == trick.taker else "plain"
            )

    def draw_last_trick(self, canvas: Canvas, area: Region) -> None:
        """Its cards in the order played, under the taker's name."""
        if self.view.tricks:
            last = self.view.tricks[-1]
            taker = self.names[last.taker or 0]
            canvas.centre(area, f"Last trick: {taker}", self.look.felt_muted)
            width = CHIP_WIDTH * len(last.cards) - 1
            place = centred(row_of(area, 1), width, 1)
            self.painter(canvas).chips(place.x, place.y, last.cards)
            canvas.clickable(area, self.action_last_trick)

    def _trick_on_show(self) -> Trick:
        is_fresh = Beat.TRICK in self.scene.beats and not self.view.trick.cards
        if self.view.tricks and (self._looking_back or is_fresh):
            return self.view.tricks[-1]
        return self.view.trick

    @staticmethod
    def _way_to(
        taker: int | None, places: Mapping[int, Region], share: float
    ) -> Offset:
        """Outward from the middle of the trick, past the taker's card."""
        if taker is None:
            return Offset()
        whole = Region.from_union(list(places.values()))
        (x, y), (middle_x, middle_y) = places[taker].center, whole.center
        return Offset(
            round((x - middle_x) * share), round((y - middle_y) * share)
        )
