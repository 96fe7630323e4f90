from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import BadValue
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.spelling import tiles_for
from domain.games.scrabble.tiles import TILE_SETS, tile_set
from tests.domain.games.scrabble.positions import Listed

ENGLISH, GERMAN = tile_set("english"), tile_set("german")
texts = st.text("AÄZ", max_size=5)


@given(st.sets(texts.filter(lambda text: len(text) > 1)), st.sets(texts))
def test_a_lexicon_holds_its_words_and_no_others(words, others):
    lexicon = lexicon_of(Listed(words), GERMAN)
    assert {text for text in words | others if text in lexicon} == words
    assert bool(lexicon) == bool(words)


def test_words_that_the_tiles_cannot_spell_are_left_out():
    words = ["A", "AB", "A" * 15, "A" * 16, "A" * 17, "ДА", "AB😀"]
    english = lexicon_of(Listed(words), ENGLISH)
    assert [word for word in words if word in english] == ["AB", "A" * 15]
    assert "да" in lexicon_of(Listed(words), tile_set("russian"))


@pytest.mark.parametrize(
    ("name", "listed", "playable", "others"),
    [
        ("german", "CAFÉ BÄR", "CAFE BÄR", "BAR CAFÉ"),
        ("english", "BÄR ŁZA SMØR", "BAR LZA SMOR", "BÄR"),
        ("french", "ÉTÉ CŒUR ÇA", "ETE COEUR CA", "COUR"),
        ("dutch", "IDEEËN CAFÉ", "IDEEEN CAFE", "IDEEN"),
        ("polish", "ŻÓŁW CAFÉ", "ŻÓŁW CAFE", "ZOLW"),
        ("russian", "ЁЖ МОЙ ЯМА", "ЁЖ МОЙ ЯМА", "ЕЖ МОИ"),
        ("bulgarian", "ЁЖ МОЙ НЍ", "ЕЖ МОЙ НИ", "МОИ"),
    ],
)
def test_only_accents_that_no_tile_has_are_dropped(
    name, listed, playable, others
):
    lexicon = lexicon_of(Listed(listed.split()), tile_set(name))
    asked = f"{playable} {others}".split()
    assert [word for word in asked if word in lexicon] == playable.split()


def test_threads_share_one_build():
    builds = []

    class Watched(Listed):
        def all(self):
            builds.append(self)
            return super().all()

    words = Watched(["BUILT", "ONCE"])
    with ThreadPoolExecutor(4) as pool:
        found = set(pool.map(lexicon_of, [words] * 8, [ENGLISH] * 8))
    assert len(found) == len(builds) == 1


def test_each_set_has_its_number_of_tiles_with_the_blanks_last():
    bags = {name: tiles.bag() for name, tiles in TILE_SETS.items()}
    sizes = {"english": 100, "german": 102, "bulgarian": 102, "polish": 100}
    sizes |= {"french": 102, "dutch": 102, "russian": 104}
    assert {name: len(bag) for name, bag in bags.items()} == sizes
    assert {bag[-2:] for bag in bags.values()} == {("?", "?")}
    assert sum(map(ENGLISH.value, ENGLISH.bag())) == 187


def test_tiles_sort_in_their_own_alphabet():
    assert GERMAN.sort("?BÄZA") == "AÄBZ?"


def test_an_unknown_set_is_refused_with_the_known_ones():
    with pytest.raises(BadValue, match="english, german"):
        tile_set("klingon")


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (["CAT"] * 99 + ["ÜBER"], "english"),
        (["BÄR", "HUND"], "german"),
        (["KOT", "ŻÓŁW"], "polish"),
        (["КОТКА"], "bulgarian"),
        (["ЪГЪЛ", "ПЪТ"], "bulgarian"),
        (["КОТ", "СЫР"], "russian"),
        (["МАТЬ", "ДЕНЬ"], "russian"),
        (["ÉTÉ", "ÉLÈVE"], "french"),
        (["BÄR", "CAFÉ", "TÜR"], "german"),
        (["ΓΑΤΑ"], None),
    ],
)
def test_the_set_that_suits_a_list(words, name):
    assert tiles_for(words) is TILE_SETS.get(name)
