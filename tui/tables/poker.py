"""The video poker machine."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual.binding import Binding, BindingType
from textual.geometry import Region

from domain.cards.card import Card
from domain.errors import ParlourError
from domain.play.wording import counted, faces
from domain.poker.commands import POSITIONS, Bet, CashOut, Command, Swap
from domain.poker.lines import line_of, name_of
from domain.poker.paytables import MAX_BET, title_of
from domain.poker.rules import Poker
from domain.poker.state import View
from storage.settings import Settings
from tui.drawing.canvas import Canvas, centred, row_of
from tui.drawing.cards import fan, largest_card
from tui.house import house_of
from tui.tables.table import Question, Table

_COLUMN = 7
_ROWS_BESIDE_CARDS = 4


class PokerTable(Table[Poker, View]):
    COMMITTING_KEYS = frozenset({"enter", "c"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal"),
        Binding("enter", "draw", "Draw", tooltip="Draw to the cards held"),
        Binding(
            "1", "hold(1)", "Hold", key_display="1-5", tooltip="Hold a card"
        ),
        *(Binding(str(n), f"hold({n})", show=False) for n in POSITIONS[1:]),
        Binding("left", "point(-1)", "Point at a card", False, "←→"),
        Binding("right", "point(1)", show=False),
        Binding("up,down,space", "hold(0)", "Hold that card", False, "↑ Space"),
        Binding("plus,equals_sign", "bet(1)", "More", tooltip="Bet more"),
        Binding("minus", "bet(-1)", "Less", tooltip="Bet less"),
        Binding("up", "bet(1)", show=False),
        Binding("down", "bet(-1)", show=False),
        Binding("c", "cash_out", "Cash out", tooltip="End the sitting"),
        Binding("t", "trainer", "Trainer", tooltip="Warn of a worse hold"),
    ]

    _wanted_bet = MAX_BET
    _pointer = 0
    _held: frozenset[int] = frozenset()
    _judged = False

    @property
    def bet(self) -> int:
        view = self.view
        if view.drawing or not (self.scene.active and view.credits):
            return view.bet or MAX_BET
        return min(self._wanted_bet, view.credits)

    def view_changed(self) -> None:
        self._held, self._pointer, self._judged = frozenset(), 0, False
        self._wanted_bet = self.view.bet or self._wanted_bet

    def instruction(self) -> str:
        if self.view.drawing:
            return "Hold cards with 1 to 5, then press Enter to draw."
        return (
            f"Press Enter to bet {self.bet} and deal. + and - change the bet."
        )

    def second_thought(self, command: Command) -> Question | None:
        """The trainer. Only the first hold tried counts toward accuracy."""
        if not (self._settings.trainer and isinstance(command, Swap)):
            return None
        best, made = self.rules.appraise(self.view, command) or (None, None)
        if not (best and made and isinstance(best.command, Swap)):
            return None
        self._count_hold(is_best=made.value == best.value)
        if made.value == best.value:
            return None
        better = faces(self._kept(best.command))
        return Question(
            f"That hold is worth {float(made.value):.3f} credits. Holding "
            f"{better or 'nothing'} is worth {float(best.value):.3f}.",
            "Draw anyway",
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("draw", "hold", "point"):
            return self.scene.active and self.view.drawing
        if action in ("deal", "bet", "cash_out"):
            return self.scene.active and not self.view.drawing
        return self.scene.active

    def action_deal(self) -> None:
        self.submit(Bet(self.bet))

    def action_draw(self) -> None:
        self.submit(Swap.holding(self._held))

    def action_cash_out(self) -> None:
        self.submit(CashOut())

    def action_hold(self, position: int) -> None:
        """Position 0 is the card that is pointed at."""
        self._held ^= {position or self._pointer} - {0}
        self.repaint()

    def action_point(self, step: int) -> None:
        start = self._pointer or (0 if step > 0 else 1)
        self._pointer = (start + step - 1) % len(POSITIONS) + 1
        self.repaint()

    def action_bet(self, step: int) -> None:
        self.action_set_bet(self.bet + step)

    def action_set_bet(self, coins: int) -> None:
        self._wanted_bet = max(1, min(coins, MAX_BET))
        self.changed()

    def action_trainer(self) -> None:
        self._keep(replace(self._settings, trainer=not self._settings.trainer))

    @property
    def _settings(self) -> Settings:
        return house_of(self).settings

    def _kept(self, swap: Swap) -> list[Card]:
        hand = enumerate(self.view.hand, start=1)
        return [card for place, card in hand if place not in swap.positions]

    def _count_hold(self, is_best: bool) -> None:
        if not self._judged:
            self._judged, now = True, self._settings
            holds, best = (
                now.trainer_holds + 1,
                now.trainer_best_holds + is_best,
            )
            self._keep(
                replace(now, trainer_holds=holds, trainer_best_holds=best)
            )

    def _keep(self, settings: Settings) -> None:
        try:
            house_of(self).keep(settings)
        except ParlourError as error:
            self.changed(str(error))
        self.repaint()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        lines = len(self.rules.paytable.pays)
        spare = canvas.height - lines - _ROWS_BESIDE_CARDS
        framed = 2 * (spare >= 9)
        size = largest_card(canvas.width // 5 - 2, spare - framed)
        gap = min((spare - framed - size.height) // 4, 2)
        height = lines + framed + size.height + _ROWS_BESIDE_CARDS + 2 * gap
        area = centred(canvas.area, canvas.width, height)
        top, rest = area.split_horizontal(lines + framed)
        self._paint_top(
            canvas, centred(top, min(top.width - 2, 96), top.height)
        )
        rest = rest.shrink((gap, 0, 0, 0))
        self._paint_name(canvas, row_of(rest, 0))
        places = fan(row_of(rest, 1), len(POSITIONS), size, gap=2)
        for position, place in zip(POSITIONS, places, strict=True):
            self._paint_card(canvas, position, place)
        self._paint_buttons(canvas, row_of(rest, -1))

    def _paint_top(self, canvas: Canvas, area: Region) -> None:
        pays, meter = area.split_vertical(-17)
        pays, meter = pays.shrink((0, 1, 0, 0)), meter
        if area.height > len(self.rules.paytable.pays):
            pays = canvas.box(pays, self.rules.paytable.title, self.look.inlay)
            meter = canvas.box(meter, "", self.look.inlay)
        else:
            canvas.fill(pays, self.look.inlay)
            canvas.fill(meter, self.look.inlay)
            pays, meter = (a.shrink((0, 1, 0, 1)) for a in (pays, meter))
            canvas.paragraph(
                meter.shrink((meter.height - 2, 0, 0, 0)),
                self.rules.paytable.title,
                self.look.felt_muted,
            )
        self._paint_paytable(canvas, pays)
        self._paint_meter(canvas, meter)

    def _paint_paytable(self, canvas: Canvas, area: Region) -> None:
        table, look = self.rules.paytable, self.look
        made = line_of(self.view.hand, table) if self.view.hand else None
        for number, line in enumerate(table.pays):
            row = row_of(area, number)
            ink = look.chosen if line == made else look.felt.on(None)
            canvas.fill(row, ink)
            canvas.left(
                row, ("▸" if line == made else " ") + title_of(line), ink
            )
            for coins in range(1, MAX_BET + 1):
                x = row.right - _COLUMN * (MAX_BET + 1 - coins)
                cell, pay = (
                    Region(x, row.y, _COLUMN, 1),
                    table.payout(line, coins),
                )
                if coins == self.bet:
                    lit = ink if line == made else look.back.strong
                    canvas.left(cell, f"[{pay:>5}]", lit)
                else:
                    canvas.left(cell, f"{pay:>6}", ink)
                if self.check_action("bet", ()):
                    canvas.clickable(cell, partial(self.action_set_bet, coins))

    def _paint_meter(self, canvas: Canvas, area: Region) -> None:
        view, now = self.view, self._settings
        figures = {"Bet": str(self.bet), "Paid": f"{view.paid:,}"}
        if now.trainer and self.scene.active:
            figures["Trainer"] = "on"
            if now.trainer_holds:
                share = now.trainer_best_holds / now.trainer_holds
                figures["Best"] = f"{share:.1%}"
        canvas.left(area, "Credits", self.look.felt_muted)
        canvas.right(
            row_of(area, 1), f"{view.credits:,}", self.look.felt_accent
        )
        for number, (label, figure) in enumerate(figures.items(), start=3):
            row = row_of(area, number)
            canvas.left(row, label, self.look.felt_muted)
            canvas.right(row, figure, self.look.felt.on(None).strong)

    def _paint_name(self, canvas: Canvas, row: Region) -> None:
        view = self.view
        if view.hand and self.dealt(len(POSITIONS)) >= len(POSITIONS):
            name = name_of(view.hand, self.rules.paytable)
            if view.paid:
                won = f" ★ {name} pays {counted(view.paid, 'credit')} ★ "
                canvas.centre(row, won, self.look.chosen)
            else:
                canvas.centre(row, name, self.look.felt.strong)

    def _paint_card(self, canvas: Canvas, position: int, place: Region) -> None:
        view, look = self.view, self.look
        face_up = view.hand and position <= self.dealt(len(POSITIONS))
        held = position in self._held
        card = view.hand[position - 1] if face_up else None
        self.painter(canvas).card(place, card, "chosen" if held else "plain")
        label = f"{position} HELD" if held else str(position)
        if not view.drawing:
            label = "new" if position in view.swapped else ""
        if position == self._pointer:
            label = f"▸ {label} ◂"
        beneath = row_of(place, place.height)
        ink = look.chosen if held else look.felt_muted
        canvas.centre(beneath, f" {label} ", ink)
        suggestion = self.scene.suggestion
        if (
            isinstance(suggestion, Swap)
            and position not in suggestion.positions
        ):
            canvas.centre(row_of(place, -1), " ★ hold ", look.chosen)
        if self.check_action("hold", ()):
            canvas.clickable(
                place.union(beneath), partial(self.action_hold, position)
            )

    def _paint_buttons(self, canvas: Canvas, row: Region) -> None:
        if self.check_action("draw", ()):
            self.buttons(canvas, row, {"  Draw  ": "draw"})
        elif self.check_action("deal", ()):
            actions = {
                "Bet -": "bet(-1)",
                "Bet +": "bet(1)",
                "  Deal  ": "deal",
            }
            self.buttons(canvas, row, actions | {"Cash out": "cash_out"})
