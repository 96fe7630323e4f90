from rich.cells import cell_len
from textual.geometry import Region

from tui.app.drawing.canvas import Canvas, Ink, fitted, wrapped

INK = Ink("#ffffff", "#000000")


def test_text_is_clipped_and_cannot_steer_the_terminal():
    canvas = Canvas(6, 1, INK)
    canvas.write(-1, 0, "a\x1b[2Jbcdef", INK)
    canvas.write(0, 5, "below", INK)
    assert canvas.strip(0).text == " [2Jbc"


def test_a_row_keeps_its_width_when_half_a_wide_letter_is_covered():
    for x in range(5):
        canvas = Canvas(5, 1, INK)
        canvas.write(0, 0, "漢字漢", INK)
        canvas.write(x, 0, "é", INK.strong)
        assert cell_len(canvas.strip(0).text) == 5


def test_the_last_thing_drawn_takes_the_click():
    canvas = Canvas(9, 3, INK)
    canvas.clickable(Region(0, 0, 9, 3), min)
    canvas.clickable(Region(4, 0, 2, 2), max)
    assert [canvas.reaction_at(x, 1) for x in (0, 4, 9)] == [min, max, None]


def test_text_is_fitted_and_wrapped_by_cells():
    assert fitted("漢字漢", 5) == "漢字…"
    assert wrapped("a bb ccccccc\nd", 4) == ["a bb", "cccc", "ccc", "d"]
