"""A game's score sheet: a row for each deal."""

import msgspec

from domain.engine.deals import Deal, Deals
from domain.message import Message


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
