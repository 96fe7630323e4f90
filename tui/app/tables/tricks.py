"""What the tables of trick games share: a hand to choose from, and a trick."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from domain.cards.card import Card, Cards
from domain.engine.events import Beat
from domain.engine.tricks import AnnouncedPlay, Play, Trick, TrickView
from domain.message import Message, label, plural
from parlour.text import Text, show
from tui.app.drawing.canvas import Canvas, centred, padded, row_of
from tui.app.drawing.cards import (
    CHIP_WIDTH,
    Manner,
    fan,
    is_covered,
    largest_card,
)
from tui.app.keys import Key, keymap
from tui.app.tables.table import GATHERING, GameRules, TableWidget

HAND_MARGIN = 2
"""A row for the chosen card to rise into, and one for the keys."""
_NAME_ROOM = 36
_PADDED_ROOM = 7
"""With less than this in the middle of its row, a name moves aside."""
# Brief, since a second line of prompt would hide the cards' numbers.
_MOST_KEYS = 2
_KEYS_OR_CHOOSE = Message("offers", "Press {keys:, }, or choose a card.")
_KEYS_OR_PLAY = Message("offers", "Press {keys:, }, or Enter to play {it}.")


class Offer(NamedTuple):
    """Something to do beside playing a card: a button, and its prompt."""

    name: Message
    action: str
    prompt: Message
    """Its key and what that does, to follow "Press"."""
    is_suggested: bool = False


View = TypeVar("View", bound=TrickView)


class TrickTable(TableWidget[GameRules, View]):
    """No card is chosen as a turn begins, so one key never plays one."""

    RESTS_AFTER_TRICK = True
    BINDINGS = keymap(
        "tricks",
        Key("left", "move(-1)", label("Choose"), shown_as="←→"),
        Key("right", "move(1)"),
        Key("1", "pick(0)", tip=label("Choose by number"), shown_as="1-8"),
        *(Key(str(n + 1), f"pick({n})") for n in range(1, 8)),
        Key("enter", "play", label("Play"), label("Play the chosen card")),
        Key("l", "last_trick", tip=label("Last trick")),
    )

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

    @property
    def choices(self) -> Sequence[object]:
        """The commands that the cursor moves among, legal or not."""
        return list(map(Play, self.hand))

    @property
    def announced(self) -> AnnouncedPlay | None:
        """A card on offer with a word: the chosen one, or else the first."""
        plays = [it for it in self.offered if isinstance(it, AnnouncedPlay)]
        chosen = (it for it in plays if self.is_chosen(it.card))
        return next(chosen, plays[0]) if plays else None

    def announcing(self, word: str) -> AnnouncedPlay:
        """With none on offer, a move whose refusal will tell the rule."""
        legal = next(it for it in self.offered if isinstance(it, Play))
        card = legal.card if self.cursor is None else self.hand[self.cursor]
        return self.announced or AnnouncedPlay(card, word)

    def is_chosen(self, card: Card) -> bool:
        return self.cursor == self.hand.index(card)

    def offers(self) -> list[Offer]:
        return []

    def view_changed(self) -> None:
        self.cursor, self._looking_back = None, False
        if isinstance(self.scene.viewer, int):
            self.near_seat = self.scene.viewer

    def instruction(self) -> Message:
        if self._looking_back:
            return label("That is the last trick. Esc shows this one again.")
        if keys := tuple(offer.prompt for offer in self.offers()[:_MOST_KEYS]):
            if self.cursor is None:
                return _KEYS_OR_CHOOSE.using(keys=keys)
            return _KEYS_OR_PLAY.using(keys=keys, it=self.hand[self.cursor])
        if self.cursor is None:
            return plural(
                len(self.hand),
                "Choose a card with ← → or {n}, or click it.",
                "Choose a card with ← → or 1 to {n}, or click it.",
            )
        card = self.hand[self.cursor]
        return label("Press Enter to play {it}, or click it again.", it=card)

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
        """Among the choices that are legal."""
        offered, here = self.offered, self.cursor
        places = [n for n, it in enumerate(self.choices) if it in offered]
        ahead = places[::step]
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
            self.submit(self.choices[self.cursor])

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
        self, canvas: Canvas, row: Region, seat: int, text: Text
    ) -> None:
        if clock := self.clock_of(seat):
            text = label("{clock}{it}", clock=clock, it=text)
        if self.is_to_move(seat):
            marked = label(" ▸ {it} ", it=text)
            if row.width < _PADDED_ROOM + len(clock):
                marked = label("▸{it}", it=text)
            canvas.centre(row, marked, self.inks.chosen)
        else:
            canvas.centre(row, text, self.inks.felt.strong)

    def draw_offers(self, canvas: Canvas, area: Region) -> Region:
        """At the end of the area's first row. Returns the room for a name."""
        row = row_of(area, 0)
        buttons = [
            (f"★ {show(it.name)}" if it.is_suggested else it.name, it.action)
            for it in self.offers()
        ]
        width = sum(cell_len(padded(name)) + 2 for name, _ in buttons)
        rest, place = row.split_vertical(row.width - width)
        self.buttons(canvas, place, *buttons)
        is_roomy = rest.width - width >= _NAME_ROOM
        return rest.shrink((0, 0, 0, width)) if is_roomy else rest

    def draw_near_hand(
        self, canvas: Canvas, area: Region, size: Size, count: int
    ) -> None:
        cards = [*(self.hand or [None] * count)][: self.dealt(count)]
        places = fan(row_of(area, 1).shrink((0, 1, 0, 1)), count, size)
        offered = [move for move in self.offered if isinstance(move, Play)]
        better = self.scene.suggestion
        for n, (card, place) in enumerate(zip(cards, places, strict=False)):
            is_legal = card is not None and Play(card) in offered
            manner: Manner = "barred" if offered and not is_legal else "plain"
            if offered and n == self.cursor:
                manner, place = "chosen", place.translate((0, -1))
            self.painter(canvas).card(
                place, card, manner, is_covered(places, n)
            )
            if offered:
                canvas.clickable(place, partial(self._click_card, n))
            width = places[1].x - places[0].x if n < count - 1 else size.width
            key = Region(place.x, area.bottom - 1, min(width, size.width), 1)
            if isinstance(better, Play) and better.card == card:
                canvas.centre(key, f" ★ {n + 1} ", self.inks.chosen)
            elif is_legal:
                canvas.centre(key, str(n + 1), self.inks.felt_accent)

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
            painter.row(places, cards)
            return
        per_row = 8 if area.width >= 8 * CHIP_WIDTH else 4
        per_row = min(per_row, (area.width + 1) // CHIP_WIDTH)
        for row, start in enumerate(range(0, len(cards), per_row)):
            some = cards[start : start + per_row]
            place = centred(row_of(area, row), CHIP_WIDTH * len(some) - 1, 1)
            painter.chips(place.x, place.y, some)

    def draw_trick(self, canvas: Canvas, places: Mapping[int, Region]) -> None:
        trick, painter = self._trick_on_show(), self.painter(canvas)
        gathered, taker = self.progress(GATHERING) or 0.0, trick.taker
        for place in places.values():
            painter.slot(place)
        for seat, card in trick.by_seat(len(places)).items():
            place = places[seat]
            if taker is not None:
                goal = _past(places[taker], list(places.values()), gathered)
                moved = place.offset.blend(goal, min(2 * gathered, 1))
                place = place.at_offset(moved)
            painter.card(place, card, "chosen" if seat == taker else "plain")

    def draw_last_trick(self, canvas: Canvas, area: Region) -> None:
        """Its cards in the order played, under the taker's name."""
        if self.view.tricks:
            last = self.view.tricks[-1]
            taker = self.names[last.taker or 0]
            title = label("Last trick: {who:title}", who=taker)
            canvas.centre(area, title, self.inks.felt_muted)
            width = CHIP_WIDTH * len(last.cards) - 1
            place = centred(row_of(area, 1), width, 1)
            self.painter(canvas).chips(place.x, place.y, last.cards)
            canvas.clickable(area, self.action_last_trick)

    def _trick_on_show(self) -> Trick:
        is_fresh = Beat.TRICK in self.scene.beats and not self.view.trick.cards
        if self.view.tricks and (self._looking_back or is_fresh):
            return self.view.tricks[-1]
        return self.view.trick


def _past(taker: Region, places: list[Region], share: float) -> Offset:
    """Outward from the middle of the trick, past the taker's card."""
    (x, y), (mid_x, mid_y) = taker.center, Region.from_union(places).center
    drift = Offset(round((x - mid_x) * share), round((y - mid_y) * share))
    return taker.offset + drift


def tricks_won(count: int) -> Message:
    return plural(count, "{n} trick", "{n} tricks")
