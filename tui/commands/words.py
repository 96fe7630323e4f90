"""`parlour words`: Scrabble's word lists."""

from typing import Annotated

from domain.errors import quoted
from domain.message import Figure, label, listed, plural
from parlour.services import words
from parlour.services.anagrams import WordFinder, none_found
from tui.commands import completion
from tui.commands.arguments import Json, argument, described, option, the_store
from tui.commands.output import fail_if_any, print_json, print_table, say, warn

HASH_DIGITS = 12

_Name = Annotated[str, argument("NAME", label("What to call the list."))]
_File = Annotated[str, argument("FILE", label("Text, with a word a line."))]
_Encoding = Annotated[
    str | None,
    option(
        "--encoding",
        "NAME",
        label("The file's encoding, if the guess is wrong."),
    ),
]
_Words = Annotated[list[str], argument("WORD", label("Words to look up."))]
_Letters = Annotated[
    str, argument("LETTERS", label("The tiles, with ? for a blank."))
]
_List = Annotated[
    str,
    option(
        "--words",
        "NAME",
        label("The list to use."),
        autocompletion=completion.word_lists,
    ),
]


@described(
    label(
        "Keep a word list of your own in the log.\n\nA name that is in use "
        "passes to the new list. Games keep the list that they began with."
    ),
    "words add deutsch /usr/share/dict/ngerman",
)
def add(name: _Name, file: _File, encoding: _Encoding = None) -> None:
    with the_store() as store:
        say(*words.add_word_list(store, name, file, encoding))


@described(label("Show the word lists that you have."), "words list")
def list_lists(as_json: Json = False) -> None:
    with the_store() as store:
        lists = words.word_lists(store)
    if as_json:
        print_json(lists)
        return
    rows = [
        (w["name"], Figure(f"{w['words']:,}"), w["sha256"][:HASH_DIGITS])
        for w in lists
    ]
    print_table((label("Name"), label("Words"), "SHA-256"), rows, right=[1])


@described(
    label("Look words up. The status is 1 if any is not in the list."),
    "words check qi zax",
)
def check(asked: _Words, name: _List = "english") -> None:
    with the_store() as store:
        found = words.look_up(store, name, asked)
    say(
        *(
            label("{word} is in {name}.", word=w, name=name)
            for w in found
            if found[w]
        )
    )
    if missing := [quoted(word) for word in found if not found[word]]:
        fail_if_any(
            plural(
                len(missing),
                "{words} is not in the word list {name}.",
                "{words} are not in the word list {name}.",
                words=listed(missing),
                name=name,
            )
        )


@described(
    label(
        "List the words that use just these tiles.\n\nAfter each come its "
        "hooks: s- may go before it, and -s after it."
    ),
    "words find tac",
    "words find 'retina?'",
)
def find(
    letters: _Letters, name: _List = "english", as_json: Json = False
) -> None:
    with the_store() as store:
        found = WordFinder(store.word_lists.named(name)).find(letters)
    if as_json:
        print_json(found)
    elif found:
        say(*map(str, found))
    else:
        warn(none_found(letters))
