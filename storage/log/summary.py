"""What a list of games shows of each. All of it follows from the entries."""

from functools import lru_cache

import msgspec

from domain.catalogue import GAMES
from domain.engine.marks import lasting_marks
from domain.engine.moves import SHARED_MOVES
from domain.engine.players import Player, check_names
from domain.errors import BadValue
from storage.log.codec import is_dated
from storage.log.saved import SavedGame
from storage.log.transcribed_ids import plays_id

STAMP = 2
"""Raise it when summaries, statistics or tags change, to have them rebuilt."""


class Summary(msgspec.Struct, frozen=True, gc=False):
    id: str
    game: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    moves: int = 0
    finished: bool = False
    started: str | None = None
    """Such as `2026-12-25T10:00:00Z`. None for a transcribed game."""
    updated: str | None = None
    receipt: str = ""
    marks: tuple[str, ...] = ()
    """Those that keep a game apart in the statistics."""
    simulated: bool = False
    transcribed: bool = False
    faulty: bool = False
    """Audit finds a fault in it, so statistics keep it apart."""
    plays: str | None = None
    """What all the records of one transcribed game have in common."""
    stamp: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


_decode = msgspec.json.Decoder(Summary).decode


def summarise(saved: SavedGame, earlier: Summary | None = None) -> Summary:
    """With the summary of one move before, only the last entry is read."""
    if saved.faulty is None:
        saved.audit()
    history = saved.history
    setup, entries = history.setup, history.entries
    standing, last = history.standing(), entries[-1]
    is_from_a_file = setup.transcribed and not setup.recorded
    if earlier and last.move not in SHARED_MOVES and not last.is_helped:
        marks = earlier.marks
    else:
        marks = lasting_marks(setup, entries)
    return Summary(
        id=saved.id,
        game=setup.game,
        players=setup.players,
        scores=standing.scores,
        winners=standing.winners,
        moves=history.last_seq,
        finished=standing.to_move is None,
        started=entries[0].at,
        updated=last.at,
        receipt=saved.receipt(),
        marks=marks,
        simulated=saved.simulated,
        transcribed=setup.transcribed,
        faulty=bool(saved.faulty),
        plays=plays_id(history) if is_from_a_file else None,
        stamp=STAMP,
    )


def read_summary(game_id: str, text: str | bytes) -> Summary | None:
    """None if what was stored is not that game's summary any more."""
    try:
        summary = _decode(text)
    except (msgspec.MsgspecError, TypeError, UnicodeError):
        return None
    seats = len(summary.players)
    is_sound = (
        summary.id == game_id
        and summary.game in GAMES
        and len(summary.scores) == seats > 0
        and all(0 <= seat < seats for seat in summary.winners)
        and is_dated(summary.started, summary.transcribed)
        and is_dated(summary.updated, summary.transcribed)
        and _are_well_named(summary.players)
    )
    return summary if is_sound else None


@lru_cache
def _are_well_named(players: tuple[Player, ...]) -> bool:
    try:
        check_names([player.name for player in players])
    except BadValue:
        return False
    return True


def unreadable(game_id: str, game: str) -> Summary:
    """Keeps a place in the list for a game of which nothing can be read."""
    return Summary(
        game_id, game, (Player("(damaged)", None),), (0,), stamp=STAMP
    )
