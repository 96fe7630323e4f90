"""`parlour words`: Scrabble's word lists."""

import bisect
import shlex
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from domain.errors import ParlourError, quoted
from domain.message import listed
from domain.play.wording import counted
from tui.commands.arguments import Json, the_log
from tui.commands.output import print_json, print_table, say

if TYPE_CHECKING:
    from storage.wordlists.reading import Reading

SAMPLES = 3
HASH_DIGITS = 12

app = typer.Typer(
    rich_markup_mode=None,
    help="""Add, list and look in Scrabble's word lists.

    Example:
      parlour words add club club-words.txt
    """,
)


@app.command()
def add(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="What to call the list.")
    ],
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Text, with a word a line.")
    ],
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The file's encoding, if the guess is wrong."
        ),
    ] = None,
) -> None:
    """Keep a word list of your own in the log.

    A name that is in use passes to the new list. Games keep the list that
    they began with.

    Example:
      parlour words add deutsch /usr/share/dict/ngerman
    """
    from storage.places import typed_path
    from storage.wordlists.kept import fingerprint
    from storage.wordlists.own import check_list_name
    from storage.wordlists.reading import read_word_file

    name = check_list_name(name)
    reading = read_word_file(typed_path(file), encoding)
    with the_log() as log:
        earlier = log.shelf.add(name, reading.words)
    say(*_account(name, reading))
    if earlier and earlier.sha256 != fingerprint(reading.words):
        say("It replaces the list of that name, which its games still use.")
    say(_how_to_play(name, reading.words))


@app.command("list")
def list_lists(as_json: Json = False) -> None:
    """Show the word lists that you have.

    Example:
      parlour words list
    """
    with the_log() as log:
        rows = [(w.id.name, w.size, w.id.sha256) for w in log.shelf.lists()]
    if as_json:
        keys = "name", "words", "sha256"
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
        return
    shown = [(name, f"{n:,}", sha[:HASH_DIGITS]) for name, n, sha in rows]
    print_table(("Name", "Words", "SHA-256"), shown, right={"Words"})


@app.command()
def check(
    asked: Annotated[
        list[str], typer.Argument(metavar="WORD", help="Words to look up.")
    ],
    name: Annotated[
        str, typer.Option("--words", metavar="NAME", help="The list to use.")
    ] = "english",
) -> None:
    """Look words up. The status is 1 if any is not in the list.

    Example:
      parlour words check qi zax
    """
    from storage.wordlists.reading import as_listed

    with the_log() as log:
        words = log.shelf.named(name).all()
    spelt = dict.fromkeys(as_listed(word).strip() for word in asked)
    missing = [word for word in spelt if not _has(words, word)]
    say(*(f"{word} is in {name}." for word in spelt if word not in missing))
    if missing:
        verb = "are" if missing[1:] else "is"
        named = listed(map(quoted, missing))
        raise ParlourError(f"{named} {verb} not in the word list {name}.")


def _has(words: Sequence[str], word: str) -> bool:
    place = bisect.bisect_left(words, word)
    return word in words[place : place + 1]


def _account(name: str, reading: "Reading") -> Iterator[str]:
    """With a few of the words, which would show a wrong guess at encoding."""
    from domain.games.scrabble.grid import SIZE

    words, skipped = reading.words, reading.skipped
    telling = [word for word in words if not word.isascii()] or words
    samples = listed(telling[:: len(telling) // SAMPLES + 1])
    yield f"Added {name}: {counted(len(words), 'word')}, such as {samples}."
    if not reading.encoding.lower().startswith("utf"):
        yield f"It was read as {reading.encoding}; --encoding names another."
    if reading.annotated:
        lines = counted(reading.annotated, "line")
        yield f"Left out the text after the first word on {lines}."
    if skipped:
        yield (
            f"Skipped {counted(len(skipped), 'line')} with no word of 2 to "
            f"{SIZE} letters, such as {quoted(skipped[0])}."
        )


def _how_to_play(name: str, words: Sequence[str]) -> str:
    from domain.games.scrabble.tiles import tiles_for

    tiles = tiles_for(words)
    if tiles is None:
        return "No tile set can spell these words."
    option = "" if tiles.name == "english" else f" -o tiles={tiles.name}"
    return (
        f"To play: parlour play scrabble{option} -o words={shlex.quote(name)}"
    )
