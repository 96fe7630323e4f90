"""Starting a game, resuming one, and forking one."""

from msgspec.structs import replace

from domain.catalogue import spec_of
from domain.engine.events import OPEN
from domain.engine.history import History
from domain.engine.marks import lacks_words, versions
from domain.engine.moves import ABANDON
from domain.engine.narration import result_line
from domain.engine.new_game import Request, open_game
from domain.engine.setup import Parent
from domain.errors import (
    BadValue,
    DamagedGame,
    ParlourError,
    SecretsHidden,
    quoted,
)
from domain.message import Message, paragraph
from parlour.session.host import Host
from storage.db.journal import LogJournal
from storage.db.store import GameStore
from storage.local.settings import load_settings
from storage.local.table_files import JOINED_TABLES, OPEN_TABLES, TableFiles
from storage.log.saved import SHORT_ID, SavedGame, damaged


def start(store: GameStore, asked: Request) -> Host:
    asked = replace(asked, own_bots=load_settings()[0].bots)
    history = open_game(spec_of(asked.game), asked, store.word_lists)
    return _hosted(store.add(history))


def resume(store: GameStore, id: str) -> Host:
    journal = store.journal(id)
    saved = journal.saved
    saved.check_viewer(OPEN)
    if saved.damage:
        way_out = Message(
            "fork-the-sound-part",
            "A fork at move {seq} goes on from the sound part.",
            id=saved.short_id,
            seq=saved.history.last_seq,
        )
        raise DamagedGame(
            paragraph(damaged(saved.short_id, saved.damage), way_out)
        )
    _check_playable(saved.short_id, saved.history)
    return _hosted(journal)


def resume_unfinished(store: GameStore, id: str | None) -> Host:
    """By default, the last game that is not over."""
    if id is None:
        if (last := store.last_unfinished()) is None:
            raise ParlourError(
                "nothing-to-resume",
                "There is no unfinished game. `parlour play GAME` starts one.",
            )
        id = last.id
    host = resume(store, id)
    if host.history.finished:
        result = result_line(host.history.table, host.history.standing())
        raise ParlourError(
            "finished",
            "Game {id} is over. {result}",
            id=host.id[:SHORT_ID],
            result=result,
        )
    return host


def fork(store: GameStore, id: str, seq: int, open: bool = False) -> Host:
    """A new game from the moves that stand after that one.

    It has the same seed, so a game that is not over needs `open`.
    """
    saved = store.read(id)
    saved.check_viewer(OPEN)
    history = _copied(saved, seq)
    _check_playable(saved.short_id, history)
    if not (open or saved.history.finished):
        raise SecretsHidden(
            "needs-open",
            "Game {id} is not over, and a fork would give away its hidden "
            "cards and those to come.",
            id=saved.short_id,
        )
    return _hosted(store.add(history))


def is_recorded(store: GameStore, id: str) -> bool:
    """The summary spares a second reading of any game that was dealt here."""
    listed = store.stored(id).listed
    is_transcribed = listed is not None and listed.transcribed
    return is_transcribed and store.read(id).history.setup.recorded


def has_remote_tables(store: GameStore) -> bool:
    """So that the network's libraries are imported only if they are needed."""
    return bool(TableFiles(store.path).newest_first(OPEN_TABLES))


def holds_remote_seat(store: GameStore) -> bool:
    return bool(TableFiles(store.path).newest_first(JOINED_TABLES))


def abandon(store: GameStore, id: str) -> str:
    """Ends a game with guests that will not be finished. Gives its whole id."""
    host = _hosted(store.journal(id))
    if host.history.setup.fair is None:
        raise ParlourError(
            "not-hosted",
            "Game {id} has no guests. Resign it, or delete it.",
            id=host.id[:SHORT_ID],
        )
    host.play(ABANDON)
    return host.id


def _hosted(journal: LogJournal) -> Host:
    return Host(journal.saved.id, journal.saved.history, journal)


def _copied(saved: SavedGame, seq: int) -> History:
    source = saved.history
    if not isinstance(seq, int) or not 0 <= seq <= source.last_seq:
        said = Message(
            "no-such-move",
            "Game {id} has no move {given} to fork from. Choose from 0 to "
            "{last}.",
            id=saved.short_id,
            given=quoted(seq),
            last=source.last_seq,
        )
        raise BadValue(paragraph(said, saved.damage))
    entries = [replace(p.entry, seq=n) for n, p in enumerate(source.line(seq))]
    loses_time = source.table.time_control and len(entries) <= seq
    if loses_time and source.standing(seq).to_move is None:
        raise BadValue(
            "ending-needs-times",
            "Game {id} is over at move {seq}, and a fork would lack the time "
            "that its take-backs cost. Fork it from an earlier move.",
            id=saved.short_id,
            seq=seq,
        )
    parent = Parent(saved.id, saved.receipt(seq))
    setup = replace(source.setup, parent=parent, fair=None)
    return History(source.table, setup, entries)


def _check_playable(short: str, history: History) -> None:
    wanted = history.setup.word_list
    if history.setup.transcribed:
        raise ParlourError(
            "played-elsewhere",
            "Game {id} was played elsewhere and its draws are unknown, so it "
            "cannot be played on. `parlour replay {id}` shows it.",
            id=short,
        )
    if max(versions(history)) > history.table.spec.version:
        raise ParlourError(
            "newer-rules",
            "Game {id} was played under newer rules. Upgrade Parlour.",
            id=short,
        )
    if wanted and lacks_words(history) and not history.finished:
        raise ParlourError(
            "list-missing",
            "Game {id} is played with the word list {name}, which this log "
            "lacks. Add the same words with `parlour words add NAME FILE`.",
            id=short,
            name=quoted(wanted.name),
        )
