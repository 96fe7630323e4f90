"""One hosted table, from its waiting room to the guests' records."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from domain.catalogue import spec_of
from domain.engine.fair import commitment_to, setup_under
from domain.engine.history import History
from domain.engine.new_game import table_for
from domain.engine.players import STAND_IN, check_bot
from domain.errors import IllegalMove, ParlourError
from domain.message import Message
from parlour.net import wire
from parlour.net.group_commit import GroupCommit
from parlour.net.room_game import RoomGame
from parlour.net.seating import Chair, Seating
from storage.db.store import GameStore
from storage.local.table_files import TableFiles

MOST_WATCHERS = 100


@dataclass(eq=False)
class Member:
    """One connection to a table."""

    hello: wire.Hello
    send: Callable[[wire.Packet], None]
    dismiss: Callable[[ParlourError], None]
    told: int = -1
    """The last entry that it has been sent."""


class Room:
    """It runs on the server's event loop, and never waits for a socket."""

    def __init__(
        self, store: GameStore, seating: Seating, commits: GroupCommit
    ) -> None:
        self._store, self._files = store, TableFiles(store.path)
        self.seating, self.commits, self._kept = seating, commits, b""
        self.members: list[Member] = []
        self.delivered = threading.Event()
        """The game is over, and the guests have their records."""
        self._shares: dict[str, str] = {}
        self._proposal: wire.Proposal | None = None
        self._proposed_at = -1
        self._is_begun = not seating.asked.waits
        self.game: RoomGame | None = None
        if store.find(seating.game_id):
            self.game = RoomGame(store.journal(seating.game_id), self)
        self._save()

    def seat_of(self, member: Member) -> int | None:
        return (
            None
            if member.hello.watch
            else self.seating.seat_of(member.hello.token)
        )

    @property
    def places(self) -> tuple[wire.Place, ...]:
        here = set(map(self.seat_of, self.members))
        return tuple(
            wire.Place(
                c.name,
                c.bot,
                n in here,
                bool(c.stand_in),
                c.commitment in self._shares,
            )
            for n, c in enumerate(self.seating.chairs)
        )

    @property
    def is_spent(self) -> bool:
        """Does nobody need it any more?"""
        is_left = self.delivered.is_set() and not self.members
        return is_left and not self._files.read(self.seating.file)

    def enter(self, member: Member) -> None:
        hello, seat = member.hello, self.seat_of(member)
        if hello.watch and len(self.members) >= MOST_WATCHERS:
            raise ParlourError(
                "too-many-watchers",
                "That table has all the watchers that it can take.",
            )
        if seat is None and not hello.watch:
            self.seating.seat(hello)
        if seat is not None:
            self.seating.chairs[seat].stand_in = None
            self._dismiss(
                seat,
                Message(
                    "seat-taken-over", "Your seat was opened in another window."
                ),
            )
        member.told = hello.after if hello.game == self.seating.game_id else -1
        self.members.append(member)
        self._changed()
        if self.game:
            self.game.greet(member)

    def leave(self, member: Member) -> None:
        if member in self.members:
            self.members.remove(member)
            self._announce()

    async def take(self, member: Member, packet: wire.FromGuest) -> bool:
        """True for a move that was made, which no rate limit counts."""
        seat = self.seat_of(member)
        match packet:
            case wire.Chat(text):
                name = (
                    member.hello.name
                    if seat is None
                    else self.seating.chairs[seat].name
                )
                self._to_all(wire.Said(name or "", text, seat))
            case wire.Swap() | wire.Fill() | wire.Begin():
                self._arrange(member, packet)
            case _ if seat is None:
                raise IllegalMove("watching", "A watcher has no seat.")
            case wire.Move() if self.game:
                return await self.game.take(member, seat, packet)
            case wire.Ready(after) if self.game:
                self.game.ready(seat, after)
            case wire.Propose(kind, away):
                self.propose(kind, seat, away)
            case wire.Vote(yes):
                self._vote(seat, yes)
            case _:
                self._prepare(seat, packet)
        return False

    # Before the game, and after it

    def _prepare(self, seat: int, packet: wire.FromGuest) -> None:
        seating, chair = self.seating, self.seating.chairs[seat]
        match packet:
            case wire.Commit(seating.game_id, promise) if not chair.commitment:
                chair.commitment = promise
            case wire.Share(share) if (
                seating.terms and commitment_to(share) == chair.commitment
            ):
                self._shares[chair.commitment] = share
            case wire.Leave() if not (self.game or chair.is_local):
                self._refill(seat, None)
            case wire.Received() if self.game and self.game.is_over:
                chair.has_record = True
            case wire.Move():
                raise wire.not_started()
            case _:
                return
        self._changed()

    def _arrange(self, member: Member, packet: wire.FromGuest) -> None:
        chairs = self.seating.chairs
        if self.game or not self.seating.is_owner(member.hello.token):
            raise ParlourError(
                "not-yours", "Only its host arranges a table, before the game."
            )
        match packet:
            case wire.Swap(one, other) if max(one, other) < len(chairs):
                chairs[one], chairs[other] = chairs[other], chairs[one]
                self._withdraw_terms()
            case wire.Fill(seat, bot) if seat < len(
                chairs
            ) and not self.seating.is_owner(chairs[seat].token):
                self._refill(seat, bot)
            case wire.Begin():
                self._is_begun = True
        self._changed()

    def _refill(self, seat: int, bot: str | None) -> None:
        if bot:
            check_bot(bot, self.seating.own_bots)
        self._dismiss(
            seat,
            Message("unseated", "You no longer have a seat at that table."),
        )
        self.seating.chairs[seat] = Chair(bot=bot)
        self._withdraw_terms()

    def _withdraw_terms(self) -> None:
        if self.seating.terms:
            self.seating.start_afresh()
            self._shares, self._is_begun = {}, not self.seating.asked.waits

    def _changed(self) -> None:
        seating = self.seating
        if self._is_begun and seating.is_ready and not seating.terms:
            seating.draw_up_terms(self._store.word_lists)
        self._save()
        shares = {commitment_to(seating.share): seating.share, **self._shares}
        terms = None if self.game else seating.terms
        if terms and set(terms.commitments) <= set(shares):
            setup = setup_under(
                terms, tuple(shares[c] for c in terms.commitments)
            )
            table = table_for(
                spec_of(setup.game), setup, self._store.word_lists
            )
            journal = self._store.add(History.begin(table, setup), id=terms.id)
            self.game = RoomGame(journal, self)
        self._announce()
        if self.game:
            self.game.tell()

    def _save(self) -> None:
        """A table is forgotten once nobody needs anything more of it."""
        guests = [chair for chair in self.seating.chairs if chair.is_guest]
        is_over = self.game is not None and self.game.is_over
        if is_over and all(chair.has_record for chair in guests):
            self._files.remove(self.seating.file)
        elif (data := wire.encode(self.seating)) != self._kept:
            self._files.write(self.seating.file, data)
            self._kept = data
        if is_over and all(c.has_record or c.stand_in for c in guests):
            self.delivered.set()

    def moved(self) -> None:
        """A move ends what was proposed of the position before it."""
        is_outdated = self.game and self.game.last_seq > self._proposed_at
        if (
            is_outdated
            and self._proposal
            and self._proposal.kind == "take-back"
        ):
            self._proposal = None
            self._announce()
        if self.game and self.game.is_over:
            if self._proposal and self._proposal.kind != "rematch":
                self._proposal = None
                self._announce()
            self._save()

    # Consent

    def propose(
        self, kind: wire.ProposalKind, seat: int, away: int = 0
    ) -> None:
        """To propose what is already proposed is to agree to it."""
        places, open_one = self.places, self._proposal
        people = [n for n, place in enumerate(places) if place.name]
        is_live = self.game is not None and not self.game.is_over
        is_possible = {
            "take-back": is_live and self.seating.asked.take_backs,
            "stand-in": is_live and away in people and not places[away].is_here,
            "rematch": self.game is not None and not is_live,
        }
        if not is_possible[kind]:
            raise IllegalMove("not-now", "That cannot be asked for now.")
        about = away if kind == "stand-in" else seat
        if not (
            open_one
            and open_one.kind == kind
            and (kind == "rematch" or open_one.seat == about)
        ):
            voters = [
                n for n in people if kind != "stand-in" or places[n].is_here
            ]
            self._proposal = wire.Proposal(kind, about, tuple(voters))
            self._proposed_at = self.game.last_seq if self.game else -1
        self._vote(seat, True)

    def _vote(self, seat: int, yes: bool) -> None:
        if (asked := self._proposal) is None or seat not in asked.waiting:
            return
        waiting = tuple(n for n in asked.waiting if n != seat)
        self._proposal = (
            replace(asked, waiting=waiting) if yes and waiting else None
        )
        if not yes:
            self._to_all(wire.Declined(self.seating.chairs[seat].name or ""))
        elif not waiting:
            self._carry_out(asked)
        self._changed()

    def _carry_out(self, agreed: wire.Proposal) -> None:
        if agreed.kind == "rematch":
            self.seating.start_afresh()
            self.game, self._shares, self._is_begun = None, {}, True
            self.delivered.clear()
            for member in self.members:
                member.told = -1
        elif agreed.kind == "take-back" and self.game:
            self.game.take_back(agreed.seat)
        elif not self.places[agreed.seat].is_here:
            self.seating.chairs[agreed.seat].stand_in = STAND_IN

    def replace_bot(self, seat: int, failure: ParlourError) -> None:
        """The cause may name its cards, so only the table's owner is told."""
        self.seating.chairs[seat].stand_in = STAND_IN
        for member in self.members:
            if self.seating.is_owner(member.hello.token):
                member.send(wire.refusal(failure))
        self._changed()

    # Telling

    def _announce(self) -> None:
        seating, asked = self.seating, self.seating.asked
        state = wire.RoomState(
            *(
                seating.game_id,
                asked.game,
                asked.options,
                asked.hints,
                asked.take_backs,
                self.places,
            ),
            waits=not (self._is_begun or seating.terms),
            watchers=sum(member.hello.watch for member in self.members),
            terms=seating.terms,
            seq=self.game.last_seq if self.game else -1,
            proposal=self._proposal,
        )
        for member in self.members:
            is_owner = seating.is_owner(member.hello.token)
            member.send(
                replace(state, you=self.seat_of(member), is_owner=is_owner)
            )

    def _to_all(self, packet: wire.Packet) -> None:
        for member in self.members:
            member.send(packet)

    def _dismiss(self, seat: int, why: Message) -> None:
        for member in [m for m in self.members if self.seat_of(m) == seat]:
            self.members.remove(member)
            member.dismiss(ParlourError(why))
