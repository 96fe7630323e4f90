"""`parlour stats`: each player's results."""

from collections.abc import Iterator

from msgspec.structs import astuple

from domain.analysis.estimates import figure
from domain.analysis.statistics import GameStatistics, PlayerStatistics, Results
from domain.catalogue import GAMES
from domain.message import Figure, Message, homonym, label, plural
from parlour.services.statistics import collect
from parlour.text import Text, show
from tui.commands.arguments import Json, OnlyGame, described, the_store
from tui.commands.output import count_games, print_json, print_table, say

_RESULTS = (
    *(label("Player"), label("Played"), label("Won"), label("Lost")),
    *(
        label("Drawn"),
        homonym("unfinished games", "Open"),
        label("Streak"),
        label("Best"),
    ),
)
_KEPT_APART = label(
    "Kept apart: games with a chosen seed, a set deal, a hint, a fault or a\n"
    "move taken back, forks, and games played elsewhere."
)


@described(
    label(
        "Show each player's results, streaks and records.\n\nGames with a "
        "chosen seed, a set deal, a hint, a fault or a move taken back are "
        "kept apart, and so are forks and games played elsewhere. Simulated "
        "games do not count."
    ),
    "stats",
    "stats --game belote --json",
)
def stats(game: OnlyGame = None, as_json: Json = False) -> None:
    with the_store() as store:
        statistics = collect(store, game)
    if as_json:
        print_json(statistics)
        return
    if not statistics.games and not statistics.marked:
        say(
            label(
                "No games yet. Start one with: parlour play {game}",
                game=game or "santase",
            )
        )
    for kind in statistics.games:
        _print_game(kind, count_games(kind.games))
    if statistics.marked:
        say(_KEPT_APART, "")
    for kind in statistics.marked:
        _print_game(
            kind, plural(kind.games, "{n} marked game", "{n:,} marked games")
        )


def _print_game(kind: GameStatistics, count: Message) -> None:
    heading = f"{show(GAMES[kind.game].title)}: {show(count)}"
    say(heading, "=" * len(heading))
    rows = (row for player in kind.players for row in _result_rows(player))
    print_table(_RESULTS, rows, right=range(1, len(_RESULTS)))
    for player in kind.players:
        _print_particulars(player)
    say("")


def _result_rows(player: PlayerStatistics) -> Iterator[list[Text]]:
    yield [player.name, *_cells(player.results)]
    for rival in player.opponents:
        against = label("against {who}", who=show(rival.name))
        yield [_indented(against), *_cells(rival.results)]


def _cells(results: Results) -> list[str]:
    return [Figure(f"{count:,}") for count in astuple(results)]


def _indented(name: Message) -> str:
    return f"  {show(name)}"


def _print_particulars(player: PlayerStatistics) -> None:
    rows: list[tuple[Text, ...]] = [
        (_indented(player.trend_name), Figure(f"{player.trend[-1]:+,}"), "")
    ]
    rows += (
        (_indented(name), Figure(f"{n:,}"), "")
        for name, n in player.counts.items()
    )
    rows += (
        (_indented(name), Figure(f"{best.value:,}"), best.label)
        for name, best in player.records.items()
    )
    say("")
    print_table([player.name, "", ""], rows, right=[1])
    if player.hands:
        say("")
        hands = (
            (_indented(h.name), Figure(f"{h.dealt:,}"), figure(h.expected))
            for h in player.hands
        )
        headings = _indented(label("Hands")), label("Dealt"), label("Expected")
        print_table(headings, hands, right=[1, 2])
