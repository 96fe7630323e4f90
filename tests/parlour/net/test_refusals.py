"""Each way of failing to get in has its own sentence, and harms nobody else."""

import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from domain.errors import ParlourError
from parlour.net import server, wire
from parlour.net.invitation import Invitation
from tests.logs import refused
from tests.remote import side_by_side

WORD = f"parlour://example.test:7327/abcdef#{'f' * 26}.{'s' * 20}"


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("wrong-secret", {"secret": "a" * 20}),
        ("wrong-fingerprint", {"fingerprint": "a" * 26}),
        ("no-such-table", {"table": "gone"}),
        ("club-invitation", {"table": ""}),
    ],
)
def test_a_wrong_invitation(evening, code, change):
    evening.host()
    with refused(code):
        evening.join("Eve", replace(evening.invitation, **change))
    assert evening.join("Ana").seat == 0


def test_a_host_that_is_gone(evening):
    evening.host().close()
    with refused("host-gone"):
        evening.join("Ana")


def test_a_held_seat_a_taken_name_and_a_full_table(evening, tmp_path):
    evening.host()
    evening.join("Ana", seat=1)
    with refused("seat-held"):
        evening.join("Bo", seat=1)
    with refused("name-at-table"):
        evening.join("ANA ")
    evening.join("Bo")
    with refused("table-full"):
        evening.join("Cy")


def test_a_port_that_is_taken(evening, log):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        refused("cannot-listen"),
    ):
        evening.club(port=taken.getsockname()[1])


def test_another_version(evening):
    evening.host()
    assert evening.last_words(version=wire.VERSION + 1) == "other-version"


@pytest.mark.parametrize(
    ("code", "messages"),
    [
        ("malformed", ["{"]),
        ("malformed", ["[" * 10_000]),
        ("malformed", ['{"type":"chat","text":"\\u001b[2J"}']),
        (None, [" " * (wire.GUEST_MESSAGE_LIMIT + 1)]),
        ("too-fast", ['{"type":"chat","text":"hi"}'] * server.BURST),
    ],
    ids=["broken", "nested", "control", "huge", "rapid"],
)
def test_a_bad_message_closes_that_connection_alone(evening, code, messages):
    both = evening.pair()
    assert evening.last_words(*messages) == code
    side_by_side(both)
    assert both[0].winners


@pytest.mark.parametrize(
    "text",
    [WORD, f"Come: <{WORD}>.", f"{WORD[:30]}\n {WORD[30:]}", WORD.upper()],
)
def test_an_invitation_survives_its_journey(text):
    assert str(Invitation.parse(text)) == WORD


@pytest.mark.parametrize("text", ["", WORD[:-1], WORD.replace("7327", "99999")])
def test_what_is_no_invitation(text):
    with refused("not-an-invitation"):
        Invitation.parse(text)


KINDS = [kind.__struct_config__.tag for kind in wire.Packet.__subclasses__()]
FIELDS = {
    f for kind in wire.Packet.__subclasses__() for f in kind.__struct_fields__
}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
NEAR_MISSES = st.builds(
    lambda kind, fields: json.dumps({"type": kind, **fields}),
    st.sampled_from(KINDS),
    st.dictionaries(st.sampled_from(sorted(FIELDS)), VALUES, max_size=3),
)


@given(st.binary() | st.text() | NEAR_MISSES)
def test_the_decoders_give_a_packet_or_a_refusal(data):
    for decode in (wire.from_guest, wire.from_host):
        try:
            packet = decode(data)
        except ParlourError as error:
            code = error.code
        else:
            code = "sound" if decode(wire.encode(packet)) == packet else "lossy"
        assert code in ("sound", "malformed", "other-version")
