"""Every colour, by what it is for. Nothing is told by colour alone."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from textual.theme import BUILTIN_THEMES, Theme

from domain.cards.card import Suit
from tui.app.drawing.canvas import Ink

_SKIN_AND_BEARD = {"f": "#f5cba0", "w": "#b8b8b8"}


@dataclass(frozen=True)
class ColourScheme:
    """The dark scheme. The others say where they differ from it."""

    name: str = "parlour-dark"
    dark: bool = True

    page: Ink = Ink("#e4e4dc", "#121614")
    muted: Ink = Ink("#98a39c")
    accent: Ink = Ink("#f0c75e", bold=True)
    good: Ink = Ink("#87d787")
    bad: Ink = Ink("#ff8787")
    bar: Ink = Ink("#e4e4dc", "#262b28")
    chosen: Ink = Ink("#121614", "#f0c75e", bold=True)
    button: Ink = Ink("#eeeee6", "#3a423d")
    alarm: Ink = Ink("#ffffff", "#9c2323", bold=True)

    felt: Ink = Ink("#f2f5ee", "#0f5a2c")
    felt_muted: Ink = Ink("#a8d4b0")
    felt_line: Ink = Ink("#5faf78")
    felt_accent: Ink = Ink("#ffd75f", bold=True)
    inlay: Ink = Ink("#5faf78", "#0a4420")

    face: Ink = Ink("#8a8a80", "#fbf8ee")
    face_barred: Ink = Ink("#6c726c", "#a8b0a8")
    face_chosen: Ink = Ink("#b35c00", "#fff3b8", bold=True)
    court: Ink = Ink("#c8960c")
    back: Ink = Ink("#e8c9a0", "#87202c")
    black: str = "#14141c"
    red: str = "#c4161c"
    extra_suits: dict[Suit, str] = field(default_factory=dict)
    portrait: dict[str, str] = field(default_factory=_SKIN_AND_BEARD.copy)

    square: Ink = Ink("#5f8f70", "#0a4420")
    other_square: Ink = Ink("#5f8f70", "#0c4c25")
    triple_word: Ink = Ink("#ffe4e0", "#af2a2a")
    double_word: Ink = Ink("#5a1420", "#d7878f")
    triple_letter: Ink = Ink("#e0ecff", "#1f5faf")
    double_letter: Ink = Ink("#0f3050", "#7fb2d7")
    tile: Ink = Ink("#1c1408", "#f3ddaa", bold=True)
    other_tile: Ink = Ink("#1c1408", "#e9d098", bold=True)
    tile_fresh: Ink = Ink("#1c1408", "#ffc24a", bold=True, underline=True)
    tile_laid: Ink = Ink("#1c1408", "#ffffff", bold=True, underline=True)
    tile_hint: Ink = Ink("#04240c", "#9cf29c", bold=True, underline=True)
    cursor: Ink = Ink("#000000", "#ffff5f", bold=True)

    def suit_colour(self, suit: Suit) -> str:
        is_red = suit in (Suit.HEARTS, Suit.DIAMONDS)
        return self.extra_suits.get(suit, self.red if is_red else self.black)

    def premium(self, kind: str) -> Ink | None:
        return {
            "TW": self.triple_word,
            "DW": self.double_word,
            "TL": self.triple_letter,
            "DL": self.double_letter,
        }.get(kind)

    def in_four_colours(self) -> "ColourScheme":
        extra = {Suit.DIAMONDS: "#0040d0", Suit.CLUBS: "#007a1e"}
        return replace(self, extra_suits=extra)

    def theme(self) -> Theme:
        """The same colours, for Textual's own widgets."""
        if self.page.bg == _DEFAULT:
            ansi = BUILTIN_THEMES["ansi-dark"]
            variables = ansi.variables | _REVERSED_CURSORS
            return replace(ansi, name=self.name, variables=variables)
        return Theme(
            self.name,
            primary=self.accent.fg,
            accent=self.accent.fg,
            error=self.bad.fg,
            success=self.good.fg,
            foreground=self.page.fg,
            background=self.page.bg,
            surface=self.bar.bg,
            panel=self.button.bg,
            dark=self.dark,
        )


