"""`parlour review`: the mistakes in a game, and what they cost."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from domain.analysis.estimates import amount
from domain.analysis.verdicts import Verdict
from domain.engine.events import OPEN
from domain.engine.narration import player_label, spelt
from domain.message import Message, label, paragraph
from parlour.formats.drawing import Drawing
from parlour.formats.transcript import Transcript
from parlour.services.library import (
    SHORT_ID,
    each_readable,
    finished_ids,
    whole_ids,
)
from parlour.services.parallel import core_count
from parlour.services.review import Review
from parlour.text import Text, show
from tui.commands import completion
from tui.commands.arguments import (
    Json,
    MaybeIds,
    Open,
    SeenAs,
    check_some_or_all,
    described,
    flag,
    option,
    the_store,
)
from tui.commands.output import fail_if_any, print_json, say, tracked, wrapped
from tui.commands.replay import sound_part

_INDENT = 4

_Finished = Annotated[bool, flag("--all", label("Every finished game."))]
_Deep = Annotated[
    bool, flag("--deep", label("Ask the expert, which takes longer."))
]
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
    "review --all",
    "review last --deep",
    "review last --as Ana --json",
)
def review(
    context: typer.Context,
    given: MaybeIds = None,
    everything: _Finished = False,
    name: SeenAs = None,
    is_open: Open = False,
    words: _Words = None,
    is_deep: _Deep = False,
    as_json: Json = False,
) -> None:
    check_some_or_all(context, given, everything)
    losses: list[Message] = []
    with the_store() as store:
        read = partial(sound_part, store, who=name, is_open=is_open)
        games: Iterable[Transcript] = (
            list(map(read, whole_ids(store, given)))
            if given
            else each_readable(finished_ids(store), read, losses)
        )
        reviews = (
            (game, Review(store, game, words, is_deep)) for game in games
        )
        if as_json:
            print_json([each.report(_verdicts(each)) for _, each in reviews])
        else:
            _print(reviews)
    fail_if_any(*losses)


def _print(reviews: Iterable[tuple[Transcript, Review]]) -> None:
    gap: list[Text] = []
    for game, each in reviews:
        say(*gap, *_as_lines(game, each))
        gap = [""]
    if not gap:
        say(label("No game is finished yet, so there is none to review."))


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
                yield from _mistake(game, verdict)


def _mistake(game: Transcript, verdict: Verdict) -> Iterator[Text]:
    """With the table as its player saw it, so that it can be read alone."""
    seq, table = verdict.seq, game.table
    before = game.history.view(verdict.seat, seq - 1)
    yield ""
    yield label(
        "  {deal}, move {seq}: {move}, a {grade} of {cost}.",
        deal=game.deals.title(game.deals.number_at(seq, is_whole=False)),
        seq=seq,
        move=verdict.chosen_name,
        grade=verdict.grade,
        cost=amount(verdict.cost, table.spec.unit, verdict.error),
    )
    said = label("Better was {move}.", move=verdict.better)
    if verdict.tried:
        move = spelt(table, verdict.played, before)
        said = paragraph(
            said,
            label("After the trainer's warning, {move} was played.", move=move),
        )
    yield from wrapped(said, _INDENT)
    picture = Drawing().picture(game.picture_of(before))
    yield from (" " * _INDENT + line for line in picture)
