"""War in words, pictures and figures."""

from collections.abc import Sequence
from functools import reduce
from typing import ClassVar

from domain.engine import units
from domain.engine.contracts import Presenter, Record, SeatStats, Statistic
from domain.engine.events import told
from domain.engine.picture import Picture, Piece, Spread
from domain.games.war import events as ev
from domain.games.war.rules import WarRules
from domain.games.war.view import Battle, View, laid_out
from domain.message import NOTHING, Message, Name, Names, label, listed, plural

_ENDINGS = {
    ev.Ending.DEADLOCK: label(
        "Both piles ran out in a tied war, so the game was drawn."
    ),
    ev.Ending.ALL_CARDS: label("{who} took all the cards."),
    ev.Ending.BATTLE_LIMIT: label(
        "{who} had the larger pile after the last battle."
    ),
}
_LEVEL = label("The last battle left the piles equal, so the game was drawn.")


class WarPresenter(Presenter[WarRules]):
    statistics: ClassVar = {
        "battles": Statistic(label("Battles")),
        "battles-won": Statistic(label("Battles won")),
        "wars": Statistic(label("Wars")),
        "wars-won": Statistic(label("Wars won")),
        "longest-game": Statistic(
            label("Longest game"), lambda n: plural(int(n), "battle", "battles")
        ),
        "longest-war": Statistic(
            label("Longest war"), lambda n: plural(int(n), "tie", "ties")
        ),
        "biggest-haul": Statistic(
            label("Biggest haul"), lambda n: plural(int(n), "card", "cards")
        ),
    }

    def describe(self, event: ev.WarEvent, names: Names) -> Message:
        if isinstance(event, ev.BattleFought):
            return _battle(event, names)
        if isinstance(event, ev.PilesDealt):
            form = label("{both} got half the deck each.")
            return told(event, names, form, both=listed(names))
        is_level = event.seat is None and event.reason is not ev.Ending.DEADLOCK
        return told(
            event, names, _LEVEL if is_level else _ENDINGS[event.reason]
        )

    def picture(self, view: View, names: Names) -> Picture:
        spreads = [_pile(view, seat, name) for seat, name in enumerate(names)]
        if view.last is not None:
            spreads += [_laid(view.last, n, who) for n, who in enumerate(names)]
        ended = [ev.GameEnded(view.winner, view.ending)] if view.ending else []
        notes = tuple(self.describe(event, names) for event in ended)
        headline = plural(
            view.battles,
            "War: {n:,} battle fought",
            "War: {n:,} battles fought",
        )
        return Picture(headline, tuple(spreads), notes)

    def stats(self, events: Sequence[ev.WarEvent], seat: int) -> SeatStats:
        battles = [
            event for event in events if isinstance(event, ev.BattleFought)
        ]
        won = [battle for battle in battles if battle.seat == seat]
        counts = {
            "battles": len(battles),
            "battles-won": len(won),
            "wars": sum(bool(battle.wars) for battle in battles),
            "wars-won": sum(bool(battle.wars) for battle in won),
        }
        bests = {
            "longest-game": len(battles),
            "longest-war": max((len(b.wars) for b in battles), default=0),
            "biggest-haul": max((b.taken for b in won), default=0),
        }
        records = {code: Record(n, str(n)) for code, n in bests.items() if n}
        return SeatStats(counts, records)


def _battle(battle: ev.BattleFought, names: Names) -> Message:
    pairs = [(a.up, b.up) for a, b in laid_out(battle, None).rounds]
    rounds = [label("{a} tied {b}", a=a, b=b) for a, b in pairs]
    form = label("Nobody won: {story}.")
    if battle.seat is not None:
        high, low = pairs[-1][battle.seat], pairs[-1][1 - battle.seat]
        rounds[-1] = label("{high} beat {low}", high=high, low=low)
        form = label("{who} took {n} cards: {story}.")
        if battle.wars:
            form = label("{who} took {n} cards in a war: {story}.")
    story = reduce(_and_then, rounds)
    return told(battle, names, form, n=battle.taken, story=story)


def _pile(view: View, seat: int, who: Name) -> Spread:
    """One back stands for a whole pile that lies face down."""
    size = view.sizes[seat]
    cards = view.piles[seat] if view.piles else (None,) * min(size, 1)
    title = label("{who:whose} pile", who=who)
    return Spread(title, cards, seat, units.cards(size))


def _laid(battle: Battle, seat: int, who: Name) -> Spread:
    cards: list[Piece] = []
    for laid in (both[seat] for both in battle.rounds):
        cards += () if laid.again else (*laid.down, laid.up)
    took = label("took {cards}", cards=units.cards(battle.taken))
    note = took if battle.taker == seat else NOTHING
    return Spread(label("{who} laid", who=who), tuple(cards), note=note)


def _and_then(first: Message, second: Message) -> Message:
    return label("{first}, then {second}", first=first, second=second)
