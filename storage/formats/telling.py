"""A saved game as one viewer may know it: what the readable formats write."""

from collections.abc import Iterator

import msgspec

from domain.catalogue import GAMES
from domain.engine.events import OPEN, PUBLIC, Viewer
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.engine.picture import Picture
from domain.errors import BadValue
from domain.message import listed
from domain.play.wording import counted
from storage.saved import SavedGame


class Telling(msgspec.Struct, frozen=True):
    id: str
    history: History
    viewer: Viewer
    receipt: str
    """Of the history's last entry."""
    flags: tuple[str, ...] = ()
    """What, beside its marks, keeps the game out of the main statistics."""

    @property
    def title(self) -> str:
        """`Belote: Ana and Mila against Vera and Theo`."""
        names, rules = self.history.setup.names, self.history.rules
        sides = (listed(names[seat] for seat in side) for side in rules.sides)
        game = GAMES[self.history.setup.game].title
        return f"{game}: {' against '.join(sides)}"

    @property
    def viewpoint(self) -> str:
        if self.viewer == OPEN:
            return "everything"
        if self.viewer == PUBLIC:
            return "what every player could know"
        return f"what {self.history.setup.names[int(self.viewer)]} could know"

    def particulars(self) -> list[tuple[str, str]]:
        """Labels and texts, for the head of a page."""
        return [(label, text) for label, text in self._particulars() if text]

    def picture(self, seq: int = -1) -> Picture:
        view = self.history.view(self.viewer, seq)
        return self.history.rules.picture(view, self.history.setup.names)

    def note(self, entry: Entry) -> str:
        """A note may name the mover's rack, so a rival's view lacks it."""
        is_rival = self.viewer not in (OPEN, PUBLIC, entry.seat)
        return "" if is_rival and entry.seq else entry.note or ""

    def _particulars(self) -> Iterator[tuple[str, str]]:
        setup = self.history.setup
        yield "Game", self.id
        yield "Started", self.history.entries[0].at or ""
        yield "Players", ", ".join(player_labels(self.history))
        yield "Options", " ".join(f"{k}={v}" for k, v in setup.options.items())
        yield "Forked from", setup.parent.id if setup.parent else ""
        yield from ((name.capitalize(), text) for name, text in setup.headers)
        if self.viewer == OPEN:
            yield from self._secrets()
        yield "Shows", self.viewpoint
        yield "Receipt", self.receipt

    def _secrets(self) -> Iterator[tuple[str, str]]:
        setup = self.history.setup
        yield "Seed", setup.seed or ""
        if setup.deals:
            yield "Set", f"the first {counted(len(setup.deals), 'deal')}"


def telling_of(saved: SavedGame, name: str | None, is_open: bool) -> Telling:
    """Unless somebody asks, an unfinished game keeps its secrets."""
    viewer = _viewer(saved.history, name, is_open)
    earned = {"simulated": saved.simulated, "faulty": saved.faulty}
    flags = tuple(flag for flag, is_earned in earned.items() if is_earned)
    return Telling(saved.id, saved.history, viewer, saved.receipt(), flags)


def player_labels(history: History) -> list[str]:
    """A bot's level means nothing in a game without choices."""
    players = history.setup.players
    if history.rules.has_choices:
        return [player.label for player in players]
    return [player.name + " (bot)" * bool(player.bot) for player in players]


def _viewer(history: History, name: str | None, is_open: bool) -> Viewer:
    if name is None:
        return OPEN if is_open else history.default_viewer()
    if is_open:
        raise BadValue("Choose --as for one player's view, or --open for all.")
    return history.setup.seat_of(name)
