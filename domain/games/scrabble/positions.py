"""A position apart from any game. It has no bag, so nothing is drawn."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from domain.errors import BadValue, quoted
from domain.games.scrabble.grid import new_tiles, with_placement
from domain.games.scrabble.scoring import Preview
from domain.games.scrabble.state import on_board
from domain.games.scrabble.tiles import RACK_SIZE, TileSet, without, worth
from domain.games.scrabble.turns import SCORELESS_TURNS_EACH
from domain.games.scrabble.view import View


def check_supply(used: str, tiles: TileSet) -> None:
    for tile, count in Counter(used).items():
        if count > tiles.counts[tile]:
            raise BadValue(
                "too-many-tiles",
                "The board and the racks hold {n} of {tile}, and the {set} set "
                "has only {most}.",
                n=count,
                tile=quoted(tile),
                set=tiles.title,
                most=tiles.counts[tile],
            )


def with_racks(view: View, racks: Sequence[str], tiles: TileSet) -> View:
    """Works out the unseen tiles, the bag, and a rack that can be told.

    The seat to move holds just what is given, if anything is. The other racks
    may be known in part.
    """
    used = on_board(view.grid) + "".join(racks)
    check_supply(used, tiles)
    unseen, mover = without("".join(tiles.bag()), used), view.to_move or 0
    sizes, bag = _dealt(racks, len(unseen), mover)
    known = list(racks)
    unknown = [n for n, rack in enumerate(racks) if len(rack) < sizes[n]]
    if not bag and len(unknown) == 1:
        known[unknown[0]], unseen = tiles.sort(racks[unknown[0]] + unseen), ""
    has_stalled = view.scoreless >= SCORELESS_TURNS_EACH * len(racks)
    return replace(
        view,
        viewer=mover,
        to_move=None if has_stalled or not all(sizes) else mover,
        racks=tuple(rack or None for rack in known),
        rack_sizes=sizes,
        bag_count=bag,
        unseen=unseen,
    )


def with_own_rack(view: View, rack: str, tiles: TileSet) -> View:
    """Another rack that is known gives way, if the new one needs its tiles."""
    left = without("".join(tiles.bag()), on_board(view.grid) + rack)
    racks = []
    for seat, held in enumerate(view.racks):
        is_mover = seat == (view.to_move or 0)
        kept = without(held or "", without(held or "", left))
        left = left if is_mover else without(left, kept)
        racks.append(rack if is_mover else kept)
    return with_racks(view, racks, tiles)


def after_turn(
    view: View, leave: str, play: Preview | None, tiles: TileSet
) -> View:
    """Without a `play` it was scoreless. The leave is all that stays known."""
    seat, points = view.to_move or 0, play.total if play else 0
    racks = [rack or "" for rack in view.racks]
    racks[seat], scores = leave, list(view.scores)
    scores[seat] += points
    after = replace(
        view,
        to_move=(seat + 1) % len(racks),
        scoreless=0 if points else view.scoreless + 1,
    )
    if play:
        grid = with_placement(view.grid, play.placement)
        laid = tuple(new_tiles(play.placement, view.grid))
        after = replace(after, grid=grid, last_play=laid)
    after = with_racks(after, racks, tiles)
    if play and not (leave or view.bag_count):
        left = worth(without("".join(tiles.bag()), on_board(after.grid)), tiles)
        scores[seat] += 2 * left if len(racks) == 2 else left
        after = replace(after, to_move=None)
    return replace(after, scores=tuple(scores))


def _dealt(
    racks: Sequence[str], unseen: int, mover: int
) -> tuple[tuple[int, ...], int]:
    """The size of each rack, and of the bag."""
    sizes = list(map(len, racks))
    others = [seat for seat in range(len(racks)) if seat != mover]
    for seat in others if racks[mover] else [mover, *others]:
        more = min(RACK_SIZE - sizes[seat], unseen)
        sizes[seat] += more
        unseen -= more
    return tuple(sizes), unseen
