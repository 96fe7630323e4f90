"""The video poker machine: its keys, its trainer and its drawing."""

from functools import partial

from textual.geometry import Region

from domain.engine import units
from domain.games.poker.lines import line_of, name_of
from domain.games.poker.notation import POSITIONS, Bet, CashOut, Command, Swap
from domain.games.poker.paytables import MAX_BET, title_of
from domain.games.poker.rules import PokerRules, View
from domain.message import NOTHING, Figure, Message, label, paragraph, verbatim
from parlour.text import Text
from tui.app.background import refusals_to
from tui.app.dialogs.dialog import Question
from tui.app.drawing.canvas import Canvas, below, centred, padded, row_of
from tui.app.drawing.cards import fan, largest_card
from tui.app.keys import Key, keymap
from tui.app.tables.table import TableWidget, is_narrow

_COLUMN, _ROWS_BESIDE_CARDS = 7, 4
_HOLD, _CASH_OUT = label("★ hold"), label("Cash out")
_HOLD_THAT = label("Hold that card")
_TO_DEAL = label("Press Enter to bet {n} and deal. + and - change the bet.")


class PokerTable(TableWidget[PokerRules, View]):
    COMMITTING_KEYS = frozenset({"enter", "c"})
    BINDINGS = keymap(
        "poker",
        Key("enter", "deal", label("Deal")),
        Key("enter", "draw", label("Draw"), label("Draw to the cards held")),
        Key("1", "hold(1)", label("Hold"), label("Hold a card"), "1-5"),
        *(Key(str(n), f"hold({n})") for n in POSITIONS[1:]),
        Key("left", "point(-1)", tip=label("Point at a card"), shown_as="←→"),
        Key("right", "point(1)"),
        Key("up,down,space", "hold(0)", tip=_HOLD_THAT, shown_as="↑ ␣"),
        Key("plus,equals_sign", "bet(1)", label("More"), label("Bet more")),
        Key("minus", "bet(-1)", label("Less"), label("Bet less")),
        Key("up", "bet(1)"),
        Key("down", "bet(-1)"),
        Key("c", "cash_out", label("Cash out"), label("End the sitting")),
        Key("t", "trainer", label("Trainer"), label("Warn of a worse hold")),
    )

    _wanted_bet = MAX_BET
    pointer = 0
    held: frozenset[int] = frozenset()
    _judged = False

    @property
    def bet(self) -> int:
        view = self.view
        if view.drawing or not (self.scene.active and view.credits):
            return view.bet or MAX_BET
        return min(self._wanted_bet, view.credits)

    def view_changed(self) -> None:
        self.held, self.pointer, self._judged = frozenset(), 0, False
        self._wanted_bet = self.view.bet or self._wanted_bet

    def instruction(self) -> Message:
        if not self.view.drawing:
            return _TO_DEAL.using(n=self.bet)
        asked = label("Hold cards with 1 to 5, then press Enter to draw.")
        is_on = self.context.settings.trainer
        return paragraph(asked, label("The trainer is on.")) if is_on else asked

    def second_thought(self, command: Command) -> Question | None:
        """The trainer. Only the first hold tried counts toward accuracy."""
        if not (self.context.settings.trainer and isinstance(command, Swap)):
            return None
        best, made = self.table.evaluator.compare(self.view, command)
        self._count_hold(is_best=made.value == best.value)
        if made.value == best.value:
            return None
        kept = tuple(self.view.hand[place - 1] for place in best.command.held)
        warning = label(
            "That hold is worth {made:.3f} credits. Holding {cards} is worth "
            "{best:.3f}.",
            made=float(made.value),
            cards=kept or label("nothing"),
            best=float(best.value),
        )
        return Question(warning, label("Draw anyway"), is_advice=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("draw", "hold", "point"):
            return self.scene.active and self.view.drawing
        if action in ("deal", "bet", "cash_out"):
            return self.scene.active and not self.view.drawing
        return self.scene.active

    def action_deal(self) -> None:
        self.submit(Bet(self.bet))

    def action_draw(self) -> None:
        self.submit(Swap.holding(self.held))

    def action_cash_out(self) -> None:
        self.submit(CashOut())

    def action_hold(self, position: int) -> None:
        """Position 0 is the card that is pointed at."""
        self.held ^= {position or self.pointer} - {0}
        self.repaint()

    def action_point(self, step: int) -> None:
        start = self.pointer or (0 if step > 0 else 1)
        self.pointer = (start + step - 1) % len(POSITIONS) + 1
        self.repaint()

    def action_bet(self, step: int) -> None:
        self.action_set_bet(self.bet + step)

    def action_set_bet(self, coins: int) -> None:
        self._wanted_bet = max(1, min(coins, MAX_BET))
        self.changed()

    def action_trainer(self) -> None:
        self._keep(trainer=not self.context.settings.trainer)

    def _count_hold(self, is_best: bool) -> None:
        if not self._judged:
            self._judged, now = True, self.context.settings
            holds = now.trainer_holds + 1
            best = now.trainer_best_holds + is_best
            self._keep(trainer_holds=holds, trainer_best_holds=best)

    def _keep(self, **settings: int) -> None:
        self.changed()
        with refusals_to(self.refuse):
            self.context.keep(**settings)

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
        top = centred(top, min(top.width - 2, 96), top.height)
        self._paint_top(canvas, top)
        rest = rest.shrink((gap, 0, 0, 0))
        self._paint_name(canvas, row_of(rest, 0))
        places = fan(row_of(rest, 1), len(POSITIONS), size, gap=2)
        for position, place in zip(POSITIONS, places, strict=True):
            self._paint_card(canvas, position, place)
        self._paint_buttons(canvas, row_of(rest, -1))

    def _paint_top(self, canvas: Canvas, area: Region) -> None:
        inks, paytable = self.inks, self.rules.paytable
        pays, meter = area.split_vertical(-17)
        pays = pays.shrink((0, 1, 0, 0))
        if area.height > len(paytable.pays):
            pays = canvas.box(pays, paytable.title, inks.inlay)
            meter = canvas.box(meter, "", inks.inlay)
        else:
            canvas.fill(pays, inks.inlay)
            canvas.fill(meter, inks.inlay)
            pays, meter = (a.shrink((0, 1, 0, 1)) for a in (pays, meter))
            foot = below(meter, meter.height - 2)
            canvas.paragraph(foot, paytable.title, inks.felt_muted)
        self._paint_paytable(canvas, pays)
        self._paint_meter(canvas, meter)

    def _paint_paytable(self, canvas: Canvas, area: Region) -> None:
        table, inks = self.rules.paytable, self.inks
        made = line_of(self.view.hand, table) if self.view.hand else None
        bets = [self.bet] if is_narrow(canvas) else range(1, MAX_BET + 1)
        for number, line in enumerate(table.pays):
            row = row_of(area, number)
            ink = inks.chosen if line == made else inks.felt.on(None)
            canvas.fill(row, ink)
            canvas.left(row, "▸" if line == made else " ", ink)
            canvas.write(row.x + 1, row.y, title_of(line), ink)
            for column, coins in enumerate(bets, start=-len(bets)):
                x = row.right + _COLUMN * column
                cell = Region(x, row.y, _COLUMN, 1)
                pay = table.payout(line, coins)
                if coins == self.bet:
                    lit = ink if line == made else inks.back.strong
                    canvas.left(cell, f"[{pay:>5}]", lit)
                else:
                    canvas.left(cell, f"{pay:>6}", ink)
                if self.check_action("bet", ()):
                    canvas.clickable(cell, partial(self.action_set_bet, coins))

    def _paint_meter(self, canvas: Canvas, area: Region) -> None:
        view, now, inks = self.view, self.context.settings, self.inks
        figures: dict[Text, Text] = {label("Bet"): str(self.bet)}
        figures[label("Paid")] = Figure(f"{view.paid:,}")
        if now.trainer and self.scene.active:
            figures[label("Trainer")] = label("on")
            if now.trainer_holds:
                share = now.trainer_best_holds / now.trainer_holds
                figures[label("Best")] = Figure(f"{share:.1%}")
        canvas.left(area, label("Credits"), inks.felt_muted)
        canvas.right(
            row_of(area, 1), Figure(f"{view.credits:,}"), inks.felt_accent
        )
        for y, (name, figure) in enumerate(figures.items(), start=3):
            canvas.left(row_of(area, y), name, inks.felt_muted)
            canvas.right(row_of(area, y), figure, inks.felt.on(None).strong)

    def _paint_name(self, canvas: Canvas, row: Region) -> None:
        view = self.view
        if view.hand and self.dealt(len(POSITIONS)) >= len(POSITIONS):
            name = name_of(view.hand, self.rules.paytable)
            paid = units.credits(view.paid)
            if view.paid:
                won = label("{it} pays {n}", it=name, n=paid)
                canvas.centre(row, padded(won, " ★ "), self.inks.chosen)
            else:
                canvas.centre(row, name, self.inks.felt.strong)

    def _paint_card(self, canvas: Canvas, position: int, place: Region) -> None:
        view, inks, held = self.view, self.inks, position in self.held
        face_up = view.hand and position <= self.dealt(len(POSITIONS))
        card = view.hand[position - 1] if face_up else None
        self.painter(canvas).card(place, card, "chosen" if held else "plain")
        text = label("{n} HELD", n=position) if held else verbatim(position)
        if not view.drawing:
            text = label("new") if position in view.swapped else NOTHING
        if position == self.pointer:
            text = (
                label("▸{it}◂", it=text) if held else label("▸ {it} ◂", it=text)
            )
        beneath, better = (
            row_of(place, place.height).grow((0, 1, 0, 1)),
            self.scene.suggestion,
        )
        ink = inks.chosen if held else inks.felt_muted
        roomy = len(padded(text)) <= beneath.width
        canvas.centre(beneath, padded(text) if roomy else text, ink)
        if isinstance(better, Swap) and position in better.held:
            mark = padded(_HOLD)[: place.width]
            canvas.centre(row_of(place, -1), mark, inks.chosen)
        if self.check_action("hold", ()):
            hold = partial(self.action_hold, position)
            canvas.clickable(place.union(beneath), hold)

    def _paint_buttons(self, canvas: Canvas, row: Region) -> None:
        if self.check_action("draw", ()):
            self.buttons(canvas, row, (padded(label("Draw"), "  "), "draw"))
        elif self.check_action("deal", ()):
            bets = (label("Bet -"), "bet(-1)"), (label("Bet +"), "bet(1)")
            deal = padded(label("Deal"), "  "), "deal"
            self.buttons(canvas, row, *bets, deal, (_CASH_OUT, "cash_out"))
