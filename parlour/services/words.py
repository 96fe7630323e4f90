"""Adding a word list to the log, and looking words up."""

import bisect
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from domain.errors import quoted
from domain.games.scrabble.grid import SIZE
from domain.games.scrabble.spelling import speller, tiles_for
from domain.message import Message, label, listed, plural
from storage.db.store import GameStore
from storage.db.word_lists import check_list_name
from storage.local.paths import typed_path
from storage.wordlists.lists import fingerprint
from storage.wordlists.reading import Reading, as_listed, read_word_file
from storage.wordlists.system import SYSTEM_LISTS

SAMPLES = 3


def add_word_list(
    store: GameStore, name: str, file: str | Path, encoding: str | None = None
) -> list[Message]:
    """Returns an account of what was read."""
    name = check_list_name(name)
    reading = read_word_file(typed_path(file), encoding)
    earlier = store.word_lists.add(name, reading.words)
    said = list(_account(name, reading))
    if earlier and earlier.sha256 != fingerprint(reading.words):
        said += [
            label(
                "It replaces the list of that name, which its games still use."
            )
        ]
    return [*said, _how_to_play(name, reading.words)]


def system_list(name: str) -> Path | None:
    """The file in which this machine has words of that language, if any."""
    known = SYSTEM_LISTS.get(name)
    return known.path if known and known.path.is_file() else None


def how_to_get(name: str) -> Message:
    if known := SYSTEM_LISTS.get(name):
        return Message(
            "list-wanted",
            "These tiles need a word list. Install the package {package}, or "
            "add a file with: parlour words add {name} FILE",
            package=known.package,
            name=name,
        )
    return Message(
        "list-wanted",
        "These tiles need a word list. Add a file with: parlour words add "
        "{name} FILE",
        name=name,
    )


def word_lists(store: GameStore) -> list[dict[str, Any]]:
    return [
        {"name": words.id.name, "words": words.size, "sha256": words.id.sha256}
        for words in store.word_lists.lists()
    ]


def look_up(
    store: GameStore, name: str, asked: Iterable[str]
) -> dict[str, bool]:
    """Each word in upper case, and whether the list has it.

    Accents count as they do for the tile set that suits the list.
    """
    words = store.word_lists.named(name).all()
    found = {w: _has(words, w) for w in (as_listed(w).strip() for w in asked)}
    if all(found.values()) or not (tiles := tiles_for(words)):
        return found
    spell = speller(tiles)
    folded = "\n".join(["", spell("\n".join(words)), ""])
    return {w: "\n" not in w and f"\n{spell(w)}\n" in folded for w in found}


def _has(words: Sequence[str], word: str) -> bool:
    at = bisect.bisect_left(words, word)
    return word in words[at : at + 1]


def _account(name: str, reading: Reading) -> Iterator[Message]:
    """With a few of the words, which would show a wrong guess at encoding."""
    words, skipped = reading.words, reading.skipped
    accented = [word for word in words if not word.isascii()] or words
    yield plural(
        len(words),
        "Added {name}: {n} word, such as {some}.",
        "Added {name}: {n:,} words, such as {some}.",
        name=name,
        some=listed(accented[:: len(accented) // SAMPLES + 1]),
    )
    if not reading.encoding.lower().startswith("utf"):
        yield Message(
            "encoding-guessed", "It was read as {name}.", name=reading.encoding
        )
    if reading.affixes:
        yield Message(
            "stems-expanded",
            "Its stems were expanded by {file}, without compounds.",
            file=quoted(reading.affixes.name),
        )
    if reading.title:
        yield plural(
            len(reading.title),
            "Left out {n} line above the list: {one}.",
            "Left out {n:,} lines above the list, from {one} on.",
            one=quoted(reading.title[0]),
            code="title-skipped",
        )
    if reading.annotated:
        yield plural(
            reading.annotated,
            "Left out the text after the first word on {n} line.",
            "Left out the text after the first word on {n:,} lines.",
        )
    if skipped:
        yield plural(
            len(skipped),
            "Skipped {n} line with no word of 2 to {most} letters, such as "
            "{one}.",
            "Skipped {n:,} lines with no word of 2 to {most} letters, such as "
            "{one}.",
            most=SIZE,
            one=quoted(skipped[0]),
        )


def _how_to_play(name: str, words: Sequence[str]) -> Message:
    if (tiles := tiles_for(words)) is None:
        return label("No tile set can spell these words.")
    option = "" if tiles.name == "english" else f" -o tiles={tiles.name}"
    command = f"parlour play scrabble{option} -o words={shlex.quote(name)}"
    return label("To play: {command}", command=command)
