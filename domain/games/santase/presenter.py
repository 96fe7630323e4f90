"""Santase in words, pictures and figures."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from domain.engine import units
from domain.engine.contracts import (
    AnyRules,
    Presenter,
    Record,
    SeatStats,
    Statistic,
)
from domain.engine.events import told
from domain.engine.picture import Picture, Spread
from domain.engine.tricks import (
    CardPlayed,
    TrickTaken,
    describe_play,
    hand_spreads,
    hands_got,
    trick_spreads,
)
from domain.games.santase import claims
from domain.games.santase import events as ev
from domain.games.santase.values import FORTY, MOST_GAME_POINTS, in_hand_order
from domain.games.santase.view import View
from domain.message import Message, Names, label, paragraph, plural

_THE_LOSER = {
    ev.Reason.LOSER_REACHED_33: label("the loser had 33 or more"),
    ev.Reason.LOSER_UNDER_33: label("the loser had a trick but under 33"),
    ev.Reason.LOSER_NO_TRICK: label("the loser took no trick"),
}
_FORFEITS = {
    ev.Reason.FAILED_CLOSE: label(
        "{loser} closed and made only {low} of 66, which gave away {gain}."
    ),
    ev.Reason.FAILED_CLOSE_NO_TRICK: label(
        "{loser} closed against a player with no trick and made only {low} of "
        "66, which gave away {gain}."
    ),
    ev.Reason.FALSE_CLAIM: label(
        "{loser} claimed with only {low} of 66, and by house rule a false "
        "claim gave away {gain}."
    ),
    ev.Reason.FALSE_CLAIM_NO_TRICK: label(
        "{loser} claimed with only {low} of 66 against a player with no trick, "
        "and by house rule that gave away {gain}."
    ),
}
_CLAIMED = label(
    "{who} claimed with {high} to {low} and scored {gain}, because {why}."
)
_UNCLAIMED = Message(
    "unclaimed", "Nobody claimed, so by house rule the deal was played out."
)
_WON = label("{who} won {high} to {low} and scored {gain}, because {why}.")
_WON_WITH_LAST = label(
    "{who} won {high} to {low}, counting {bonus} for the last trick, and "
    "scored {gain}, because {why}."
)
_DRAWN = label("The deal was drawn at {low} each and nobody scored.")
_DRAWN_WITH_LAST = label(
    "The deal was drawn at {low} each, counting {bonus} for the last trick, "
    "and nobody scored."
)
_DEALT = (
    label("It was {dealer:whose} deal, with {card} up for trumps."),
    label("It was {dealer:whose} deal, with {card} up for trumps, and {got}."),
    label("It was {dealer:whose} deal, with {card} up for trumps: {got:; }."),
)
"""By how many hands the viewer saw."""


class SantasePresenter(Presenter[AnyRules]):
    statistics: ClassVar = {
        "deals": Statistic(label("Deals")),
        "deals-won": Statistic(label("Deals won")),
        "three-point-wins": Statistic(label("Three-point wins")),
        "closes": Statistic(label("Closes")),
        "closes-won": Statistic(label("Closes won")),
        "marriages": Statistic(label("Marriages")),
        "forties": Statistic(label("Marriages in trumps")),
        "exchanges": Statistic(label("Exchanges")),
        "best-deal": Statistic(label("Best deal"), lambda _: label("points")),
    }

    def describe(self, event: ev.SantaseEvent, names: Names) -> Message:
        match event:
            case CardPlayed() | TrickTaken():
                return describe_play(event, names)
            case ev.DealScored():
                return explain(event, names)
            case ev.CardsDealt(seat, card, hands):
                held = (h and in_hand_order(h, card.suit) for h in hands)
                got, dealer = hands_got(held, names), names[1 - seat]
                return told(
                    event, names, _DEALT[len(got)], dealer=dealer, got=got
                )
            case ev.MarriageDeclared(_, card):
                form = label(
                    "{who} showed {card} for a marriage in {suit}, "
                    "worth {points}."
                )
                return told(event, names, form, suit=card.suit)
            case ev.CardDrawn(card=None):
                form = label("{who} drew a card.")
            case ev.CardDrawn(face_up=True):
                form = label("{who} drew the face-up {card}.")
            case ev.CardDrawn():
                form = label("{who} drew {card}.")
            case ev.NineExchanged():
                form = label("{who} exchanged {nine} for {card}.")
            case ev.StockClosed():
                form = label("{who} closed the stock.")
        return told(event, names, form)

    def picture(self, view: View, names: Names) -> Picture:
        hands = hand_spreads(view.hands, view.hand_sizes, names)
        spreads = (
            *(replace(h, note=_progress(view, n)) for n, h in enumerate(hands)),
            *([_stock(view, names)] if view.stock_size else []),
            *trick_spreads(view.tricks, view.trick, names),
        )
        headline = label(
            "Santase to {n}: {suit} are trumps", n=view.target, suit=view.trump
        )
        return Picture(headline, spreads, tuple(_notes(view, names)))

    def stats(self, events: Sequence[ev.SantaseEvent], seat: int) -> SeatStats:
        deals = [event for event in events if isinstance(event, ev.DealScored)]
        own = [event for event in events if event.seat == seat]
        won = [deal for deal in deals if deal.seat == seat]
        married = [e.points for e in own if isinstance(e, ev.MarriageDeclared)]
        counts = {
            "deals": len(deals),
            "deals-won": len(won),
            "three-point-wins": sum(d.points == MOST_GAME_POINTS for d in won),
            "closes": sum(deal.closer == seat for deal in deals),
            "closes-won": sum(deal.closer == seat for deal in won),
            "marriages": len(married),
            "forties": married.count(FORTY),
            "exchanges": sum(isinstance(e, ev.NineExchanged) for e in own),
        }
        best = max((deal.totals[seat] for deal in deals), default=0)
        return SeatStats(counts, {"best-deal": Record(best)} if best else {})


def explain(result: ev.DealScored, names: Names) -> Message:
    """Why the deal scored what it did."""
    bonus, seat = sum(result.last_trick), result.seat or 0
    if result.seat is None:
        form = _DRAWN_WITH_LAST if bonus else _DRAWN
    elif result.reason in _FORFEITS:
        form = _FORFEITS[result.reason]
    elif result.claimer is not None:
        form = _CLAIMED
    else:
        form = _WON_WITH_LAST if bonus else _WON
    high, low = result.totals[seat], result.totals[1 - seat]
    gain, why = units.game_points(result.points), _THE_LOSER.get(result.reason)
    figures = {"high": high, "low": low, "bonus": bonus, "gain": gain}
    said = told(result, names, form, loser=names[1 - seat], why=why, **figures)
    return paragraph(said, _UNCLAIMED) if result.unclaimed else said


def _progress(view: View, seat: int) -> Message:
    tricks = plural(view.tricks_won[seat], "{n} trick", "{n} tricks")
    if not claims.shows_count(view):
        return tricks
    return label("{n} of 66, {tricks}", n=view.points[seat], tricks=tricks)


def _stock(view: View, names: Names) -> Spread:
    """One back stands for all the cards that lie face down."""
    note = units.cards(view.stock_size)
    if view.close is not None:
        who = names[view.close.seat]
        note = label("{cards}, closed by {who}", cards=note, who=who)
    down = (None,) if view.stock is None else view.stock
    return Spread(label("Stock"), (*down, view.trump_card), note=note)


def _notes(view: View, names: Names) -> Iterator[Message]:
    for made in view.marriages:
        who, n, suit = names[made.seat], made.points, made.suit
        yield label("{who} declared {n} in {suit}.", who=who, n=n, suit=suit)
    for who, hand, cards in zip(names, view.hands, view.shown, strict=True):
        if cards and hand is None:
            yield label("{who} showed {it}, not yet played.", who=who, it=cards)
    if view.result is not None:
        yield explain(view.result, names)
    elif view.strict:
        yield label("Follow suit and beat the lead if you can; else trump.")
