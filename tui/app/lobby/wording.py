"""A saved game in a few words."""

from contextlib import suppress
from datetime import datetime

from domain.catalogue import GAMES
from domain.message import listed
from storage.summary import Summary


def title_of(game: Summary) -> str:
    return GAMES[game.game].title if game.game in GAMES else "Game"


def players_of(game: Summary) -> str:
    return ", ".join(game.names)


def scores_of(game: Summary) -> str:
    """Partners' equal scores are given once."""
    is_paired = len(game.scores) > 2 and game.scores[:2] == game.scores[2:]
    scores = game.scores[:2] if is_paired else game.scores
    return ":".join(f"{score:,}" for score in scores)


def standing_of(game: Summary) -> str:
    figures = scores_of(game)
    if not game.finished:
        return f"{figures}, move {game.moves}"
    if len(game.players) == 1:
        return f"{figures}, finished"
    winners = listed(game.names[seat] for seat in game.winners)
    return f"{figures}, {winners} won" if winners else f"{figures}, drawn"


def when(game: Summary) -> str:
    if game.updated is None:
        return "imported"
    moment = datetime.fromisoformat(game.updated)
    # A date at the calendar's very edge has no local time.
    with suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    is_this_year = moment.year == datetime.now().year
    return moment.strftime("%d %b %H:%M" if is_this_year else "%d %b %Y")
