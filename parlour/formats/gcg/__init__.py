"""GCG, the format in which Scrabble programs pass games to one another."""

from parlour.formats.gcg.reader import Transcript, read
from parlour.formats.gcg.record import ImpossibleGame
from parlour.formats.gcg.writer import write

__all__ = ["ImpossibleGame", "Transcript", "read", "write"]
