import gzip
import itertools
import unicodedata

import pytest

from domain.errors import BadValue
from storage.wordlists.reading import SIZE_LIMIT, read_word_file

GERMAN = "bär größe müde"
POLISH = "gęś pączek źródło żółw"
BULGARIAN = "вода котка море щит"
LOANS = "café naïve piñata"


@pytest.fixture
def read(tmp_path):
    def read(data, encoding=None):
        path = tmp_path / "words.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_word_file(path, encoding)

    return read


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((GERMAN, name) for name in ("latin-1", "mac-roman", "cp850")),
        *((POLISH, name) for name in ("cp1250", "iso-8859-2", "utf-16-be")),
        *((BULGARIAN, name) for name in ("cp1251", "koi8-r", "cp866")),
        *((BULGARIAN, f"utf-{n}") for n in ("8", "8-sig", "16", "16-le", "32")),
        (LOANS, "cp1252"),
        ("café", "latin-1"),
        ("straße", "latin-1"),
    ],
)
def test_the_encoding_is_worked_out(read, words, encoding, case):
    data = "\r\n".join(case(words).split()).encode(encoding)
    assert read(data).words == sorted(words.upper().split())


@pytest.mark.parametrize(
    "text",
    [
        "tea\ncat\ndog",
        "Tea\r\n\r\n  CAT \r\n\tdog\xa0\r\ncat\r\n\x1a",
        "tea\rcat\rdog\r",
        "tea  a hot drink\ncat\tpet [n]\ndog: barks\n",
        '"tea","a drink"\n"cat",\ndog;pet\n',
        "sep=;\nWord;Meaning\ntea;drink\ncat;pet\ndog;pet\n",
        "1. tea\n2) cat\n3\tdog\n",
        "- tea\n* cat\n• dog\n",
        "3\ntea\ncat\ndog\n",
        "# Our club's words\nTEA#\nCAT+ a pet\nDOG\n",
        "\ufefftea\n\ufeffcat\ndo\xadg\n",
        "tea cat dog",
        "tea, cat, dog\n",
        "cat dog\ntea\n",
    ],
)
def test_any_usual_layout_gives_the_same_words(read, text):
    assert read(text).words == ["CAT", "DOG", "TEA"]


@pytest.mark.parametrize(
    "body",
    [
        "AA\nAB\nCAT\nDOG\n",
        "aa\nab\ncat\ndog\n",
        "DOG\nAA\nCAT\nAB\n",
        "AA\tlava\nAB\ta muscle\nCAT\ta pet\nDOG\ta pet\n",
    ],
)
@pytest.mark.parametrize(
    "title",
    [
        "Official club words (2024). 4 words.\n\n",
        "Thursday evening club\n",
        "CLUB WORD LIST\n",
        "Wordlist\n",
        "Animals\n=======\n",
        "Animals\n\n",
        "Allowed words:\n",
        "4 words\n",
        "Наши думи\n\n",
        "4\n\tThis list may be copied\n\tunder the terms below.\n",
        "Club list\nVersion 2\n\nCopyright 2020 Ana. All rights\nreserved.\n"
        "Permission is granted to\nuse and copy it.\n---\n",
    ],
)
def test_a_title_gives_no_word(read, title, body):
    assert read(title + body).words == ["AA", "AB", "CAT", "DOG"]


@pytest.mark.parametrize(
    "text",
    [
        "ABC\nABM\nAachen\nBaum\nHaus\nTag\nZug\n",
        "Aachen\nab\ncat\ndog\n",
        "aa\nab\n\nba\nbe\n\nca\ncd\n",
        "aa\n\nba\nbe\nbi\n",
        "word\nword\nwork\nworm\n",
        "AA lava\nAB\nCAT\nDOG\n",
        "AA a word for lava\nAB a muscle\nCAT a pet\nDOG a pet\n",
    ],
)
def test_a_first_entry_is_not_taken_for_a_title(read, text):
    assert text.split()[0].upper() in read(text).words


def test_a_mark_of_stress_is_dropped(read):
    assert read("за\u0301мок\nёж\n").words == ["ЁЖ", "ЗАМОК"]


def test_accents_are_joined_to_their_letters_and_sharp_s_is_two(read):
    text = unicodedata.normalize("NFD", "bär\nчай\nmaß\nFUẞ\n")
    assert read(text).words == ["BÄR", "FUSS", "MASS", "ЧАЙ"]


def test_what_cannot_be_played_is_skipped_and_counted(read):
    unplayable = ["A", "CAT'S", "X-RAY", "MP3", "ETC.", "Z" * 16]
    reading = read("\n".join([*unplayable, "cat a pet"]))
    assert (reading.words, reading.annotated) == (["CAT"], 1)
    assert reading.skipped == unplayable


def test_an_encoding_can_be_named(read):
    assert read("γατα".encode("cp1253"), "cp1253").words == ["ΓΑΤΑ"]


@pytest.mark.parametrize(
    ("data", "encoding", "named"),
    [
        (b"", None, "no words"),
        (b"12\n34\n", None, "no words"),
        (gzip.compress(b"cat\n" * 99, mtime=0), None, "not a text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", None, "not a text file"),
        (b"%PDF-1.4\nstream\nendstream\n", None, "not a text file"),
        (b"{\\rtf1\\ansi\ncat\\par\ndog }", None, "not a text file"),
        ("bär\nöl\n".encode() + b"m\xfcde\n", None, "Line 3 .* encoding"),
        (b"cat\n", "klingon", "no encoding"),
        (b"cat\n", "hex", "no encoding"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused(read, data, encoding, named):
    with pytest.raises(BadValue, match=named):
        read(data, encoding)


def test_a_huge_file_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    monkeypatch.delattr("pathlib.Path.open")
    with pytest.raises(BadValue, match="over 128 MiB"):
        read_word_file(path)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_path_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(BadValue, match="could not read"):
        read_word_file(tmp_path / name)


def test_a_log_in_use_is_not_opened(log):
    with pytest.raises(BadValue, match="in use"):
        read_word_file(log.path)


@pytest.mark.parametrize("gap", ["\n", "\r\n", " "])
def test_no_word_is_cut_where_a_piece_of_the_file_ends(read, gap):
    words = sorted(map("".join, itertools.product("ÄЙBCDEFG", repeat=5)))
    assert read(unicodedata.normalize("NFD", gap.join(words))).words == words
