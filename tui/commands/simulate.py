"""`parlour simulate`: bots play bots."""

import secrets
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from domain.analysis.estimates import Interval
from domain.catalogue import GAMES, rules_of
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.engine.new_game import Request, rules_for
from domain.engine.players import BOT_PREFIX
from domain.engine.setup import Setup, WordLists
from domain.errors import BadValue
from domain.play.wording import counted
from parlour.services.simulate import (
    Contest,
    Outcome,
    Results,
    Showing,
    add_up,
    arrange,
)
from storage.cores import core_count, spread
from storage.wordlists.portable import PortableShelf
from tui.commands.arguments import (
    GameName,
    GameOptions,
    Json,
    Seed,
    read_pairs,
    the_log,
)
from tui.commands.output import print_json, print_table, say, tracked, warn

if TYPE_CHECKING:
    from storage.log import Log

MOST_GAMES = 10_000_000
MOST_JOBS = 256

Games = Annotated[int, typer.Option(metavar="N", help="How many to play.")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="bot:LEVEL",
        help="One for each side: random, easy, medium (the default) or hard.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Processes to use; by default one a core."),
]
Save = Annotated[
    bool, typer.Option("--save", help="Keep the games in the log.")
]


def simulate(
    game: GameName,
    games: Games,
    players: Bots = None,
    seed: Seed = None,
    options: GameOptions = None,
    jobs: Jobs = None,
    save: Save = False,
    as_json: Json = False,
) -> None:
    """Let bots play each other, and see which is stronger.

    Each deal is played again with the sides swapped, which cancels much of
    the luck. The same seed gives the same result on any number of cores.

    Example:
      parlour simulate santase --games 200 --player bot:medium --player bot:easy
    """
    jobs = core_count() if jobs is None else jobs
    _check_count("--games", games, MOST_GAMES)
    _check_count("--jobs", jobs, MOST_JOBS)
    seed = secrets.token_hex(8) if seed is None else seed
    asked = Request(game, seed, read_pairs(options), players or ())
    run = _Run(arrange(rules_of(game), asked), games, jobs)
    try:
        with the_log() as log:
            run.play(log, save)
    finally:
        run.report(as_json)


class _Run:
    """A contest in progress. Whenever it stops, its whole games count."""

    def __init__(self, contest: Contest, games: int, jobs: int) -> None:
        self._contest, self._games, self._jobs = contest, games, jobs
        self._outcomes: list[Outcome] = []
        self._started = time.perf_counter()

    def play(self, log: "Log", save: bool) -> None:
        shelf = PortableShelf(self._contest.begin(0, log.shelf).rules.words)
        work = partial(_play_one, self._contest, shelf, save)
        log.database.let_go()
        with spread(work, range(self._games), self._jobs) as played:
            for outcome, record in tracked(played, "Playing", self._games):
                if record:
                    log.store(self._refolded(*record), simulated=True)
                self._outcomes.append(outcome)

    def report(self, as_json: bool) -> None:
        if not self._outcomes:
            return
        show = _print_json if as_json else _print_results
        seconds = time.perf_counter() - self._started
        show(self._contest, add_up(self._outcomes), seconds)
        if len(self._outcomes) < self._games:
            warn(f"Stopped after {len(self._outcomes):,} of {self._games:,}.")

    def _refolded(self, setup: Setup, entries: list[Entry]) -> History:
        return History(rules_for(self._contest.kind, setup), setup, entries)


def _play_one(
    contest: Contest, shelf: WordLists, save: bool, number: int
) -> tuple[Outcome, tuple[Setup, list[Entry]] | None]:
    history = contest.play(number, shelf)
    record = (history.setup, history.entries) if save else None
    return contest.outcome(number, history), record


def _check_count(flag: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise BadValue(f"{flag} is a number from 1 to {most:,}, not {count}.")


def _print_json(contest: Contest, results: Results, seconds: float) -> None:
    showings = results.showings
    print_json(
        {
            "games": results.games,
            "wins": [showing.wins for showing in showings],
            "draws": results.draws,
            "mean_scores": [showing.mean_score for showing in showings],
            "seconds": round(seconds, 3),
            "players": [BOT_PREFIX + level for level in contest.levels],
            "seed": contest.asked.seed,
            "win_shares": [showing.share for showing in showings],
            "win_share_intervals": [s.share_interval for s in showings],
            "mean_score_intervals": [s.score_interval for s in showings],
        }
    )


def _print_results(contest: Contest, results: Results, seconds: float) -> None:
    title, games = GAMES[contest.asked.game].title, results.games
    say(
        f"{title}: {counted(games, 'game')} in {seconds:,.1f} s, "
        f"{counted(results.draws, 'draw')}. Seed: {contest.asked.seed}",
        "",
    )
    headings = ["Wins", "Share", "95% interval", "Mean score", "95% interval"]
    rows = map(_row, contest.levels, results.showings)
    print_table(["Player", *headings], rows, right=headings)


def _row(level: str, showing: Showing) -> list[str]:
    return [
        BOT_PREFIX + level,
        f"{showing.wins:,}",
        f"{showing.share:.1%}",
        _span(showing.share_interval, ".1%"),
        f"{showing.mean_score:.2f}",
        _span(showing.score_interval, ".2f"),
    ]


def _span(interval: Interval | None, style: str) -> str:
    return " to ".join(format(end, style) for end in interval or ()) or "-"
