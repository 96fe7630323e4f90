"""Keeping a running game's seed and hands in the log."""

from contextlib import suppress

from domain.errors import DamagedGame, SecretsHidden
from storage.finding import SHORT_ID
from storage.rows import StoredGame
from storage.saved import load


def check_over(stored: StoredGame) -> None:
    """The entries decide: the summary beside them may have been spoilt."""
    state = "is damaged and may not be over"
    with suppress(DamagedGame):
        saved = load(stored.id, stored.lines, None)
        if saved.history.finished:
            return
        state = state if saved.damage else "is not over"
    raise SecretsHidden(
        f"Game {stored.id[:SHORT_ID]} {state}, and JSON Lines holds its "
        "seed, every hand and all that is still to be dealt. Choose text, csv "
        "or html, or ask for all of it with --open."
    )
