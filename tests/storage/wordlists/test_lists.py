import pytest
from sqlalchemy import update

from domain.engine.setup import WordListId
from domain.errors import BadValue
from storage.db.schema import word_lists
from storage.wordlists import lists
from storage.wordlists.lists import ShippedLists, fingerprint
from tests.logs import refused


def test_the_shipped_list_is_what_its_id_says():
    english = ShippedLists().named("english")
    words = english.all()
    assert (fingerprint(words), len(words)) == (english.id.sha256, english.size)


def test_common_words_are_the_everyday_ones():
    common = set(ShippedLists().named("english").common())
    assert {"AT", "HOUSE", "QUICKLY"} <= common
    assert not {"XU", "QAT", "MUZJIKS"} & common


def test_knowing_a_list_does_not_read_it(monkeypatch):
    monkeypatch.delattr(lists, "ENGLISH_FILE")
    found = ShippedLists().find(WordListId("any name", lists.ENGLISH.sha256))
    assert found.id == ShippedLists().named("English").id


def test_an_unknown_name_is_refused_with_the_way_to_add_it(log):
    log.store.word_lists.add("club", ["TEA"])
    with pytest.raises(BadValue, match=r"english, club.*parlour words add"):
        log.store.word_lists.named("pub")


def test_a_damaged_cache_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path))
    words = ShippedLists().named("english")
    assert words.cached("kind", lambda: b"first") == b"first"
    assert words.cached("kind", lambda: b"second") == b"first"
    (file,) = tmp_path.glob("words/*")
    file.write_bytes(file.read_bytes()[:-1])
    assert words.cached("kind", lambda: b"third") == b"third"


def test_a_list_is_kept_sorted_under_its_hash(log):
    assert log.store.word_lists.add("club", ["TEA", "BÄR", "TEA"]) is None
    club = log.store.word_lists.named("CLUB")
    assert (club.all(), club.size, club.common()) == (["BÄR", "TEA"], 2, ())
    assert club.id == WordListId("club", fingerprint(["BÄR", "TEA"]))


def test_a_name_passes_to_a_new_list_and_the_old_one_stays(log):
    log.store.word_lists.add("club", ["TEA"])
    old = log.store.word_lists.add("Club", ["COFFEE"])
    assert log.store.word_lists.names() == ["english", "Club"]
    assert log.store.word_lists.named("club").all() == ["COFFEE"]
    assert log.store.word_lists.find(old).all() == ["TEA"]


def test_another_log_finds_the_same_words_under_any_name(log, other_log):
    log.store.word_lists.add("club", ["TEA"])
    wanted = log.store.word_lists.named("club").id
    assert other_log.store.word_lists.find(wanted) is None
    other_log.store.word_lists.add("theirs", ["TEA"])
    assert other_log.store.word_lists.find(wanted).id == wanted


@pytest.mark.parametrize("name", ["", "English", "a\x1b[2J", "a=b", "x" * 41])
def test_some_names_are_refused(log, name):
    with pytest.raises(BadValue):
        log.store.word_lists.add(name, ["TEA"])
    assert log.store.word_lists.names() == ["english"]


def test_a_damaged_list_is_refused_until_it_is_added_again(log):
    log.store.word_lists.add("club", ["TEA"])
    with log.store.database.writing() as connection:
        connection.execute(update(word_lists).values(words=b"spoilt"))
    with refused("list-damaged"):
        log.store.word_lists.named("club").all()
    log.store.word_lists.add("club", ["TEA"])
    assert log.store.word_lists.named("club").all() == ["TEA"]
