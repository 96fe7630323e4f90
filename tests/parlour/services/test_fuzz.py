"""Any input is accepted or gets Parlour's own error."""

import copy
import functools
import json
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.catalogue import GAMES
from domain.errors import IllegalMove
from parlour import open_log
from parlour.services.audit import audit_game
from storage.log.saved import sealed
from tests.logs import as_text, can_be_shown, imported, rehashed
from tests.playing import new_game, play_at_random

WORDS = st.sampled_from(["", "AS", "9H", "?", "Q", "8H", "pass", "hearts"])
NUMBERS = st.integers(-2, 20) | st.sampled_from([10**6, 2**53 - 1, 2**64])
SCALARS = st.none() | st.booleans() | NUMBERS | WORDS | st.text(max_size=4)
VALUES = SCALARS | st.lists(NUMBERS | WORDS, max_size=3)


@pytest.fixture(scope="module")
def shared_log(tmp_path_factory):
    with open_log(tmp_path_factory.mktemp("fuzz") / "games.db") as log:
        yield log


@functools.cache
def played(name, moves=7):
    return play_at_random(new_game(name, seed="fuzz"), moves).history


def entries_for(name):
    return list(map(json.loads, sealed(uuid4().hex, played(name))[1]))


def places(value):
    """Each container in an entry, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else sorted(value)
    for key in keys:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


def spoil(entries, data):
    entry = data.draw(st.sampled_from(entries))
    choices = list(places(entry))
    holder, key = choices[data.draw(st.integers(0, len(choices) - 1))]
    like = {int: NUMBERS, str: WORDS}.get(type(holder[key]), VALUES)
    others = st.sampled_from(entries).map(lambda e: e.get("events"))
    holder[key] = copy.deepcopy(data.draw(like | VALUES | others))


def check_outcomes(log, outcomes):
    assert outcomes
    for outcome in outcomes:
        assert str(outcome.message).isprintable()
        assert len(str(outcome.message)) < 700
        if outcome.status == "added":
            check_shown(log, outcome)


def check_shown(log, outcome):
    saved = log.store.read(outcome.id)
    history = saved.history
    assert saved.damage is None
    assert audit_game(log.store, outcome.id).ok or outcome.warnings
    assert can_be_shown(history)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=50)
@given(data=st.data(), is_older=st.booleans())
def test_doctored_entries_with_a_sound_chain(shared_log, name, data, is_older):
    """Under older rules, even events that today's would refuse are stored."""
    entries = entries_for(name)
    entries[0]["rules"] -= is_older
    spoil(entries, data)
    check_outcomes(shared_log, imported(shared_log, rehashed(entries)))


@settings(max_examples=120)
@given(st.integers(0, 3000), st.integers(0, 40), st.binary(max_size=12))
def test_bytes_spliced_into_a_file(shared_log, start, length, junk):
    data = as_text(entries_for("poker")).encode()
    spliced = data[:start] + junk + data[start + length :]
    check_outcomes(shared_log, imported(shared_log, spliced))


@settings(max_examples=80)
@given(st.binary() | st.text('{}[]",:\\u0 \n#>e').map(str.encode))
def test_any_bytes_at_all(shared_log, data):
    check_outcomes(shared_log, imported(shared_log, data))


VERBS = "play bet swap hold bid exchange close turn pass take back cash out"
TOKENS = [
    *VERBS.split(),
    "8H",
    "H8",
    "10",
    "²",
    "٣",
    "-1",
    "9" * 30,
    "Q♥",
    "a.",
]
MOVES = st.lists(st.sampled_from(TOKENS) | st.text(max_size=5), max_size=4)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=80)
@given(words=MOVES, moves=st.sampled_from([0, 7]))
def test_any_typed_move(name, words, moves):
    history = played(name, moves)
    try:
        entry = history.propose(" ".join(words))
    except IllegalMove as refusal:
        said = str(refusal)
    else:
        said = entry.move
        assert history.propose(entry.move) == entry
    assert said.isprintable()
