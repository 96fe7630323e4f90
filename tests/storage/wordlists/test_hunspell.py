import pytest

from storage.wordlists import reading
from tests.logs import refused

PLURAL = "SFX S Y 1|SFX S 0 s ."
UN = "PFX U Y 1|PFX U 0 un ."


@pytest.fixture
def read(tmp_path):
    def read(affixes, stems, names=("x.aff", "x.dic"), encoding="utf-8"):
        for name, text in zip(names, (affixes, f"9|{stems}"), strict=True):
            data = text.replace("|", "\r\n").encode(encoding)
            (tmp_path / name).write_bytes(data)
        return " ".join(reading.read_word_file(tmp_path / names[1]).words)

    return read


@pytest.mark.parametrize(
    ("affixes", "stems", "words"),
    [
        (PLURAL, "\tThis licence|\tApplies|cat/S\tpo:n|ox po:n", "CAT CATS OX"),
        (PLURAL, "ad hoc/S|# note|ox", "OX"),
        ("SFX S Y 1|# y|SFX S y ies [^o]y", "fly/S|boy/S", "BOY FLIES FLY"),
        (f"{PLURAL}|{UN}", "do/SU", "DO DOS UNDO UNDOS"),
        (f"{PLURAL}|PFX U N 1|PFX U 0 un .", "do/SU", "DO DOS UNDO"),
        (f"{PLURAL}|SFX R Y 1|SFX R 0 er/S .", "do/R", "DO DOER DOERS"),
        (f"{UN}|SFX R Y 1|SFX R 0 ne/U .", "do/R", "DO DONE UNDONE"),
        (f"{PLURAL}|PFX U Y 1|PFX U 0 un/S .", "do/U", "DO UNDO UNDOS"),
        (f"NEEDAFFIX n|{PLURAL}", "new/nS", "NEWS"),
        (f"NEEDAFFIX n|{PLURAL}|SFX R Y 1|SFX R 0 e/nS .", "go/R", "GO GOES"),
        (f"ONLYINCOMPOUND o|{PLURAL}", "ab/oS|ox", "OX"),
        ("ONLYINCOMPOUND o|SFX S Y 1|SFX S 0 s/o .", "ox/S", "OX"),
        (f"FORBIDDENWORD !|{PLURAL}", "ox/S|oxs/!|kat/!S", "OX"),
        (
            "CIRCUMFIX c|PFX G Y 1|PFX G 0 ge/c .|SFX T Y 1|SFX T 0 t/Gc .",
            "sag/T",
            "GESAGT SAG",
        ),
        ("FLAG long|SFX Aa Y 1|SFX Aa 0 s .", "do/BbAa|ox/aA", "DO DOS OX"),
        ("FLAG num|SFX 12 Y 1|SFX 12 0 s .", "do/3,12|ox/1,2", "DO DOS OX"),
        ("FLAG UTF-8|SFX Ж Y 1|SFX Ж 0 s .", "do/Ж|ox/Д", "DO DOS OX"),
        (f"AF 2|AF U|AF S|{PLURAL}", "do/2|ox/1", "DO DOS OX"),
    ],
)
def test_stems_take_their_affixes(read, affixes, stems, words):
    assert read(affixes, stems) == words


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("microsoft-cp1251", "cp1251"),
        ("KOI8-R", "koi8-r"),
        ("ISO8859-5", "iso8859-5"),
        ("UTF-8", "utf-8-sig"),
    ],
)
def test_the_affix_file_names_the_encoding(read, name, encoding):
    affixes = f"SET {name}|SFX A Y 1|SFX A а и а"
    assert read(affixes, "котка/A", encoding=encoding) == "КОТКА КОТКИ"


@pytest.mark.parametrize(
    "names",
    [("DE.AFF", "DE.DIC"), ("de.aff", "DE.txt"), ("de.aff", "de.dic.1")],
)
def test_a_dictionary_is_known_by_its_content(read, names):
    assert read(PLURAL, "do/S", names) == "DO DOS"


@pytest.mark.parametrize(
    ("affixes", "names", "code"),
    [
        (PLURAL, ("other.aff", "x.dic"), "only-stems"),
        (PLURAL, ("other.aff", "words.txt"), "only-stems"),
        (PLURAL, ("x.dic", "x.aff"), "affix-file"),
        ("SFX S Y many", ("x.aff", "x.dic"), "bad-affixes"),
        ("SFX S Y 1|SFX S 0 s [a", ("x.aff", "x.dic"), "bad-affixes"),
        ("SET klingon", ("x.aff", "x.dic"), "unknown-encoding"),
    ],
)
def test_stems_that_cannot_be_expanded_are_refused(read, affixes, names, code):
    with refused(code):
        read(affixes, "do/S", names)


def test_forms_count_towards_the_limit(read, monkeypatch):
    monkeypatch.setattr(reading, "COUNT_LIMIT", 3)
    with refused("list-too-large"):
        read(f"{PLURAL}|{UN}", "do/SU")
