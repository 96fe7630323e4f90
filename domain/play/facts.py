"""What one seat's part in one game adds to the statistics."""

import msgspec


class Record(msgspec.Struct, frozen=True, gc=False):
    """A best-ever candidate, such as a word and its score."""

    value: int
    label: str = ""


class Facts(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Names are shown as they are. Nothing here may be a secret."""

    counts: dict[str, int] = {}
    """Summed over games."""
    records: dict[str, Record] = {}
    """The highest over games is kept."""
    trend: tuple[int, ...] = ()
    """Gains and losses in order, which a graph adds up over time."""
    hands: dict[str, int] = {}
    """Tallies that chance alone decides: see `Rules.expected_hands`."""
