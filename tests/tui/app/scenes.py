"""Each screen in a fixed position, for snapshots and the manual's pictures."""

import itertools
import os
import time
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock
from uuid import UUID

from parlour import scrabble_plays
from parlour.services.training.collection import PuzzleCollection
from parlour.services.training.session import TrainingSession
from tests.domain.games.belote.dealing import (
    MIXED,
    ONE_SUIT_EACH,
    deck_for,
    play,
)
from tests.playing import play_at_random, stacked
from tests.tui.app.driving import (
    MEDIUM,
    SMALL,
    STILL,
    Visitor,
    app_for,
    at_table,
)
from tui.app.openings import GoBack, OpenReplay, OpenTraining


class Scene(NamedTuple):
    first: object
    """From a log to the app's first request."""
    keys: str = ""
    shows: str = ""
    size: tuple = SMALL
    settings: object = STILL


@contextmanager
def fixed_ids_and_times():
    ids = (f"{number:02}c0ffee" * 4 for number in itertools.count(1))
    with (
        mock.patch("storage.db.store.uuid", uuid4=lambda: UUID(next(ids))),
        mock.patch(
            "storage.log.codec.now", return_value="2024-03-01T12:00:00Z"
        ),
        mock.patch(
            "domain.engine.new_game.fresh_seed", return_value="5eed" * 16
        ),
        mock.patch.dict(os.environ, TZ="UTC"),
    ):
        getattr(time, "tzset", lambda: None)()
        yield


def poker(log):
    deal = stacked("poker", "KH QH 7C JH 10H AH")
    game = log.new_game("poker", players=["Ana"], deals=[deal])
    game.play("bet 5")
    return game


def sitting(log):
    return play_at_random(log.new_game("poker", players=["Ana"]), 40)


def war(log):
    game = log.new_game("war", players=["Ana"])
    while (
        game.history.last_seq < 30 or len(game.history.view(0).last.rounds) < 2
    ):
        game.play("turn")
    return game


def until(game, holds):
    while not holds(game.history.view(0)):
        play_at_random(game, 1, game.history.last_seq)
    return game


def santase(log, players=("Ana",)):
    game = log.new_game("santase", players=players)
    return until(game, lambda v: v.tricks and v.trick.cards and not v.to_move)


def belote(log):
    game = log.new_game("belote", players=["Ana"])
    for call in ["bid hearts", "pass", "pass", "pass"]:
        game.play(call)
    return until(
        game, lambda v: v.tricks and len(v.trick.cards) > 1 and not v.to_move
    )


DECLARE = {"declare": "manual"}


def declaring(log, hands=MIXED, options=DECLARE, players=("Ana",)):
    """South leads in hearts, with a quarte and a belote."""
    deals = [deck_for(hands)]
    game = log.new_game("belote", None, options, players, deals)
    play(game, "bid hearts, pass, pass, pass")
    return game


def winning(log, players=("Ana",)):
    """South leads with all eight trumps."""
    deals = [deck_for(ONE_SUIT_EACH)]
    game = log.new_game("belote", None, DECLARE, players, deals)
    play(game, "bid spades, pass, pass, pass")
    return game


def claiming(log):
    """Ana leads with 47 points and a marriage."""
    deals = [stacked("santase", "AD 10D AS QD JD 10S KH QH 9C 10H JC QC KD")]
    game = log.new_game("santase", None, {"claim": "manual"}, ["Ana"], deals)
    play(game, "AD, QD, 10D, JD, AS, 10S")
    return game


def auction(log):
    game = log.new_game("belote", players=["Ana"])
    for call in ["pass", "bid clubs", "bid hearts", "double"]:
        game.play(call)
    return game


def scrabble(log):
    game = log.new_game("scrabble", players=["Ana"])
    for _ in range(12):
        view = game.history.view(game.to_move)
        plays = scrabble_plays(view.grid, view.rack)
        game.play(min(plays, key=lambda play: (-play.score, play.move)).move)
    return game


def library(log):
    play_at_random(log.new_game("santase", players=["Ana", "Ivo"]))
    for game in (sitting, war, belote, scrabble):
        game(log)
    return GoBack()


def table(game):
    return lambda log: at_table(game(log))


def replay(game):
    return lambda log: OpenReplay(game(log).id)


def scored(game):
    return replay(lambda log: play_at_random(game(log), 45))


def training(log):
    session = TrainingSession(PuzzleCollection(log.store, "Ana", "belote"))
    session.collection.make("belote", 0, seed="picture")
    session.stop()
    return OpenTraining(session)


LIGHT = type(STILL)(theme="light", four_colour=True, reduced_motion=True)
SCENES = {
    "lobby": Scene(library, shows="to move", size=MEDIUM),
    "library": Scene(library, "down down down", "Last trick"),
    "search": Scene(library, "slash p a i r enter", "for a bet of"),
    "new-game": Scene(library, "n", "Seed"),
    "settings": Scene(library, "f2", "Theme"),
    "import": Scene(library, "i", "GCG"),
    "audit": Scene(library, "down down a", "Audit passed"),
    "statistics": Scene(library, "s right", "Hands dealt"),
    "poker": Scene(table(poker), "1 2 4 5"),
    "hints": Scene(table(poker), "ctrl+t", "★ swap 7♣"),
    "help": Scene(table(poker), "f1", "At this table"),
    "export": Scene(table(poker), "ctrl+e", "Format"),
    "confirm": Scene(table(poker), "ctrl+z", "Are you sure?"),
    "war": Scene(table(war)),
    "santase": Scene(table(santase), "2"),
    "santase-light": Scene(table(santase), settings=LIGHT),
    "santase-claim": Scene(table(claiming)),
    "santase-score": Scene(scored(santase), "pagedown left"),
    "curtain": Scene(table(lambda log: santase(log, ("Ana", "Ivo")))),
    "belote-auction": Scene(table(auction)),
    "belote": Scene(table(belote), "right", size=MEDIUM),
    "belote-declare": Scene(table(declaring), "b"),
    "belote-score": Scene(scored(belote), "pagedown left"),
    "scrabble": Scene(table(scrabble)),
    "replay": Scene(replay(belote), "end left ctrl+l"),
    "deals": Scene(
        replay(lambda log: play_at_random(belote(log), 200)), "d down", "Score"
    ),
    "review": Scene(replay(sitting), "r", "Luck", MEDIUM),
    "puzzle": Scene(training, shows="Not yet seen"),
    "too-small": Scene(table(poker), size=(50, 12)),
}


def staged(scene, log):
    """The app, and what to do in it before the picture is taken."""

    async def arrange(pilot):
        visitor = Visitor(pilot)
        await pilot.pause()
        for key in scene.keys.split():
            await visitor.press(key)
            await visitor.until(lambda: "Adding up" not in visitor.text)
        await visitor.sees(scene.shows)
        await visitor.until(lambda: "ready…" not in visitor.text)
        await visitor.until(lambda: "Judged" not in visitor.text)
        await visitor.until(lambda: not pilot.app.screen.query("Lazy"))
        for field in pilot.app.screen.query("Input"):
            field.cursor_blink = False
        await pilot.pause()

    return app_for(log, scene.first(log), scene.settings), arrange
