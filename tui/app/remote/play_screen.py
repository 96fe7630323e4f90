"""A game at a remote table: the usual screen, with chat and consent."""

from collections.abc import Iterable

from textual.timer import Timer
from textual.widget import Widget

from domain.engine.moves import TAKE_BACK, tidy
from domain.errors import IllegalMove
from domain.message import Message, label, listed, paragraph
from parlour.net import wire
from parlour.net.sitting import Sitting
from parlour.net.tables import Hosting
from parlour.net.wording import LINE_LOST, proposal_in_words
from tui.app.dialogs.dialog import Question
from tui.app.keys import Key, keymap
from tui.app.openings import GoBack, OpenRemote
from tui.app.playing.move_checks import seat_for
from tui.app.playing.screen import PlayScreen
from tui.app.playing.waiting import Wait
from tui.app.remote.chat import SAY, ChatPanel, Heard, chat_line, listen
from tui.app.widgets.bars import Tone

HEADLINE_SECONDS = 8
"""While the chat is closed, what was last said stands in the title bar."""
WATCHED_SCORE_SECONDS = 8
_STAND_IN = label("Ask for a bot to stand in for a player who is away")
_UNCHECKED = label("The record has not come from the host yet.")
_ADJOURN = Question(
    label("The game stops for everybody until you continue it."),
    label("Adjourn"),
)


