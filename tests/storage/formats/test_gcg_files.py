import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.engine.events import OPEN
from domain.errors import ParlourError
from storage.formats import gcg
from storage.formats.telling import Telling

FRENCH_NAMES = "#player1 é René\n#player2 b Bo\n>é: 8G OX +18 18\n#note “Oui”"
POLISH = "#player1 a Łucja\n#player2 b Bo\n>a: 8G ŹLE +24 24\n"
BULGARIAN = "#player1 а Иво\n#player2 б Ана\n>а: 8G ЩИТ +24 24\n"


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "game.gcg").write_bytes(data)
        return tmp_path / "game.gcg"

    return save


@pytest.mark.parametrize(
    ("text", "encoding", "declared"),
    [
        *(
            (FRENCH_NAMES, encoding, declared)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")
            for declared in ("", "UTF-8", "ISO-8859-1", "iso-nothing")
        ),
        (FRENCH_NAMES, "mac-roman", "MacRoman"),
        (POLISH, "iso8859-2", "ISO-8859-2"),
        (POLISH, "iso8859-2", ""),
        (POLISH, "cp1250", ""),
        (BULGARIAN, "koi8-r", "KOI8-R"),
        (BULGARIAN, "cp1251", ""),
    ],
    ids=lambda value: value[:10],
)
def test_any_usual_encoding_gives_the_same_game(
    saved, text, encoding, declared
):
    expected = gcg.read(saved(text.encode()))
    header = f"#character-encoding {declared}\n" if declared else ""
    found = gcg.read(saved((header + text).encode(encoding)))
    assert found.id == expected.id
    assert found.history.entries == expected.history.entries


def test_warnings_and_refusals_name_the_file_and_the_line(saved):
    path = saved(POLISH.replace("+24 24", "+25 25").encode())
    assert gcg.read(path).warnings[0].startswith(f"{path}, line 3: The score")
    with pytest.raises(ParlourError, match=r"game\.gcg, line 3: The first"):
        gcg.read(saved(POLISH.replace("8G", "8A").encode()))


def test_one_mebibyte_is_the_limit(saved):
    data = (POLISH + "#note ").encode().ljust(gcg.SIZE_LIMIT, b"x")
    assert gcg.read(saved(data)).history.last_seq == 1
    with pytest.raises(ParlourError, match="over 1 MiB"):
        gcg.read(saved(data + b"x"))


@pytest.mark.parametrize(
    ("head", "is_gcg"),
    [
        (POLISH, True),
        ("\ufeff\r\n  #title x", True),
        (">a: 8G OX +18 18", True),
        ('{"seq":0}\n#player1 a A', False),
        ("# A heading\n> and a quote", False),
        ("", False),
    ],
)
def test_gcg_is_told_by_its_content(head, is_gcg):
    assert gcg.recognises(head) is is_gcg


def test_a_file_holds_one_game(saved):
    transcript = gcg.read(saved(POLISH.encode()))
    game = Telling(transcript.id, transcript.history, OPEN, "")
    assert "8G ŹLE +24 24" in "".join(gcg.write([game]))
    with pytest.raises(ParlourError, match="one game"):
        gcg.write([game, game])


@given(noise=st.binary(max_size=40), cut=st.integers(0, len(POLISH)))
def test_any_bytes_are_a_game_or_get_our_own_refusal(
    tmp_path_factory, noise, cut
):
    path = tmp_path_factory.getbasetemp() / "noise.gcg"
    path.write_bytes(POLISH.encode()[:cut] + noise)
    try:
        outcome = gcg.read(path).history.setup.game
    except ParlourError as error:
        outcome = str(error)
    assert outcome == "scrabble" or outcome.startswith(f"{path}, line ")


@pytest.mark.parametrize(
    ("viewer", "is_shown"), [(OPEN, True), (0, True), (1, False)]
)
def test_a_note_is_kept_from_the_rival(saved, viewer, is_shown):
    transcript = gcg.read(saved(FRENCH_NAMES.encode()))
    game = Telling(transcript.id, transcript.history, viewer, "")
    assert ("Oui" in "".join(gcg.write([game]))) is is_shown
