"""Saving, exporting and doctoring games, for the tests of the log."""

import hashlib
import json
import sqlite3
from contextlib import closing

from storage.auditing import audit_file
from storage.importing import import_files
from storage.wordlists.shelf import ShippedShelf
from tests.playing import play_at_random


def save(log, name="santase", moves=8, **asked):
    return play_at_random(log.new_game(name, **{"seed": "s", **asked}), moves)


def exported(log):
    return b"".join(
        line for one in log.ids() for line in log.lines(one, open=True)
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
    return list(import_files(log, [as_file(log.path.parent, content)]))


def audited(folder, content, receipt=None):
    return list(audit_file(as_file(folder, content), ShippedShelf(), receipt))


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
