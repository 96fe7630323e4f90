import re
import tracemalloc

import pytest

from storage.chain import LINE_LIMIT
from storage.importing import import_files
from storage.log import open_log
from tests.logs import as_file, as_text, doctored, entries_of, imported, save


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
    assert [entries_of(log, game_id) for game_id in log.ids()] == games


def with_key(entries, text):
    return as_text(entries).replace('"seq": 1', f'"seq": 1, {text}')


def nested(depth):
    return [nested(depth - 1)] if depth > 1 else []


BAD_FILES = {
    "is empty": lambda e: " \n",
    "line 1: The line is not JSON": lambda e: (
        b"\x89PNG\r\n" + bytes(range(256))
    ),
    "line 1: .* a JSON array": lambda e: as_text([e], indent=1),
    "line 1: The line is not an entry": lambda e: '{"name": "x"}',
    "line 3: .* cut short": lambda e: as_text(e)[:-9],
    "line 3: .* is cut short": lambda e: as_text(e[:2]) + '{"at',
    "line 2: .* Entry 1 is missing": lambda e: [e[0], e[2]],
    "line 3: .* Entry 2 is missing": lambda e: [e[0], e[1], e[1]],
    "line 1: .* Entry 0, which opens": lambda e: e[1:],
    "line 2: .* same key twice": lambda e: with_key(e, '"seat": 0'),
    "line 2: .* whole numbers": lambda e: with_key(e, '"x": 1.0'),
    "line 2: .*NaN": lambda e: with_key(e, '"x": NaN'),
    "line 2: .* number past": lambda e: with_key(e, '"x": ' + "9" * 5000),
    "line 2: .* half of": lambda e: with_key(e, r'"x": "\ud800"'),
    "line 2: .* not ASCII": lambda e: with_key(e, '"é": 1'),
    "line 2: .* 32 deep": lambda e: doctored(e, 1, x=nested(32)),
    "line 1: .* 32 deep": lambda e: '{"seq":' + "[" * 100_000,
    "line 2: .* 1 MiB": lambda e: plain(doctored(e, 1, x="я" * 2**19)),
    "line 1: .* `hash`": lambda e: [e[0] | {"hash": None}],
    'line 1: .* format "2"': lambda e: doctored(e, 0, format=2),
    'line 1: .* no game "chess"': lambda e: doctored(e, 0, game="chess"),
    "line 2: .* 'x'": lambda e: doctored(e, 1, events=[{"type": "x"}]),
    "line 1: .* control character": lambda e: doctored(
        e, 0, players=[{"name": "\x1b[2J", "bot": None}]
    ),
    "line 1: .* 1 to 40": lambda e: doctored(
        e, 0, players=[{"name": "x" * 41, "bot": None}]
    ),
}


@pytest.mark.parametrize("said", BAD_FILES)
def test_a_bad_file_is_refused_with_its_line(log, games, said):
    (outcome,) = imported(log, BAD_FILES[said](games[0]))
    assert re.search(f"games.jsonl.*{said}", outcome.message)
    assert outcome.message.isprintable()
    assert (outcome.status, log.count()) == ("refused", 0)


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
    assert f"line {spoilt + 1}:" in refusal.message
    assert log.ids() == [games[spoilt < 3][0]["id"]]


@pytest.mark.parametrize("filler", ["x", "x\n", "{\n"])
def test_a_huge_file_is_refused_in_little_memory(log, tmp_path, filler):
    path = as_file(
        tmp_path, '{"seed": "' + filler * 6_000_000 * (3 // len(filler))
    )
    tracemalloc.start()
    (outcome,) = import_files(log, [path])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "line 1:" in outcome.message
    assert peak < 10 * LINE_LIMIT
