"""A saved game by its deals: the score sheet, and where a deal begins."""

import msgspec

from domain.engine.deals import Deal, Deals
from domain.errors import BadValue
from domain.message import Message
from storage.db.store import GameStore


class DealRow(msgspec.Struct, frozen=True):
    """What `deals` and `find` say of a deal."""

    id: str
    game: str
    number: int
    first: int
    last: int
    summary: Message
    tags: tuple[str, ...]
    scores: tuple[int, ...]

    @classmethod
    def of(cls, game_id: str, deals: Deals, deal: Deal) -> "DealRow":
        return cls(
            game_id,
            deals.table.spec.name,
            deal.number,
            first=deal.moves[0],
            last=deal.moves[-1],
            summary=deals.summary(deal),
            tags=deals.tags(deal),
            scores=deals.scores(deal),
        )


def score_sheet(game_id: str, deals: Deals) -> list[DealRow]:
    return [DealRow.of(game_id, deals, deal) for deal in deals.played]


def fork_point(
    store: GameStore, id: str, seq: int | None, deal: int | None
) -> int:
    """That move, or else the one that the deal's first move follows."""
    if seq is not None and deal is None:
        return seq
    if seq is None and deal is not None:
        return Deals(store.read(id).history).numbered(deal).before
    raise BadValue("move-or-deal", "Give either a move or a deal to fork at.")