_DEFAULT = "default"
_REVERSED_CURSORS = {
    "block-cursor-text-style": "reverse",
    "input-cursor-text-style": "reverse",
    "button-focus-text-style": "reverse",
}

DARK = ColourScheme()
LIGHT = ColourScheme(
    name="parlour-light",
    dark=False,
    page=Ink("#20241f", "#f7f4ea"),
    muted=Ink("#5a625a"),
    accent=Ink("#8a4b00", bold=True),
    good=Ink("#00661f"),
    bad=Ink("#af0000"),
    bar=Ink("#20241f", "#e4e0d2"),
    button=Ink("#20241f", "#d0ccbc"),
    felt=Ink("#0c2412", "#9fd2a4"),
    felt_muted=Ink("#27512f"),
    felt_line=Ink("#3f7f4f"),
    felt_accent=Ink("#7a2a00", bold=True),
    inlay=Ink("#3f7f4f", "#c4e6c4"),
    face_barred=Ink("#6c726c", "#c2c6be"),
    square=Ink("#6fa078", "#d4ecd0"),
    other_square=Ink("#6fa078", "#cae5c6"),
    tile=Ink("#1c1408", "#e8c078", bold=True),
    other_tile=Ink("#1c1408", "#dfb468", bold=True),
    tile_fresh=Ink("#1c1408", "#ffa020", bold=True, underline=True),
)

# These are the exact colours that a 16-colour terminal rounds to.
_BLACK, _WHITE, _GREY, _YELLOW = "#000000", "#ffffff", "#aaaaaa", "#ffff55"
_GREEN, _RED, _BLUE, _CYAN = "#00aa00", "#aa0000", "#0000aa", "#00aaaa"
SIXTEEN = ColourScheme(
    name="parlour-16",
    page=Ink(_WHITE, _BLACK),
    muted=Ink(_GREY),
    accent=Ink(_YELLOW, bold=True),
    good=Ink("#55ff55"),
    bad=Ink("#ff5555"),
    bar=Ink(_WHITE, _BLACK),
    chosen=Ink(_BLACK, _YELLOW, bold=True),
    button=Ink(_WHITE, _BLUE),
    alarm=Ink(_WHITE, _RED, bold=True),
    felt=Ink(_WHITE, _BLACK),
    felt_muted=Ink(_GREY),
    felt_line=Ink(_GREEN),
    felt_accent=Ink(_YELLOW, bold=True),
    inlay=Ink(_GREEN, _BLACK),
    face=Ink(_BLACK, _WHITE),
    face_barred=Ink(_BLACK, _GREY),
    face_chosen=Ink(_BLUE, _YELLOW, bold=True),
    court=Ink("#aa5500"),
    back=Ink(_WHITE, _RED),
    black=_BLACK,
    red=_RED,
    square=Ink(_GREEN, _BLACK),
    other_square=Ink(_GREEN, _BLACK),
    triple_word=Ink(_WHITE, _RED),
    double_word=Ink(_WHITE, "#aa00aa"),
    triple_letter=Ink(_WHITE, _BLUE),
    double_letter=Ink(_BLACK, _CYAN),
    tile=Ink(_BLACK, _GREY, bold=True),
    other_tile=Ink(_BLACK, _GREY, bold=True),
    tile_fresh=Ink(_BLACK, _YELLOW, bold=True, underline=True),
)


def _colourless() -> ColourScheme:
    """Reverse video stands in for the backgrounds that carry a meaning."""
    filled = ("chosen", "alarm", "cursor", "tile", "other_tile")
    changes: dict[str, Any] = {
        item.name: item.default._replace(
            fg=_DEFAULT,
            bg=item.default.bg and _DEFAULT,
            reverse=item.name.startswith(filled),
        )
        for item in fields(ColourScheme)
        if isinstance(item.default, Ink)
    }
    return replace(DARK, name="parlour-plain", portrait={}, **changes)


COLOURLESS = _colourless()
