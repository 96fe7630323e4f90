"""Reads a GCG file's lines into a record."""

import re
from dataclasses import replace

from domain.engine.players import check_name
from domain.engine.setup import Signature
from domain.engine.unicode import normalized
from domain.errors import BadValue, quoted
from domain.games.scrabble.notation import (
    CHALLENGE,
    LEFT,
    OUT,
    WITHDRAW,
)
from domain.games.scrabble.tiles import BLANK, RACK_SIZE
from domain.games.scrabble.transcribed import LINE_LIMIT
from parlour.formats.gcg.players import shortened
from parlour.formats.gcg.record import (
    ASIDES,
    NO_RACK,
    OWN_PRAGMAS,
    EventLine,
    GcgFile,
    Pragma,
    at_line,
    plain,
)
from parlour.formats.gcg.stand_ins import known_rack

FEWEST_PLAYERS = 2
_SEATS = {f"player{seat + 1}": seat for seat in range(4)}
_PRAGMA = re.compile(r"#(\S*)\s*(.*)")
_SPEAKER = re.compile(r"> ?(\S+) ?: ?(.*)")
_EVENT = re.compile(
    r"(?:(?P<rack>\S+) )??"
    r"(?:(?P<square>[0-9]+[^\W\d]|[^\W\d][0-9]+) (?P<word>\S+)"
    r"|-(?P<exchanged>\S*)|\((?P<aside>\S*)\))"
    r" (?P<points>\+?-?[0-9]{1,6}) (?P<total>[+-]?[0-9]{1,6})"
    r"(?: (?P<remark>.*))?"
)
_ENDS_A_NOTE = re.compile(
    r"(?i:#note)(\s.*)?|(?i:#rack[1-4]|#incomplete)(\s+[^\sa-z]+)?"
)


def scan(text: str) -> GcgFile:
    scanner = _Scanner()
    lines = re.split(r"(?<!\r)\r*\n|\r", normalized("NFC", text).rstrip())
    for number, line in enumerate(lines, start=1):
        with at_line(number):
            scanner.take(number, line)
    with at_line(len(lines)):
        scanner.check_players()
    _take_waiting_rack(scanner.record)
    return scanner.record


def _take_waiting_rack(record: GcgFile) -> None:
    """Quackle's `#incomplete RACK` gives the rack of the player to move.

    Left among the headers, it would be shown to every viewer.
    """
    verbs = {line.verb for line in record.lines}
    last = record.lines[-1].seat if record.lines else -1
    seat = (last + 1) % len(record.players)
    for header in record.headers:
        if header.name.lower() == "incomplete" and _is_rack(header.text):
            if verbs.isdisjoint((OUT, LEFT)):
                record.racks.setdefault(seat, replace(header))
            header.text = ""


def _is_rack(text: str) -> bool:
    is_tiles = all(char.isupper() or char == BLANK for char in text)
    return is_tiles and 0 < len(text) <= RACK_SIZE


