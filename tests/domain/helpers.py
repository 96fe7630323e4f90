"""What the domain's tests ask of a game's history."""

import pytest

from domain.engine import narration
from domain.engine.updates import redacted
from domain.errors import ParlourError


def refusal(act, *args, **named):
    """The message that the call is refused with."""
    with pytest.raises(ParlourError) as refused:
        act(*args, **named)
    return refused.value.message


def said(game, viewer, seq=-1):
    entry = redacted(game.history, seq, viewer)
    return narration.sentences(game.history.table, entry)


def english(messages):
    return list(map(str, messages))


def picture(game, view):
    table = game.history.table
    return table.presenter.picture(view, table.names)


def stats(game):
    table, events = game.history.table, game.history.standing_events()
    return [table.presenter.stats(events, seat) for seat in range(table.seats)]


def mover_view(game):
    return game.history.view(game.to_move)


def legal(game):
    return game.history.rules.legal(mover_view(game))


def ranked(game):
    return game.history.table.evaluator.rank(mover_view(game))
