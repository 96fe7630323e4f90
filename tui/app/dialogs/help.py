"""The keys of the screen beneath, and the game's page from the manual."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.lazy import Lazy
from textual.widget import Widget
from textual.widgets import Markdown, Static

import tui
from domain.message import label
from parlour.text import language, show
from tui.app.base_screen import BaseScreen
from tui.app.dialogs.dialog import Dialog
from tui.app.keys import key_name, purpose

_PACKAGE = Path(tui.__file__).parent
# The wheel carries the pages inside the package; a checkout has them in docs/.
_PAGE_FOLDERS = (_PACKAGE / "pages", _PACKAGE.parent / "docs" / "games")
_COLUMN = 37
_WELCOME = label(
    "Every move is saved before it is shown, so you can leave at any moment "
    "and go on later. The mouse works everywhere, and Ctrl+P lists all that "
    "can be done now. At a table, this page also has the rules of its game."
)


def rules_page(game: str) -> str:
    names = f"{language()}/{game}.md", f"{game}.md"
    pages = (folder / name for name in names for folder in _PAGE_FOLDERS)
    return next((p.read_text("utf-8") for p in pages if p.exists()), "")


def _own_bindings(owner: DOMNode) -> Iterator[Binding]:
    """Ours, and not those that Textual's classes bring."""
    for kind in type(owner).__mro__:
        if not kind.__module__.startswith("textual."):
            yield from vars(kind).get("BINDINGS", ())


class HelpDialog(Dialog[None]):
    def __init__(self, owner: BaseScreen) -> None:
        super().__init__(label("Help: ↑ ↓ scroll"), "", label("Close (Esc)"))
        self._owner = owner
        self.body_box.can_focus = True

    def body(self) -> Iterable[Widget]:
        yield Static(self._keys(), id="keys")
        if self._owner.rules_in_force:
            yield Static(self._rules_in_force(), id="in-force")
        game = self._owner.game_name
        page = rules_page(game) if game else show(_WELCOME)
        # A long page takes most of a second to mount: the keys do not wait.
        yield Lazy(Markdown(page, open_links=False))

    def _rules_in_force(self) -> Content:
        heading = Content.styled(show(label("At this table")), "bold $accent")
        rules = (Content(show(rule)) for rule in self._owner.rules_in_force)
        return Content("\n").join([heading, *rules])

    def _keys(self) -> Content:
        owners = [*self._owner.key_owners(), self.app]
        keys = dict.fromkeys(
            (key_name(binding), purpose(binding))
            for owner in owners
            for binding in _own_bindings(owner)
            if binding.description
        )
        every = [
            Content.assemble((f"{key:>9} ", "bold $accent"), use)
            for key, use in keys
        ]
        wide = [cell for cell in every if cell.cell_length > _COLUMN]
        cells = [c.truncate(_COLUMN, pad=True) for c in every if c not in wide]
        half = (len(cells) + 1) // 2
        pairs = zip(cells[:half], [*cells[half:], Content()], strict=False)
        return Content("\n").join([*(a + b for a, b in pairs), *wide])
