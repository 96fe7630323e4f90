"""The video poker machine, drawn."""

from functools import partial

from textual.geometry import Region

from domain.games.poker.commands import POSITIONS, Swap
from domain.games.poker.lines import line_of, name_of
from domain.games.poker.paytables import MAX_BET, title_of
from domain.play.wording import counted
from tui.app.drawing.canvas import Canvas, centred, row_of
from tui.app.drawing.cards import fan, largest_card
from tui.app.tables.poker.hands_on import HandsOn

_COLUMN = 7
_ROWS_BESIDE_CARDS = 4


class PokerTable(HandsOn):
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
        pays = pays.shrink((0, 1, 0, 0))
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
        view, now = self.view, self.settings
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
        held = position in self.held
        card = view.hand[position - 1] if face_up else None
        self.painter(canvas).card(place, card, "chosen" if held else "plain")
        label = f"{position} HELD" if held else str(position)
        if not view.drawing:
            label = "new" if position in view.swapped else ""
        if position == self.pointer:
            label = f"▸ {label} ◂"
        beneath = row_of(place, place.height)
        ink = look.chosen if held else look.felt_muted
        canvas.centre(beneath, f" {label} ", ink)
        suggestion = self.scene.suggestion
        if isinstance(suggestion, Swap) and position in suggestion.held:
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
