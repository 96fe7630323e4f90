"""Inviting friends to a table, and joining theirs."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace
from textual.content import Content
from textual.widget import Widget

from domain.catalogue import GAMES
from domain.engine.spec import GameSpec
from domain.errors import ParlourError
from domain.message import label
from parlour.net import tables
from parlour.net.invitation import Invitation
from parlour.net.listening import Address
from parlour.net.seating import GUEST
from parlour.net.sitting import Sitting
from parlour.services.settings import Choices
from parlour.text import show
from tui.app.dialogs.dialog import Dialog, field, plain, text_field
from tui.app.dialogs.new_game import PERSON, GameSetupDialog, SeatFields
from tui.app.openings import OpenClub, OpenRemote
from tui.app.remote.connecting import Connector
from tui.app.widgets.inputs import OFF_OR_ON, Choice

_SHARED_GAMES = [name for name, spec in GAMES.items() if spec.seats[-1] > 1]
_PASTE = label("Paste the word that the host sent you.")


class InviteDialog(GameSetupDialog[OpenRemote]):
    PEOPLE = {PERSON: label("Person here"), GUEST: label("Guest")}  # noqa: RUF012
    SPARE = GUEST

    def __init__(
        self,
        game: str | None,
        club: Invitation | None = None,
        name: str | None = None,
    ) -> None:
        heading, accept = label("Invite friends"), label("Open the table")
        super().__init__(heading, accept, _SHARED_GAMES, game)
        self._club, self._own_name = club, name or tables.own_name()
        self._connector = Connector(self, self.complain)

    def _seats_for(
        self, spec: GameSpec, players: Sequence[str]
    ) -> Iterable[SeatFields]:
        return super()._seats_for(spec, [self._own_name])

    def last_fields(self, last: Choices) -> Iterable[Widget]:
        self._hints = Choice(OFF_OR_ON, False)
        self._take_backs = Choice(OFF_OR_ON, False)
        yield field(label("Hints"), self._hints)
        yield field(label("Take-backs, if all agree"), self._take_backs)

    def accept(self) -> None:
        table_name = self._options.new_name()
        allowed = self._hints.value, self._take_backs.value
        asked = tables.table_request(self.request(), *allowed, arranges=True)
        store = self.context.store
        make = (
            partial(tables.open_at_club, store, asked, self._club)
            if self._club
            else partial(tables.host_table, store, asked, Address())
        )
        last = self.context.last_choices(asked.game)
        chosen = replace(last, options=asked.options)

        def opened(sitting: Sitting) -> None:
            self.remember(chosen, table_name)
            self.dismiss(OpenRemote(sitting))

        self._connector.run(make, opened)

    def on_unmount(self) -> None:
        self._connector.cancel()


class JoinDialog(Dialog[OpenRemote | OpenClub]):
    """It offers the table at which this log last had a seat."""

    def __init__(self) -> None:
        super().__init__(label("Join a table"), label("Join"))
        held = tables.held_seat(self.context.store)
        word = str(held.invitation) if held else ""
        self._invitation = text_field(word, "parlour://…")
        self._own_name = text_field(held.name if held else tables.own_name())
        self._watch = Choice(
            {False: label("Play"), True: label("Watch")}, False
        )
        self._note = plain(_PASTE, "aside")
        self._connector = Connector(self, self.complain)

    def complain(self, error: ParlourError | None) -> None:
        super().complain(error)
        note = _PASTE if error else label("Calling the host…")
        self._note.update(Content(show(note)))

    def body(self) -> Iterable[Widget]:
        yield field(label("Invitation"), self._invitation)
        yield field(label("Your name"), self._own_name)
        yield field(label("To"), self._watch)
        yield self._note

    def accept(self) -> None:
        invitation = Invitation.parse(self._invitation.value)
        store, name = self.context.store, self._own_name.value.strip()
        if not invitation.table:
            self.dismiss(OpenClub(invitation, name))
            return
        self.complain(None)
        make = partial(
            tables.join_table, store, invitation, name, watch=self._watch.value
        )
        self._connector.run(make, lambda made: self.dismiss(OpenRemote(made)))

    def on_unmount(self) -> None:
        self._connector.cancel()
