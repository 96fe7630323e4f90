"""The Santase table."""

from collections.abc import Iterator

from textual.geometry import Region, Size

from domain.cards.card import Card
from domain.engine import units
from domain.engine.narration import player_label
from domain.engine.tricks import AnnouncedPlay
from domain.games.santase.claims import shows_count
from domain.games.santase.events import DealScored
from domain.games.santase.notation import Extra
from domain.games.santase.play_out import sure_move
from domain.games.santase.presenter import explain
from domain.games.santase.rules import SantaseRules
from domain.games.santase.values import GOAL
from domain.games.santase.view import View
from domain.message import Message, homonym, label, paragraph
from parlour.text import show
from tui.app.dialogs.dialog import Question
from tui.app.drawing.canvas import Canvas, below, centred, dotted, row_of
from tui.app.drawing.cards import Manner, largest_card
from tui.app.drawing.overlays import Sheet
from tui.app.keys import Key, keymap
from tui.app.tables.shortcuts import ShortcutTable
from tui.app.tables.table import is_narrow
from tui.app.tables.tricks import HAND_MARGIN, Offer, tricks_won

_CLOSING = label(
    "Closing stops all drawing, and both must then follow suit. If you fail "
    "to reach {goal}, your opponent wins the deal and up to 3 game points.",
    goal=GOAL,
)
_EXTRAS = {
    Extra.EXCHANGE: label("Exchange"),
    Extra.CLOSE: homonym("the stock", "Close"),
}
_NAME_ROOM = 14
_OWN_COUNT = label("Count to {goal} yourself", goal=GOAL)
_CLAIM = label("Claim")
_CLAIMING = label(
    "A claim stops the deal. If you have under {goal}, your opponent wins it "
    "and 2 game points, or 3 without a trick.",
    goal=GOAL,
)
_MARRYING = label("You will lead {card} for its marriage, and claim.")
_TO_CLAIM = label("s to claim")
_TO_MARRY = label("m to claim with {card}")


