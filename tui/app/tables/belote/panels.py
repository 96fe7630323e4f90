"""What lies on Belote's table beside the cards: auction and score sheet."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from domain.games.belote.auction import Called
from domain.games.belote.contracts import Contract, contract_name
from domain.games.belote.notation import Bid, Call, Double, Pass, Redouble
from domain.games.belote.presenter import call_name
from domain.games.belote.scoring import ScoreSheet
from domain.games.belote.seats import COMPASS, seat_after
from domain.games.belote.sheet import conclusions, rulings, sheet_rows
from domain.games.belote.view import View
from domain.message import NOTHING, Message, Names, label, paragraph
from parlour.text import Text, show
from tui.app.drawing.canvas import Canvas, centred, one_a_line, row_of, wrapped
from tui.app.drawing.colours import ColourScheme
from tui.app.drawing.overlays import Sheet
from tui.app.tables.table import Scene, is_narrow

_COLUMN = 8
_CALL_KEYS = "p123456x"
_BRIEF: dict[Call, Message] = {
    Bid(Contract.NO_TRUMPS): label("NT"),
    Bid(Contract.ALL_TRUMPS): label("AT"),
    Double(): label("×2"),
    Redouble(): label("×4"),
    Pass(): label("pass"),
}


def contract_label(contract: Contract) -> Message:
    name = label("{it:capital}", it=contract_name(contract))
    sign = contract.trump.sign if contract.trump else None
    return label("{sign} {name}", sign=sign, name=name) if sign else name


def brief(call: Call) -> Text:
    """`♥`, `NT`, `×2` or `pass`."""
    trump = call.contract.trump if isinstance(call, Bid) else None
    return trump.sign if trump else _BRIEF[call]


def bids_in_brief(view: View, room: Region) -> Message:
    """Every call but the passes: `Bids: South ♣, East NT, North ×2`."""
    made = [called for called in view.calls if called.call != Pass()]
    whole = _bids(made, None)
    fits = len(wrapped(whole, room.width)) <= room.height
    return whole if fits else _bids(made, 1)


def _bids(made: Sequence[Called], letters: int | None) -> Message:
    bids = ((show(COMPASS[c.seat])[:letters], brief(c.call)) for c in made)
    joined = (label("{who}\xa0{call}", who=w, call=c) for w, c in bids)
    return label("Bids: {bids:, }", bids=tuple(joined))


def draw_auction(
    canvas: Canvas, area: Region, scene: Scene[View], inks: ColourScheme
) -> None:
    """A column a seat, from the opener. The latest rounds are the ones kept."""
    view, awaited = scene.view, [] if scene.over else ["?"]
    said = [*(brief(called.call) for called in view.calls), *awaited]
    rounds = [said[start : start + 4] for start in range(0, len(said), 4)]
    height = min(area.height, max(len(rounds), 3) + 3)
    place = centred(area, min(4 * _COLUMN, area.width), height)
    inside = canvas.box(place, label("Auction"), inks.inlay)
    seats: list[Text] = [COMPASS[seat_after(view.opener, n)] for n in range(4)]
    if is_narrow(canvas):
        seats = [show(seat)[0] for seat in seats]
    width = inside.width // 4
    for y, row in enumerate([seats, *rounds[1 - inside.height :]]):
        for x, text in enumerate(row):
            is_quiet = y == 0 or text == _BRIEF[Pass()]
            ink = inks.felt_muted if is_quiet else inks.felt_accent
            cell = Region(inside.x + x * width, inside.y + y, width, 1)
            canvas.centre(cell, text, ink)


class CallBar(NamedTuple):
    """A button a call, with its key beneath. Barred ones are in brackets."""

    calls: Sequence[Call]
    legal: Sequence[object]
    cursor: int | None
    suggestion: object

    def draw(
        self, canvas: Canvas, row: Region, inks: ColourScheme
    ) -> list[Region]:
        """Returns where each landed."""
        labels = [self._label(call, is_narrow(canvas)) for call in self.calls]
        x, places = centred(row, cell_len(" ".join(labels)), 1).x, []
        for number, text in enumerate(labels):
            place, ink = Region(x, row.y, cell_len(text), 1), inks.felt_line
            if self.calls[number] in self.legal:
                ink = inks.button.strong
                key = f"[{_CALL_KEYS[number]}]"
                canvas.centre(row_of(place, 1), key, inks.felt_muted)
            ink = inks.chosen if number == self.cursor else ink
            x = canvas.write(x, row.y, text, ink) + 1
            places.append(place)
        return places

    def _label(self, call: Call, is_brief: bool) -> str:
        text = show(label("{it:capital}", it=call_name(call)))
        if is_brief or (isinstance(call, Bid) and call.contract.trump):
            text = show(brief(call))
        mark = "★" if call == self.suggestion else " "
        return f"{mark}{text} " if call in self.legal else f"({text})"


_WIDTH, _FIGURES_WIDTH = 76, 38
WE_AND_THEY = label("We"), label("They")


def draw_score_sheet(
    canvas: Canvas, inks: ColourScheme, view: View, seating: tuple[Names, int]
) -> None:
    """`seating` is the names, and the team that is "We"."""
    (_, ours), scored = seating, view.sheet
    assert scored is not None
    rows, deals = sheet_rows(scored), len(view.written)
    texts = _texts(view, scored, seating, is_narrow(canvas))
    told = len(wrapped(texts[0], _WIDTH - _FIGURES_WIDTH - 7)) + 2
    height = min(canvas.height, max(len(rows) + deals + 6, told, 14))
    size = Size(_WIDTH, 20 if is_narrow(canvas) else height)
    sheet = Sheet(canvas, inks, label("Deal {n}", n=deals), size)
    if is_narrow(canvas):
        sheet.area, margin = sheet.area.split_horizontal(len(rows) + 3)
    else:
        sheet.area, margin = sheet.area.split_vertical(_FIGURES_WIDTH)
        margin = margin.shrink((0, 0, 0, 3))
    sheet.row("", WE_AND_THEY, bold=True)
    sheet.first = ours
    for row in rows:
        name = label("{it} *", it=row.label) if row.is_ruled else row.label
        sheet.row(name, row.figures, row.is_total)
    sheet.rule()
    running = accumulate(view.written, lambda a, b: (a[0] + b[0], a[1] + b[1]))
    for deal, totals in [*enumerate(running, 1)][-sheet.area.height : -1]:
        sheet.row(label("After deal {n}", n=deal), totals)
    sheet.row(label("Match, to {n}", n=view.target), view.scores, bold=True)
    fits = (t for t in texts if len(wrapped(t, margin.width)) <= margin.height)
    canvas.paragraph(margin, next(fits, texts[-1]), sheet.ink)


def _texts(
    view: View, scored: ScoreSheet, seating: tuple[Names, int], is_brief: bool
) -> list[Message]:
    """What to say beside the figures, from the fullest to the shortest."""
    names, ours = seating
    said = conclusions(scored, names)
    said = [paragraph(*said)] if is_brief else said
    shown = [] if is_brief else [NOTHING, *_remarks(view, names)]
    notes = _notes_on_rules(scored, ours)
    return [one_a_line([*said, *note, *shown]) for note in notes]


def _notes_on_rules(scored: ScoreSheet, ours: int) -> list[list[Message]]:
    """For the rows with a star: in sentences, and by the options' names."""
    if not scored.rulings:
        return [[]]
    teams = WE_AND_THEY[::-1] if ours else WE_AND_THEY
    rules = tuple(dict.fromkeys(ruling.rule for ruling in scored.rulings))
    return [
        [label("* {it}", it=it) for it in rulings(scored, teams)],
        [label("* House rules: {rules:, }.", rules=rules)],
    ]


def _remarks(view: View, names: Names) -> Iterator[Message]:
    for own in view.declarations:
        who, worth = names[own.seat], own.points or label("no score")
        yield label("{who}: {it}, {worth}", who=who, it=own.name, worth=worth)
    for belote in view.belotes:
        who, suit = names[belote.seat], belote.suit.sign
        yield label("{who}: belote in {suit}", who=who, suit=suit)
