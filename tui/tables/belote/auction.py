"""The auction, as the table shows it."""

from collections.abc import Sequence

from textual.geometry import Region

from domain.belote.commands import Bid, Call
from domain.belote.contracts import Contract
from domain.belote.seats import SEAT_NAMES, seat_after
from domain.belote.view import View
from tui.drawing.canvas import Canvas, centred, row_of
from tui.drawing.look import Look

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
    """Every call but the passes: `S ♣, E NT, N ×2`."""
    calls = [(SEAT_NAMES[c.seat][0], brief(c.call)) for c in view.calls]
    return ", ".join(
        f"{who}\xa0{call}" for who, call in calls if call != "pass"
    )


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
