"""Reading text however people saved it."""

import codecs

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def unicode_encoding(head: bytes) -> str:
    """Which Unicode encoding a file that begins like this would be in."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    sample = head[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 50 and min(even, odd) * 10 <= max(
        even, odd
    ):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def decode_text(data: bytes) -> str:
    """Unicode if it can be, and else Windows' superset of Latin-1."""
    try:
        return data.decode(unicode_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
