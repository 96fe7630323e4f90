"""A table's options in words, for whoever sits down at it."""

from domain.engine.setup import Option, Options, Value, stored_options
from domain.engine.spec import GameSpec
from domain.message import Message, Term, label, verbatim

HOUSE_RULE = "house-rule"
"""The code of a rule that is not the game's default."""
_USUAL = Message("usual-rule", "{meaning} ({name}={value})")
_HOUSE = Message(HOUSE_RULE, "House rule: {meaning} ({name}={value})")


def rules_in_force(spec: GameSpec, options: Options) -> list[Message]:
    """One an option, house rules first. A bad option raises `BadValue`."""
    values = stored_options(spec.options, options)
    rules = (_rule(option, values[option.name]) for option in spec.options)
    return sorted(rules, key=lambda rule: rule.code != HOUSE_RULE)


def option_pair(name: str, value: Value) -> Message:
    return label("{option}={value}", option=Term(name), value=term(value))


def term(value: Value) -> Term | int:
    return Term(value) if isinstance(value, str) else value


def value_name(value: Value) -> Message:
    return verbatim(term(value))


def meaning(option: Option, value: Value) -> Message:
    """A sentence that fits on one line."""
    if not option.meanings:
        return label("{title}: {value}.", title=option.help, value=term(value))
    place = 0 if value == option.default else -1
    if len(option.meanings) == len(option.choices):
        place = option.choices.index(value)
    said = option.in_words(str(value)) if option.in_words else term(value)
    return option.meanings[place].using(value=said)


def _rule(option: Option, value: Value) -> Message:
    form = _USUAL if value == option.default else _HOUSE
    said = meaning(option, value)
    return form.using(meaning=said, name=option.name, value=value)
