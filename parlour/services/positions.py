"""A saved Scrabble game's position after a move, as a viewer knows it."""

from domain.engine.events import Viewer
from domain.errors import ParlourError
from domain.games.scrabble.events import RackShown
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.view import View
from parlour.formats import cgp
from parlour.formats.transcript import Transcript
from storage.log.saved import SavedGame


def scrabble_rules(saved: SavedGame) -> ScrabbleRules:
    table = saved.history.table
    if not isinstance(table.rules, ScrabbleRules):
        raise ParlourError(
            "not-scrabble",
            "That is only for Scrabble, and game {id} is {game}.",
            id=saved.short_id,
            game=table.spec.name,
        )
    return table.rules


def position_after(saved: SavedGame, viewer: Viewer, seq: int) -> View:
    """A recorded game learns of a rack only from the line that uses it."""
    tiles, history = scrabble_rules(saved).tiles, saved.history
    saved.check_viewer(viewer)
    saved.check_move(seq)
    view: View = history.view(viewer, seq)
    here = history.positions[seq]
    following = (p.entry for p in history.line() if p.before is here)
    match next((entry.events[0] for entry in following), None):
        case RackShown(seat, rack) if (
            seat == view.to_move and view.racks[seat] is not None
        ):
            return view.with_rack(rack, tiles)
    return view


def cgp_of(game: Transcript, move: int | None) -> str:
    rules = scrabble_rules(game.saved)
    if not rules.has_premiums:
        raise ParlourError(
            "not-for-cgp",
            "CGP cannot hold the crossword style, which is scored otherwise.",
        )
    seq = game.last_seq if move is None else move
    view = position_after(game.saved, game.viewer, seq)
    return cgp.write(view, rules.tiles, game.history.setup.word_list_name)
