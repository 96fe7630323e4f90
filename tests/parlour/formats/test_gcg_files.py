import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.engine.events import OPEN
from domain.errors import ParlourError
from parlour.formats.gcg import files, writer
from parlour.services.game_files import games_in
from tests.logs import refused, transcript_of

FRENCH_NAMES = "#player1 é René\n#player2 b Bo\n>é: 8G OX +18 18\n#note “Oui”"
POLISH = "#player1 a Łucja\n#player2 b Bo\n>a: 8G ŹLE +24 24\n"
BULGARIAN = "#player1 а Иво\n#player2 б Ана\n>а: 8G ЩИТ +24 24\n"


def read(path):
    with path.open("rb") as file:
        return files.read_file(path, file)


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
    expected = read(saved(text.encode()))
    header = f"#character-encoding {declared}\n" if declared else ""
    found = read(saved((header + text).encode(encoding)))
    assert found.id == expected.id
    assert found.history.entries == expected.history.entries


def test_warnings_and_refusals_name_the_file_and_the_line(saved):
    path = saved(POLISH.replace("+24 24", "+25 25").encode())
    (game,) = games_in(path)
    assert str(game.warnings[0]).startswith(f"{path}, line 3: The score")
    with pytest.raises(ParlourError, match=r"game\.gcg, line 3: The first"):
        read(saved(POLISH.replace("8G", "8A").encode()))


def test_one_mebibyte_is_the_limit(saved):
    data = (POLISH + "#note ").encode().ljust(files.SIZE_LIMIT, b"x")
    assert read(saved(data)).history.last_seq == 1
    with refused("gcg-too-large"):
        read(saved(data + b"x"))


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
    assert files.recognises(head) is is_gcg


def test_a_file_holds_one_game(saved):
    transcript = read(saved(POLISH.encode()))
    game = transcript_of(transcript.history)
    assert "8G ŹLE +24 24" in "".join(writer.write([game]))
    with refused("one-game"):
        writer.write([game, game])


@given(noise=st.binary(max_size=40), cut=st.integers(0, len(POLISH)))
def test_any_bytes_are_a_game_or_get_our_own_refusal(
    tmp_path_factory, noise, cut
):
    path = tmp_path_factory.getbasetemp() / "noise.gcg"
    path.write_bytes(POLISH.encode()[:cut] + noise)
    try:
        outcome = read(path).history.setup.game
    except ParlourError as error:
        outcome = str(error)
    assert outcome == "scrabble" or outcome.startswith(f"{path}, line ")


@pytest.mark.parametrize(
    ("viewer", "is_shown"), [(OPEN, True), (0, False), (1, False)]
)
def test_an_unfinished_game_keeps_its_notes(saved, viewer, is_shown):
    transcript = read(saved(FRENCH_NAMES.encode()))
    game = transcript_of(transcript.history, viewer)
    assert ("Oui" in "".join(writer.write([game]))) is is_shown
