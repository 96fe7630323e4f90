"""What a player reads: whole templates with typed arguments.

A message stays one until it is shown, so that each reader can have it in
their own language. Its template is a literal, for gettext to extract.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, singledispatch
from string import Formatter
from typing import Any

YOU = "You"
_SENTENCE_ENDS = (". ", "! ", "? ", "\n")


class Name(str):
    """A player's name. `You` is a pronoun, with a capital only to open.

    In a template, `{who:whose}` is the possessive. `{who:title}` keeps the
    capital anywhere, and `{who:mid}` drops it anywhere.
    """

    __slots__ = ()


class Letters(str):
    """A word or a rack. A played blank is in lower case, and a held one `?`."""

    __slots__ = ()


class Term(str):
    """An option's name or value, or a mark: English in the log and in flags."""

    __slots__ = ()


class Typed(str):
    """A move or a command, as it would be typed."""

    __slots__ = ()


class Figure(str):
    """Numbers that are already rounded, with English commas and points."""

    __slots__ = ()


Names = tuple[Name, ...]
"""One a seat."""


class Message:
    """`code` is stable, for programs and tests. `str()` gives English.

    An argument is a number, a user's text, a `Name`, a card, a suit, a rank,
    another message, or a tuple of these. `{cards:, }` names a tuple's
    separator, which is otherwise a space. A message may be `{x:capital}` or
    `{x:lower}`, and a rank `{rank:plural}` or `{rank:title}`.
    """

    __slots__ = ("args", "code", "plural", "template")

    def __init__(self, code: str, template: str, /, **args: object) -> None:
        self.code, self.template, self.args = code, template, args
        self.plural: str | None = None

    def __str__(self) -> str:
        return ENGLISH.show(self)

    def __bool__(self) -> bool:
        return bool(self.template)

    def __repr__(self) -> str:
        return f"<Message {self.code} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def using(self, **args: object) -> "Message":
        """A message that was declared bare, with the arguments it names."""
        names = (name for _, name, *_ in _fields(self.template) if name)
        return Message(self.code, self.template, **{n: args[n] for n in names})

    @property
    def _key(self) -> tuple[object, ...]:
        return self.code, self.template, *self.args.items()


NOTHING = Message("", "")
"""Shows as no text, and is false."""


def label(template: str, /, **args: object) -> Message:
    """A heading, a caption or a phrase, which needs no code."""
    return Message("", template, **args)


def plural(n: float, one: str, many: str, /, **args: object) -> Message:
    """The form that suits the number `{n}`. `code=` gives it a code."""
    message = Message(str(args.pop("code", "")), one, n=n, **args)
    message.plural = many
    return message


def homonym(sense: str, word: str) -> Message:
    """A label that English spells like another, and other languages do not."""
    return Message("", word, sense=sense)


def titled(name: str) -> Message:
    """A player's name where it stands alone, so that You keeps its capital."""
    return label("{name:title}", name=Name(name))


def number(n: float) -> Message:
    return label("{n:,}", n=n)


def verbatim(value: object) -> Message:
    """A lone argument, such as a user's text, with nothing to translate."""
    return label("{value}", value=value)


def listed(items: Iterable[object]) -> Message:
    """`a, b and c`."""
    return _list(label("{most:, } and {last}"), tuple(items))


def either(items: Iterable[object]) -> Message:
    """`a, b or c`."""
    return _list(label("{most:, } or {last}"), tuple(items))


def paragraph(*sentences: Message | None) -> Message:
    """Whole sentences, one after another. It has the first one's code."""
    given = tuple(filter(None, sentences))
    return Message(given[0].code, "{all}", all=given) if given else NOTHING


def _list(form: Message, items: tuple[object, ...]) -> Message:
    if len(items) < 2:
        return verbatim(items)
    return label(form.template, most=items[:-1], last=items[-1])


@singledispatch
def written(value: object, spec: str) -> str:
    """An argument in English. The cards register their own kinds."""
    return format(value, spec)


class Writer:
    """Shows messages in English. Other ways of showing them extend it."""

    def show(self, text: Message | str) -> str:
        return text if isinstance(text, str) else self.after("", text)

    def convention(self, topic: str, usual: str) -> str:
        """What its readers expect in place of `usual`, such as their tiles."""
        return usual

    def readings(self, line: str) -> Iterator[str]:
        """What a typed line may mean in English, the least changed first."""
        yield line

    def argument(self, value: object, spec: str) -> str:
        return written(value, spec)

    def name(self, name: Name, spec: str, opens: bool) -> str:
        if name != YOU:
            return f"{name}'s" if spec == "whose" else name
        word = "Your" if spec == "whose" else YOU
        has_capital = spec == "title" or (opens and spec != "mid")
        return word if has_capital else word.lower()

    def capitalized(self, text: str) -> str:
        return text.capitalize()

    def lowered(self, text: str) -> str:
        return text.lower()

    def template(self, message: Message) -> str:
        if message.plural is None or message.args["n"] in (1, -1):
            return message.template
        return message.plural

    def after(self, text: str, value: object, spec: str = "") -> str:
        """The text so far, and then the value."""
        if isinstance(value, Message) and spec == "lower":
            return text + self.lowered(self.after("", value))
        if spec == "capital":
            return text + self.capitalized(self.after("", value))
        if isinstance(value, Message):
            return self._filled(text, self.template(value), value.args)
        if isinstance(value, Name):
            opens = not text or text.endswith(_SENTENCE_ENDS)
            return text + self.name(value, spec, opens)
        if not isinstance(value, tuple):
            return text + self.argument(value, spec)
        for place, item in enumerate(value):
            text = self.after(text + (spec or " ") if place else text, item)
        return text

    def _filled(self, text: str, template: str, args: Mapping[str, Any]) -> str:
        for literal, field, spec, _ in _fields(template):
            text += literal
            if field is not None:
                text = self.after(text, args[field], spec or "")
        return text


ENGLISH = Writer()


@cache
def _fields(template: str) -> list[tuple[str, str | None, str | None, Any]]:
    return list(Formatter().parse(template))
