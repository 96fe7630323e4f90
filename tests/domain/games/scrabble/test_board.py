import pytest

from domain.games.scrabble.board import Board


@pytest.fixture
def board():
    board = Board()
    board.place_initial_word("piano")
    return board


def test_a_new_board_is_empty():
    board = Board("*")
    assert board.get() == [["*"] * Board.SIZE] * 15
    assert board.printable() == "\n".join([" ".join("*" * 15)] * 15)
    assert (board.empty_field, board.points) == ("*", 0)
    assert board.get_all_letters() == []


@pytest.mark.parametrize("name", ["points", "empty_field"])
def test_properties_are_read_only(board, name):
    with pytest.raises(AttributeError):
        setattr(board, name, 1)


def test_get_gives_a_copy(board):
    board.get()[7][5] = "X"
    assert board.get()[7][5] == "P"


@pytest.mark.parametrize(("word", "x"), [("a", 7), ("at", 6), ("b" * 15, 0)])
def test_the_first_word_is_centred(word, x):
    board = Board()
    board.place_initial_word(word)
    assert "".join(board.get()[7]).index(word.upper()) == x


def test_letters_come_in_reading_order(board):
    board.place_word_down("cab", 7, 6)
    assert "".join(board.get_all_letters()) == "CPIANOB"
    assert board.points == 7 + 7


@pytest.mark.parametrize(
    ("tiles", "word", "points"),
    [("german", "öl", 10), ("bulgarian", "щит", 12), ("polish", "źle", 12)],
)
def test_points_follow_the_tile_set(tiles, word, points):
    board = Board(tiles=tiles)
    board.update_points(word)
    assert board.points == points


@pytest.mark.parametrize(
    ("word", "x", "y"),
    [("cat", 13, 0), ("cat", -1, 0), ("cat", 0, 15), ("cat", 3, 7)],
)
def test_a_word_that_does_not_fit_changes_nothing(board, word, x, y):
    before = board.get(), board.points
    with pytest.raises(ValueError, match="CAT"):
        board.place_word_right(word, x, y)
    assert not board.try_word_right(word, x, y, "CAT")
    assert (board.get(), board.points) == before


@pytest.mark.parametrize(
    ("word", "x", "y", "rack"),
    [
        pytest.param("tea", 0, 0, "TEA", id="reuses nothing"),
        pytest.param("tea", 5, 7, "TEA", id="contradicts"),
        pytest.param("peel", 5, 7, "EL", id="a repeat is missing"),
        pytest.param("peel", 5, 7, "EL?", id="a blank is no letter"),
        pytest.param("p", 5, 7, "P", id="fills nothing"),
        pytest.param("of", 9, 7, "F", id="lies beside a word"),
        pytest.param("ax", 7, 7, "X", id="ends against a letter"),
        pytest.param("to", 7, 8, "T", id="starts against a letter"),
    ],
)
def test_each_condition_refuses(board, word, x, y, rack):
    board.place_word_right("e", 10, 8)
    board.place_word_right("o", 7, 9)
    assert not board.try_word_down(word, x, y, rack)


def test_a_rack_is_only_read(board):
    rack = ["e", "E", "l"]
    assert board.try_word_down("peel", 5, 7, rack)
    assert rack == ["e", "E", "l"]


def test_the_edges_count_as_empty():
    board = Board()
    board.place_word_down("at", 0, 0)
    board.place_word_down("to", 14, 13)
    assert board.try_word_right("ax", 0, 0, "x")
    assert board.try_word_right("go", 13, 14, "g")


def test_try_word_takes_the_first_place_in_reading_order(board):
    assert board.try_word("nip", "nip")
    assert [row[5] for row in board.get()[5:8]] == list("NIP")
    assert not board.try_word("zzz", "zzz")


def test_try_word_goes_right_before_down():
    board = Board()
    board.place_initial_word("a")
    assert board.try_word("at", "t")
    assert board.get()[7][7:9] == ["A", "T"]


@pytest.mark.parametrize(
    ("row", "beside", "holds"),
    [
        ("_a___", "__", True),
        ("_a_s_", "__", False),
        ("_a___", "x_", False),
        ("_____", "__", False),
    ],
)
def test_the_conditions_alone(row, beside, holds):
    board, row = Board(), row.ljust(14, "_") + "z"
    answer = board.try_letters_in_range(
        "ct", range(3), "cat".__getitem__, row.__getitem__, lambda _: beside
    )
    assert answer is holds
    assert board.get_all_letters() == []


@pytest.mark.parametrize(("before", "holds"), [("_", True), ("s", False)])
def test_indices_may_count_from_the_words_first_letter(before, holds):
    row = f"{before}_a_".rjust(Board.SIZE, "_")
    answer = Board().try_letters_in_range(
        "ct", range(3), "cat".__getitem__, lambda n: row[12 + n], lambda _: "__"
    )
    assert answer is holds
