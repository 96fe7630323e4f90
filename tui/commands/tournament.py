"""`parlour tournament`: every bot plays every other."""

from typing import Annotated

from domain.engine.new_game import Request
from domain.message import label
from parlour.services.parallel import core_count
from parlour.services.simulate import Entrants
from parlour.services.tournament import Tournament, TournamentResult
from parlour.text import Text
from tui.commands import completion
from tui.commands.arguments import (
    GameName,
    Json,
    MoveSeconds,
    Seed,
    described,
    option,
)
from tui.commands.chosen_rules import ChosenRules, GameOptions, RulesName
from tui.commands.output import print_json, print_table, say
from tui.commands.simulate import Jobs, Save, played_out

_Games = Annotated[int, option("--games", "N", label("For each pair."))]
_BOTS = label("Two or more: levels, or bots of your own.")
_Bots = Annotated[
    list[str],
    option("--player", "bot:NAME", _BOTS, autocompletion=completion.bots),
]


@described(
    label(
        "Let every bot play every other, and rate them.\n\nEach pair plays the "
        "same deals, with the sides swapped."
    ),
    "tournament santase --games 100 --player bot:random --player bot:easy "
    "--player bot:medium",
)
def tournament(
    game: GameName,
    games: _Games,
    players: _Bots,
    seed: Seed = None,
    options: GameOptions = None,
    rules: RulesName = None,
    jobs: Jobs = None,
    save: Save = False,
    move_seconds: MoveSeconds = None,
    as_json: Json = False,
) -> None:
    chosen = ChosenRules(game, rules, options)
    asked = Request(game, seed, chosen.options, players)
    jobs = core_count() if jobs is None else jobs
    event = Tournament(asked, games, jobs, Entrants({}, move_seconds))
    results = list(played_out(event, save))
    chosen.keep()
    (print_json if as_json else _print_cross_table)(event.add_up(results))


def _print_cross_table(result: TournamentResult) -> None:
    scores = {}
    for pair in result.pairs:
        (one, other), (won, lost) = pair.names, pair.wins
        scores[one, other], scores[other, one] = (
            f"{won}:{lost}",
            f"{lost}:{won}",
        )
    numbers = [str(n) for n in range(1, len(result.players) + 1)]
    rows: list[list[Text]] = [
        [
            f"{number} {it.name}",
            f"{it.rating:.0f}",
            label(
                "{low} to {high}", low=f"{it.low:.0f}", high=f"{it.high:.0f}"
            ),
            *(
                scores.get((it.name, rival.name), "-")
                for rival in result.players
            ),
        ]
        for number, it in zip(numbers, result.players, strict=True)
    ]
    headings = [label("Player"), label("Rating"), label("95% interval")]
    say(
        label(
            "Games won and lost against each player. Seed: {seed}",
            seed=result.seed,
        ),
        "",
    )
    print_table([*headings, *numbers], rows, right=range(1, len(rows[0])))
