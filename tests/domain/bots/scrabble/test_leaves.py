import pytest

from domain.bots.scrabble.leaves import Leaves, leaves_for
from domain.games.scrabble.tiles import TILE_SETS, tile_set

ENGLISH = tile_set("english")


def worth(leave, tiles=ENGLISH):
    return leaves_for(tiles).of(leave)[-1]


def test_a_leave_is_the_sum_of_its_groups_and_its_shape():
    figures = {"E": 1, "S": 20, "EE": 300, "EES": 4000, "210": 50000, "Q": 7}
    leaves = Leaves(ENGLISH, figures)
    assert list(leaves.of("EES")) == [0, 1, 1, 302, 20, 21, 21, 54322]


def test_the_next_tile_adds_the_mean_of_what_each_would():
    rack, unseen = "AQRS?", "EEUUV?"
    gains = leaves_for(ENGLISH).next_tile(rack, unseen)
    for kept, gain in enumerate(gains):
        leave = kept_tiles(rack, kept)
        each = [worth(leave + tile) - worth(leave) for tile in unseen]
        assert gain == sum(each) // len(unseen)


def test_the_learnt_values_agree_with_what_players_know():
    assert worth("?") > worth("S") > worth("") == 0 > worth("V")
    assert worth("QU") > worth("Q") + worth("U")
    assert worth("AEINST") > worth("ERS") > worth("II") > worth("IIUU")


@pytest.mark.parametrize("tiles", TILE_SETS.values(), ids=TILE_SETS)
def test_in_any_set_a_blank_is_good_and_three_alike_are_bad(tiles):
    assert worth("?", tiles) > 0 > worth(tiles.letters[0] * 3, tiles)


def kept_tiles(rack, kept):
    return "".join(tile for n, tile in enumerate(rack) if kept >> n & 1)
