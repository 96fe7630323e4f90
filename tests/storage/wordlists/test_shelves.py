import pytest
from sqlalchemy import update

from domain.engine.setup import WordListId
from domain.errors import BadValue, ParlourError
from storage.schema import word_lists
from storage.wordlists import shipped
from storage.wordlists.kept import fingerprint
from storage.wordlists.shelf import ShippedShelf


def test_the_shipped_list_is_what_its_id_says():
    english = ShippedShelf().named("english")
    words = english.all()
    assert (fingerprint(words), len(words)) == (english.id.sha256, english.size)


def test_common_words_are_the_everyday_ones():
    common = set(ShippedShelf().named("english").common())
    assert {"AT", "HOUSE", "QUICKLY"} <= common
    assert not {"XU", "QAT", "MUZJIKS"} & common


def test_knowing_a_list_does_not_read_it(monkeypatch):
    monkeypatch.delattr(shipped, "ENGLISH_FILE")
    found = ShippedShelf().find(WordListId("any name", shipped.ENGLISH.sha256))
    assert found.id == ShippedShelf().named("English").id


def test_an_unknown_name_is_refused_with_the_way_to_add_it(log):
    log.shelf.add("club", ["TEA"])
    with pytest.raises(BadValue, match=r"english, club.*parlour words add"):
        log.shelf.named("pub")


def test_a_damaged_cache_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path))
    words = ShippedShelf().named("english")
    assert words.cached("kind", lambda: b"first") == b"first"
    assert words.cached("kind", lambda: b"second") == b"first"
    (file,) = tmp_path.glob("words/*")
    file.write_bytes(file.read_bytes()[:-1])
    assert words.cached("kind", lambda: b"third") == b"third"


def test_a_list_is_kept_sorted_under_its_hash(log):
    assert log.shelf.add("club", ["TEA", "BÄR", "TEA"]) is None
    club = log.shelf.named("CLUB")
    assert (club.all(), club.size, club.common()) == (["BÄR", "TEA"], 2, ())
    assert club.id == WordListId("club", fingerprint(["BÄR", "TEA"]))


def test_a_name_passes_to_a_new_list_and_the_old_one_stays(log):
    log.shelf.add("club", ["TEA"])
    old = log.shelf.add("Club", ["COFFEE"])
    assert log.shelf.names() == ["english", "Club"]
    assert log.shelf.named("club").all() == ["COFFEE"]
    assert log.shelf.find(old).all() == ["TEA"]


def test_another_log_finds_the_same_words_under_any_name(log, other_log):
    log.shelf.add("club", ["TEA"])
    wanted = log.shelf.named("club").id
    assert other_log.shelf.find(wanted) is None
    other_log.shelf.add("theirs", ["TEA"])
    assert other_log.shelf.find(wanted).id == wanted


@pytest.mark.parametrize("name", ["", "English", "a\x1b[2J", "a=b", "x" * 41])
def test_some_names_are_refused(log, name):
    with pytest.raises(BadValue):
        log.shelf.add(name, ["TEA"])
    assert log.shelf.names() == ["english"]


def test_a_damaged_list_is_refused_until_it_is_added_again(log):
    log.shelf.add("club", ["TEA"])
    with log.database.writing() as connection:
        connection.execute(update(word_lists).values(words=b"spoilt"))
    with pytest.raises(ParlourError, match="damaged"):
        log.shelf.named("club").all()
    log.shelf.add("club", ["TEA"])
    assert log.shelf.named("club").all() == ["TEA"]
