"""`parlour simulate`: bots play bots."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Annotated

from domain.analysis.estimates import Interval
from domain.catalogue import GAMES
from domain.engine.new_game import Request
from domain.message import Figure, Message, label, plural
from parlour.services.parallel import core_count
from parlour.services.simulate import (
    Contest,
    ContestResult,
    Entrants,
    GameResult,
)
from parlour.services.tournament import Tournament
from parlour.text import Text
from tui.commands import completion
from tui.commands.arguments import (
    GameName,
    Json,
    MoveSeconds,
    Seed,
    described,
    flag,
    option,
    the_store,
)
from tui.commands.chosen_rules import ChosenRules, GameOptions, RulesName
from tui.commands.output import (
    count_games,
    print_json,
    print_table,
    say,
    tracked,
    warn,
)

Games = Annotated[int, option("--games", "N", label("How many to play."))]
_BOTS = label(
    "One for each side: a level, by default medium, or a bot of your own."
)
_Bots = Annotated[
    list[str] | None,
    option("--player", "bot:LEVEL", _BOTS, autocompletion=completion.bots),
]
Jobs = Annotated[
    int | None,
    option("--jobs", "N", label("Processes to use; by default one a core.")),
]
Save = Annotated[bool, flag("--save", label("Keep the games in the log."))]


@described(
    label(
        "Let bots play each other, and see which is stronger.\n\nEach deal is "
        "played again with the sides swapped, which cancels much of the luck. "
        "The same seed gives the same result on any number of cores."
    ),
    "simulate santase --games 200 --player bot:medium --player bot:easy",
)
def simulate(
    game: GameName,
    games: Games,
    players: _Bots = None,
    seed: Seed = None,
    options: GameOptions = None,
    rules: RulesName = None,
    jobs: Jobs = None,
    save: Save = False,
    move_seconds: MoveSeconds = None,
    as_json: Json = False,
) -> None:
    chosen = ChosenRules(game, rules, options)
    asked = Request(game, seed, chosen.options, players or ())
    jobs = core_count() if jobs is None else jobs
    contest = Contest(asked, games, jobs, Entrants({}, move_seconds))
    results: list[GameResult] = []
    try:
        results += played_out(contest, save)
    finally:  # Whenever it stops, its whole games count.
        if results:
            chosen.keep()
            report = print_json if as_json else partial(_print_results, game)
            report(contest.add_up(results))
        if 0 < len(results) < games:
            warn(
                label(
                    "Stopped after {n:,} of {all:,}.", n=len(results), all=games
                )
            )


def played_out(event: Contest | Tournament, save: bool) -> Iterator[GameResult]:
    with the_store() as store:
        played = event.play(store.word_lists, store if save else None)
        with closing(played):
            yield from tracked(played, label("Playing"), event.games)


def _print_results(game: str, result: ContestResult) -> None:
    heading = label(
        "{title}: {games} in {seconds:,.1f} s, {draws}. Seed: {seed}",
        title=GAMES[game].title,
        games=count_games(result.games),
        seconds=result.seconds,
        draws=plural(result.draws, "{n} draw", "{n:,} draws"),
        seed=result.seed,
    )
    say(heading, "")
    columns: list[tuple[Message, Iterable[Text]]] = [
        (label("Player"), result.players),
        (label("Wins"), (Figure(f"{n:,}") for n in result.wins)),
        (label("Share"), (Figure(f"{n:.1%}") for n in result.win_shares)),
        (label("95% interval"), _spans(result.win_share_intervals, ".1%")),
        (label("Mean score"), (Figure(f"{n:.2f}") for n in result.mean_scores)),
        (label("95% interval"), _spans(result.mean_score_intervals, ".2f")),
    ]
    headings, cells = zip(*columns, strict=True)
    print_table(headings, zip(*cells, strict=True), right=range(1, 6))


def _spans(intervals: Iterable[Interval | None], style: str) -> Iterator[Text]:
    for interval in intervals:
        ends = [format(end, style) for end in interval or ()]
        yield (
            label("{low} to {high}", low=ends[0], high=ends[1]) if ends else "-"
        )
