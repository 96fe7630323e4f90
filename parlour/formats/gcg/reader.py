"""From a GCG file's text to a transcribed game."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from domain.catalogue import SCRABBLE
from domain.engine.history import History
from domain.engine.narration import miscounts
from domain.engine.new_game import table_for
from domain.engine.setup import Setup
from domain.errors import ParlourError, unknown
from domain.games.scrabble.notation import (
    CHALLENGE,
    OUT,
    OVERTIME,
    WITHDRAW,
    read_rack,
    spelt_racks,
)
from domain.games.scrabble.state import FIRST_MOVE
from domain.games.scrabble.tiles import TILE_SETS, TileSet
from domain.games.scrabble.transcribed import check_supply, transcribed_options
from domain.message import Message, label, paragraph
from parlour.formats.gcg.players import table_players, with_own_nicks
from parlour.formats.gcg.record import (
    EventLine,
    GcgFile,
    ImpossibleGame,
    Pragma,
    at_line,
    on_line,
)
from parlour.formats.gcg.scanner import scan
from storage.log.transcribed_ids import transcribed_id

TILES_PRAGMA = "tile-distribution"
PLAYS_THAT_PROVE_A_SET = 4
PLAYS_FOR_EACH_SLIP = 8


class GcgGame(msgspec.Struct, frozen=True):
    id: str
    """A hash of the players and the moves, so a game is known again."""
    history: History
    warnings: tuple[Message, ...]
    """A sentence for each miscounted line."""


def read(text: str) -> GcgGame:
    """Raises `ImpossibleGame`. No word list is consulted."""
    record = scan(text)
    named = (h for h in record.headers if h.name.lower() == TILES_PRAGMA)
    pragma = next((header for header in named if header.text), None)
    if pragma is None:
        return _with_likeliest_tiles(record)
    tiles = TILE_SETS.get(pragma.text.lower())
    if tiles is None:
        return _with_unknown_tiles(record, pragma)
    if _letters(record) <= set(tiles.letters):
        return _transcribe(record, tiles)
    return _with_likeliest_tiles(record)


def _with_likeliest_tiles(record: GcgFile) -> GcgGame:
    """The letters tell the set, unless the scores speak for another."""
    used = _letters(record)
    likeliest, *others = sorted(
        TILE_SETS.values(), key=lambda tiles: len(used - set(tiles.letters))
    )
    is_narrowed = not "".join(used).isascii()
    is_proof = is_narrowed or _plays(record) >= PLAYS_THAT_PROVE_A_SET
    rivals = others if is_proof else []
    fitting = _best_fit(record, [likeliest, *rivals])
    return fitting or _transcribe(record, likeliest)


def _with_unknown_tiles(record: GcgFile, pragma: Pragma) -> GcgGame:
    """The name may be another program's for a set that we have."""
    if fitting := _best_fit(record, list(TILE_SETS.values())):
        return fitting
    with at_line(pragma.number):
        raise unknown(label("tile set"), pragma.text, TILE_SETS)


def _best_fit(record: GcgFile, sets: list[TileSet]) -> GcgGame | None:
    """By the set with the fewest miscounts, if those could all be slips."""
    best, limit = None, _plays(record) // PLAYS_FOR_EACH_SLIP + 1
    for tiles in sets:
        with suppress(ImpossibleGame):
            game = _transcribe(record, tiles)
            if len(game.warnings) < limit:
                best, limit = game, len(game.warnings)
        if not limit:
            break
    return best


def _plays(record: GcgFile) -> int:
    return sum(line.verb == "play" for line in record.lines)


def _letters(record: GcgFile) -> set[str]:
    texts = [rack.text for rack in record.racks.values()]
    for line in record.lines:
        texts += [line.rack, *line.action.split()[1:][-1:]]
    return set(filter(str.isalpha, "".join(texts).upper()))


def _transcribe(record: GcgFile, tiles: TileSet) -> GcgGame:
    hands, next_racks = _racks_ahead(record, tiles)
    setup = _setup(record, tiles, hands)
    history = History.begin(table_for(SCRABBLE, setup), setup)
    history.entries[0] = replace(history.entries[0], note=_note(record.note))
    warnings = []
    for line, next_rack in zip(record.lines, next_racks, strict=True):
        with at_line(line.number):
            entry = history.propose(_move(line, next_rack), line.seat)
        history.append(
            replace(entry, note=_note(line.note), remark=line.remark)
        )
        if wrong := miscounts(history.table, entry):
            warnings.append(on_line(line.number, paragraph(*wrong)))
    for rack in record.racks.values():
        with at_line(rack.number):
            state = history.positions[-1].state
            check_supply(state, read_rack(rack.text, tiles))
    return GcgGame(transcribed_id(history), history, tuple(warnings))


def _setup(record: GcgFile, tiles: TileSet, hands: Sequence[str]) -> Setup:
    players = table_players(record.signatures)
    headers = [(h.name, " ".join(h.text.split())) for h in record.headers]
    if record.lines and (first := record.lines[0].seat):
        headers.append((FIRST_MOVE, players[first].name))
    return Setup(
        game=SCRABBLE.name,
        rules=SCRABBLE.version,
        seed=None,
        chosen_seed=False,
        options=transcribed_options(tiles),
        players=players,
        headers=tuple(headers),
        hands=tuple(hands) if any(hands) else (),
        signatures=with_own_nicks(record.signatures),
    )


def _racks_ahead(
    record: GcgFile, tiles: TileSet
) -> tuple[list[str], list[str]]:
    """The first racks, and the rack that each line leaves its player with.

    Draws are not recorded, but a player's next line shows what came of them.
    """
    ahead = [""] * len(record.players)
    for seat, pragma in record.racks.items():
        ahead[seat] = _sound_rack(pragma.text, tiles)
    after = []
    for line in reversed(record.lines):
        after.append(ahead[line.seat])
        if line.verb == WITHDRAW:
            ahead[line.seat] = ""
        elif line.rack or line.verb not in (CHALLENGE, OVERTIME, OUT):
            ahead[line.seat] = _sound_rack(line.rack, tiles)
    return ahead, after[::-1]


def _sound_rack(text: str, tiles: TileSet) -> str:
    """A faulty rack is refused on its own line, not on the one before."""
    with suppress(ParlourError):
        return read_rack(text, tiles)
    return ""


def _move(line: EventLine, next_rack: str) -> str:
    move = f"{line.action} {line.points:+} {line.total}"
    return move + spelt_racks(line.rack, next_rack)


def _note(lines: list[str]) -> str | None:
    return "\n".join(lines).strip() or None
