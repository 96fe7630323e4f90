"""Choosing the word list by which a game or a position is judged."""

from contextlib import suppress

from domain.engine.history import History
from domain.engine.setup import WordList, WordLists
from domain.errors import BadValue, quoted
from domain.message import Message, label, paragraph
from storage.wordlists.lists import ENGLISH


def words_of(lists: WordLists, history: History) -> WordList | None:
    """The game's own list, if it is here."""
    if history.setup.word_list:
        return history.table.words
    return list_named(lists, history.setup.word_list_name)


def list_named(lists: WordLists, name: str | None) -> WordList | None:
    with suppress(BadValue):
        return lists.named(name) if name else None
    return None


def judging_list(
    lists: WordLists,
    asked: str | None,
    own: WordList | None,
    own_name: str | None,
) -> tuple[WordList, Message]:
    """The one asked for, its own or the shipped one, and a sentence on that."""
    found = own if asked is None else lists.named(asked)
    words = found or lists.named(ENGLISH.name)
    said = label("Judged by the word list {name}.", name=words.id.name)
    if found:
        return words, said
    if not own_name:
        return words, paragraph(
            said, label("The record does not name its own.")
        )
    lack = label("The game's own, {name}, is not here.", name=quoted(own_name))
    return words, paragraph(said, lack)
