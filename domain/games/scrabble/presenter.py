"""Scrabble in words, pictures and figures."""

from collections.abc import Sequence
from typing import ClassVar

from domain.engine import units
from domain.engine.contracts import (
    Presenter,
    Record,
    SeatStats,
    Statistic,
    Transcriber,
)
from domain.engine.events import told
from domain.engine.picture import Picture, Spread, Square, Tile
from domain.games.scrabble import events as ev
from domain.games.scrabble.grid import EMPTY, PREMIUMS, SIZE
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.transcribed import as_lost_turn
from domain.games.scrabble.view import View
from domain.message import (
    Letters,
    Message,
    Name,
    Names,
    label,
    paragraph,
    plural,
)

_SENTENCES = {
    ev.BagShuffled: label("The bag was shuffled."),
    ev.GameStalled: label(
        "The game ended after {turns} scoreless turns in a row."
    ),
    ev.TilesDrawn: label("{who} drew {tiles}."),
    ev.RackShown: label("{who:whose} rack then had {tiles}."),
    ev.WordPlayed: label("{who} played {word} at {square} for {points}."),
    ev.TilesExchanged: label("{who} exchanged {tiles}."),
    ev.Passed: label("{who} passed."),
    ev.PlayWithdrawn: label("{who:whose} {word} was challenged off the board."),
    ev.ChallengeFailed: label("{who} gained {points} from a failed challenge."),
    ev.TurnLost: label("{who} lost the turn for it."),
    ev.RanOverTime: label("{who} ran over time and gained {points}."),
    ev.WentOut: label(
        "{who} went out and gained {points} for the unplayed {tiles}."
    ),
    ev.LeftWithTiles: label("{who} lost {points} for the unplayed {tiles}."),
}
_LOSSES: dict[type, Message] = {
    ev.ChallengeFailed: label("{who} lost {points} from a failed challenge."),
    ev.RanOverTime: label("{who} ran over time and lost {points}."),
    ev.WentOut: label(
        "{who} went out and lost {points} for the unplayed {tiles}."
    ),
}
_STOOD = label("{who:whose} play was challenged, and it stands.")
_BINGO = label("{who} played {word} at {square} for {points}, a bingo.")
_WRONG_SCORE = Message(
    "miscount", "The score was written as {written}, but it comes to {right}."
)
_WRONG_TOTAL = Message(
    "miscount", "The total was written as {written}, but it comes to {right}."
)


class ScrabblePresenter(Presenter[ScrabbleRules]):
    statistics: ClassVar = {
        "words": Statistic(label("Words played")),
        "bingos": Statistic(label("Bingos")),
        "word-points": Statistic(label("Points from words")),
        "exchanges": Statistic(label("Exchanges")),
        "best-word": Statistic(label("Best word")),
    }

    def describe(self, event: ev.ScrabbleEvent, names: Names) -> Message:
        form = _SENTENCES[type(event)]
        points = event.points if isinstance(event, ev.Scored) else 0
        if isinstance(event, ev.WordPlayed):
            form = _BINGO if event.bonus else form
        elif isinstance(event, ev.ChallengeFailed) and not points:
            form = _STOOD
        elif points < 0:
            form, points = _LOSSES.get(type(event), form), -points
        word = Letters(getattr(event, "word", ""))
        return told(
            event,
            names,
            form,
            points=units.points(points),
            tiles=_tiles(event),
            word=word,
        )

    def picture(self, view: View, names: Names) -> Picture:
        board = tuple(
            tuple(self._square(view, x, y) for x in range(SIZE))
            for y in range(SIZE)
        )
        racks = tuple(self._rack(view, *seat) for seat in enumerate(names))
        headline = label(
            "Scrabble: {tiles} in the bag", tiles=_count(view.bag_count)
        )
        note = label("{n} scoreless turns in a row.", n=view.scoreless)
        is_stalling = view.to_move is not None and view.scoreless >= 2
        return Picture(headline, racks, (note,) if is_stalling else (), board)

    def stats(self, events: Sequence[ev.ScrabbleEvent], seat: int) -> SeatStats:
        stood: list[ev.WordPlayed] = []
        for event in events:
            if isinstance(event, ev.WordPlayed):
                stood.append(event)
            elif isinstance(event, ev.PlayWithdrawn):
                stood.pop()
        plays = [play for play in stood if play.seat == seat]
        exchanges = (e for e in events if isinstance(e, ev.TilesExchanged))
        counts = {
            "words": len(plays),
            "bingos": sum(play.bonus > 0 for play in plays),
            "word-points": sum(play.points for play in plays),
            "exchanges": sum(event.seat == seat for event in exchanges),
        }
        best = max(plays, key=lambda play: play.points, default=None)
        records = {"best-word": Record(best.points, best.word)} if best else {}
        return SeatStats(counts, records)

    def _square(self, view: View, x: int, y: int) -> Square:
        premium = PREMIUMS[y][x] if self.rules.has_premiums else ""
        if (letter := view.grid[y][x]) == EMPTY:
            return Square(premium)
        value = self.rules.tiles.value(letter)
        return Square(premium, Tile(letter, value, (x, y) in view.last_play))

    def _rack(self, view: View, seat: int, who: Name) -> Spread:
        known = [Tile(t, self.rules.tiles.value(t)) for t in view.held_by(seat)]
        hidden = [None] * (view.rack_sizes[seat] - len(known))
        title = label("{who:whose} rack", who=who)
        note = label("score {n}", n=view.scores[seat])
        return Spread(title, (*known, *hidden), seat, note)


class ScrabbleTranscriber(Transcriber[ScrabbleRules]):
    voided = staticmethod(as_lost_turn)

    def miscount(self, event: ev.ScrabbleEvent) -> Message | None:
        if not isinstance(event, ev.Scored) or (check := event.check) is None:
            return None
        figures = (
            (_WRONG_SCORE, event.points, check.counted_points),
            (_WRONG_TOTAL, check.total, check.counted_total),
        )
        wrong = [
            form.using(written=a, right=b) for form, a, b in figures if a != b
        ]
        return paragraph(*wrong) or None


def _count(tiles: int) -> Message:
    return plural(tiles, "{n} tile", "{n} tiles")


def _tiles(event: ev.ScrabbleEvent) -> tuple[str, ...] | Message:
    """Those that the event names, as far as its viewer knows them."""
    match event:
        case ev.TilesDrawn() | ev.TilesExchanged():
            return tuple(map(Letters, event.tiles)) or _count(event.count)
        case ev.RackShown() | ev.WentOut() | ev.LeftWithTiles():
            return tuple(map(Letters, event.tiles)) or label("tiles")
    return ()
