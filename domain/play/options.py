"""What can be chosen before a game, and checking what was."""

from collections.abc import Mapping, Sequence

import msgspec

from domain.errors import BadValue, quoted, unknown

Value = int | str
Options = Mapping[str, Value]


class Option(msgspec.Struct, frozen=True):
    """One of `choices`, a number in `span`, or the name of a word list."""

    name: str
    default: Value
    help: str
    choices: tuple[Value, ...] = ()
    span: range | None = None
    names_word_list: bool = False

    def read(self, given: object) -> Value:
        """Takes the value itself, or the text that a person typed for it."""
        text = str(given).strip()
        if self.span is not None:
            return self._read_number(text, self.span)
        if not self.choices:
            return text
        for choice in self.choices:
            if str(choice) == text.lower():
                return choice
        raise unknown(self.name, given, self.choices)

    def _read_number(self, text: str, span: range) -> int:
        if text.isdecimal() and len(text) < 20 and int(text) in span:
            return int(text)
        raise BadValue(
            f"The option {self.name} is a whole number from {span[0]:,} to "
            f"{span[-1]:,}, not {quoted(text)}."
        )


def read_options(
    offered: Sequence[Option], given: Mapping[str, object]
) -> dict[str, Value]:
    """Every option, checked, with the defaults filled in."""
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise unknown("option", name, names)
    return {
        option.name: option.read(given.get(option.name, option.default))
        for option in offered
    }
