"""`parlour review`: the mistakes in a game, and what they cost."""

import textwrap
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from typing import Annotated

import typer

from domain.analysis.estimates import amount
from domain.analysis.review import judge, summarise
from domain.engine.events import OPEN
from domain.engine.history import History
from domain.engine.narration import result_line
from domain.play.review import Verdict
from domain.play.wording import with_signs
from storage.cores import core_count, spread
from storage.finding import SHORT_ID
from storage.formats.telling import Telling, telling_of
from storage.log import Log
from storage.reviews import Review
from storage.wordlists.portable import portable
from tui.commands.arguments import (
    GameIds,
    Json,
    Open,
    SeenAs,
    the_log,
    whole_ids,
)
from tui.commands.output import print_json, say, tracked
from tui.commands.reading import sound_part

WordsName = Annotated[
    str | None,
    typer.Option("--words", metavar="NAME", help="The word list to judge by."),
]


def review(
    ids: GameIds,
    name: SeenAs = None,
    is_open: Open = False,
    words: WordsName = None,
    as_json: Json = False,
) -> None:
    """Find the mistakes in a game, their cost and the better moves.

    Each choice is judged by what its player could know at the time. Verdicts
    are kept, so a review that was stopped goes on from where it was.

    Examples:
      parlour review last
      parlour review last --as Ana --json
    """
    with the_log() as log:
        games = whole_ids(log, ids)
        opened = [_open(log, id, (name, is_open), words) for id in games]
        if as_json:
            print_json([_as_data(*both) for both in opened])
            return
        for number, both in enumerate(opened):
            say(*[""] * (number > 0), *_as_lines(*both))


def _open(
    log: Log, id: str, looking: tuple[str | None, bool], words: str | None
) -> tuple[Telling, Review]:
    saved = sound_part(log, id)
    telling = telling_of(saved, *looking)
    return telling, Review(log, saved, telling.viewer, words)


def _verdicts(review: Review) -> list[Verdict]:
    """All of them, in the order of play, worked out on every core."""
    if seqs := review.pending():
        work = _Judge(review.history)
        with (
            spread(work, seqs, core_count()) as judged,
            closing(review.keep(seqs, judged)) as kept,
        ):
            for _ in tracked(kept, "Reviewing", len(seqs)):
                pass
    return sorted(review.cached(), key=lambda verdict: verdict.seq)


class _Judge:
    """Judges moves in any process. A history is too deep to pickle whole."""

    def __init__(self, history: History) -> None:
        rules = history.rules
        words = rules.words and portable(rules.words)
        self._rules = type(rules)(rules.options, rules.seats, words)
        self._setup, self._entries = history.setup, history.entries

    def __call__(self, seq: int) -> Verdict | None:
        return judge(self._history, seq)

    @cached_property
    def _history(self) -> History:
        return History(self._rules, self._setup, self._entries)


def _as_data(telling: Telling, review: Review) -> dict[str, object]:
    verdicts = _verdicts(review)
    return {
        "id": telling.id,
        "unit": review.history.rules.unit,
        "judged_by": review.judged_by,
        "moves": verdicts,
        "summary": summarise(review.history, verdicts),
    }


def _as_lines(telling: Telling, review: Review) -> Iterator[str]:
    history, verdicts = review.history, _verdicts(review)
    yield f"{telling.title} ({telling.id[:SHORT_ID]})"
    yield result_line(history)
    yield from filter(None, [review.judged_by, review.excuse])
    if history.rules.has_secrets and telling.viewer != OPEN:
        yield f"It shows {telling.viewpoint}. See --as and --open."
    for account in summarise(history, verdicts):
        yield ""
        yield history.setup.players[account.seat].label
        yield from (f"  {line}" for line in account.lines)
        for verdict in verdicts:
            if verdict.mistake and verdict.seat == account.seat:
                yield from _mistake(verdict, history.rules.unit)


def _mistake(verdict: Verdict, unit: str) -> list[str]:
    cost = amount(verdict.cost, unit, verdict.error)
    played = with_signs(verdict.chosen)
    why = f": {verdict.why}" if verdict.why else ""
    better = f"Better was {with_signs(verdict.best)}{why}."
    if verdict.tried:
        better += f" After the trainer's warning, {verdict.played} was played."
    return [
        f"{verdict.seq:>6}. {played}: a {verdict.grade} of {cost}.",
        *(" " * 8 + line for line in textwrap.wrap(better, 72)),
    ]
