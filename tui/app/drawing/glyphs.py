"""Plainer signs, for fonts and terminals that lack ours."""

import unicodedata
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_LOOKALIKES = {
    "|": "│┃╎║▏▎▊▕",
    "-": "─╌–—−",
    "=": "━═",
    "#": "█▀▄▌▐▚▒░▇▆▅",
    "_": "▁▂▃▔",
    ".": "·…",
    "*": "★●•✎",
    "o": "○",
    ">": "▸▶→›",
    "<": "◂◀←‹",
    "^": "▲↑▴",
    "v": "▼↓▾✓",
    "x": "×✗",
    "~": "±",
}
_ASCII = {sign: plain for plain, signs in _LOOKALIKES.items() for sign in signs}


class SuitLetters(LineFilter):
    def apply(
        self, segments: list[Segment], background: Color
    ) -> list[Segment]:
        return [s._replace(text=self.plainer(s.text)) for s in segments]

    def plainer(self, text: str) -> str:
        return text.translate(_SUIT_LETTERS)


class AsciiOnly(SuitLetters):
    def plainer(self, text: str) -> str:
        if text.isascii():
            return text
        return "".join(map(_in_ascii, super().plainer(text)))


@cache
def _in_ascii(char: str) -> str:
    """As wide as the character that it stands for."""
    if char in _ASCII:
        return _ASCII[char]
    if unicodedata.name(char, "").startswith("BOX DRAWINGS"):
        return "+"
    bare = unicodedata.normalize("NFKD", char)[0]
    return (bare if bare.isascii() else "?") * cell_len(char)
