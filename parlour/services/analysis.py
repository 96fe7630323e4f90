"""A Scrabble position under study. It stores nothing, unless asked to."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from msgspec.structs import replace

from domain.analysis.scrabble.rankings import Ranking, rankings
from domain.bots.scrabble.candidates import Candidates
from domain.catalogue import SCRABBLE
from domain.engine.events import Viewer
from domain.engine.history import game_over
from domain.engine.moves import tidy
from domain.engine.players import Player
from domain.engine.setup import Aid, read_options
from domain.engine.spec import Table
from domain.errors import BadValue, ParlourError, SecretsHidden, not_a_move
from domain.games.scrabble import positions, turns
from domain.games.scrabble.grid import Placement, new_tiles
from domain.games.scrabble.notation import Command, Exchange, read_rack
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import tile_set, without
from domain.games.scrabble.view import View
from domain.message import Message, label, paragraph
from parlour.formats import cgp
from parlour.formats.transcript import Transcript
from parlour.services.anagrams import tiles_of
from parlour.services.judging_words import judging_list, list_named, words_of
from parlour.services.notes import keep_note
from parlour.services.positions import position_after, scrabble_rules
from parlour.session.seat import NO_HINTS
from parlour.text import show
from storage.db.store import GameStore
from storage.log.saved import SavedGame

PLAYOUTS = 320
MOST_LISTED = 100
NOTED = 3
NO_RACK = Message("no-rack", "The rack of the player to move is not known.")


class Step(NamedTuple):
    view: View
    tried: list[Command]
    """The moves that were tried from here, which every ranking then has."""


class Origin(NamedTuple):
    saved: SavedGame
    seq: int


class Study:
    """Each move that is tried, and each new rack, can be stepped back from."""

    origin: Origin | None = None

    def __init__(self, table: Table, view: View, judged_by: Message) -> None:
        assert isinstance(table.rules, ScrabbleRules)
        self.table, self._rules, self.judged_by = table, table.rules, judged_by
        self._steps = [Step(view, [])]

    @classmethod
    def of_cgp(
        cls,
        store: GameStore,
        text: str = cgp.EMPTY_BOARD,
        words: str | None = None,
    ) -> Self:
        fields, lists = cgp.scan(text), store.word_lists
        name, letters = fields.opcodes.get("lex"), fields.opcodes.get("ld")
        own = list_named(lists, name or "english")
        chosen, said = judging_list(lists, words, own, name)
        tiles = tile_set(letters) if letters else tiles_of(chosen)
        view = cgp.read(fields, tiles)
        players = [
            Player(str(label("Player {n}", n=seat + 1)), None)
            for seat in range(len(view.scores))
        ]
        options = read_options(SCRABBLE.options, {"tiles": tiles.name})
        return cls(Table(SCRABBLE, options, players, chosen), view, said)

    @classmethod
    def of_game(
        cls,
        store: GameStore,
        origin: Origin,
        viewer: Viewer,
        words: str | None = None,
    ) -> Self:
        """With the racks that the viewer may know."""
        (saved, seq), lists = origin, store.word_lists
        history, rules = saved.history, scrabble_rules(saved)
        view = position_after(saved, viewer, seq)
        _check_may_help(saved, viewer)
        own, name = words_of(lists, history), history.setup.word_list_name
        chosen, said = judging_list(lists, words, own, name)
        asked = {key: rules.options[key] for key in ("tiles", "style")}
        options = read_options(SCRABBLE.options, asked)
        table = Table(SCRABBLE, options, history.table.players, chosen)
        view = replace(view, transcribed=False, may_challenge=False, sheet=())
        if view.to_move is not None:
            racks = [rack or "" for rack in view.racks]
            view = _as_position(view, racks, rules)
        study = cls(table, view, said)
        study.origin = origin
        return study

    @property
    def view(self) -> View:
        return self._steps[-1].view

    @property
    def depth(self) -> int:
        return len(self._steps) - 1

    @property
    def cgp(self) -> str:
        name = self.table.words.id.name if self.table.words else None
        return cgp.write(self.view, self._rules.tiles, name)

    def rankings(self, top: int, playouts: int = PLAYOUTS) -> Iterator[Ranking]:
        """Of the position as it is now. Any thread may read them."""
        if type(top) is not int or not 1 <= top <= MOST_LISTED:
            raise BadValue(
                "top-range", "List from 1 to {n} plays.", n=MOST_LISTED
            )
        self._check_may_move()
        view, tried = self._steps[-1]
        return rankings(Candidates(self._rules, view), top, playouts, (*tried,))

    def play(self, move: str) -> None:
        self._check_may_move()
        view, rules, notation = self.view, self._rules, self.table.notation
        command, play, used = notation.parse(tidy(move), view), None, ""
        if isinstance(command, Placement):
            play = rules.preview(view, new_tiles(command, view.grid))
            used = play.tiles
        elif isinstance(command, Exchange):
            turns.check_exchange(view.bag_count, view.rack, command.tiles)
            used = command.tiles
        elif not isinstance(command, Command):
            raise not_a_move(move, notation.help)
        leave = without(view.rack, used)
        after = positions.after_turn(view, leave, play, rules.tiles)
        self._steps[-1].tried.append(command)
        self._steps.append(Step(after, []))

    def set_rack(self, text: str) -> None:
        if self.view.to_move is None:
            raise game_over()
        tiles = self._rules.tiles
        rack = read_rack("".join(text.split()), tiles)
        view = positions.with_own_rack(self.view, rack, tiles)
        self._steps.append(Step(view, []))

    def step_back(self) -> None:
        if self.depth:
            self._steps.pop()

    def keep(self, store: GameStore, ranking: Ranking) -> Message:
        """Adds the best few to the note on the move that it began from."""
        assert self.origin is not None
        saved, seq = self.origin
        form = label("{move} ({score}, {win} to win)")
        best = tuple(
            form.using(move=it.name, score=it.move.score, win=it.figures[-1])
            for it in ranking.candidates[:NOTED]
        )
        said = paragraph(
            label("In {cgp}", cgp=self.cgp) if self.depth else None,
            label("Best next: {best:, }.", best=best),
            ranking.best_line if ranking.line else None,
        )
        text = f"{saved.notes.get(seq, '')}\n{show(said)}"
        return keep_note(store, saved, seq, text)

    def _check_may_move(self) -> None:
        if self.view.to_move is None:
            raise ParlourError(
                "over-here", "The game is over here. Choose an earlier move."
            )
        if not self.view.rack:
            raise ParlourError(NO_RACK)


def study_of(
    store: GameStore, game: Transcript, move: int | None, words: str | None
) -> Study:
    """For a reader who cannot go on to type a rack that is hidden."""
    origin = Origin(game.saved, game.last_seq if move is None else move)
    study = Study.of_game(store, origin, game.viewer, words)
    view = position_after(game.saved, game.viewer, origin.seq)
    is_hidden = view.to_move is not None and view.racks[view.to_move] is None
    if is_hidden and not study.view.rack:
        raise SecretsHidden(
            "needs-open",
            "The tiles of the player to move in game {id} are hidden.",
            id=origin.saved.short_id,
        )
    return study


def _as_position(view: View, racks: list[str], rules: ScrabbleRules) -> View:
    """With more than two, only the game knows who holds how many at the end."""
    position = positions.with_racks(view, racks, rules.tiles)
    if len(racks) > 2 and not view.bag_count and view.rack:
        return replace(view, viewer=position.viewer)
    return position


def _check_may_help(saved: SavedGame, viewer: Viewer) -> None:
    history, fair = saved.history, saved.history.setup.fair
    if refusal := history.why_closed(Aid.HINTS, viewer):
        raise ParlourError(refusal)
    if fair and not (fair.terms.hints or history.finished):
        raise ParlourError(NO_HINTS)
