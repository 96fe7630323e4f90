"""A score sheet for people: its rows, and what they come to in words."""

from collections.abc import Iterator, Sequence

import msgspec

from domain.engine.units import points
from domain.games.belote.contracts import REDOUBLED, Contract, contract_name
from domain.games.belote.scoring import Ruling, ScoreSheet, Stake
from domain.games.belote.seats import Pair, team_name, team_of
from domain.message import Message, Names, label

_REPRIEVES = {
    "thrown-in": label("a deal that is thrown in cannot end the match"),
    "level": label("the scores were level"),
    "capot": label("a match cannot end on a capot"),
    "nothing-written": label("that team wrote nothing in this deal"),
}
_RESULTS = {
    "made": label("{team} made {contract}, {ours} to {theirs}"),
    "inside": label("{team} went inside in {contract}, {ours} to {theirs}"),
    "hanging": label("{team} tied in {contract}, {ours} to {theirs}"),
}
_WROTE = label("{result}, and wrote {ours} against {theirs}.")
_WROTE_AND_HUNG = label(
    "{result}, and wrote {ours} against {theirs}, leaving {hung} hanging."
)
_THROWN_IN = label("Everybody passed, so the deal was thrown in.")
_STILL_HUNG = label(
    "Everybody passed, so the deal was thrown in, and {hung} stayed hanging."
)
_RULES = {
    "declare": label("what was not declared was lost"),
    "eight-run": label("eight in a row were a quint and a tierce"),
    "quints": label("quints ranked by their top card"),
    "tied-runs": label("tied runs were struck out"),
    "carres": label("the best carre decided the runs"),
    "trickless": label("declarations needed a trick"),
    "capot": label("the capot was not multiplied"),
}
_UNCALLED = label("a belote that was not called was lost")


class Row(msgspec.Struct, frozen=True):
    label: Message
    figures: Pair
    is_total: bool = False
    """The rows since the last total add up to it."""
    is_ruled: bool = False
    """A house rule changed it."""


def sheet_rows(sheet: ScoreSheet) -> list[Row]:
    """Each step that applied, from card points to the written score."""
    if sheet.stake is None:
        return []
    one, two = sheet.tallies
    ruled = {ruling.step for ruling in sheet.rulings}
    return [
        Row(name, figures, step in ("raw", "written"), step in ruled)
        for step, name, always in _steps(sheet, sheet.stake)
        if any(figures := (getattr(one, step), getattr(two, step))) or always
    ]


def verdict(sheet: ScoreSheet, names: Names) -> Message:
    """Made, inside, hanging or thrown in, and what each team wrote."""
    hung = points(sheet.hanging)
    if sheet.stake is None:
        return _STILL_HUNG.using(hung=hung) if sheet.hanging else _THROWN_IN
    team = team_of(sheet.stake.declarer)
    ours, theirs = sheet.tallies[team], sheet.tallies[1 - team]
    contract = contract_name(sheet.stake.contract, sheet.stake.multiplier)
    if ours.capot:
        contract = label("{contract} with a capot", contract=contract)
    if theirs.capot:
        contract = label("{contract} against a capot", contract=contract)
    who, form = team_name(team, names), _RESULTS[sheet.outcome]
    result = form.using(
        team=who, contract=contract, ours=ours.raw, theirs=theirs.raw
    )
    form = _WROTE_AND_HUNG if sheet.hanging else _WROTE
    return form.using(
        result=result, ours=ours.written, theirs=theirs.written, hung=hung
    )


def playing_on(sheet: ScoreSheet, names: Names) -> Message | None:
    """Why the match went on, if a team had reached the target."""
    if max(sheet.scores) < sheet.target or sheet.reprieve is None:
        return None
    is_level = sheet.scores[0] == sheet.scores[1]
    return label(
        "{who} had reached {target}, but play went on, since {why}.",
        who=label("Both teams") if is_level else team_name(sheet.leader, names),
        target=sheet.target,
        why=_REPRIEVES[sheet.reprieve],
    )


def conclusions(sheet: ScoreSheet, names: Names) -> list[Message]:
    said = verdict(sheet, names), playing_on(sheet, names)
    return [sentence for sentence in said if sentence]


def house_rulings(sheet: ScoreSheet, names: Names) -> list[Message]:
    """A sentence for each figure that a house rule changed."""
    return rulings(sheet, [team_name(team, names) for team in (0, 1)])


def in_full(sheet: ScoreSheet, names: Names) -> list[Message]:
    return [*conclusions(sheet, names), *house_rulings(sheet, names)]


def rulings(sheet: ScoreSheet, teams: Sequence[Message]) -> list[Message]:
    return [
        Message(
            "ruling",
            "By house rule, {rule}: {changes:, }.",
            rule=_rule_behind(ruling),
            changes=tuple(
                label("{team} {n:+}", team=team, n=n)
                for team, n in zip(teams, ruling.change, strict=True)
                if n
            ),
        )
        for ruling in sheet.rulings
    ]


def _rule_behind(ruling: Ruling) -> Message:
    return _UNCALLED if ruling.step == "belotes" else _RULES[ruling.rule]


def _steps(
    sheet: ScoreSheet, stake: Stake
) -> Iterator[tuple[str, Message, bool]]:
    """A tally's field, its label, and whether it is shown even when nil."""
    may_declare = stake.contract is not Contract.NO_TRUMPS
    yield "cards", label("Card points"), True
    yield "last_trick", label("Last trick"), True
    yield "no_trumps", label("No-trumps doubling"), False
    yield "declarations", label("Declarations"), may_declare
    yield "belotes", label("Belotes"), may_declare
    yield "capot", label("Capot"), False
    yield "raw", label("Raw total"), True
    if sheet.outcome == "inside" or stake.multiplier > 1:
        yield "rounded", label("Both totals, rounded"), True
    else:
        yield "rounded", label("Rounded"), True
    if stake.multiplier == REDOUBLED:
        yield "doubling", label("Redoubled, ×4"), False
    else:
        yield "doubling", label("Doubled, ×2"), False
    if sheet.outcome == "hanging":
        yield "hanging", label("Left hanging"), False
    else:
        yield "hanging", label("Hanging points"), False
    yield "written", label("Written"), True
