"""`parlour stats`: each player's results."""

from collections.abc import Iterator

from msgspec.structs import astuple

from domain.analysis.estimates import figure
from domain.analysis.statistics import GameStatistics, PlayerStatistics, Results
from domain.catalogue import GAMES
from domain.play.wording import counted
from tui.commands.arguments import Json, OnlyGame, the_log
from tui.commands.output import print_json, print_table, say

_RESULTS = ("Played", "Won", "Lost", "Drawn", "Open", "Streak", "Best")
_MARKED = (
    "Kept apart: games with a chosen seed, a set deal, a hint, a fault or a",
    "move taken back, forks, and games played elsewhere.",
)


def stats(game: OnlyGame = None, as_json: Json = False) -> None:
    """Show each player's results, streaks and records.

    Games with a chosen seed, a set deal, a hint, a fault or a move taken back
    are kept apart, and so are forks and games played elsewhere. Simulated
    games do not count.

    Examples:
      parlour stats
      parlour stats --game belote --json
    """
    from storage.statistics import collect

    with the_log() as log:
        statistics = collect(log, game)
    if as_json:
        print_json(statistics)
        return
    if not statistics.games and not statistics.marked:
        say(f"No games yet. Start one with: parlour play {game or 'santase'}")
    for kind in statistics.games:
        _print_game(kind, "game")
    if statistics.marked:
        say(*_MARKED, "")
    for kind in statistics.marked:
        _print_game(kind, "marked game")


def _print_game(kind: GameStatistics, noun: str) -> None:
    heading = f"{GAMES[kind.game].title}: {counted(kind.games, noun)}"
    say(heading, "=" * len(heading))
    rows = (row for player in kind.players for row in _result_rows(player))
    print_table(["Player", *_RESULTS], rows, right=_RESULTS)
    for player in kind.players:
        _print_particulars(player)
    say("")


def _result_rows(player: PlayerStatistics) -> Iterator[list[str]]:
    yield [player.name, *_cells(player.results)]
    for rival in player.opponents:
        yield [f"  against {rival.name}", *_cells(rival.results)]


def _cells(results: Results) -> list[str]:
    return [f"{count:,}" for count in astuple(results)]


def _print_particulars(player: PlayerStatistics) -> None:
    say("")
    rows = [
        (f"  {player.trend_name}", f"{player.trend[-1]:+,}", ""),
        *((f"  {name}", f"{n:,}", "") for name, n in player.counts.items()),
        *(
            (f"  {name}", f"{record.value:,}", record.label)
            for name, record in player.records.items()
        ),
    ]
    print_table([player.name, "", " "], rows, right=[""])
    if player.hands:
        say("")
        headings = ["Dealt", "Expected"]
        hands = (
            (f"  {hand.name}", f"{hand.dealt:,}", figure(hand.expected))
            for hand in player.hands
        )
        print_table(["  Hands", *headings], hands, right=headings)
