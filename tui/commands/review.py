"""`parlour review`: the mistakes in a game, and what they cost."""

import textwrap
from collections.abc import Iterator
from contextlib import closing
from typing import Annotated

from domain.analysis.estimates import amount
from domain.analysis.verdicts import Verdict
from domain.engine.events import OPEN
from domain.engine.moves import shown
from domain.engine.narration import player_label
from domain.engine.spec import Unit
from domain.message import label, paragraph
from parlour.formats.transcript import Transcript
from parlour.services.library import SHORT_ID, whole_ids
from parlour.services.parallel import core_count
from parlour.services.review import Review
from parlour.text import Text, show
from tui.commands import completion
from tui.commands.arguments import (
    GameIds,
    Json,
    Open,
    SeenAs,
    described,
    option,
    the_store,
)
from tui.commands.output import print_json, say, tracked
from tui.commands.replay import sound_part

_Words = Annotated[
    str | None,
    option(
        "--words",
        "NAME",
        label("The word list to judge by."),
        autocompletion=completion.word_lists,
    ),
]


@described(
    label(
        "Find the mistakes in a game, their cost and the better moves.\n\n"
        "Each choice is judged by what its player could know at the time. "
        "Verdicts are kept, so a review that was stopped goes on from where "
        "it was."
    ),
    "review last",
    "review last --as Ana --json",
)
def review(
    ids: GameIds,
    name: SeenAs = None,
    is_open: Open = False,
    words: _Words = None,
    as_json: Json = False,
) -> None:
    with the_store() as store:
        games = [
            sound_part(store, id, name, is_open) for id in whole_ids(store, ids)
        ]
        reviews = [Review(store, game, words) for game in games]
        if as_json:
            print_json([each.report(_verdicts(each)) for each in reviews])
            return
        for game, each in zip(games, reviews, strict=True):
            say(*[] if game is games[0] else [""], *_as_lines(game, each))


def _verdicts(review: Review) -> list[Verdict]:
    with closing(review.run(core_count())) as verdicts:
        found = tracked(verdicts, label("Reviewing"), len(review.seqs))
        return sorted(found, key=lambda verdict: verdict.seq)


def _as_lines(game: Transcript, review: Review) -> Iterator[Text]:
    table, verdicts = game.table, _verdicts(review)
    yield f"{show(game.title)} ({game.id[:SHORT_ID]})"
    yield from filter(None, [game.result(), review.judged_by, review.excuse])
    if table.spec.has_secrets and game.viewer != OPEN:
        yield label(
            "It shows {what}. See --as and --open.", what=game.viewpoint
        )
    for own in review.summary(verdicts):
        yield ""
        yield player_label(table, own.seat)
        yield from (f"  {show(line)}" for line in own.lines)
        for verdict in verdicts:
            if verdict.mistake and verdict.seat == own.seat:
                yield from _mistake(verdict, table.spec.unit)


def _mistake(verdict: Verdict, unit: Unit) -> Iterator[Text]:
    yield label(
        "{seq:>6}. {move}: a {grade} of {cost}.",
        seq=verdict.seq,
        move=shown(verdict.chosen),
        grade=verdict.grade,
        cost=amount(verdict.cost, unit, verdict.error),
    )
    said = label("Better was {move}.", move=verdict.better)
    if verdict.tried:
        move = shown(verdict.played)
        said = paragraph(
            said,
            label("After the trainer's warning, {move} was played.", move=move),
        )
    yield from (" " * 8 + line for line in textwrap.wrap(show(said), 72))
