"""Typer's own words in help and in errors. It has no way to be given others."""

import re

from domain.message import label
from parlour.text import USUAL, language, show

_PHRASES = (
    label("Usage:"),
    label("Arguments:"),
    label("Options:"),
    label("Commands:"),
    label("[required]"),
    label("Show this message and exit."),
    label("Install completion for the current shell."),
    label(
        "Show completion for the current shell, to copy it or customize the "
        "installation."
    ),
    label("Missing argument {it}."),
    label("Missing option {it}."),
    label("Missing command."),
    label("No such command {it}."),
    label("No such option: {it}"),
    label("Did you mean {it}?"),
    label("(Possible options: {it})"),
    label("Got unexpected extra argument(s) ({it})"),
    label("Option {it} requires an argument."),
    label("Invalid value for {it}:"),
    label("{it} is not a valid int."),
    label("{it} is not a valid float."),
)


def translated(text: str) -> str:
    if language() == USUAL:
        return text
    for phrase in _PHRASES:
        pattern = re.escape(phrase.template).replace(r"\ ", r"\s+")
        pattern = pattern.replace(r"\{it\}", r"(?P<it>\S+(?:, \S+)*)")
        for found in [*re.finditer(pattern, text)]:
            own = show(phrase.using(**found.groupdict()))
            text = text.replace(found[0], own)
    return text
