import tracemalloc

import pytest

from parlour import open_log
from parlour.services.importing import import_files
from storage.log.chain import LINE_LIMIT
from tests.logs import (
    as_file,
    as_text,
    doctored,
    entries_of,
    imported,
    save,
    says,
)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """Two games of three entries each."""
    with open_log(tmp_path_factory.mktemp("source") / "games.db") as log:
        played = [save(log, "poker", 2, players=["Zoë"]) for _ in range(2)]
        return [entries_of(log, game.id) for game in played]


def plain(entries):
    return as_text(entries, ensure_ascii=False)


SAVED_FORMS = {
    "escaped": as_text,
    "byte-order mark": lambda e: plain(e).encode("utf-8-sig"),
    "PowerShell": lambda e: plain(e).replace("\n", "\r\n").encode("utf-16"),
    "bare UTF-16": lambda e: plain(e).encode("utf-16-be"),
    "UTF-32": lambda e: plain(e).encode("utf-32"),
    "Windows-1252": lambda e: plain(e).encode("cp1252"),
    "carriage returns": lambda e: plain(e).replace("\n", "\r"),
    "blank lines": lambda e: "\n" + plain(e).replace("\n", " \n\t\n"),
    "no last line feed": lambda e: plain(e).rstrip(),
    "re-ordered": lambda e: plain(dict(reversed(d.items())) for d in e),
    "indented": lambda e: as_text(e, indent=2),
    "joined": lambda e: f"\ufeff{plain(e[:3])}\ufeff{plain(e[3:])}\x1a",
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_as_people_save_it(log, games, form):
    imported(log, SAVED_FORMS[form](games[0] + games[1]))
    assert [entries_of(log, game_id) for game_id in log.store.ids()] == games


def with_key(entries, text):
    return as_text(entries).replace('"seq": 1', f'"seq": 1, {text}')


def nested(depth):
    return [nested(depth - 1)] if depth > 1 else []


def named(entries, name):
    return doctored(entries, 0, players=[{"name": name, "bot": None}])


BAD_FILES = [
    (None, "empty-file", {}, lambda e: " \n"),
    (1, "not-json", {}, lambda e: b"\x89PNG\r\n" + bytes(range(256))),
    (1, "json-array", {}, lambda e: as_text([e], indent=1)),
    (1, "not-an-entry", {}, lambda e: '{"name": "x"}'),
    (3, "cut-short", {}, lambda e: as_text(e)[:-9]),
    (3, "cut-short", {}, lambda e: as_text(e[:2]) + '{"at'),
    (2, "missing-entry", {"seq": 1}, lambda e: [e[0], e[2]]),
    (3, "missing-entry", {"seq": 2}, lambda e: [e[0], e[1], e[1]]),
    (1, "missing-entry", {}, lambda e: e[1:]),
    (2, "repeated-key", {}, lambda e: with_key(e, '"seat": 0')),
    (2, "fraction", {"it": '"1.0"'}, lambda e: with_key(e, '"x": 1.0')),
    (2, "fraction", {"it": '"NaN"'}, lambda e: with_key(e, '"x": NaN')),
    (2, "huge-number", {}, lambda e: with_key(e, '"x": ' + "9" * 5000)),
    (2, "half-a-character", {}, lambda e: with_key(e, r'"x": "\ud800"')),
    (2, "key-not-ascii", {}, lambda e: with_key(e, '"é": 1')),
    (2, "too-deep", {"n": 32}, lambda e: doctored(e, 1, x=nested(32))),
    (1, "too-deep", {"n": 32}, lambda e: '{"seq":' + "[" * 100_000),
    (2, "line-too-large", {}, lambda e: plain(doctored(e, 1, x="я" * 2**19))),
    (1, "no-hex-key", {"key": "hash"}, lambda e: [e[0] | {"hash": None}]),
    (1, "newer-format", {"given": '"2"'}, lambda e: doctored(e, 0, format=2)),
    (1, "unknown-name", {"given": '"go"'}, lambda e: doctored(e, 0, game="go")),
    (
        2,
        "unreadable-entry",
        {},
        lambda e: doctored(e, 1, events=[{"type": "x"}]),
    ),
    (1, "name-has-control", {}, lambda e: named(e, "\x1b[2J")),
    (1, "name-length", {}, lambda e: named(e, "x" * 41)),
]


@pytest.mark.parametrize(("line", "code", "args", "spoil"), BAD_FILES)
def test_a_bad_file_is_refused_with_its_line(
    log, games, line, code, args, spoil
):
    (outcome,) = imported(log, spoil(games[0]))
    message = outcome.message
    assert says(message, code, path=str(outcome.file), **args)
    assert message.args.get("line") == line
    assert str(message).isprintable()
    assert (outcome.status, log.store.count()) == ("refused", 0)


def test_an_unknown_event_is_named(log, games):
    (outcome,) = imported(log, doctored(games[0], 1, events=[{"type": "x"}]))
    assert "'x'" in str(outcome.message)


def test_what_is_within_the_limits_is_taken(log, games):
    extras = {"x": nested(31), "note": "[" * (LINE_LIMIT - 1000)}
    (outcome,) = imported(log, doctored(games[0], 1, **extras))
    assert outcome.status == "added"


@pytest.mark.parametrize("spoilt", range(6))
@pytest.mark.parametrize("kept", [0, 80])
def test_a_bad_line_costs_only_its_own_game(log, games, spoilt, kept):
    lines = as_text(games[0] + games[1]).splitlines()
    lines[spoilt] = lines[spoilt][:kept] + "?"
    outcomes = imported(log, "\n".join(lines))
    (refusal,) = (each for each in outcomes if each.status == "refused")
    assert refusal.message.args["line"] == spoilt + 1
    assert log.store.ids() == [games[spoilt < 3][0]["id"]]


@pytest.mark.parametrize("filler", ["x", "x\n", "{\n"])
def test_a_huge_file_is_refused_in_little_memory(log, tmp_path, filler):
    path = as_file(
        tmp_path, '{"seed": "' + filler * 6_000_000 * (3 // len(filler))
    )
    tracemalloc.start()
    (outcome,) = import_files(log.store, [path])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert outcome.message.args["line"] == 1
    assert peak < 10 * LINE_LIMIT
