"""Events in words: a sentence, a line of the score sheet, a miscount."""

from typing import assert_never

from domain.games.scrabble.events import (
    BagShuffled,
    ChallengeFailed,
    GameStalled,
    LeftWithTiles,
    Passed,
    PlayWithdrawn,
    RackShown,
    RanOverTime,
    Scored,
    ScrabbleEvent,
    SheetEvent,
    TilesDrawn,
    TilesExchanged,
    WentOut,
    WordPlayed,
)
from domain.message import Names
from domain.play.wording import counted, possessive


def describe(event: ScrabbleEvent, names: Names) -> str:
    match event:
        case BagShuffled():
            return "The bag was shuffled."
        case GameStalled(turns):
            return f"The game ended after {turns} scoreless turns in a row."
        case TilesDrawn(seat, count, tiles):
            return f"{names[seat]} drew {_some(tiles, count)}."
        case RackShown(seat, tiles):
            return f"{possessive(names[seat])} rack then had {_spaced(tiles)}."
    return _describe_score(event, names[event.seat])


def sheet_text(event: SheetEvent) -> str:
    match event:
        case WordPlayed(square, word):
            return f"{square} {word}"
        case TilesExchanged(count, tiles):
            return f"exchange {tiles or count}"
        case Passed():
            return "pass"
        case PlayWithdrawn():
            return "withdrawn"
        case ChallengeFailed():
            return "challenge"
        case RanOverTime():
            return "overtime"
        case WentOut(tiles):
            return f"out {tiles}".strip()
        case LeftWithTiles(tiles):
            return f"left {tiles}".strip()
    assert_never(event)


def miscount(event: ScrabbleEvent) -> str | None:
    if not isinstance(event, Scored) or (check := event.check) is None:
        return None
    figures = {
        "score": (event.points, check.counted_points),
        "total": (check.total, check.counted_total),
    }
    wrong = [
        f"The {name} was written as {written}, but it comes to {right}."
        for name, (written, right) in figures.items()
        if written != right
    ]
    return " ".join(wrong) or None


def _describe_score(event: SheetEvent, name: str) -> str:
    points = counted(abs(event.points), "point")
    change = f"{'lost' if event.points < 0 else 'gained'} {points}"
    match event:
        case WordPlayed(square, word, _, bonus):
            scored = counted(event.points, "point") + ", a bingo" * bool(bonus)
            return f"{name} played {word} at {square} for {scored}."
        case TilesExchanged(count, tiles):
            return f"{name} exchanged {_some(tiles, count)}."
        case Passed():
            return f"{name} passed."
        case PlayWithdrawn(word):
            return f"{possessive(name)} {word} was challenged off the board."
        case ChallengeFailed():
            return f"{name} {change} from a failed challenge."
        case RanOverTime():
            return f"{name} ran over time and {change}."
        case WentOut(tiles):
            return f"{name} went out and {change} for {_left(tiles)}."
        case LeftWithTiles(tiles):
            return f"{name} lost {points} for {_left(tiles)}."
    assert_never(event)


def _spaced(tiles: str) -> str:
    return " ".join(tiles)


def _some(tiles: str, count: int) -> str:
    return _spaced(tiles) or counted(count, "tile")


def _left(tiles: str) -> str:
    return f"the unplayed {_spaced(tiles) or 'tiles'}"
