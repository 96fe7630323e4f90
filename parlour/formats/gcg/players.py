"""A GCG file's players: their nicks, their names, and whose a line is."""

import itertools
import re
from collections.abc import Iterable, Sequence

from domain.engine.players import NAME_LIMIT, Player, folded
from domain.engine.setup import Signature
from domain.errors import BadValue, quoted, unknown
from domain.message import label, paragraph


def shortened(name: str) -> str:
    return name if len(name) <= NAME_LIMIT else f"{name[: NAME_LIMIT - 1]}…"


def table_players(signatures: Iterable[Signature]) -> tuple[Player, ...]:
    """GCG tells namesakes apart by their nicks, and we by a number."""
    players: dict[str, Player] = {}
    for name in (shortened(signature.name) for signature in signatures):
        numbered = (f"{name[: NAME_LIMIT - 2]} {n}" for n in itertools.count(2))
        names = itertools.chain([name], numbered)
        free = next(name for name in names if folded(name) not in players)
        players[folded(free)] = Player(free, None)
    return tuple(players.values())


def with_own_nicks(signatures: Iterable[Signature]) -> tuple[Signature, ...]:
    """Each nick is one word, and no other player's."""
    signed: dict[str, Signature] = {}
    for signature in signatures:
        nick = re.sub(r"\s+", "_", signature.nick) or "_"
        numbered = (f"{nick}_{n}" for n in itertools.count(2))
        nicks = itertools.chain([nick], numbered)
        free = next(nick for nick in nicks if nick not in signed)
        signed[free] = Signature(free, signature.name)
    return tuple(signed.values())


def seats_called(
    nick: str, nicks: Sequence[str], namesake_line: int | None
) -> list[int]:
    """Letter case matters only where it tells two players apart."""
    same = [seat for seat, known in enumerate(nicks) if known == nick]
    alike = [
        n for n, known in enumerate(nicks) if folded(known) == folded(nick)
    ]
    if not same and len({nicks[seat] for seat in alike}) != 1:
        known = map(quoted, dict.fromkeys(nicks))
        why = label("Line {n} gives a nick twice.", n=namesake_line)
        error = unknown(label("player"), nick, known)
        raise BadValue(paragraph(error.message, why if namesake_line else None))
    return same or alike