class _Scanner:
    def __init__(self) -> None:
        self.record = GcgFile()
        self._note: list[str] | None = None
        """The note that the next line may run on from."""
        self._description: Pragma | None = None

    def take(self, number: int, raw: str) -> None:
        line = plain(raw)
        if self._note is not None and self._runs_on(line):
            self._note.append(line)
        elif line.startswith(("#", ">")):
            self._note = self._description = None
            if pragma := _PRAGMA.fullmatch(line):
                self._take_pragma(Pragma(number, *pragma.groups()), raw)
            else:
                self._take_event(number, " ".join(line.split()))
        elif line and self._description:
            self._description.text += f" {line}"
        elif line:
            raise BadValue(
                "not-gcg",
                "{line} is not GCG, whose lines begin with # or >.",
                line=quoted(line),
            )

    def check_players(self) -> None:
        record = self.record
        last = max([FEWEST_PLAYERS - 1, *record.players, *record.racks])
        for seat in range(last + 1):
            if seat not in record.players:
                raise BadValue(
                    "no-player",
                    "No #player{n} has been named. Add a line such as "
                    '"#player{n} ana Ana Petrova" at the top.',
                    n=seat + 1,
                )

    def _runs_on(self, line: str) -> bool:
        """Once play has begun, a note may hold text like a pragma."""
        if line.startswith("#"):
            return bool(self.record.lines) and not _ENDS_A_NOTE.fullmatch(line)
        said = _SPEAKER.fullmatch(" ".join(line.split()))
        return not said or not (
            said[1] in self.record.nicks or _EVENT.fullmatch(said[2])
        )

    def _take_pragma(self, pragma: Pragma, raw: str) -> None:
        record, name = self.record, pragma.name.lower()
        if not OWN_PRAGMAS.fullmatch(name):
            record.headers.append(pragma)
            self._description = pragma if name == "description" else None
        elif name == "note":
            self._note = record.lines[-1].note if record.lines else record.note
            self._note.append(pragma.text)
        elif name.startswith("rack"):
            pragma.text = "".join(pragma.text.split()).replace(NO_RACK, "")
            record.racks[int(name[-1]) - 1] = pragma
        elif name.startswith("player"):
            self._take_player(name, raw.split()[1:])
            if len(set(record.nicks)) < len(record.nicks):
                record.namesake_line = record.namesake_line or pragma.number

    def _take_player(self, pragma: str, words: list[str]) -> None:
        """The words are as saved, so that a control character is refused."""
        record, seat = self.record, _SEATS.get(pragma)
        if seat is None or (record.lines and seat not in record.players):
            raise BadValue(
                "player-count",
                "A game has two to four players, #player1 to #player4, all "
                "named before the first turn.",
            )
        if seat in record.players:
            raise BadValue(
                "named-twice",
                "#{it} was named before. A file is one game.",
                it=pragma,
            )
        if not words:
            raise BadValue(
                "no-nick", "#{it} needs a nick and a name after it.", it=pragma
            )
        nick, name = words[0], " ".join(words[1:] or words)
        check_name(shortened(name))
        whole = name if name == shortened(name) else plain(name)
        record.players[seat] = Signature(plain(nick), whole)

    def _take_event(self, number: int, line: str) -> None:
        self.check_players()
        if len(self.record.lines) >= LINE_LIMIT:
            raise BadValue(
                "too-long", "No game has more than {n:,} turns.", n=LINE_LIMIT
            )
        said = _SPEAKER.fullmatch(line)
        event = said and _EVENT.fullmatch(said[2])
        if not said or not event:
            raise BadValue(
                "not-an-event",
                "{line} is not an event, which reads like "
                '">nick: RACK 8D WORD +score total".',
                line=quoted(line),
            )
        points, total = int(event["points"].lstrip("+")), int(event["total"])
        action = _action(event)
        rack, remark = known_rack(event["rack"] or "", event["remark"] or "")
        seat = self.record.seat_of(said[1], action.split()[0], total - points)
        rack = self._rack(seat, rack, action)
        self.record.lines.append(
            EventLine(number, seat, rack, action, points, total, remark or None)
        )

    def _rack(self, seat: int, written: str, action: str) -> str:
        """A `#rack` before a line gives the rack, if the line does not."""
        rack = written.replace(NO_RACK, "")
        earlier = self.record.racks.pop(seat, None)
        verb, _, tiles = action.partition(" ")
        if verb == OUT or (verb, rack) == (CHALLENGE, "UNKNOWN"):
            return ""
        if verb == LEFT:
            return rack or tiles
        return rack or (earlier.text if earlier else "")


def _action(event: re.Match[str]) -> str:
    if event["word"]:
        word = event["word"].replace("(", "").replace(")", "")
        return f"play {event['square']} {word}"
    if event["aside"] is not None:
        return _aside(event)
    exchanged = event["exchanged"]
    plain_lines = {"-": WITHDRAW, "": "pass", "0": "pass"}
    return plain_lines.get(exchanged, f"exchange {exchanged}")


def _aside(event: re.Match[str]) -> str:
    """`(time)` is a penalty, and `(TIME)` four unplayed tiles."""
    aside, points = event["aside"], event["points"]
    could_be_tiles = aside.isupper() and len(aside) <= RACK_SIZE
    for kind, word in ASIDES.items():
        if aside.lower() == word and not could_be_tiles:
            return kind
    has_rack = event["rack"] not in (None, NO_RACK)
    is_loss = "-" in points or (has_rack and not int(points))
    return f"{LEFT if is_loss else OUT} {aside}".strip()
