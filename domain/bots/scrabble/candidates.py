"""What the seat to move can do: the ground that every level shares."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from domain.engine.contracts import Ranked
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.grid import Placement
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.notation import Command, Exchange, Pass
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.scoring import STYLES, Preview
from domain.games.scrabble.tiles import (
    BLANK,
    BLANKS_IN_A_SET,
    RACK_SIZE,
    holds,
    without,
)
from domain.games.scrabble.turns import SCORELESS_TURNS_EACH
from domain.games.scrabble.view import View
from domain.message import Letters, Message, label

Ranking = Sequence[Ranked[Any]]
LISTED = 24
"""How many plays a ranking holds at most."""


class Move(NamedTuple):
    command: Command
    score: int
    leave: str

    @property
    def name(self) -> str:
        return str(self.command).removeprefix("play ")

    @property
    def with_score(self) -> Message:
        return label("{move} {n:+}", move=self.name, n=self.score)

    @property
    def why(self) -> Message:
        if not isinstance(self.command, Placement):
            keeps = label("keeps {tiles}", tiles=Letters(self.leave))
            return keeps if self.leave else label("draws a fresh rack")
        if not self.leave:
            return label("scores {n}, uses every tile", n=self.score)
        return label(
            "scores {n}, keeps {it}", n=self.score, it=Letters(self.leave)
        )

    def ranked(self, value: float, error: float = 0.0) -> Ranked[Command]:
        return Ranked(self.command, value, error, self.why)


class Judge(Protocol):
    """A way to value the moves of one position."""

    def ranking(self) -> Ranking: ...

    def ranked(self, move: Move) -> Ranked[Command]: ...


def best_rows(values: Numbers) -> Numbers:
    """Equal values keep their order, so a bot always chooses alike."""
    return np.argsort(-values, kind="stable")


def moves_in(plays: Plays, rows: Numbers) -> Iterator[Move]:
    """Spelt out a few at a time, since most are never asked for."""
    for start in range(0, len(rows), LISTED):
        some = rows[start : start + LISTED]
        for row, play in zip(some.tolist(), plays.scored(some), strict=True):
            yield Move(play.placement, play.score, plays.leave(row))


def first_few(moves: Iterator[Move], count: int = LISTED) -> list[Move]:
    return list(itertools.islice(moves, count))


class Candidates:
    def __init__(self, rules: ScrabbleRules, view: View) -> None:
        self.rules, self.view, self.tiles = rules, view, rules.tiles
        self.rack = view.rack
        self.passing = Move(Pass(), 0, self.rack)

    @cached_property
    def plays(self) -> Plays:
        return self.rules.plays_on(self.view.grid, self.rack)

    @cached_property
    def unseen(self) -> str:
        """The bag and the other racks, as one heap."""
        racks = "".join(rack or "" for rack in self.view.racks)
        return self.tiles.sort(without(self.view.unseen + racks, self.rack))

    @property
    def is_open(self) -> bool:
        """With one rival and an empty bag, the unseen tiles are their rack."""
        is_duel = self.rules.seats == 2 and not self.view.bag_count
        return is_duel and 0 < len(self.unseen) <= RACK_SIZE

    @property
    def adds_up(self) -> bool:
        """A game from elsewhere may hold tiles that no set could."""
        sizes, seat = self.view.rack_sizes, self.view.to_move or 0
        return (
            max(*sizes, len(self.rack)) <= RACK_SIZE
            and len(self.unseen) >= max(sum(sizes) - sizes[seat], 1)
            and (self.rack + self.unseen).count(BLANK) <= BLANKS_IN_A_SET
        )

    @property
    def turns_to_stall(self) -> int:
        """How many more scoreless turns would end the game."""
        return SCORELESS_TURNS_EACH * self.rules.seats - self.view.scoreless

    def decent(self, rows: Numbers) -> Iterator[Move]:
        """These plays, but for any that would spell a slur."""
        return filter(self.is_decent, moves_in(self.plays, rows))

    def is_decent(self, move: Move) -> bool:
        return SLURS[self.tiles.name].isdisjoint(self.words(move))

    def words(self, move: Move) -> Iterator[str]:
        if isinstance(move.command, Placement):
            for word in self.counted(move.command).words:
                yield word.text.upper()

    def exchanges(self) -> list[Move]:
        return [
            Move(exchange, 0, without(self.rack, exchange.tiles))
            for exchange in self.rules.exchanges(self.view)
        ]

    def move(self, command: Command) -> Move | None:
        """None if it takes tiles that are not known to be on the rack."""
        if isinstance(command, Pass):
            return self.passing
        if isinstance(command, Exchange):
            used, score = command.tiles, 0
        else:
            play = self.counted(command)
            used, score = play.tiles, play.total
        if not used or not holds(self.rack, used):
            return None
        return Move(command, score, without(self.rack, used))

    def counted(self, placement: Placement) -> Preview:
        count = STYLES[str(self.rules.options["style"])]
        return count(placement, self.view.grid, self.tiles)


_SLURS = {
    "english": """
        ABO ABOS BOHUNK BOHUNKS BOONG BOONGS BULLDYKE BULLDYKES CHINK CHINKS
        CHINKY COOLIE COOLIES COOLY COON COONS CUNT CUNTS DAGO DAGOES DAGOS
        DARKEY DARKEYS DARKIE DARKIES DARKY DYKE DYKES DYKEY FAG FAGGOT FAGGOTRY
        FAGGOTS FAGGOTY FAGGY FAGS GIPPO GIPPOS GOLLIWOG GOLLIWOGS GOLLYWOG
        GOLLYWOGS GOOK GOOKS GYP GYPPED GYPPING GYPPO GYPPOS GYPS HEBE HEBES
        HOMO HOMOS HONKEY HONKEYS HONKIE HONKIES HONKY HYMIE HYMIES INJUN INJUNS
        JAP JAPS JEW JEWED JEWING JEWS JIGABOO JIGABOOS KAFFIR KAFFIRS KAFIR
        KAFIRS KIKE KIKES KRAUT KRAUTS LESBO LESBOS LEZ LEZZIE LEZZIES LEZZY
        MICK MICKS MONGOLOID MONGOLOIDS MULATTO MULATTOES MULATTOS NEGRESS
        NEGRESSES NEGRO NEGROES NIGGA NIGGAS NIGGAZ NIGGER NIGGERED NIGGERING
        NIGGERISH NIGGERS NIGGERY OFAY OFAYS PAKI PAKIS PICANINNY PICCANINNY
        PICKANINNIES PICKANINNY PIKEY PIKEYS POLACK POLACKS POOF POOFS POOFTAH
        POOFTAHS POOFTER POOFTERS RAGHEAD RAGHEADS REDSKIN REDSKINS RETARD
        RETARDED RETARDS SAMBO SAMBOS SCHVARTZE SHEENY SHEMALE SHEMALES SPAZ
        SPAZZ SPIC SPICK SPICKS SPICS SPIK SPIKS SQUAW SQUAWS TOWELHEAD
        TOWELHEADS TRANNIE TRANNIES TRANNY WETBACK WETBACKS WHITEY WHITEYS WOG
        WOGS WOP WOPS YID YIDS
    """,
    "german": """
        KANAKE KANAKEN NEGER NEGERIN NEGERN NEGERS NIGGER POLACKE POLACKEN
        SCHWUCHTEL SCHWUCHTELN ZIGEUNER ZIGEUNERIN ZIGEUNERN ZIGEUNERS
    """,
    "polish": """
        CIAPACI CIAPATY CIOTA CIOTY CZARNUCH CZARNUCHY PARCH PARCHY ŻYDEK ŻYDKI
    """,
    "bulgarian": """
        МАНГАЛ МАНГАЛИ ПЕДЕРАСТ ПЕДЕРАСТИ ЧЕРНИЛКА ЧЕРНИЛКИ ЧИФУТ ЧИФУТИ ЧИФУТИН
    """,
    "french": """
        BAMBOULA BOUGNOUL BOUGNOULE BOUGNOULES CHINETOQUE GOUINE GOUINES NEGRE
        NEGRES NEGRESSE NEGRO NEGROS PEDE PEDES YOUPIN YOUPINE YOUPINS
    """,
    "dutch": """
        FLIKKER FLIKKERS NEGER NEGERIN NEGERS NIKKER NIKKERS SMOUS SPLEETOOG
    """,
    "russian": """
        ЖИД ЖИДЫ НИГГЕР ПЕДИК ПЕДИКИ ПИДОР ХАЧ ХАЧИ ЧУРКА ЧУРКИ
    """,
}
SLURS = {name: frozenset(words.split()) for name, words in _SLURS.items()}
"""Words that no bot plays and no hint offers, along a play or across it.

The lists are short and model-labelled. A few of the words have an innocent
sense too; losing those costs a bot very little. People may play any word that
is in their word list.
"""
