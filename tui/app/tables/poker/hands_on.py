"""Keys and clicks at the poker machine, and its trainer."""

from typing import ClassVar

from msgspec.structs import replace
from textual.binding import Binding, BindingType

from domain.cards.card import Card
from domain.errors import ParlourError
from domain.games.poker.commands import POSITIONS, Bet, CashOut, Command, Swap
from domain.games.poker.paytables import MAX_BET
from domain.games.poker.rules import Poker
from domain.games.poker.state import View
from domain.play.wording import faces
from storage.settings import Settings
from tui.app.house import house_of
from tui.app.requests import Question
from tui.app.tables.table import Table


class HandsOn(Table[Poker, View]):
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

    def instruction(self) -> str:
        if self.view.drawing:
            asked = "Hold cards with 1 to 5, then press Enter to draw."
            return asked + " The trainer is on." * self.settings.trainer
        return (
            f"Press Enter to bet {self.bet} and deal. + and - change the bet."
        )

    def spelling(self, command: Command) -> str:
        if isinstance(command, Swap) and command.held:
            return f"hold {' '.join(map(str, command.held))}"
        return str(command)

    def second_thought(self, command: Command) -> Question | None:
        """The trainer. Only the first hold tried counts toward accuracy."""
        if not (self.settings.trainer and isinstance(command, Swap)):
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
            is_advice=True,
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
        self._keep(replace(self.settings, trainer=not self.settings.trainer))

    @property
    def settings(self) -> Settings:
        return house_of(self).settings

    def _kept(self, swap: Swap) -> list[Card]:
        return [self.view.hand[position - 1] for position in swap.held]

    def _count_hold(self, is_best: bool) -> None:
        if not self._judged:
            self._judged, now = True, self.settings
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
        else:
            self.changed()
