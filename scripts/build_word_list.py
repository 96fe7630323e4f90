"""Rebuilds the shipped word list from Debian's `scowl` 2020.12.07-2.

python -m scripts.build_word_list [SCOWL_FOLDER]
"""

import lzma
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from storage.wordlists.lists import ENGLISH, ENGLISH_FILE, fingerprint

DEBIAN_FOLDER = Path("/usr/share/dict/scowl")
RAREST = 80
"""SCOWL sorts words into sizes: 10 holds the commonest, 95 the oddest."""

# The three groups below are model-labelled.
TWO_LETTERS = """
    AA AB AD AE AG AH AI AL AM AN AR AS AT AW AX AY BA BE BI BO BY DE DO ED EF
    EH EL EM EN ER ES ET EX FA FE GO HA HE HI HM HO ID IF IN IS IT JO KA KI LA
    LI LO MA ME MI MM MO MU MY NA NE NO NU OD OE OF OH OI OM ON OP OR OS OW OX
    OY PA PE PI QI RE SH SI SO TA TI TO UH UM UN UP US UT WE WO XI XU YA YE YO
    ZA
"""
MISSING = """
    ABAMP ABS AFF ALT ATT AVE BAL BIO BOT BRO BROS COL COMP CONSOL COR COS
    COSEC COTAN CUM DAG DAL DEL DEV DOL DOM DUP EFF EMF ENG FAS FEM GEN GUAR
    HIST HON HYP INCOG INTRO JUN JUS LANG LAT LAV LEX LIN LING LITHO MACH MAG
    MATHS MAX MED MEM MIXT MOL MON MOR MORPH MOS MUN MUS NOM NOS PAM PARA PED
    PEND PHON PHOT PHOTOG PLAT PRELIM PROG PSEUD PSI RAD REC REG REM RES RET
    ROM SAE SCOT SCULP SEC SEL SEN SER SOPH STAT SYN TEL THERM TINCT TRANS
    TROP VAR VERT VIS
"""
DROPPED = """
    AEQ AHH ANU AWS CSC CSCH DKL ELA ERT ESC FYS GRE HED HHD KCAL LAA LEM MYA
    OUI OWS POE PSSTS PSTS QUO SLE SOE SSH URS VON YOS ZAC
"""


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl_words(folder: Path) -> Iterator[tuple[int, str]]:
    """Each plain lower-case word of SCOWL, after its size."""
    for path in folder.glob("*-words.*"):
        size = int(path.suffix[1:])
        if size <= RAREST:
            text = without_accents(path.read_text(encoding="utf-8"))
            for word in re.findall(r"(?m)^[a-z]{2,15}$", text):
                yield size, word.upper()


def sized_words(folder: Path) -> dict[str, int]:
    """Our words in order, each with the smallest size that has it."""
    rarest_first = sorted(scowl_words(folder), reverse=True)
    sizes = {word: size for size, word in rarest_first}
    words = {word for word in sizes if len(word) > 2}
    words |= {*TWO_LETTERS.split(), *MISSING.split()}
    words -= {*DROPPED.split()}
    return {word: sizes.get(word, RAREST) for word in sorted(words)}


def main(folder: Path) -> None:
    sizes = sized_words(folder)
    if fingerprint(list(sizes)) != ENGLISH.sha256:
        sys.exit(
            f"{folder} gives {len(sizes):,} words that are not the shipped "
            "list. Install scowl 2020.12.07-2, or name its folder."
        )
    lines = "".join(f"{word} {size}\n" for word, size in sizes.items())
    ENGLISH_FILE.write_bytes(lzma.compress(lines.encode()))
    print(f"Wrote {len(sizes):,} words to {ENGLISH_FILE}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DEBIAN_FOLDER)
