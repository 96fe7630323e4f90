"""`parlour deals`: a game's score sheet."""

from domain.engine.narration import side_names, side_scores
from domain.message import label
from parlour.services.deals import DealRow, score_sheet
from parlour.text import Text
from tui.commands.arguments import GameId, Json, described, the_store
from tui.commands.output import print_json, print_table, say
from tui.commands.replay import sound_part


@described(
    label(
        "Print a game's score sheet, with a row for each deal.\n\nA deal is "
        "also a poker hand, a battle of War or a Scrabble turn. Give its "
        "number as --deal to show, replay, fork, export or audit."
    ),
    "deals last",
    "deals 3f2a --json",
)
def deals(game_id: GameId, as_json: Json = False) -> None:
    with the_store() as store:
        game = sound_part(store, game_id, None, False)
    rows, table = score_sheet(game.id, game.deals), game.table
    if as_json:
        print_json(rows)
        return
    say(game.title, "")
    name, sides = table.spec.deal_name, side_names(table)
    if rows:
        headings = [label("{deal:capital}", deal=name), label("Moves"), *sides]
        cells = (
            [*_place(row), *side_scores(table, row.scores), row.summary]
            for row in rows
        )
        what = label("What happened")
        print_table([*headings, what], cells, range(len(headings)), wraps=True)
    else:
        say(label("No {deal} has been played.", deal=name))
    say("", game.result())


def _place(row: DealRow) -> list[Text]:
    moves = dict.fromkeys(map(str, (row.first, row.last)))
    return [str(row.number), "-".join(moves)]
