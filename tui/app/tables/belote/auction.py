"""The auction, as the table shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from domain.games.belote.commands import Bid, Call
from domain.games.belote.contracts import Contract
from domain.games.belote.seats import SEAT_NAMES, seat_after
from domain.games.belote.view import View
from tui.app.drawing.canvas import Canvas, centred, row_of
from tui.app.drawing.look import Look

_MOST_BIDS_IN_FULL = 3
_COLUMN = 8
_BRIEF = {
    "no-trumps": "NT",
    "all-trumps": "AT",
    "double": "×2",
    "redouble": "×4",
}


def contract_label(contract: Contract) -> str:
    sign = f"{contract.trump.sign} " if contract.trump else ""
    return sign + str(contract).capitalize()


def brief(call: Call) -> str:
    """`♥`, `NT`, `×2` or `pass`."""
    if isinstance(call, Bid) and call.contract.trump:
        return call.contract.trump.sign
    name = str(call).removeprefix("bid ")
    return _BRIEF.get(name, name)


def bids_in_brief(view: View) -> str:
    """Every call but the passes: `South ♣, East NT, North ×2`."""
    calls = [(SEAT_NAMES[c.seat], brief(c.call)) for c in view.calls]
    bids = [(who, call) for who, call in calls if call != "pass"]
    letters = None if len(bids) <= _MOST_BIDS_IN_FULL else 1
    return ", ".join(f"{who[:letters]}\xa0{call}" for who, call in bids)


def draw_auction(canvas: Canvas, area: Region, view: View, look: Look) -> None:
    """A column a seat, from the opener. The latest rounds are the ones kept."""
    said = [brief(called.call) for called in view.calls] + ["?"]
    rounds = [said[start : start + 4] for start in range(0, len(said), 4)]
    height = min(area.height, max(len(rounds), 3) + 3)
    place = centred(area, 4 * _COLUMN, height)
    inside = canvas.box(place, "Auction", look.inlay)
    seats = [SEAT_NAMES[seat_after(view.opener, n)] for n in range(4)]
    rows: list[Sequence[str]] = [seats, *rounds[1 - inside.height :]]
    width = inside.width // 4
    for number, row in enumerate(rows):
        for column, text in enumerate(row):
            is_quiet = number == 0 or text == "pass"
            cell = Region(
                inside.x + column * width, row_of(inside, number).y, width, 1
            )
            canvas.centre(
                cell, text, look.felt_muted if is_quiet else look.felt_accent
            )


class CallBar(NamedTuple):
    """A button a call. Those that are barred stand in brackets."""

    calls: Sequence[Call]
    legal: Sequence[object]
    cursor: int | None
    suggestion: object

    def draw(self, canvas: Canvas, row: Region, look: Look) -> list[Region]:
        """Returns where each landed."""
        labels = [self._label(n, call) for n, call in enumerate(self.calls)]
        x, places = centred(row, cell_len(" ".join(labels)), 1).x, []
        for number, label in enumerate(labels):
            is_legal = self.calls[number] in self.legal
            ink = look.button.strong if is_legal else look.felt_line
            ink = look.chosen if number == self.cursor else ink
            places.append(Region(x, row.y, cell_len(label), 1))
            x = canvas.write(x, row.y, label, ink) + 1
        return places

    def _label(self, number: int, call: Call) -> str:
        text = str(call).capitalize()
        if isinstance(call, Bid):
            text = f"{number} {contract_label(call.contract).split()[0]}"
        mark = "★" if call == self.suggestion else " "
        return f"{mark}{text} " if call in self.legal else f"({text})"
