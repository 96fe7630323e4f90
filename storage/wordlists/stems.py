"""Knows a file of Hunspell stems, and finds the affix file beside it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from domain.errors import BadValue, quoted
from domain.message import Message

_COUNT = re.compile(r"\ufeff?[ \t]*[0-9]+[ \t]*(?:[\r\n#]|$)")
_FLAGGED = re.compile(r"[^\s/#]+/[^\s/]+(?:\t.*| +\w\w:.*|\s*)")
_SET = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)")
_FAULTS = (ValueError, LookupError, TypeError, re.error)
"""Spylls has no error of its own for a faulty file."""


def affix_file(path: Path, head: str) -> Path | None:
    """None for a plain list. Stems without their affixes are refused."""
    lines, has_count = head.splitlines(), bool(_COUNT.match(head))
    flagged = sum(map(bool, map(_FLAGGED.fullmatch, lines)))
    has_flags = flagged > (0 if has_count else len(lines) // 3)
    could_be = has_count or has_flags or path.suffix.lower() == ".dic"
    found = _beside(path) if could_be else None
    if path.suffix.lower() == ".aff":
        raise BadValue(
            "affix-file",
            "{file} holds Hunspell's affixes. Name the .dic file beside it.",
            file=quoted(path.name),
        )
    if has_flags and not found:
        raise _only_stems(
            Message(
                "only-stems",
                "{file} is a Hunspell dictionary, which holds only stems. Put "
                "its affixes beside it, as {wanted}.",
                file=quoted(path.name),
                wanted=quoted(f"{path.stem}.aff"),
            )
        )
    return found


def declared_encoding(affixes: bytes) -> str | None:
    found = _SET.search(affixes)
    return found[1].decode() if found else None


def expanded(stems: str, affixes: str, path: Path) -> Iterator[str]:
    from storage.wordlists.hunspell import Affixes

    lines = (line[0] for line in re.finditer(r"[^\r\n\ufeff]+", stems))
    try:
        yield from Affixes(affixes.lstrip("\ufeff")).words(lines)
    except _FAULTS:
        raise _only_stems(
            Message(
                "bad-affixes",
                "The dictionary holds only stems, and the affixes in {file} "
                "cannot be read.",
                file=quoted(path.name),
            )
        ) from None


def _beside(path: Path) -> Path | None:
    """In any letter case. `de.dic.txt` has `de.aff` too."""
    wanted = {f"{s}.aff".lower() for s in (path.stem, Path(path.stem).stem)}
    with suppress(OSError):
        found = (p for p in path.parent.iterdir() if p.name.lower() in wanted)
        return max(found, key=lambda p: p.stem == path.stem, default=None)
    return None


def _only_stems(why: Message) -> BadValue:
    return BadValue(
        why.code,
        "{why} A list of whole words will do instead, such as those that "
        "Debian's wngerman, wfrench and wbulgarian put in /usr/share/dict.",
        why=why,
    )
