"""After a message changes, run: python -m scripts.catalogues"""

from functools import cache

import pytest

from domain.message import YOU
from parlour.text import LOCALES, languages
from parlour.text.translator import SUBJECTS
from scripts import catalogues
from scripts.source_messages import fields

OTHERS = pytest.mark.parametrize("code", languages()[1:])
read = cache(catalogues.read)


def keys(catalogue):
    return {(entry.context, entry.id) for entry in catalogue if entry.id}


def forms(value):
    return (value,) if isinstance(value, str) else tuple(value)


def test_there_are_four_languages():
    assert languages() == ["en", "bg", "de", "ru"]


@OTHERS
def test_no_entry_is_missing_stale_or_fuzzy(code):
    wanted, have = keys(catalogues.template()), keys(read(code))
    assert (wanted - have, have - wanted) == (set(), set())
    unfinished = (
        it for it in read(code) if it.fuzzy or not all(forms(it.string))
    )
    assert [entry.id for entry in unfinished] == []


@OTHERS
def test_placeholders_are_those_of_the_source(code):
    """A sentence about you may leave out your name."""
    wrong = []
    for entry in read(code):
        source, own = fields(*forms(entry.id)), fields(*forms(entry.string))
        spare = {*SUBJECTS} if entry.context == "you" else set()
        counted = {"n"} if entry.pluralizable else set()
        if entry.id and not source - spare <= own <= source | counted:
            wrong.append(entry.id)
    assert wrong == []


@OTHERS
def test_the_compiled_file_is_up_to_date(code):
    compiled = (LOCALES / f"{code}.mo").read_bytes()
    assert compiled == catalogues.compiled(read(code))


@OTHERS
def test_you_has_sentences_of_its_own(code):
    usual, own = (
        read(code).get("{who} played {card}.", c) for c in (None, "you")
    )
    assert usual.string != own.string
    assert read(code).get(YOU, "name").string != YOU
