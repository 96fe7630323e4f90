"""The README and the pages of the manual, and the examples in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [
    *sorted(ROOT.glob("README*.md")),
    *sorted((ROOT / "docs").rglob("*.md")),
]


def blocks(page, language):
    text = page.read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.M | re.S)


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


def name_of(page):
    return page.relative_to(ROOT).as_posix()