class RemotePlayScreen(PlayScreen):
    BINDINGS = keymap(
        "remote",
        Key("ctrl+y", "vote(True)", label("Yes"), label("Agree")),
        Key("ctrl+k", "vote(False)", label("No"), label("Refuse")),
        Key("ctrl+f", "stand_in", label("Bot"), _STAND_IN),
        SAY,
    )

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._guest = sitting, sitting.guest
        super().__init__(sitting.seats_here())
        self._chat = ChatPanel(sitting, lists_people=True)
        self._say = chat_line(sitting.chat)
        self._is_chat_wanted = self._is_outlived = False
        self._headline: Timer | None = None
        self._rung_at = -1
        self._last_status: object = None

    def compose_body(self) -> Iterable[Widget]:
        yield from super().compose_body()
        yield self._say

    def _panels(self) -> list[Widget]:
        return [*super()._panels(), self._chat]

    def on_mount(self) -> None:
        listen(self, self._sitting)

    def _arrange(self) -> None:
        """The chat has the room that the log has at a local table."""
        self._log_wanted = bool(self._log_wanted)
        super()._arrange()
        is_free = not (self._log.display or self._hints.display)
        is_wanted = self._is_chat_wanted or self._has_spare_room
        self._chat.display = is_free and is_wanted

    # Following the table

    def on_heard(self) -> None:
        sitting, flow = self._sitting, self.flow
        if self._guest.room.game_id != self.game_id:
            if not self._is_outlived:
                self._is_outlived = True
                self.post_message(OpenRemote(sitting))
            return
        if notices := sitting.take_notices():
            self._announce(notices[-1])
        is_still = flow.wait in (Wait.PLAYER, Wait.CURTAIN, Wait.RETRY)
        if is_still and sitting.received > flow.seq + 1:
            sitting.show(flow.seq + 2)
            flow.catch_up()
        self._chat.repaint()
        self._ring()
        if (status := self._status()) != self._last_status:
            self._last_status = status
            self._show_prompt()
        self.refresh_bindings()

    def _update(self) -> None:
        super()._update()
        self.post_message(Heard())
        if self.flow.wait is Wait.SCORE and not self._sitting.own:
            self.flow.waiting.end_after(WATCHED_SCORE_SECONDS)

    def _ring(self) -> None:
        """Once a turn, when the table has shown the moves before it."""
        latest, flow = self._guest.updates[-1:], self.flow
        if not (latest and flow.waiting.is_asking):
            return
        entry, people = latest[0].entry, flow.seats.people
        is_due = (
            latest[0].standing.to_move in people and entry.seat not in people
        )
        if is_due and entry.seq != self._rung_at:
            self._rung_at = entry.seq
            self.app.bell()

    def _announce(self, notice: Message) -> None:
        if not self._chat.display:
            if self._headline:
                self._headline.stop()
            self._headline = self.set_timer(
                HEADLINE_SECONDS, self._restore_title
            )
            self.title_bar.show(notice)

    def _restore_title(self) -> None:
        self._headline = None
        self._show_title()

    def _show_title(self) -> None:
        if self._headline is None:
            super()._show_title()

    def _show_prompt(self) -> None:
        if status := self._status():
            self.prompt.say(*status)
        else:
            super()._show_prompt()

    def _status(self) -> tuple[Message, Tone] | None:
        """What matters more than the game's own prompt."""
        sitting, guest, flow = self._sitting, self._guest, self.flow
        if sitting.failure and not guest.is_settled:
            return sitting.failure.message, "refusal"
        if not (guest.is_connected or guest.is_settled):
            return LINE_LOST, "refusal"
        if asked := guest.room.proposal:
            return self._proposal(asked)
        if flow.wait is Wait.OVER:
            proof = sitting.proof or (_UNCHECKED if sitting.own else None)
            return paragraph(flow.waiting.status, proof), "result"
        if flow.wait is Wait.SCORE:
            return label("Press Enter for the next deal."), "turn"
        seat = flow.latest.standing.to_move
        if flow.wait is Wait.OTHERS and seat in sitting.away:
            away = label("{who} is away.", who=self.table.names[seat])
            how = label("Wait, press Ctrl+F for a bot, or Esc to adjourn.")
            return paragraph(away, how if sitting.own else None), "plain"
        return None

    def _proposal(self, asked: wire.Proposal) -> tuple[Message, Tone] | None:
        room = self._guest.room
        if self._sitting.proposal:
            how = label("Ctrl+Y agrees, and Ctrl+K refuses.")
            return paragraph(proposal_in_words(room, asked), how), "turn"
        if self.flow.wait is Wait.PLAYER and asked.kind != "take-back":
            return None
        who = listed(
            p.name for n, p in enumerate(room.places) if n in asked.waiting
        )
        return label("Waiting for {who} to agree.", who=who), "plain"

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        sitting, guest = self._sitting, self._guest
        is_seated, is_kept = bool(sitting.own), sitting.proof is not None
        allowed = {
            "vote": sitting.proposal is not None,
            "stand_in": is_seated and bool(sitting.away) and not guest.is_over,
            "proceed": self.flow.waiting.can_finish,
            "say": guest.is_connected,
            "again": is_seated and guest.is_connected,
            "move": is_seated
            and (guest.room.take_backs or TAKE_BACK not in parameters),
            "type_move": is_seated,
            **dict.fromkeys(
                ("replay", "review", "export", "score_sheet"), is_kept
            ),
        }.get(action, True)
        return allowed and super().check_action(action, parameters)

    def action_move(self, move: str, question: Question | None = None) -> None:
        """A take-back that waits for consent does not stall the table."""
        if tidy(move).lower() != TAKE_BACK:
            super().action_move(move, question)
            return
        with self.refusing():
            try:
                seat_for(move, self.flow).submit(TAKE_BACK, self.flow.seq)
            except IllegalMove as error:
                if error.code != "consent-asked":
                    raise
            else:
                self.flow.catch_up()

    def action_vote(self, yes: bool) -> None:
        self._sitting.send(wire.Vote(yes))

    def action_stand_in(self) -> None:
        away, awaited = self._sitting.away, self.flow.latest.standing.to_move
        seat = awaited if awaited in away else next(iter(away), 0)
        self._sitting.send(wire.Propose("stand-in", seat))

    def action_again(self) -> None:
        self._sitting.send(wire.Propose("rematch"))

    def action_say(self) -> None:
        self._is_chat_wanted, self._log_wanted = True, False
        self._hints.close()
        self._arrange()
        self._say.open()

    def action_back(self) -> None:
        if self._chat.display and not self._has_spare_room:
            self._is_chat_wanted = False
            self._arrange()
        else:
            super().action_back()

    def on_go_back(self, request: GoBack) -> None:
        if isinstance(self._sitting, Hosting) and not self._guest.is_over:
            request.stop()
            self.ask(_ADJOURN, lambda: self.app.post_message(GoBack()))
