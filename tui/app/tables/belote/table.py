"""The Belote table: four seats round the trick, counter-clockwise."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.geometry import Region, Size

from domain.engine.moves import shown
from domain.engine.tricks import AnnouncedPlay
from domain.games.belote.contracts import LADDER
from domain.games.belote.notation import (
    BELOTE,
    Bid,
    Call,
    Declare,
    Double,
    Pass,
    Redouble,
)
from domain.games.belote.play_out import sure_move
from domain.games.belote.rules import BeloteRules
from domain.games.belote.seats import COMPASS, SEAT_NAMES, seat_after, team_of
from domain.games.belote.view import View
from domain.message import Message, label
from parlour.text import Text, show
from tui.app.drawing.canvas import (
    Canvas,
    below,
    centred,
    dotted,
    row_of,
    wrapped,
)
from tui.app.drawing.cards import largest_card
from tui.app.keys import Key, keymap
from tui.app.tables.belote import panels
from tui.app.tables.shortcuts import ShortcutTable
from tui.app.tables.table import Automatic, is_narrow
from tui.app.tables.tricks import HAND_MARGIN, Offer, TrickTable, tricks_won

_CORNER = Size(21, 4)
_NAME_ROOM = 18
_CENTRE, _NARROW_CENTRE = 36, 24
_TO_CALL = label("Choose a call with ← → or 1 to 6. Enter will {it}.")
_DECLARE, _BELOTE = label("Declare"), label("Belote")
_TO_DECLARE, _TO_CALL_BELOTE = label("d to declare"), label("b for belote")


class BeloteTable(ShortcutTable[BeloteRules, View]):
    """During the auction the cursor is on a call, and afterwards on a card."""

    COMMITTING_KEYS = frozenset({"enter", "p", "x", "d", "b", "end"})
    BINDINGS = keymap(
        "belote",
        Key("enter", "call", label("Call"), label("Make the chosen call")),
        Key("enter", "play", label("Play"), label("Play the chosen card")),
        Key("p", "pass", label("Pass")),
        Key("x", "double", label("Double"), label("Double or redouble")),
        Key("d", "declare", _DECLARE, label("Declare runs and carres")),
        Key("b", "belote", _BELOTE, label("Play, and call a belote")),
    )
    sure_move = staticmethod(sure_move)

    @property
    def calls(self) -> list[Call]:
        """In the order of their buttons."""
        raised = Double() if self.view.multiplier == 1 else Redouble()
        return [Pass(), *map(Bid, LADDER), raised]

    @property
    def choices(self) -> Sequence[object]:
        return self.calls if self.view.bidding else super().choices

    @property
    def idle_actions(self) -> list[str]:
        usable = {offer.action for offer in self.offers()}
        usable |= {"double"} if self.calls[-1] in self.offered else set()
        return list({"double", "declare", "belote"} - usable)

    def offers(self) -> list[Offer]:
        return [*self._announcements(), *super().offers()]

    def _announcements(self) -> Iterator[Offer]:
        better = self.scene.suggestion
        is_better = better == Declare()
        if is_better or Declare() in self.offered:
            yield Offer(_DECLARE, "declare", _TO_DECLARE, is_better)
        is_better = isinstance(better, AnnouncedPlay)
        if is_better or self.announced:
            yield Offer(_BELOTE, "belote", _TO_CALL_BELOTE, is_better)

    def view_changed(self) -> None:
        super().view_changed()
        self.cursor = 0 if self.view.bidding else None

    def instruction(self) -> Message:
        if not self.view.bidding:
            return super().instruction()
        call = self.table.notation.format(self.calls[self.cursor or 0])
        return _TO_CALL.using(it=shown(call))

    def automatic(self, view: View) -> Automatic | None:
        if view.bidding and len(self.rules.legal(view)) == 1:
            seat = view.to_move or 0
            why = label("{who} can only pass.", who=self.names[seat])
            return Automatic(Pass(), 0.8, why)
        return super().automatic(view)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("call", "pass", "double"):
            return self.scene.active and self.view.bidding
        if action in ("play", "declare", "belote"):
            return self.scene.active and not self.view.bidding
        return super().check_action(action, parameters)

    def action_pick(self, place: int) -> None:
        if not self.view.bidding:
            super().action_pick(place)
        elif place < len(LADDER):
            self.point_at(place + 1)

    action_call = TrickTable.action_play

    def action_pass(self) -> None:
        self.submit(Pass())

    def action_double(self) -> None:
        self.submit(self.calls[-1])

    def action_declare(self) -> None:
        self.submit(Declare())

    def action_belote(self) -> None:
        """The first press chooses the card, unless one of the two is chosen."""
        if (call := self.announced) and not self.is_chosen(call.card):
            self.point_at(self.hand.index(call.card))
        else:
            self.submit(self.announcing(BELOTE))

    def _click_call(self, place: int) -> None:
        if place == self.cursor:
            self.action_play()
        else:
            self.point_at(place)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, near = self.view, self.near_seat
        if view.sheet is not None:
            seating = self.names, team_of(near)
            panels.draw_score_sheet(canvas, self.inks, view, seating)
            return
        size = largest_card(canvas.width // 6, (canvas.height - 5) // 3)
        far_height = 1 if size.height < 7 else max(3, size.height - 6)
        far_height = min(far_height, canvas.height - 3 * size.height - 4)
        near_height = size.height + HAND_MARGIN + 1
        upper, foot = canvas.area.split_horizontal(-near_height)
        least = _NARROW_CENTRE if is_narrow(canvas) else _CENTRE
        centre = centred(upper, max(3 * size.width + 2, least), upper.height)
        north, middle = centre.split_horizontal(far_height + 1)
        north = Region(0, 0, canvas.width, north.height)
        if is_narrow(canvas):
            self._draw_brief_corners(canvas, middle)
        else:
            north = north.shrink((0, _CORNER.width + 1, 0, _CORNER.width + 1))
            self._draw_corners(canvas)
        self._draw_sides(canvas, upper, middle)
        self._draw_seat(canvas, north, seat_after(near, 2), north.height - 1)
        row = self.draw_offers(canvas, foot)
        self.draw_name(canvas, row, near, self._name_line(near, row))
        hand = below(foot)
        self.draw_near_hand(canvas, hand, size, view.sizes[near])
        if view.bidding:
            place = middle.shrink((1, 0, 2, 0))
            panels.draw_auction(canvas, place, self.scene, self.inks)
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

    def _labels(self, seat: int) -> list[Text]:
        """Its name, and then what it has announced."""
        view, who = self.view, self.names[seat]
        title = label("{who:title} ({seat})", who=who, seat=COMPASS[seat])
        belotes = (b.suit.sign for b in view.belotes if b.seat == seat)
        return [
            who if who == SEAT_NAMES[seat] else title,
            *(own.name for own in view.declarations if own.seat == seat),
            *(label("belote {suit}", suit=sign) for sign in belotes),
        ]

    def _name_line(self, seat: int, row: Region) -> Text:
        """With as much of what it announced as fits, the latest first."""
        title, *announced = self._labels(seat)
        room = max(row.width - _NAME_ROOM - len(self.clock_of(seat)), 0)
        while len(show(dotted(*announced))) > room:
            announced.pop(0)
        return dotted(title, *announced)

    def _draw_seat(
        self, canvas: Canvas, area: Region, seat: int, rows: int
    ) -> None:
        """What it announced goes beneath its cards, if there is room."""
        title, *announced = self._labels(seat)
        rest = below(area, rows + 1)
        name = title if rest.height else self._name_line(seat, area)
        if area.width < _NAME_ROOM + len(self.clock_of(seat)):
            name = self.titled(seat)
        self.draw_name(canvas, area, seat, name)
        cards = self.view.hands[seat] or (None,) * self.view.sizes[seat]
        place = Region(area.x, area.y + 1, area.width, rows)
        self.draw_far_hand(canvas, place, cards)
        text = label("{announced:, }", announced=tuple(announced))
        if len(wrapped(text, rest.width)) > rest.height:
            text = label("{n} declared", n=len(announced))
        if rest.height:
            canvas.centre_lines(rest, text, self.inks.felt_accent)

    def _draw_sides(
        self, canvas: Canvas, upper: Region, centre: Region
    ) -> None:
        top = centre.y + 2 if is_narrow(canvas) else _CORNER.height
        side = below(Region(0, 0, centre.x, upper.height), top)
        rows = 3 if side.height < 16 else 5
        column = side.shrink((max((side.height - rows - 5) // 2, 0), 0, 2, 0))
        for places, x in ((3, 0), (1, centre.right)):
            seat = seat_after(self.near_seat, places)
            self._draw_seat(canvas, column.translate((x, 0)), seat, rows)
        if is_narrow(canvas):
            return
        foot = side.shrink((side.height - 2, 1, 0, 1))
        self.draw_last_trick(canvas, foot.translate((centre.right, 0)))
        if not self.view.bidding and self.view.calls:
            bids = panels.bids_in_brief(self.view, foot)
            canvas.paragraph(foot, bids, self.inks.felt_muted)

    def _draw_corners(self, canvas: Canvas) -> None:
        view, inks, left = self.view, self.inks, Region(1, 0, *_CORNER)
        title = label("Bid") if view.bidding else label("Contract")
        self._draw_contract(canvas, canvas.box(left, title, inks.inlay))
        title = label("To {goal}", goal=view.target)
        if view.hanging:
            title = label(
                "To {goal}, {n} hang", goal=view.target, n=view.hanging
            )
        right = left.translate((canvas.width - _CORNER.width - 2, 0))
        self._draw_scores(canvas, canvas.box(right, title, inks.inlay))

    def _draw_brief_corners(self, canvas: Canvas, middle: Region) -> None:
        left = Region(0, middle.y, middle.x, 2)
        self._draw_contract(canvas, left)
        right = left.translate((middle.right, 0))
        self._draw_scores(canvas, right.shrink((0, 1, 0, 1)))

    def _draw_contract(self, canvas: Canvas, area: Region) -> None:
        view, inks = self.view, self.inks
        if view.contract is None or view.declarer is None:
            canvas.left(area, label("No bid yet"), inks.felt_muted)
            return
        stake = panels.contract_label(view.contract)
        if view.multiplier > 1:
            doubled = partial(label("{it} ×{n}").using, n=view.multiplier)
            is_long = len(show(doubled(it=stake))) > area.width
            stake = doubled(
                it=panels.brief(Bid(view.contract)) if is_long else stake
            )
        by = label("by {who:title}", who=self.names[view.declarer])
        canvas.lines(area, [(stake, inks.felt_accent), (by, inks.felt_muted)])

    def _draw_scores(self, canvas: Canvas, area: Region) -> None:
        view, inks = self.view, self.inks
        for number, name in enumerate(panels.WE_AND_THEY):
            team, row = team_of(self.near_seat + number), row_of(area, number)
            x = canvas.left(row, show(name).ljust(5), inks.felt_muted)
            won = sum(team_of(t.taker or 0) == team for t in view.tricks)
            if won and not is_narrow(canvas):
                canvas.write(x, row.y, tricks_won(won), inks.felt_muted)
            canvas.right(row, str(view.scores[team]), inks.felt.on(None).strong)

    def _draw_calls(self, canvas: Canvas, row: Region) -> None:
        scene = self.scene
        if not (scene.active or scene.suggestion):
            return
        cursor = self.cursor if scene.active else None
        legal = self.rules.legal(self.view)
        bar = panels.CallBar(self.calls, legal, cursor, scene.suggestion)
        for number, place in enumerate(bar.draw(canvas, row, self.inks)):
            if scene.active:
                canvas.clickable(place, partial(self._click_call, number))
