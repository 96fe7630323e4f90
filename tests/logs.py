"""Saving, exporting and doctoring games, for the tests of the log."""

import dataclasses
import hashlib
import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN
from domain.engine.narration import sentences
from domain.engine.updates import steps
from domain.errors import ParlourError
from domain.message import Message
from parlour import open_log
from parlour.formats.gcg import writer
from parlour.formats.transcript import Transcript
from parlour.services.audit import audit_file
from parlour.services.importing import import_files
from storage.db.derived import with_stats
from storage.log.saved import SavedGame, sealed
from tests.playing import play_at_random


def save(log, name="santase", moves=8, **asked):
    return play_at_random(log.new_game(name, **{"seed": "s", **asked}), moves)


def exported(log):
    return b"".join(
        line for one in log.store.ids() for line in log.lines(one, open=True)
    )


def entries_of(log, game_id="last"):
    return [json.loads(line) for line in log.lines(game_id, open=True)]


def rehashed(entries):
    """The chain as docs/log.md defines it, with none of Parlour's code."""
    digest, chained = "0" * 64, []
    for entry in entries:
        body = {key: entry[key] for key in sorted(entry.keys() - {"hash"})}
        style = {"sort_keys": True, "ensure_ascii": False}
        canonical = json.dumps(body, separators=(",", ":"), **style)
        digest = hashlib.sha256(f"{digest}\n{canonical}".encode()).hexdigest()
        chained.append(body | {"hash": digest})
    return chained


def doctored(entries, at_seq, **change):
    return rehashed(
        entry | change if seq == at_seq else entry
        for seq, entry in enumerate(entries)
    )


def as_text(entries, **style):
    return "".join(f"{json.dumps(entry, **style)}\n" for entry in entries)


def as_file(folder, content):
    """`content` is bytes, text or entries."""
    text = as_text(content) if isinstance(content, list) else content
    path = folder / "games.jsonl"
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def imported(log, content):
    return list(import_files(log.store, [as_file(log.path.parent, content)]))


def audited(folder, content, receipt=None):
    with open_log(folder / "auditor.db") as log:
        return list(audit_file(log.store, as_file(folder, content), receipt))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def tamper(log, script):
    """What the owner of the file can do: drop its guards, then anything."""
    run_sql(
        log.path,
        "DROP TRIGGER IF EXISTS entries_are_not_changed;"
        f"DROP TRIGGER IF EXISTS entries_are_not_deleted; {script}",
    )


def as_an_older_version_left_it(log):
    """The first release's summaries have no stamp."""
    older = "json_remove(summary, '$.stamp', '$.faulty', '$.plays')"
    run_sql(log.path, f"UPDATE games SET summary = {older}")


def counted_games(log, game=None):
    """The statistics of each game that counts, by its id."""
    rows = with_stats(log.store.database, log.store.word_lists, game)
    return {row.summary.id: row.stats for row in rows if row.stats}


def transcript_of(history, viewer=OPEN, simulated=False):
    return Transcript(sealed("0" * 32, history, simulated)[0], viewer)


def pictures(history, viewer=OPEN):
    """Each step's, after the number of its entry."""
    table = history.table
    return [
        (entry.seq, table.presenter.picture(step.view, table.names))
        for entry in history.entries
        for step in steps(history, entry.seq, viewer)
    ]


def can_be_shown(history):
    told = (sentences(history.table, entry) for entry in history.entries)
    return all(said and all(map(str, said)) for said in told) and all(
        str(picture.headline) for _, picture in pictures(history)
    )


def parts(value):
    """A message, and every message within it."""
    if isinstance(value, Message):
        return [value, *parts(tuple(value.args.values()))]
    inner = value if isinstance(value, tuple) else ()
    return [part for each in inner for part in parts(each)]


def says(message, code, /, **args):
    """Has it that code, and somewhere within it each of those arguments?"""
    found = parts(message)
    given = [pair for part in found for pair in part.args.items()]
    return code in [part.code for part in found] and all(
        pair in given for pair in args.items()
    )


@contextmanager
def refused(code, kind=ParlourError, /, **args):
    with pytest.raises(kind) as caught:
        yield caught
    message = caught.value.message
    assert says(message, code, **args), message


def raise_the_rules(patch, name, version=2):
    """As a later release does, when it has fixed one of them."""
    patch.setitem(
        GAMES, name, dataclasses.replace(GAMES[name], version=version)
    )


def as_gcg(history, viewer=OPEN):
    return "".join(writer.write([Transcript(SavedGame("", history), viewer)]))
