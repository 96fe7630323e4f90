"""`parlour audit`."""

import os
from collections.abc import Iterator
from itertools import filterfalse
from typing import Annotated

import typer

from domain.engine.dealing import Dealing
from domain.errors import ParlourError
from domain.message import Message, label, plural
from parlour.services.audit import (
    MARKS,
    AuditReport,
    Receipt,
    audit_file,
    audit_games,
    database_fault,
)
from parlour.services.deal_audit import DealAudit
from parlour.services.library import LAST, SHORT_ID, GameStore, whole_ids
from parlour.services.parallel import core_count
from parlour.text import Text, show
from tui.commands import REFUSED, completion
from tui.commands.arguments import (
    All,
    Json,
    Misuse,
    Open,
    argument,
    check_some_or_all,
    described,
    matching_files,
    option,
    the_store,
)
from tui.commands.output import (
    count_games,
    fail_if_any,
    print_json,
    say,
    tracked,
    wrapped,
)

DETAILED = 10
"""Of more games than this, only faulty and shortened ones are described."""

_Given = Annotated[
    list[str] | None,
    argument(
        "ID|FILE...",
        label("Saved games, or files."),
        autocompletion=completion.game_ids,
    ),
]
_Receipt = Annotated[
    str | None,
    option("--receipt", "R", label("Check that nothing up to it changed.")),
]
_Deal = Annotated[
    int | None,
    option("--deal", "N", label("Show how this deal follows from the seed.")),
]


@described(
    label(
        "Check each deal, move and score, and the chain of hashes.\n\nA file "
        "is checked without being stored. --all checks the database itself "
        "too. A fault ends with status 1."
    ),
    "audit --all",
    "audit last --deal 9",
    "audit game.jsonl --receipt 41:9f86d081884c7d65",
)
def audit(
    context: typer.Context,
    given: _Given = None,
    everything: All = False,
    receipt: _Receipt = None,
    deal: _Deal = None,
    is_open: Open = False,
    as_json: Json = False,
) -> None:
    check_some_or_all(context, given, everything)
    if everything and deal is not None:
        raise Misuse(label("Name a game for --deal, not --all."), context)
    if receipt is not None:
        Receipt.parse(receipt)
    with the_store() as store:
        tracer = DealAudit(store, deal, is_open)
        found = list(_findings(store, given, receipt, tracer))
    reports = [each for each in found if isinstance(each, AuditReport)]
    refusals = [each for each in found if isinstance(each, Message)]
    if as_json:
        print_json(reports)
    elif reports or not refusals:
        say(*_described(reports, is_complete=not refusals))
    fail_if_any(*refusals)
    if not all(report.ok for report in reports):
        raise typer.Exit(REFUSED)
    if receipt is not None and not as_json:
        say(label("The receipt matches: nothing up to its move has changed."))


def _findings(
    store: GameStore,
    given: list[str] | None,
    receipt: str | None,
    tracer: DealAudit,
) -> Iterator[AuditReport | Message | None]:
    """A file that cannot be read does not keep the others from their audit."""
    ids = whole_ids(store, filterfalse(_is_file, given or ()))
    if not given:
        yield database_fault(store)
        ids = store.ids()
    if ids or not given:
        reports = audit_games(store, ids, receipt, core_count())
        traced = map(tracer.of_stored, reports)
        yield from tracked(traced, label("Auditing"), len(ids))
    for file in matching_files(filter(_is_file, given or ())):
        try:
            reports = tracer.of_file(audit_file(store, file, receipt), file)
            yield from tracked(reports, label("Auditing"))
        except ParlourError as error:
            yield error.message


def _is_file(name: str) -> bool:
    """An id is letters and digits alone, so `game.jsonl` can only be a file."""
    if name.lower() in (LAST, ""):
        return False
    return not name.isalnum() or os.path.isfile(name)  # noqa: PTH113


def _described(reports: list[AuditReport], is_complete: bool) -> Iterator[Text]:
    for report in reports:
        is_notable = not report.ok or report.moves_in_log or report.deal
        if len(reports) <= DETAILED or is_notable:
            yield _verdict(report)
            yield from (f"  {show(line)}" for line in _details(report))
            yield from _dealing(report.deal) if report.deal else ()
    if len(reports) != 1:
        yield _total(reports, is_complete)


def _total(reports: list[AuditReport], is_complete: bool) -> Message:
    found = (
        label("no fault found")
        if is_complete
        else label("no fault in their moves")
    )
    if faulty := sum(not report.ok for report in reports):
        found = label("{n:,} with faults", n=faulty)
    args = {"games": count_games(len(reports)), "found": found}
    if running := sum(report.ok and not report.finished for report in reports):
        return label(
            "{games} audited ({n:,} unfinished): {found}.", n=running, **args
        )
    return label("{games} audited: {found}.", **args)


def _verdict(report: AuditReport) -> Message:
    game = (
        label("Game {id}", id=report.id[:SHORT_ID])
        if report.id
        else label("Stray lines")
    )
    if report.ok:
        return label("{game}: sound. {why}", game=game, why=report.verdict)
    return label("{game}: FAULTY. {why}", game=game, why=report.verdict)


def _details(report: AuditReport) -> Iterator[Message]:
    if report.receipt:
        yield label(
            "{extent} Receipt {it}", extent=report.extent, it=report.receipt
        )
    if report.moves_in_log:
        yield plural(
            report.moves_in_log,
            "The log holds a longer copy, of {n} move.",
            "The log holds a longer copy, of {n:,} moves.",
        )
    for fault in report.faults:
        yield label("Move {seq}: {fault}", seq=fault.seq, fault=fault.message)
    for mark in report.marks:
        yield label("Marked {mark}: {meaning}", mark=mark, meaning=MARKS[mark])


def _dealing(deal: Dealing) -> Iterator[Text]:
    """Spelt as in the log, to be compared with another program's output."""
    if deal.shuffle is None:
        how = label("{deal} was set, so no shuffle made its deck.")
    else:
        how = label("{deal} follows from this shuffle of the sorted pack.")
    lines = [how.using(deal=deal.title), label("Seed: {it}", it=deal.seed)]
    if deal.shuffle is not None:
        lines.append(label("Shuffle: {n}", n=deal.shuffle))
        lines.append(label("Pack: {it}", it=deal.pack))
    lines.append(label("Deck, top first: {it}", it=deal.deck))
    yield from (line for said in lines for line in wrapped(said, indent=2))
