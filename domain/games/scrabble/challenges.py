"""A challenge at a table here: the words that it doubts, and what follows."""

from collections.abc import Sequence

from domain.errors import IllegalMove
from domain.games.scrabble import events as ev
from domain.games.scrabble.challenge_rules import BONUSES, DOUBLE
from domain.games.scrabble.grid import Field, Grid, word_through
from domain.games.scrabble.state import State
from domain.games.scrabble.turns import Events, reshuffled, settled


def words_made(grid: Grid, laid: Sequence[Field]) -> set[str]:
    """By the tiles on those squares, along their line and across it."""
    runs = (
        word_through(field, across, {}, grid).word.upper()
        for field in laid
        for across in (True, False)
    )
    return {word for word in runs if len(word) > 1}


def check_open(state: State) -> None:
    if not state.has_challenges:
        raise IllegalMove(
            "no-challenges",
            "This table has no challenges: it refuses a false word at once.",
        )
    if not state.may_challenge:
        raise IllegalMove(
            "nothing-to-challenge",
            "There is nothing to challenge. A play can be challenged once, "
            "before any other move.",
        )


def check_not_awaited(state: State) -> None:
    if not all(state.racks):
        raise IllegalMove(
            "verdict-awaited",
            "The last play went out. Challenge it, or pass to let it stand.",
        )


def upheld(state: State) -> Events:
    """No event names the false word, which a club does not tell either."""
    play, earlier = state.sheet[-1].event, state.before_play
    assert isinstance(play, ev.WordPlayed)
    assert earlier is not None
    off = ev.PlayWithdrawn(play.word, seat=play.seat, points=-play.points)
    shuffle = [reshuffled(state, earlier.bag)] if earlier.bag else []
    return settled(state, [off, *shuffle])


def failed(state: State, challenger: int, rule: str) -> Events:
    player, bonus = state.sheet[-1].event.seat, BONUSES.get(rule, 0)
    events: Events = [ev.ChallengeFailed(seat=player, points=bonus)]
    if rule == DOUBLE and all(state.racks):
        events.append(ev.TurnLost(seat=challenger, points=0))
    return settled(state, events)
