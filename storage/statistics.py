"""The statistics of a log."""

from domain.analysis.statistics import Statistics, add_up
from domain.catalogue import rules_of
from storage.log import Log
from storage.tallies import all_facts


def collect(log: Log, game: str | None = None) -> Statistics:
    """Of every game but those that are simulated or in the bin."""
    return add_up(all_facts(log, game), rules_of)
