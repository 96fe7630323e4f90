"""One row of the library: a game, or a deal that a search has found."""

from contextlib import suppress
from datetime import datetime

from rich.cells import cell_len
from textual.geometry import Region

from domain.catalogue import GAMES
from domain.engine.deals import deal_title
from domain.engine.search import tag_names
from domain.message import Figure, Message, label, listed, titled
from parlour.services.library import Summary, marks_shown
from parlour.services.search import Hit
from parlour.text import Text, show
from tui.app.drawing.canvas import Canvas, Line, row_of
from tui.app.drawing.colours import ColourScheme

ONE_LINE_WIDTH = 76
"""In a narrower list each row has two lines."""
_TITLE, _DATE = 12, 13
_LEAST_PLAYERS, _LEAST_MARKS = 12, 8


def title_of(game: Summary) -> Message:
    return GAMES[game.game].title if game.game in GAMES else label("Game")


def players_of(game: Summary) -> Message:
    """As one name, which a narrow row cuts only at its end."""
    return titled(", ".join(show(titled(name)) for name in game.names))


def scores_of(game: Summary) -> str:
    """One for each side."""
    scores, spec = game.scores, GAMES.get(game.game)
    if spec and len(scores) in spec.seats:
        scores = tuple(scores[side[0]] for side in spec.sides(len(scores)))
    return Figure(":".join(f"{score:,}" for score in scores))


def standing_of(game: Summary) -> Message:
    scores = scores_of(game)
    if not game.finished:
        return label("{scores}, move {n}", scores=scores, n=game.moves)
    if "abandoned" in game.marks:
        return label("{scores}, no result", scores=scores)
    if len(game.players) == 1:
        return label("{scores}, finished", scores=scores)
    if not game.winners:
        return label("{scores}, drawn", scores=scores)
    who = listed(titled(game.names[seat]) for seat in game.winners)
    return label("{scores}, {who} won", scores=scores, who=who)


def can_go_on(game: Summary) -> bool:
    return not (game.finished or game.transcribed)


def when(game: Summary) -> Text:
    if game.updated is None:
        return label("imported")
    moment = datetime.fromisoformat(game.updated)
    # A date at the calendar's very edge has no local time.
    with suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    is_this_year = moment.year == datetime.now().year
    if is_this_year:
        return label("{at:%d %b %H:%M}", at=moment)
    return label("{at:%d %b %Y}", at=moment)


def paint_row(
    canvas: Canvas, place: Region, hit: Hit, inks: ColourScheme, is_chosen: bool
) -> None:
    lines = _parts(hit, inks)
    if is_chosen:
        lines = [(text, inks.chosen) for text, _ in lines]
    title, players, state, marks, date = lines
    canvas.fill(place, inks.chosen if is_chosen else inks.page)
    named, rest = place.split_vertical(
        max(cell_len(show(title[0])) + 1, _TITLE)
    )
    canvas.left(named.shrink((0, 1, 0, 0)), *title)
    if place.height > 1:
        canvas.pair(rest, players, date)
        _paint_state(
            canvas, row_of(place, 1).shrink((0, 0, 0, 2)), state, marks
        )
        return
    usual = place.width // 2 - 4 - named.width
    spare = rest.width - _DATE - _wanted_width(state, marks)
    seated, rest = rest.split_vertical(max(min(usual, spare), _LEAST_PLAYERS))
    canvas.left(seated.shrink((0, 1, 0, 0)), *players)
    rest, dated = rest.split_vertical(-_DATE)
    _paint_state(canvas, rest, state, marks)
    canvas.right(dated, *date)


def _parts(hit: Hit, inks: ColourScheme) -> list[Line]:
    game = hit.game
    title: Message = title_of(game)
    state = standing_of(game), inks.muted if game.finished else inks.good
    if hit.deal:
        spec = GAMES[game.game]
        deal = deal_title(spec, hit.deal)
        title = label("{game}, {deal:lower}", game=title, deal=deal)
        state = tag_names(spec, hit.tags), inks.page
    return [
        (title, inks.page.strong),
        (players_of(game), inks.page),
        state,
        (marks_shown(game), inks.accent),
        (when(game), inks.muted),
    ]


def _wanted_width(state: Line, marks: Line) -> int:
    """The players give way to it, since the state ends with the winner."""
    marked = cell_len(show(marks[0]))
    return cell_len(show(state[0])) + (marked + 1 if marked else 0)


def _paint_state(canvas: Canvas, row: Region, state: Line, marks: Line) -> None:
    """The marks have what the state leaves, and never less than a word."""
    spare = row.width - cell_len(show(state[0])) - 1
    width = min(cell_len(show(marks[0])), max(spare, _LEAST_MARKS))
    rest, marked = row.split_vertical(row.width - width)
    canvas.left(rest.shrink((0, 1 if width else 0, 0, 0)), *state)
    canvas.right(marked, *marks)
