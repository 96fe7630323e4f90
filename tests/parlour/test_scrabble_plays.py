import pytest

import parlour

EMPTY = ["." * 15] * 15


def test_the_best_opening_comes_first():
    plays = parlour.scrabble_plays(EMPTY, "MUZJIKS")
    assert (plays[0].move, plays[0].score) == ("play 8B MUZJIKS", 128)
    assert len({play.move for play in plays}) == len(plays)


@pytest.mark.parametrize("rack", ["qi?", ["Q", "I", "?"], "? I Q"])
def test_a_rack_may_be_written_loosely(rack):
    wanted = parlour.scrabble_plays(EMPTY, "IQ?")
    assert parlour.scrabble_plays(tuple(EMPTY), rack) == wanted != []


def test_an_empty_rack_has_no_plays():
    assert parlour.scrabble_plays(EMPTY, "") == []


@pytest.mark.parametrize(
    ("board", "rack", "named"),
    [
        (None, "AB", "15 strings"),
        ("." * 225, "AB", "15 strings"),
        (EMPTY[1:], "AB", "has 14"),
        ([*EMPTY[1:], "..."], "AB", "row 15"),
        (["_" * 15, *EMPTY[1:]], "AB", 'Row 1 holds "_"'),
        (EMPTY, None, "A rack is text"),
        (EMPTY, "AB3", '"3"'),
        (EMPTY, "Aß", '"ß"'),
        (EMPTY, "ABCDEFGH", "at most 7"),
        (EMPTY, "A???", "2 blanks"),
    ],
)
def test_bad_input_is_refused_by_name(board, rack, named):
    with pytest.raises(ValueError, match=named):
        parlour.scrabble_plays(board, rack)
