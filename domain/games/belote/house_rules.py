"""The points on which tables differ. The first value of each is the usual."""

from typing import Literal, get_args

import msgspec

from domain.engine.setup import Option, Options
from domain.message import Message, label


class HouseRules(msgspec.Struct, frozen=True, gc=False, rename="kebab"):
    """A table's choices, in the order in which they bear on a deal.

    One function of the rules reads each, and its docstring names the option.
    """

    undertrump: Literal["no", "yes"] = "no"
    declare: Literal["auto", "manual"] = "auto"
    eight_run: Literal["quint", "quint-and-tierce"] = "quint"
    quints: Literal["length", "top-card"] = "length"
    tied_runs: Literal["cancel", "next"] = "cancel"
    carres: Literal["apart", "beat-runs"] = "apart"
    trickless: Literal["score", "lose"] = "score"
    capot: Literal["doubled", "flat"] = "doubled"

    @classmethod
    def of(cls, options: Options) -> "HouseRules":
        return msgspec.convert(options, cls)


USUAL = HouseRules()
FIELDS = {it.encode_name: it for it in msgspec.structs.fields(HouseRules)}
"""By the option's name."""


def _option(name: str, title: Message, *meanings: Message) -> Option:
    values = get_args(FIELDS[name].type)
    return Option(name, values[0], title, values, meanings=meanings)


HOUSE_OPTIONS = (
    _option(
        "declare",
        label("Declaring"),
        label("Runs, carres and belotes are announced for you."),
        label("You declare and call belotes yourself, or they are lost."),
    ),
    _option(
        "carres",
        label("Carres and runs"),
        label("Runs and carres are two separate contests."),
        label("Only the team that wins the carres may score its runs."),
    ),
    _option(
        "tied-runs",
        label("Tied runs"),
        label("If the teams' best runs tie, no run scores."),
        label("Tied best runs are struck out, and the rest compete again."),
    ),
    _option(
        "quints",
        label("Ranking of quints"),
        label("A longer quint beats a shorter one."),
        label("Runs of five or more rank by their top card alone."),
    ),
    _option(
        "eight-run",
        label("Eight in a row"),
        label("Eight cards in a row are one quint."),
        label("Eight cards in a row are a quint and a tierce."),
    ),
    _option(
        "trickless",
        label("A team with no trick"),
        label("A team with no trick still scores its runs and carres."),
        label("A team with no trick loses its runs and carres, not belotes."),
    ),
    _option(
        "capot",
        label("Capot in a doubled deal"),
        label("A double multiplies the capot's bonus too."),
        label("The capot's bonus is added after a double, never multiplied."),
    ),
    _option(
        "undertrump",
        label("Duty to undertrump"),
        label("If you cannot overtrump the other team, you may play any card."),
        label("If you cannot overtrump the other team, you must still trump."),
    ),
)
