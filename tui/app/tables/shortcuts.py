"""Cards that play themselves: the only legal one, and a hand of winners."""

from typing import Any

from domain.engine.tricks import Play, cards_played
from domain.message import Message, label
from tui.app.keys import Key, keymap
from tui.app.tables.table import Automatic, GameRules
from tui.app.tables.tricks import Offer, TrickTable, View

FORCED_SECONDS = 0.6
HURRY = 0.25
"""The share of each pause that is kept while a hand is played out."""
_PLAY_OUT = label("Play out")
_ALL_YOURS = label("End to take the rest")
_PLAYING_OUT = Message("playing-out", "Playing out the rest. Esc stops it.")
_FORCED = Message("only-card", "{who} can only play {card}.")


class ShortcutTable(TrickTable[GameRules, View]):
    """Both follow from the mover's view alone, and submit ordinary moves."""

    BINDINGS = keymap(
        "shortcuts",
        Key("end", "play_out", _PLAY_OUT, label("Play out a winning hand")),
    )

    _playing_out: int | None = None
    """The seat that asked for it."""
    _cards_seen = 0

    def sure_move(self, view: View) -> Any:
        """The leader's next, if every trick that is left must be theirs."""
        raise NotImplementedError

    @property
    def can_play_out(self) -> bool:
        is_in_play = self.scene.active and self.scene.live
        return is_in_play and self.sure_move(self.view) is not None

    def offers(self) -> list[Offer]:
        own = [Offer(_PLAY_OUT, "play_out", _ALL_YOURS)]
        return own if self.can_play_out else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "play_out":
            return self.can_play_out
        return super().check_action(action, parameters)

    def action_play_out(self) -> None:
        self._playing_out = self.view.to_move
        self.post_message(self.Changed(restart=True))

    def escape(self) -> bool:
        if self._playing_out is None or self.scene.over:
            return super().escape()
        self._playing_out = None
        self.post_message(self.Changed(restart=True))
        return True

    def view_changed(self) -> None:
        """The end of the deal stops a play-out, and so does a take-back."""
        super().view_changed()
        seen = len(cards_played(self.view.tricks, self.view.trick))
        if seen < self._cards_seen or self.view.to_move is None:
            self._playing_out = None
        self._cards_seen = seen

    def paced(self, seconds: float) -> float:
        share = 1 if self._playing_out is None else HURRY
        return share * super().paced(seconds)

    def automatic(self, view: View) -> Automatic | None:
        if view.to_move == self._playing_out and (move := self.sure_move(view)):
            return Automatic(move, FORCED_SECONDS, _PLAYING_OUT)
        if self.context.settings.plays_only_card:
            return self._only_card(view)
        return None

    def _only_card(self, view: View) -> Automatic | None:
        """Behind a curtain, that a card is forced is its holder's secret."""
        seat, (move, *others) = view.to_move or 0, self.rules.legal(view)
        is_last = len(view.hands[seat] or ()) == 1
        is_secret = self.scene.viewer != seat and not is_last
        if others or is_secret or not isinstance(move, Play):
            return None
        why = _FORCED.using(who=self.names[seat], card=move.card)
        return Automatic(move, FORCED_SECONDS, why)