class SantaseTable(ShortcutTable[SantaseRules, View]):
    COMMITTING_KEYS = frozenset({"enter", "t", "c", "s", "m", "end"})
    BINDINGS = keymap(
        "santase",
        Key(
            "t", "exchange", label("Exchange"), label("Exchange the trump nine")
        ),
        Key(
            "c",
            "close",
            homonym("the stock", "Close"),
            label("Close the stock"),
        ),
        Key("s", "claim", _CLAIM, label("Stop the deal: claim 66")),
        Key("m", "marry", label("Marry"), label("Claim with a marriage")),
    )
    sure_move = staticmethod(sure_move)

    @property
    def idle_actions(self) -> list[str]:
        idle = [extra.value for extra in Extra if extra not in self.offered]
        return idle if self.announced else [*idle, "marry"]

    def offers(self) -> list[Offer]:
        return [*self._claims(), *super().offers()]

    def _claims(self) -> Iterator[Offer]:
        better = self.scene.suggestion
        if Extra.CLAIM in self.offered or better is Extra.CLAIM:
            yield Offer(_CLAIM, "claim", _TO_CLAIM, better is Extra.CLAIM)
        shown = better if isinstance(better, AnnouncedPlay) else None
        if play := self.announced or shown:
            name = label("{card} claim", card=play.card)
            how = _TO_MARRY.using(card=play.card)
            yield Offer(name, "marry", how, play == better)

    def action_claim(self) -> None:
        self.submit(Extra.CLAIM, Question(_CLAIMING, _CLAIM))

    def action_marry(self) -> None:
        play = self.announcing(Extra.CLAIM.value)
        text = paragraph(_MARRYING.using(card=play.card), _CLAIMING)
        self.submit(play, Question(text, _CLAIM))

    def action_exchange(self) -> None:
        self.submit(Extra.EXCHANGE)

    def action_close(self) -> None:
        self.submit(Extra.CLOSE, Question(_CLOSING, label("Close the stock")))

    def draw(self, canvas: Canvas) -> None:
        view, near = self.view, self.near_seat
        if view.result is not None:
            self._draw_result(canvas, view.result)
            return
        size = largest_card((canvas.width - 8) // 6, (canvas.height - 5) // 3)
        far_height = max(3, size.height - 4) + 1
        top, rest = canvas.area.split_horizontal(far_height)
        middle, foot = rest.split_horizontal(-(size.height + HAND_MARGIN + 1))
        self._draw_name(canvas, top, 1 - near)
        far = self._known_cards(1 - near)
        self.draw_far_hand(canvas, below(top), far)
        self._draw_middle(canvas, middle, size)
        self._draw_name(canvas, self.draw_offers(canvas, foot), near)
        hand = below(foot)
        self.draw_near_hand(canvas, hand, size, view.hand_sizes[near])

    def _known_cards(self, seat: int) -> list[Card | None]:
        """A card that was shown stays face up, as a careful player keeps it."""
        known = self.view.hands[seat] or self.view.shown[seat]
        return [*[None] * (self.view.hand_sizes[seat] - len(known)), *known]

    def _draw_name(self, canvas: Canvas, row: Region, seat: int) -> None:
        view, who = self.view, player_label(self.table, seat)
        parts = [who, tricks_won(view.tricks_won[seat])]
        if is_narrow(canvas):
            parts = [self.titled(seat)]
        has_meter = seat == self.near_seat and not is_narrow(canvas)
        if self._is_counted(seat) and not has_meter:
            parts.append(units.points(view.points[seat]))
        married = [
            label("{n} in {suit}", n=marriage.points, suit=marriage.suit.sign)
            for marriage in view.marriages
            if marriage.seat == seat
        ]
        room = row.width - _NAME_ROOM - len(self.clock_of(seat))
        while married and len(show(dotted(*parts[1:], *married))) > room:
            married.pop(0)
        self.draw_name(canvas, row, seat, dotted(*parts, *married))

    def _is_counted(self, seat: int) -> bool:
        return self.view.hands[seat] is not None and shows_count(self.view)

    def _draw_middle(self, canvas: Canvas, area: Region, size: Size) -> None:
        band = centred(area, area.width - 2, min(size.height + 3, area.height))
        trick = centred(band, 2 * size.width + 2, size.height + 1)
        if is_narrow(canvas):
            trick = trick.translate(((band.right - trick.right) * 2 // 3, 0))
        far = Region(trick.right - size.width, trick.y, *size)
        near = Region(trick.x, trick.y + 1, *size)
        self.draw_trick(canvas, {self.near_seat: near, 1 - self.near_seat: far})
        side = trick.x - band.x - 1
        self._draw_stock(canvas, band.split_vertical(side)[0], size)
        if not is_narrow(canvas):
            right = Region(trick.right + 1, band.y, side, band.height)
            self._draw_points(canvas, centred(right, min(side, 26), 8))

    def _draw_stock(self, canvas: Canvas, area: Region, size: Size) -> None:
        view, painter, inks = self.view, self.painter(canvas), self.inks
        peek, layers = size.width - 2, (view.stock_size + 2) // 4
        both = centred(area, size.width + peek + 2, size.height)
        both = both.at_offset((both.x, area.y + 1))
        if view.trump_card is None:
            painter.slot(centred(both, *size))
        else:
            manner: Manner = "plain" if view.close is None else "barred"
            place = Region(*both.offset, *size)
            painter.card(place, view.trump_card, manner, covered=layers > 0)
            painter.pile(Region(both.x + peek, both.y, *size), layers)
        trumps = label("Trumps: {suit}", suit=(view.trump.sign, view.trump))
        canvas.centre(area, trumps, inks.felt_accent)
        note = row_of(area, size.height + 1)
        canvas.centre(note, self._stock_note(), inks.felt_muted)
        better = self.scene.suggestion
        extras = (
            (f"★ {show(name)}" if extra is better else name, extra.value)
            for extra, name in _EXTRAS.items()
            if extra in self.offered or extra is better
        )
        self.buttons(canvas, row_of(note, 1), *extras)

    def _stock_note(self) -> Message:
        if (close := self.view.close) is not None:
            return label("Closed by {who}", who=self.names[close.seat])
        if not self.view.stock_size:
            return label("Empty: follow suit")
        return label("{n} in the stock", n=self.view.stock_size)

    def _draw_points(self, canvas: Canvas, area: Region) -> None:
        view, inks, near = self.view, self.inks, self.near_seat
        meter, rest = area.split_horizontal(5)
        title = label("Match to {n}", n=view.target)
        inside = canvas.box(meter, title, inks.inlay)
        match = f"{view.scores[near]} : {view.scores[1 - near]}"
        canvas.left(inside, label("Game points"), inks.felt_muted)
        canvas.right(inside, match, inks.felt.on(None).strong)
        if self._is_counted(near):
            points = label("{n} of {goal}", n=view.points[near], goal=GOAL)
            canvas.left(row_of(inside, 1), label("This deal"), inks.felt_muted)
            canvas.right(row_of(inside, 1), points, inks.felt_accent)
            filled = min(inside.width * view.points[near] // GOAL, inside.width)
            canvas.left(row_of(inside, 2), "─" * inside.width, inks.felt_line)
            canvas.left(row_of(inside, 2), "█" * filled, inks.felt_accent)
        elif not shows_count(view):
            canvas.left(row_of(inside, 1), _OWN_COUNT, inks.felt_muted)
        self.draw_last_trick(canvas, below(rest))

    def _draw_result(self, canvas: Canvas, result: DealScored) -> None:
        size = Size(52, 17 if result.unclaimed else 15)
        sheet = Sheet(canvas, self.inks, label("The deal"), size)
        sheet.first, view = self.near_seat, self.view
        won = [result.points if n == result.seat else 0 for n in range(2)]
        sheet.row("", self.names, bold=True)
        sheet.row(label("Cards in tricks"), result.card_points)
        sheet.row(label("Marriages"), result.marriages)
        sheet.row(label("Last trick"), result.last_trick)
        sheet.row(label("Total"), result.totals, bold=True)
        sheet.rule()
        sheet.row(label("Game points won"), won)
        sheet.row(label("Match, to {n}", n=view.target), view.scores, bold=True)
        sheet.rule()
        canvas.paragraph(sheet.area, explain(result, self.names), sheet.ink)
