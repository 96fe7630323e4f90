"""GCG, the format in which Scrabble programs pass games to one another."""

from domain.scrabble.gcg.reader import Transcript, read
from domain.scrabble.gcg.record import ImpossibleGame
from domain.scrabble.gcg.writer import write

__all__ = ["ImpossibleGame", "Transcript", "read", "write"]
