"""A score sheet for people: its rows, and what they come to in words."""

import msgspec

from domain.games.belote.auction import REDOUBLED, contract_name
from domain.games.belote.contracts import Contract
from domain.games.belote.scoring import ScoreSheet, Stake
from domain.games.belote.seats import Pair, team_name, team_of
from domain.message import Names
from domain.play.wording import counted

_RESULTS = {"made": "made", "inside": "went inside in", "hanging": "tied in"}
_REPRIEVES = {
    "thrown-in": "a deal that is thrown in cannot end the match",
    "level": "the scores were level",
    "capot": "a match cannot end on a capot",
    "nothing-written": "that team wrote nothing in this deal",
}


class Row(msgspec.Struct, frozen=True):
    label: str
    figures: Pair
    is_total: bool = False
    """The rows since the last total add up to it."""


def sheet_rows(sheet: ScoreSheet) -> list[Row]:
    """Each step that applied, from card points to the written score."""
    if sheet.stake is None:
        return []
    one, two = sheet.tallies
    return [
        Row(label, figures, is_total=step in ("raw", "written"))
        for step, label, always in _steps(sheet, sheet.stake)
        if any(figures := (getattr(one, step), getattr(two, step))) or always
    ]


def verdict(sheet: ScoreSheet, names: Names) -> str:
    """Made, inside, hanging or thrown in, and what each team wrote."""
    hung = counted(sheet.hanging, "point")
    if sheet.stake is None:
        stayed = f", and {hung} stayed hanging" if sheet.hanging else ""
        return f"Everybody passed, so the deal was thrown in{stayed}."
    left = f", leaving {hung} hanging" if sheet.hanging else ""
    ours = team_of(sheet.stake.declarer)
    return (
        f"{_result(sheet, sheet.stake, names)}, and wrote "
        f"{sheet.written[ours]} against {sheet.written[1 - ours]}{left}."
    )


def playing_on(sheet: ScoreSheet, names: Names) -> str | None:
    """Why the match went on, if a team had reached the target."""
    if max(sheet.scores) < sheet.target or sheet.reprieve is None:
        return None
    is_level = sheet.scores[0] == sheet.scores[1]
    who = "Both teams" if is_level else team_name(sheet.leader, names)
    return (
        f"{who} had reached {sheet.target}, but play went on, since "
        f"{_REPRIEVES[sheet.reprieve]}."
    )


def conclusions(sheet: ScoreSheet, names: Names) -> list[str]:
    said = verdict(sheet, names), playing_on(sheet, names)
    return [sentence for sentence in said if sentence]


def _result(sheet: ScoreSheet, stake: Stake, names: Names) -> str:
    team = team_of(stake.declarer)
    ours, theirs = sheet.tallies[team], sheet.tallies[1 - team]
    capot = " with a capot" if ours.capot else ""
    capot += " against a capot" if theirs.capot else ""
    return (
        f"{team_name(team, names)} {_RESULTS[sheet.outcome]} "
        f"{contract_name(stake.contract, stake.multiplier)}{capot}, "
        f"{ours.raw} to {theirs.raw}"
    )


def _steps(sheet: ScoreSheet, stake: Stake) -> list[tuple[str, str, bool]]:
    """A tally's field, its label, and whether it is shown even when nil."""
    may_declare = stake.contract is not Contract.NO_TRUMPS
    is_pooled = sheet.outcome == "inside" or stake.multiplier > 1
    doubled = "Redoubled" if stake.multiplier == REDOUBLED else "Doubled"
    is_hung = sheet.outcome == "hanging"
    return [
        ("cards", "Card points", True),
        ("last_trick", "Last trick", True),
        ("no_trumps", "No-trumps doubling", False),
        ("declarations", "Declarations", may_declare),
        ("belotes", "Belotes", may_declare),
        ("capot", "Capot", False),
        ("raw", "Raw total", True),
        ("rounded", "Both totals, rounded" if is_pooled else "Rounded", True),
        ("doubling", f"{doubled}, ×{stake.multiplier}", False),
        ("hanging", "Left hanging" if is_hung else "Hanging points", False),
        ("written", "Written", True),
    ]
