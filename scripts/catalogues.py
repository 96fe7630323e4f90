"""Brings the gettext catalogues up to date with the source, and compiles them.

Run it from the checkout: python -m scripts.catalogues [NEW_LANGUAGE…]
"""

import io
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from pkgutil import resolve_name

from babel import Locale, dates, numbers
from babel.messages import Catalog, mofile, pofile

from domain.cards.card import Rank, Suit
from domain.catalogue import GAMES
from domain.engine.marks import MARKS
from domain.engine.moves import RESIGN, TAKE_BACK
from domain.message import YOU, written
from parlour.services import recording
from parlour.text import LOCALES
from parlour.text.translator import MONTHS, NUMBERS, SUBJECTS, VOCABULARY
from scripts.source_messages import messages
from tui.lines import COMMANDS

_WORDS = re.compile(r"[A-Za-z]|%")
_FIELD = re.compile(r"\{[^{}]*\}")
_FIXED_DATE = datetime(2027, 1, 1, tzinfo=UTC)
"""So that a catalogue changes only when its messages do."""


def template() -> Catalog:
    """Every entry that a language needs."""
    wanted = Catalog(project="Parlour", creation_date=_FIXED_DATE)
    for made in messages():
        if not (made.texts and _has_words(made.texts[0])):
            continue
        id = made.texts[0] if len(made.texts) == 1 else tuple(made.texts)
        where = [(made.where.split(":")[0], None)]
        sense = str(made.code) if made.maker == "homonym" else None
        for context in [sense, "you"] if made.named & {*SUBJECTS} else [sense]:
            wanted.add(id, locations=where, context=context)
    for context, word in _vocabulary():
        wanted.add(word, context=context)
    for entry in wanted:
        entry.flags.clear()
    return wanted


def read(code: str) -> Catalog:
    path = LOCALES / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Parlour", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file, code)


def compiled(catalogue: Catalog) -> bytes:
    """With what Babel knows of the language, to spare the app its import."""
    whole, locale = deepcopy(catalogue), Locale.parse(catalogue.locale)
    months = dates.get_month_names("abbreviated", "stand-alone", locale)
    names = (name.rstrip(".") for _, name in sorted(months.items()))
    whole.add(MONTHS, " ".join(names), context="months")
    whole.add(NUMBERS, _signs(locale), context="numbers")
    whole.add("English", str(locale.display_name).title(), context="language")
    whole.add(VOCABULARY, ", ".join(_typed_words()))
    data = io.BytesIO()
    mofile.write_mo(data, whole)
    return data.getvalue()


def save(code: str, catalogue: Catalog) -> None:
    catalogue.creation_date = catalogue.revision_date = _FIXED_DATE
    with (LOCALES / f"{code}.po").open("wb") as file:
        pofile.write_po(
            file,
            catalogue,
            width=80,
            sort_by_file=True,
            ignore_obsolete=True,
            include_lineno=False,
        )
    (LOCALES / f"{code}.mo").write_bytes(compiled(read(code)))


def _has_words(text: str) -> bool:
    """A date, or an option with its value, has none but can be reordered."""
    return (
        bool(_WORDS.search(_FIELD.sub("", text)))
        or "%" in text
        or "}={" in text
    )


def _signs(locale: Locale) -> str:
    group = numbers.get_group_symbol(locale)
    return f"1{group}000{numbers.get_decimal_symbol(locale)}5"


def _typed_words() -> list[str]:
    notations = (resolve_name(spec.notation) for spec in GAMES.values())
    own = (word for notation in notations for word in notation.words)
    return sorted({*own, *COMMANDS, *recording.WORDS, RESIGN, TAKE_BACK})


def _vocabulary() -> Iterator[tuple[str, str]]:
    """Contexts and words that no template holds."""
    yield from (("typed", word) for word in _typed_words())
    yield from (("card", written(it, "")) for it in (*Rank, *Suit))
    yield from (("term", mark) for mark in MARKS)
    yield from (("keyboard", "phonetic"), ("tiles", "english"), ("name", YOU))
    labels = {made.texts[0] for made in messages() if made.texts}
    for spec in GAMES.values():
        yield from (("name", it) for it in spec.bot_names if it in labels)
        yield "term", spec.name
        for option in spec.options:
            values = option.default, *option.choices
            words = (it for it in values if isinstance(it, str))
            yield from (("term", word) for word in (option.name, *words))


def main(new: list[str]) -> None:
    wanted = template()
    for code in sorted({*new, *(file.stem for file in LOCALES.glob("*.po"))}):
        catalogue = read(code)
        catalogue.update(wanted, update_creation_date=False)
        save(code, catalogue)
        todo = [it for it in catalogue if it.id and (it.fuzzy or not it.string)]
        print(f"{code}: {len(todo)} of {len(catalogue)} entries to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
