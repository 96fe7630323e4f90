"""The room beside the table, which the moves and the review share."""

from collections.abc import Callable

from textual.containers import Container

from tui.app.base_screen import BaseScreen
from tui.app.replay.cursor import ReplayCursor
from tui.app.replay.panels import MoveList, ReviewPanel


class SidePanel(Container):
    """A wide screen has room for both. A narrow one shows one, if asked."""

    def __init__(
        self, owner: BaseScreen, cursor: ReplayCursor, go: Callable[[int], None]
    ) -> None:
        self.moves, self.review = MoveList(cursor, go), ReviewPanel(cursor, go)
        super().__init__(self.review, self.moves, classes="side")
        self._owner, self.review.display = owner, False

    @property
    def lists_moves(self) -> bool:
        return self.display and self.moves.display

    @property
    def crowds_table(self) -> bool:
        return self.display and not self._owner.is_wide

    def fit(self) -> None:
        self.display = self._owner.is_wide or self.review.display
        self.moves.display = self._owner.is_wide or not self.review.display

    def show_moves(self, is_shown: bool) -> None:
        self.display, self.moves.display = is_shown, True
        self.review.display = self.review.display and self._owner.is_wide

    def fold(self) -> None:
        self.display = self.review.display = False

    def toggle_review(self) -> None:
        self.review.display = not (self.review.display and self.display)
        self.fit()

    def more(self) -> None:
        (self.review if self.review.display else self.moves).more()
