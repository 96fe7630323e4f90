"""Games and files that the Scrabble tests share."""

from domain.engine.history import History
from tests.domain.helpers import (
    mover_view,
)
from tests.playing import new_game, stacked

HEAD = "#player1 ana Ana Petrova\n#player2 ivo Ivo\n"

CLUB_NIGHT = f"""\
#character-encoding UTF-8
{HEAD}#title Club night
#lexicon CSW21
#table 4
#note Before the first move.
>ana: AEHLOST 8G HALO +14 14
>ivo: EIQRUZ? J4 QUIZ. +25 25
>ivo: EIQRUZ? -- -25 0
#note Worth a try.
#2 was better,

and shorter.
>ana: DEINRST K5 TINDERS +91 105
>ana: BCGMNPV (challenge) +5 110
>ivo: EIQRUZ? G4 QUIc. +16 16
>ana: BCGMNPV -CGV +0 110
>ivo: RZ -2 +0 16
>ana: - +0 110
>ivo: (time) -10 6
#rack1 ABEMNOP
"""


def dealt(top, **asked):
    """A game whose bag begins with these tiles."""
    bag = stacked("scrabble", list(top.replace(" ", "")))
    return new_game("scrabble", deals=[bag], **asked)


def challenging(maker, rule="five", **options):
    """Seat 0 holds CATSQZX, and seat 1 DOGEEEE. `maker` may be a log."""
    bag = stacked("scrabble", list("CATSQZXDOGEEEEIIIIIII"))
    options["challenge"] = rule
    return maker.new_game("scrabble", None, options, ["Ana", "Ivo"], [bag])


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def on_trust(game):
    """The same game without its word list, so that any word will do."""
    history = game.history
    table = history.table.with_words(None)
    vars(history).update(vars(History(table, history.setup, history.entries)))
    return game


def best_plays(game):
    """Makes the top-scoring play, or passes, and yields before each move."""
    while game.to_move is not None:
        view = mover_view(game)
        yield view
        plays = game.history.rules.plays(view)
        game.play(plays[0].move if plays else "pass")


def played_out(game):
    for _ in best_plays(game):
        pass
    return game
